import { mean, standardDeviation } from "simple-statistics";
import { expect, test } from "vitest";
import { inlineExecutor } from "../../src/engine/host.ts";
import { Z95 } from "../../src/engine/intervals.ts";
import { measureStatSteps } from "../../src/pricing/audit/stat-steps.ts";
import { estimateFairPrices } from "../../src/pricing/fair-prices.ts";
import { defineGame } from "../../src/pricing/game/define-game.ts";
import { fewerForLuck, pairsInRound } from "../../src/pricing/luck.ts";
import { battleReferee } from "../../src/pricing/referee.ts";

const totalOf = (army) => army.reduce((sum, { worth }) => sum + worth, 0);
const chanceOf = (a, b) => 1 / (1 + (totalOf(b) / totalOf(a)) ** 10);

/** A card's fair price is its worth, by construction. */
const plain = defineGame({
  name: "worth",
  stats: { worth: [20, 21] },
  army: { units: [3, 8] },
  isSymmetric: true,
  prepare: (a, b) => (rng) => Number(rng.chance(chanceOf(a, b))),
});

/** The same game, with a meter that sees `seen` of each surprise, and so leaves (1 − seen)² of the scatter. */
const metered = (seen) => ({
  ...plain,
  prepareWithLuck(a, b) {
    const [meter, chance] = [{ luck: 0 }, chanceOf(a, b)];
    const play = (rng) => {
      const score = Number(rng.chance(chance));
      meter.luck = seen * (score - chance);
      return score;
    };
    return { play, meter };
  },
});

const CARDS = Array.from({ length: 30 }, (_, i) => ({ name: `Card ${i}`, count: 1, worth: 15.5 + i }));

/** Over ten seeds: the battles, the usual standard error of a log price, and each price's error in those. */
async function pricedIn(game) {
  const referee = battleReferee(game, {}, { kinds: {}, executor: inlineExecutor });
  const effort = fewerForLuck({ pairs: 1500, games: 2, isInTwos: true }, game);
  const runs = [];
  for (let seed = 1; seed <= 10; seed++)
    runs.push(await estimateFairPrices(CARDS, () => 30, { ...effort, seed, size: [3, 8] }, referee));
  const prices = runs.flatMap((run) => run.prices);
  const errorOf = ({ fair }) => Math.log(fair.high / fair.value) / Z95;
  return {
    battles: mean(runs.map(({ battles }) => battles)),
    error: mean(prices.map(errorOf)),
    misses: prices.map((price) => Math.log(price.fair.value / price.card.worth) / errorOf(price)),
  };
}

test.each([
  ["half the scatter", 1 - Math.SQRT1_2, 0.5],
  ["nothing", 0, 1],
  ["less than nothing", -0.15, 1.15 ** 2],
])("where luck explains %s, prices are as exact from battles to match, and still covered", async (_, seen, left) => {
  const [without, found] = [await pricedIn(plain), await pricedIn(metered(seen))];
  expect(without.battles).toBe(3000);
  expect(found.battles / 3000).toBeCloseTo(left, 1);
  expect(Math.abs(found.error / without.error - 1)).toBeLessThan(0.1);
  // 300 standard normal errors have a deviation of 1, give or take 0.04.
  expect(Math.abs(standardDeviation(found.misses) - 1)).toBeLessThan(0.13);
});

test("a stat's step is as exact from half the battles, where luck explains half the scatter", async () => {
  const cards = [20, 21].map((worth) => ({ name: `Card ${worth}`, count: 1, worth }));
  const stepIn = async (game) => {
    let battles = 0;
    const referee = (pairs, games, ...rest) => {
      battles += pairs.length * games;
      return battleReferee(game, {}, { kinds: {}, executor: inlineExecutor })(pairs, games, ...rest);
    };
    const effort = { ...fewerForLuck({ pairs: 4000, games: 2 }, game), cards, seed: 1, size: [3, 8] };
    const [{ score }] = await measureStatSteps(game, () => 1, effort, referee);
    return { ...score, battles };
  };
  // The meter sees the whole of half the pairs' surprises, and nothing of the others'.
  const halfSeen = { ...plain, prepareWithLuck: (a, b) => metered(a.length % 2).prepareWithLuck(a, b) };
  const [without, found] = [await stepIn(plain), await stepIn(halfSeen)];
  expect(found.battles / without.battles).toBeCloseTo(0.5, 1);
  expect((found.high - found.low) / (without.high - without.low)).toBeCloseTo(1, 1);
  // By the game's own rule, give or take 0.003.
  expect(Math.abs(found.value - 1 / (1 + (20 / 21) ** 10))).toBeLessThan(0.01);
});

test("games that are all drawn, as foreseen, ask for the usual pairs", () => {
  const drawn = Array(100).fill({ games: 2, score: 0.5, luck: 0 });
  expect(pairsInRound(0.6, { pairs: 600, games: 2, asTellingAs: 1000 }, drawn, () => 0.5)).toBe(900);
});
