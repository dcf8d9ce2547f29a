import { mean } from "simple-statistics";
import { expect, test } from "vitest";
import { createSampler } from "../../src/dice/sampler.ts";
import { inlineExecutor } from "../../src/engine/host.ts";
import { drawCards, limitsOf } from "../../src/pricing/card-space.ts";
import { estimateFairPrices } from "../../src/pricing/fair-prices.ts";
import { measureImbalance } from "../../src/pricing/imbalance.ts";
import { drawPairs } from "../../src/pricing/pairs.ts";
import { battleReferee } from "../../src/pricing/referee.ts";
import { card, game, priceCard, refereeOf, SHIPPED_ABILITIES, shipped } from "./cards.ts";

const worth = ({ health, skill, weapons }) => 3 * Math.sqrt(health * (7 - skill) * weapons[0].attacks);
const size = [3, 8];
const cards = drawCards({ game }, 3000, createSampler(1));

test("the standard space has every level of the rules and no other, and Charge on three melee cards in ten", () => {
  const sampler = createSampler(2);
  const drawn = Array.from({ length: 9000 }, () => game.space.draw(limitsOf({ game }), sampler));
  const levels = (read) => [...new Set(drawn.map(read))].sort((a, b) => a - b).join(" ");
  const stats = ["move", "skill", "defense", "health", "actions"].map((stat) => levels((each) => each[stat]));
  expect(stats).toEqual(["4 5 6 7 8", "2 3 4 5", "3 4 5 6", "2 3 4 5 6 7 8 9 10", "1 2 3"]);
  expect(["attacks", "damage"].map((stat) => levels(({ weapons }) => weapons[0][stat]))).toEqual(["1 2 3 4", "1 2 3"]);
  expect(new Set(drawn.map(({ weapons }) => weapons.map(({ range }) => range).join()))).toEqual(
    new Set(["0,1", "1,12", "1,18"]),
  );
  const chargers = drawn.filter(({ abilities }) => abilities.length > 0);
  expect(chargers.every(({ weapons }) => weapons[0].range[1] === 1)).toBe(true);
  expect(Math.abs(chargers.length - 900)).toBeLessThan(4 * Math.sqrt(9000 * 0.1 * 0.9));
});

test("pairs have 3 to 8 cards a side, and totals within 2%", () => {
  const pairs = drawPairs(cards, worth, 500, createSampler(3), { size });
  const total = (warband) => warband.reduce((sum, each) => sum + worth(each), 0);
  expect(new Set(pairs.flatMap(({ a, b }) => [a.length, b.length]))).toEqual(new Set([3, 4, 5, 6, 7, 8]));
  expect(Math.max(...pairs.map(({ a, b }) => Math.max(total(a) / total(b), total(b) / total(a))))).toBeLessThan(1.0201);
});

test("one card makes no pairs, and says so", () => {
  expect(() => drawPairs([card()], worth, 5, createSampler(1), { size })).toThrow(/no two different warbands/);
});

test("imbalance is the mean distance of a score from a half", async () => {
  const scores = [0.1, 0.45, 0.6, 1];
  const referee = async (pairs, games) => pairs.map((pair, i) => ({ ...pair, games, score: scores[i], draws: i / 10 }));
  const { metrics } = await measureImbalance(worth, { cards, pairs: 4, games: 20, seed: 1, size }, referee);
  expect(metrics.imbalance.value).toBeCloseTo((0.4 + 0.05 + 0.1 + 0.5) / 4, 12);
  expect(metrics.even.value).toBe(0.5);
  expect(metrics.draws.value).toBeCloseTo(0.15, 12);
});

test("even games show the 2 points that luck gives at 400 games a pair", async () => {
  const coin = refereeOf(worth, { steepness: 0 });
  const { metrics, noise } = await measureImbalance(worth, { cards, pairs: 400, games: 400, seed: 1, size }, coin);
  expect(noise).toBeCloseTo(0.02, 3);
  expect(Math.abs(metrics.imbalance.value - 0.02)).toBeLessThan(0.003);
});

test("fair prices find known ones, within their intervals about 95% of the time", async () => {
  const some = cards.slice(0, 100);
  const { prices, steepness } = await estimateFairPrices(
    some,
    () => mean(some.map(worth)),
    { pairs: 2500, games: 12, seed: 1, size },
    refereeOf(worth),
  );
  const covered = prices.filter(({ card, fair }) => fair.low < worth(card) && worth(card) < fair.high);
  expect(covered.length).toBeGreaterThanOrEqual(88);
  expect(mean(prices.map(({ fair }) => fair.high / fair.low))).toBeLessThan(1.25);
  expect(Math.abs(steepness - 8)).toBeLessThan(0.7);
});

test("where small battles hold more luck, cheap cards do not cling to the costs that they started from", async () => {
  const some = cards.slice(0, 40);
  const known = (each) => 4 * 1.08 ** some.indexOf(each);
  const referee = refereeOf(known, { steepness: 6, growth: 0.5 });
  const cheap = [];
  for (let seed = 1; seed <= 12; seed++) {
    const hunt = { pairs: 3000, games: 12, seed, size, isInTwos: true };
    cheap.push(...(await estimateFairPrices(some, () => mean(some.map(known)), hunt, referee)).prices.slice(0, 8));
  }
  // They start at 4 to 6 times their worth. Under one steepness for all battles they end 23% too dear.
  expect(Math.abs(mean(cheap.map(({ card, fair }) => fair.value / known(card))) - 1)).toBeLessThan(0.06);
});

test("in battle, v2 has at most 0.78 of the imbalance of v1, and v3 at most half", async () => {
  const setting = { mission: "annihilation", terrain: "open", tactics: "standard", rulings: { charge: "stacks" } };
  const referee = battleReferee(
    game,
    { ...setting, abilities: SHIPPED_ABILITIES },
    { kinds: {}, executor: inlineExecutor },
  );
  const imbalance = async (version) => {
    const yardstick = { size, cards, pairs: 400, games: 40, seed: 11 };
    return (await measureImbalance((each) => priceCard(each, version), yardstick, referee)).metrics.imbalance.value;
  };
  const first = await imbalance(shipped("v1"));
  expect((await imbalance(shipped("v2"))) / first).toBeLessThan(0.78);
  expect((await imbalance(shipped("v3"))) / first).toBeLessThan(0.5);
});
