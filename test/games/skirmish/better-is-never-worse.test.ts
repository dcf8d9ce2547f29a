// A better card can do all that the worse one can, so with good play it never scores less.

import fc from "fast-check";
import { expect, test } from "vitest";
import { costsTooMuch, drawCard, MISSIONS, MOST_LOSS, OPTIONAL_ABILITIES, STAT_STEPS } from "../../../bench/play.ts";
import { createSampler } from "../../../src/dice/sampler.ts";
import { run } from "../../../src/index.ts";

const anyCard = fc.nat().map((seed) => drawCard(createSampler(seed)));
const anyWarband = fc.oneof(
  fc.array(anyCard, { minLength: 3, maxLength: 6 }),
  fc.tuple(anyCard, fc.integer({ min: 3, max: 5 })).map(([card, count]) => Array(count).fill(card)),
);

test.each(
  MISSIONS.flatMap((mission) => [
    [mission, "step up in a stat", STAT_STEPS],
    [mission, "more optional ability", OPTIONAL_ABILITIES],
  ]),
)("in %s, one %s costs a random warband at most 3 points against its like", (mission, _, steps) =>
  fc.assert(
    fc.property(
      anyWarband,
      fc.constantFrom(...steps),
      (warband, step) => !costsTooMuch(warband, step, warband, mission),
    ),
    { numRuns: 50, endOnFailure: true },
  ),
);

test("that check does catch a drawback", () => {
  const warband = Array(4).fill({ ...drawCard(createSampler(1)), actions: 2 });
  expect(costsTooMuch(warband, "Slow", warband, "objectives")).toBe(true);
});

test.each([
  ["shooters", "1-12", 6],
  ["fighters", "melee", 10],
])("faster %s never score clearly less than slower ones", async (_, range, move) => {
  const b = { count: 3, skill: 4, defense: 5, health: 5, actions: 2, move, weapons: { range, attacks: 2, damage: 2 } };
  const { rows } = await run(
    { kind: "battle", a: b, b, trials: 4000, sweep: { "a.move": { from: 6, to: 12 } } },
    { threads: 1 },
  );
  const scores = rows.map(({ metrics }) => metrics.score.value);
  for (const [i, score] of scores.entries()) expect(score).toBeGreaterThan(Math.max(...scores.slice(0, i)) - MOST_LOSS);
  expect(scores.at(-1)).toBeGreaterThan(0.7);
});

// Nobody has to take an action. The last is so strong that it must win, whichever way round it is written.
test.each([
  [{ range: 1, push: 6 }, 0.5],
  [{ range: 3, push: 4 }, 0.5],
  [{ range: 12, push: 6 }, 0.5],
  [{ whom: "self", damage: 1, also: { attack: { range: "0-12", attacks: 6, damage: 2 } } }, 0.9],
])("fighters with the action %j score about %d or more against their like", async (action, least) => {
  const weapons = { range: "melee", attacks: 2, damage: 1 };
  const b = { count: 4, move: 5, skill: 4, defense: 5, health: 6, actions: 2, weapons };
  const scenario = { a: { ...b, abilities: "Own" }, b, abilities: { name: "Own", ...action }, trials: 1000 };
  const { rows } = await run({ kind: "battle", ...scenario }, { threads: 1 });
  expect(rows[0].metrics.score.high).toBeGreaterThan(least - MOST_LOSS);
});
