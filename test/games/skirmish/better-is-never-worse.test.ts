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

const BOW = { range: "1-12", attacks: 2, damage: 1 };
const SWORD = { range: "melee", attacks: 3, damage: 1 };
const itself = (change, lasts) => ({ whom: "self", change, lasts });

async function scoreAgainstTwins(action, card, mission) {
  const b = { count: 4, move: 6, skill: 4, defense: 4, health: 5, actions: 2, weapons: BOW, ...card };
  const a = { ...b, abilities: ["Own", ...(b.abilities ?? [])] };
  const scenario = { kind: "battle", a, b, abilities: { name: "Own", ...action }, mission, trials: 600 };
  return (await run(scenario, { threads: 1 })).rows[0].metrics.score;
}

// Its twin plays as it would by never taking the action, and scores 50% by symmetry.
test.each([
  [itself({ flying: true }, 0), {}, "objectives"],
  [itself({ skill: 1 }, 0), {}, "objectives"],
  [itself({ attacks: 3 }, 1), { actions: 1 }, "annihilation"],
  [{ weapon: "ranged", ...itself({ attacks: 2 }, 1) }, { count: 1, weapons: [SWORD, BOW] }, "annihilation"],
  [{ whom: "self", damage: 1, also: { attack: true } }, {}, "annihilation"],
  [{ attack: true, also: { whom: "self", damage: 2 } }, {}, "annihilation"],
  [{ attack: true, also: { whom: "self", damage: 5 } }, { count: 1 }, "annihilation"],
  [{ whom: "enemies", range: 3, damage: 2, also: { whom: "self", damage: 10 } }, { weapons: SWORD }, "objectives"],
  [{ whom: "self", damage: 1, also: itself({ attacks: 3 }, 1) }, { actions: 1 }, "annihilation"],
  [itself({ attacks: 2, move: -10 }, 1), { weapons: SWORD, actions: 3 }, "objectives"],
  [{ move: 4, roll: 5 }, { move: 3 }, "objectives"],
])("the action %j is not taken to its side's harm, on the card %j in %s", async (action, card, mission) => {
  expect((await scoreAgainstTwins(action, card, mission)).high).toBeGreaterThan(0.5 - MOST_LOSS);
});

// Each doubles its dice or more, for most of its attacks.
test.each([
  [{ uses: 1, ...itself({ attacks: 3 }, 5) }, { actions: 1 }],
  [itself({ attacks: 3 }, 0), { actions: 3, weapons: SWORD, health: 2 }],
])("the action %j is put to use on the card %j", async (action, card) => {
  expect((await scoreAgainstTwins(action, card, "annihilation")).low).toBeGreaterThan(0.6);
});

test("a step away after a hit gets clear of a second attack, and so wins more than it loses", async () => {
  const score = await scoreAgainstTwins({ when: "when-hit", move: 3 }, { weapons: SWORD, abilities: ["Blast"] });
  expect(score.low).toBeGreaterThan(0.55);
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
