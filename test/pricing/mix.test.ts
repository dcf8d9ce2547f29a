// In this game the bigger army wins one mission and the smaller the other, so every right answer is known by hand.

import { combinations, mean } from "simple-statistics";
import { expect, test } from "vitest";
import * as z from "zod";
import { inlineExecutor } from "../../src/engine/host.ts";
import { validate } from "../../src/engine/validate.ts";
import { game as skirmish } from "../../src/games/skirmish/game.ts";
import { gamesUnder } from "../../src/pricing/fixtures.ts";
import { meanOverGlances } from "../../src/pricing/follow-up.ts";
import { defineGame } from "../../src/pricing/game/define-game.ts";
import { measureImbalance } from "../../src/pricing/imbalance.ts";
import { mixKeys, rulingsOfMix, settingNames } from "../../src/pricing/mix.ts";
import { battleReferee } from "../../src/pricing/referee.ts";

const total = (army) => army.reduce((sum, { size }) => sum + size, 0);
const game = defineGame({
  name: "either",
  stats: { size: [1, 2] },
  army: { units: [3, 3] },
  setting: { mission: z.enum(["big", "small", "seat"]).default("big") },
  prepare:
    (a, b, { mission }) =>
    () =>
      mission === "seat" ? 1 : Number(total(a) > total(b) === (mission === "big")),
});
const refereeOf = (mission) => battleReferee(game, { mission }, { kinds: {}, executor: inlineExecutor });
const [big, small] = [2, 1].map((size) => [{ name: `Size ${size}`, count: 1, size }]);
const read = (given) => validate(z.strictObject(mixKeys(skirmish)), given);

test("a pair's score is its mean over the list, with each setting's own beside it", async () => {
  const [outcome] = await refereeOf(["big", "small"])([{ a: big, b: small }], 8, 1);
  expect(outcome).toMatchObject({ games: 8, score: 0.5 });
  expect(outcome.parts.map(({ games, score }) => [games, score])).toEqual([
    [4, 1],
    [4, 0],
  ]);
});

test("single games go to each setting, and each seat, in turn", async () => {
  const outcomes = await refereeOf(["seat", "big"])(Array(8).fill({ a: big, b: small }), 1, 1);
  // Side a wins the four games of big, and the two of seat in which it sits first.
  expect(outcomes.map(({ score }) => score)).toEqual([1, 1, 0, 1, 1, 1, 0, 1]);
});

test("any number of games is shared out whole, and evenly over the pairs", () => {
  for (const games of [1, 2, 7, 20]) {
    const shares = [0, 1, 2].map((pair) => [0, 1, 2].map((setting) => gamesUnder(setting, 3, pair, games)));
    for (const i of [0, 1, 2]) {
      expect(shares[i].reduce((a, b) => a + b)).toBe(games);
      expect(shares.reduce((sum, each) => sum + each[i], 0)).toBe(games);
    }
  }
});

test.each([undefined, 4])("with a glance of %s, a mix of foregone missions is even", async (glance) => {
  const cards = Array.from({ length: 40 }, (_, i) => ({ name: `Card ${i}`, count: 1, size: 2 ** i }));
  const yardstick = { cards, pairs: 60, games: 20, glance, seed: 1, size: [3, 3] };
  const { metrics, parts } = await measureImbalance(() => 1, yardstick, refereeOf(["big", "small"]));
  expect(metrics.imbalance.value).toBeCloseTo(0, 6);
  for (const part of parts) expect(part.value).toBeCloseTo(0.5, 6);
});

test("the mean over glances takes as many games under each setting, by brute force", () => {
  const of = (score) => Math.abs(score - 0.4) ** 1.5;
  const chosen = combinations([1, 1, 1, 0.5], 2).flatMap((first) =>
    combinations([1, 0, 0], 1).map((second) => of(mean([...first, ...second]))),
  );
  const parts = [
    { games: 4, score: 3.5 / 4, draws: 1 / 4 },
    { games: 3, score: 1 / 3, draws: 0 },
  ];
  const glance = { games: 3, parts: [{ games: 2 }, { games: 1 }] };
  expect(meanOverGlances({ games: 7, parts }, glance, of)).toBeCloseTo(mean(chosen), 8);
});

test("a list is read as people type it, and pieces of terrain stay one terrain", () => {
  const both = ["annihilation", "objectives"];
  expect(read({ mission: "Annihilation, objectives," }).mission).toEqual(both);
  expect(read({ mission: both }).mission).toEqual(both);
  expect(read({ mission: ["objectives"] }).mission).toBe("objectives");
  expect(read({})).toMatchObject({ mission: "annihilation", terrain: "open" });
  const piece = { x: 9, y: 9, width: 2, depth: 2 };
  expect(settingNames(skirmish, read({ mission: both, terrain: [piece, piece] }))).toEqual(both);
  expect(settingNames(skirmish, read({ mission: both, terrain: "open,ruins" }))).toHaveLength(4);
  expect(() => read({ mission: "objectives,objectives" })).toThrow(/twice/);
  expect(() => read({ mission: "objectives,anihilation" })).toThrow(/Did you mean "annihilation"/);
});

test("a report prints each mission of a mix, and what they share once", () => {
  const rulings = rulingsOfMix(skirmish, read({ mission: "annihilation,objectives" }));
  const valuesOf = (name) => rulings.filter((each) => each.name === name).map(({ value }) => value);
  expect(valuesOf("mission")).toEqual(["annihilation", "objectives"]);
  expect(valuesOf("terrain")).toEqual(["open"]);
});
