// A table starts from a gentle slope. These games are decided by sums of known worths that are nothing like it.

import { mean } from "simple-statistics";
import { expect, test } from "vitest";
import { defineGame, render, run } from "../../../src/index.ts";

function fitTo(stats, worth, scenario, seed = 1) {
  const strength = (army) => army.reduce((sum, unit) => sum + worth(unit), 0) ** 4;
  const game = defineGame({
    name: "known",
    stats,
    army: { units: [3, 8] },
    prepare(a, b) {
      const chance = strength(a) / (strength(a) + strength(b));
      return (rng) => Number(rng.chance(chance));
    },
  });
  return run({ kind: "fit", game: "known", trials: 1000, ...scenario }, { models: [game], seed, threads: 1 });
}

/** The share of the intervals, over five seeds, that hold the truth. */
async function coverage(stats, worth, scenario, truthOf) {
  const held = [];
  for (let seed = 1; seed <= 5; seed++) {
    const { details } = await fitTo(stats, worth, scenario, seed);
    expect(details.atLeastCost).toBeUndefined();
    for (const number of details.numbers.filter(({ level }) => level !== undefined))
      held.push(Number(number.estimate.low <= truthOf(number) && truthOf(number) <= number.estimate.high));
  }
  return mean(held);
}

test("a product's factors are found over a thirtyfold range", async () => {
  const stats = { power: [1, 2, 4, 8], life: [1, 3, 10, 30] };
  // The second level of each is held at 1.
  const truthOf = ({ name, level }) => level / stats[name][1];
  expect(await coverage(stats, ({ power, life }) => power * life, { shape: "product" }, truthOf)).toBeGreaterThan(0.8);
});

test("a sum's steps are found where one is far larger than the rest", async () => {
  const steps = { power: [0, 1, 2, 3, 30], life: [0, 12, 13, 14] };
  const stats = { power: [0, 1, 2, 3, 4], life: [0, 1, 2, 3] };
  const worth = ({ power, life }) => 4 + steps.power[power] + steps.life[life];
  const points = 4 + mean(steps.power) + mean(steps.life);
  const truthOf = ({ name, level }) => steps[name][level];
  expect(await coverage(stats, worth, { shape: "sum", points }, truthOf)).toBeGreaterThan(0.8);
});

test("a fit says if many cards come to the least cost, and more points mend that", async () => {
  const wide = (points) => fitTo({ life: [1, 30, 900] }, ({ life }) => life, { shape: "product", points });
  // By hand: the mean life is 310, so the weakest third is worth 50/310 of a point, or 3 of 930.
  const cramped = await wide(50);
  expect(cramped.details.atLeastCost).toBeCloseTo(1 / 3, 1);
  expect(await render(cramped, "table")).toMatch(/come\s+to\s+the\s+least\s+cost/);
  expect((await wide(930)).details.atLeastCost).toBeUndefined();
});
