import { sum } from "simple-statistics";
import { expect, test } from "vitest";
import { createSampler } from "../../../src/dice/sampler.ts";
import { comparePlaytests } from "../../../src/pricing/audit/playtests.ts";
import { tallyOf } from "../../../src/pricing/pairs.ts";
import { card, refereeBy } from "./known-game.ts";

// The strong side is worth 10% more, and so is predicted to score 1 / (1 + 1.1^-10), or 72.2%.
const [strong, weak] = [11, 10].map((health) => ({ cards: [card(`Health ${health}`, { health })] }));
const check = (playtests, costOf = () => 10) =>
  comparePlaytests(
    playtests.map((playtest) => ({ a: strong, b: weak, wins: 0, losses: 0, draws: 0, ...playtest })),
    costOf,
    { games: 1000, seed: 1, steepness: 10 },
    refereeBy(({ health }) => health),
  );

test.each([
  [0, 19, "too few"],
  [0, 20, "disagrees"],
  [36, 14, "too few"],
  [72, 28, "agrees"],
  [55, 45, "disagrees"],
  [90, 10, "disagrees"],
  // The prediction is itself known only to within 3 points.
  [71_000, 29_000, "agrees"],
])("%i wins and %i losses against a prediction of 72 in 100: %s", async (wins, losses, verdict) => {
  expect((await check([{ wins, losses }])).verdict).toBe(verdict);
});

test("games are pooled from the favourite's side, with a draw as half", async () => {
  const pooled = await check([
    { wins: 5, draws: 2 },
    { a: weak, b: strong, wins: 1, losses: 2 },
  ]);
  expect(pooled).toMatchObject({ games: 10, byPoints: 0.5 });
  expect(pooled.reported.value).toBeCloseTo((5 + 1 + 2) / 10, 12);
  expect(pooled.simulated).toBeCloseTo(1 / (1 + 1.1 ** -10), 9);
});

test("a warband that the formula does not price is still simulated", async () => {
  expect(await check([{ wins: 1 }], () => Infinity)).not.toHaveProperty("byPoints");
});

test("matchups whose errors cancel still disagree", async () => {
  // Together they make the predicted 72 in 100.
  const twice = (one, other) => check([one, other].map((wins) => ({ wins, losses: 100 - wins })));
  expect(await twice(50, 94)).toMatchObject({ verdict: "disagrees", misfits: 2 });
  expect((await twice(66, 78)).verdict).toBe("agrees");
});

/** One game each of many even matchups, played by dice, where a card may be stronger at the table. */
function checkMany(count, seed, edge) {
  const dice = createSampler(seed);
  const cards = ["Axe", "Bow", "Club", "Dart"].map((name) => card(name, { health: 5 }));
  const army = () => Array.from({ length: 4 }, () => dice.pick(cards));
  const axes = (each) => each.filter(({ name }) => name === "Axe").length;
  const playtests = Array.from({ length: count }, () => {
    const [a, b] = [army(), army()];
    const wins = +(dice.fraction() < 1 / (1 + Math.exp(edge * (axes(b) - axes(a)))));
    return { a: { cards: a }, b: { cards: b }, wins, losses: 1 - wins, draws: 0 };
  });
  const coins = async (pairs, games) =>
    pairs.map((pair) => ({
      ...pair,
      ...tallyOf(games, sum(Array.from({ length: games }, () => dice.between(0, 1))), 0),
    }));
  return comparePlaytests(playtests, () => 10, { games: 200, seed, steepness: 10 }, coins);
}

test("among many even matchups, luck in the simulation makes no favourites", async () => {
  const checks = await Promise.all([1, 2, 3, 4, 5, 6].map((seed) => checkMany(1500, seed, 0)));
  for (const { simulated, stray } of checks) expect([simulated, stray]).toEqual([expect.closeTo(0.5, 1.7), undefined]);
});

test("a card that is stronger at the table is named", async () => {
  expect(await checkMany(300, 1, 0.8)).toMatchObject({ verdict: "disagrees", stray: { card: "Axe", isBetter: true } });
});

test("a table with the winner written first agrees as any other would", async () => {
  expect((await check([{ wins: 72 }, { a: weak, b: strong, wins: 28 }])).verdict).toBe("agrees");
});

test("ten games name no card", async () => {
  expect(await checkMany(10, 1, 50)).toMatchObject({ verdict: "too few" });
});
