// In this game a seat's army counts for half as much again, and the odds go as the fourth power of the strengths.

import { expect, test } from "vitest";
import { defineGame, render, run, z } from "../../src/index.ts";

const game = defineGame({
  name: "seats",
  stats: { power: [1, 2] },
  army: { units: [3, 8] },
  setting: { mission: z.enum(["raid", "siege"]).default("raid") },
  prepare(a, b, { mission }) {
    const [ofA, ofB] = [a, b].map((army) => army.reduce((total, { power }) => total + power, 0));
    const odds = ((mission === "raid" ? 1.5 : 1 / 1.5) * (ofA / ofB)) ** 4;
    return (rng) => Number(rng.chance(odds / (1 + odds)));
  },
});
const ask = (scenario) => run(scenario, { models: [game], threads: 1 });
const army = (count) => [{ name: "Levy", power: 1, count }];
const formula = { version: "flat", shape: "list", prices: { Levy: 10 } };

test.each([
  [8, 10, 20],
  [10, 8, 70],
])("a handicap keeps the seats: against %i in seat a, %i need %i more points", async (a, b, points) => {
  const [{ metrics, labels }] = (await ask({ kind: "handicap", a: army(a), b: army(b), formula })).rows;
  expect(labels.weaker).toBe("b");
  expect(Math.abs(metrics.points.value - points)).toBeLessThan(5);
});

test("an audit shows edges of the seat that cancel over its missions", async () => {
  const result = await ask({ kind: "audit", mission: "raid,siege", quick: true, trials: 2, search: 1000 });
  const edge = 1.5 ** 4 / (1 + 1.5 ** 4);
  const [raid, siege] = result.details.firstPlayerIn.map(({ score }) => score.value);
  expect(Math.max(Math.abs(raid - edge), Math.abs(1 - siege - edge))).toBeLessThan(0.05);
  expect(await render(result, "md")).toMatch(
    /in raid: that seat is an advantage; and .* in siege: that seat is a disadvantage/,
  );
});

test("a score that saw no win still has an interval", async () => {
  const [{ metrics }] = (await ask({ kind: "battle", a: army(1), b: army(40), trials: 100 })).rows;
  // Wilson's upper end for 0 in 100 is z² / (100 + z²).
  expect(metrics.score).toEqual({ value: 0, low: 0, high: expect.closeTo(0.037, 3) });
});
