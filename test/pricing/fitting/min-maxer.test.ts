import { expect, test } from "vitest";
import { isKeptOutOf } from "../../../src/pricing/card-space.ts";
import { fitFormula } from "../../../src/pricing/fitting/fit-formula.ts";
import { solve } from "../../../src/pricing/fitting/solve.ts";
import { pricerOf } from "../../../src/pricing/formula/price.ts";
import { defineGame } from "../../../src/pricing/game/define-game.ts";
import { refereeOf } from "../cards.ts";

const levels = [1, 2, 3, 4, 5, 6, 7, 8];
const game = defineGame({
  name: "pairs",
  stats: { a: levels, b: levels, c: levels },
  army: { units: [3, 6] },
  prepare: () => () => 0.5,
});
// A sum would be exact, but for the one corner at which a and b are both high.
const worth = ({ a, b, c }) => (10 + a + b + c) * (a > 6 && b > 6 ? 1.6 : 1);
const spec = { game, shape: "sum", version: "x", pin: [], free: [], abilities: [], points: 50, others: [] };
const exploits = { battles: 1500, finds: 4, games: 64, oddities: 20, weights: { find: 4, oddity: 0.2 } };

test("playing against the min-maxer shrinks the worst bargain, and learns from no held-out card", async () => {
  const cards = levels.flatMap((a) => levels.flatMap((b) => levels.map((c) => ({ name: "", count: 1, a, b, c }))));
  const fitted = (rounds) =>
    fitFormula(spec, { pairs: 2000, games: 4, seed: 1, exploits: { ...exploits, rounds } }, refereeOf(worth));
  // By brute force over all 512 cards: the most worth for a point, against that of the field.
  const bargain = ({ formula }) => {
    const { costOf } = pricerOf(game, formula);
    const total = (of) => cards.reduce((sum, each) => sum + of(each), 0);
    return Math.max(...cards.map((each) => worth(each) / costOf(each))) / (total(worth) / total(costOf));
  };
  const [plain, hardened] = [await fitted(0), await fitted(6)];
  expect(bargain(plain)).toBeGreaterThan(1.25);
  expect(bargain(hardened)).toBeLessThan(bargain(plain) - 0.05);
  expect(hardened.played.flatMap(({ a, b }) => [...a, ...b]).filter(isKeptOutOf(spec))).toEqual([]);
});

test.each([
  // With a steepness of 10, odds of 9 to 1 fall to the allowed 3 to 1 at a price 3^(1/10) times as high.
  [0.9, 3 ** 0.1],
  // What scores less than it may is left alone.
  [0.3, 1],
])("a find that scores %d, and may score 0.75, is priced at %d", (score, price) => {
  const [find, plain, dear] = [1, 2, 3].map((name) => ({ name, count: 1 }));
  const priceOf = (card) =>
    card === find ? { slots: [0], price: ([value]) => value } : { slots: [], price: () => (card === dear ? 1.1 : 1) };
  const evidence = [
    { a: [dear], b: [plain], games: 1e7, score: 1 / (1 + 1.1 ** -10), draws: 0 },
    { a: [find], b: [plain], games: 1e4, score, draws: 0, weight: 1, allowed: 0.75 },
  ];
  // The find was played at the same price as its opponent.
  const { values } = solve({
    start: [1],
    steepness: 10,
    free: [0],
    priceOf,
    evidence,
    bounds: [],
    priors: [{ terms: [[0, 1]], level: 1 }],
    tolerance: 1e-6,
  });
  expect(values[0]).toBeCloseTo(price, 2);
});

test("a hardened sum gives no card away", async () => {
  // Worth that multiplies: a line through it passes below 0, though the weakest card is worth a seventh of the mean.
  const referee = refereeOf(({ a, b, c }) => (2 + a) * (2 + b) * (2 + c) ** 0.5);
  const baseAfter = async (rounds) =>
    (await fitFormula(spec, { pairs: 600, games: 4, seed: 1, exploits: { ...exploits, rounds } }, referee)).formula
      .coefficients.base;
  expect(await baseAfter(0)).toBeLessThan(0);
  expect(await baseAfter(1)).toBeGreaterThanOrEqual(spec.points / 10);
});
