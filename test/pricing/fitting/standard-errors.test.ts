import { standardDeviation } from "simple-statistics";
import { expect, test } from "vitest";
import { Z95 } from "../../../src/engine/intervals.ts";
import { estimateFairPrices } from "../../../src/pricing/fair-prices.ts";
import { solve } from "../../../src/pricing/fitting/solve.ts";
import { refereeOf } from "../cards.ts";

const CARDS = Array.from({ length: 30 }, (_, i) => ({ name: `Card ${i}`, count: 1, worth: 15.5 + i }));
const WILD = CARDS[15];
const worthOf = ({ worth }) => worth;

test("a card whose matchups matter more than the others' has the wider interval that it needs", async () => {
  const [steady, swinging] = [refereeOf(worthOf), refereeOf(worthOf, { upset: 0.6 })];
  const isWild = ({ a, b }) => a.includes(WILD) || b.includes(WILD);
  const referee = async (pairs, games, seed) => {
    const [usual, wild] = [await steady(pairs, games, seed), await swinging(pairs, games, seed)];
    return pairs.map((pair, i) => (isWild(pair) ? wild : usual)[i]);
  };
  const [logs, errors] = [[], []];
  for (let seed = 1; seed <= 80; seed++) {
    const hunt = { pairs: 400, games: 100, seed, size: [2, 4] };
    const { fair } = (await estimateFairPrices(CARDS, worthOf, hunt, referee)).prices[15];
    logs.push(Math.log(fair.value));
    errors.push(Math.log(fair.high / fair.value) / Z95);
  }
  // The right error is the price's deviation over seeds, which 80 show to within 8%.
  const ratio = standardDeviation(logs) / Math.sqrt(errors.reduce((sum, error) => sum + error ** 2, 0) / errors.length);
  expect(Math.abs(ratio - 1)).toBeLessThan(0.2);
});

test("with few batches, an error is about the jackknife's, which solves again without each", async () => {
  const cards = CARDS.slice(10, 13);
  const pairs = cards.flatMap((a) => cards.filter((b) => b !== a).map((b) => ({ a: [a], b: [b] })));
  // In each batch the middle card is worth a little more or less.
  const shifts = [-0.4, 0.3, 0.1, -0.2, 0.5, -0.3];
  const evidence = [];
  for (const [batch, shift] of shifts.entries()) {
    const referee = refereeOf((card) => card.worth + (card === cards[1] ? shift : 0));
    evidence.push(...(await referee(pairs, 20000, batch)).map((outcome) => ({ ...outcome, batch })));
  }
  const priceOf = (card) => ({ slots: [cards.indexOf(card)], price: (values) => values[cards.indexOf(card)] });
  const problem = { start: cards.map(worthOf), steepness: 8, free: [1], priceOf, bounds: [], priors: [] };
  const solveWithout = (left) =>
    solve({ ...problem, tolerance: 1e-6, evidence: evidence.filter(({ batch }) => batch !== left) });
  const whole = solveWithout(-1);
  const jackknife = Math.hypot(...shifts.map((_, batch) => solveWithout(batch).values[1] - whole.values[1]));
  // Each batch is a sixth of the evidence: the plain sandwich gives 5/6 of this, and the first order 35/36.
  expect(whole.errors()[1] / jackknife).toBeCloseTo(35 / 36, 1);
});
