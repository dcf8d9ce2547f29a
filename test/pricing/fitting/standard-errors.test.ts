import { standardDeviation } from "simple-statistics";
import { expect, test } from "vitest";
import { Z95 } from "../../../src/engine/intervals.ts";
import { estimateFairPrices } from "../../../src/pricing/fair-prices.ts";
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
