// Each pair's chance is known here, so the right figures are sums over the binomial distribution.

import { combinations, mean, median } from "simple-statistics";
import { expect, test } from "vitest";
import * as z from "zod";
import { Rng } from "../../src/dice/rng.ts";
import { inlineExecutor } from "../../src/engine/host.ts";
import { meanOverGlances } from "../../src/pricing/follow-up.ts";
import { defineGame } from "../../src/pricing/game/define-game.ts";
import { measureImbalance } from "../../src/pricing/imbalance.ts";
import { gamesIn } from "../../src/pricing/pairs.ts";
import { battleReferee } from "../../src/pricing/referee.ts";

test("the mean over glances is that over every choice of games, by brute force", () => {
  const games = [1, 1, 1, 1, 0.5, 0.5, 0, 0, 0];
  const of = (score) => Math.abs(score - 0.4) ** 1.5;
  const expected = mean(combinations(games, 4).map((chosen) => of(mean(chosen))));
  expect(meanOverGlances({ games: 9, score: 5 / 9, draws: 2 / 9 }, { games: 4 }, of)).toBeCloseTo(expected, 8);
});

const cards = Array.from({ length: 997 }, (_, id) => ({ name: `Card ${id}`, count: 1, id }));
const yardstick = { cards, pairs: 200, games: 200, size: [3, 3] };

/** A pair has any of the chances equally often, by the sum of its cards' numbers. */
const refereeOf = (chances, drawn) => async (pairs, games, seed) =>
  pairs.map(({ a, b }, i) => {
    const [rng, chance] = [
      new Rng(seed, i),
      chances[[...a, ...b].reduce((sum, { id }) => sum + id, 0) % chances.length],
    ];
    let [wins, draws] = [0, 0];
    for (let game = 0; game < games; game++) {
      if (rng.chance(drawn)) draws++;
      else wins += Number(rng.chance(chance));
    }
    return { a, b, games, score: (wins + draws / 2) / games, draws: draws / games };
  });

/** The mean of a figure of the score over 200 games, by convolution in half points. */
function truth(chances, drawn, figure) {
  return mean(
    chances.map((chance) => {
      let odds = [1];
      const step = [(1 - drawn) * (1 - chance), drawn, (1 - drawn) * chance];
      for (let game = 0; game < 200; game++)
        odds = [...odds, 0, 0].map((_, k) => step.reduce((sum, each, j) => sum + each * (odds[k - j] ?? 0), 0));
      return odds.reduce((sum, each, halves) => sum + each * figure(Math.abs(halves - 200) / 400), 0);
    }),
  );
}

const SPREAD = [0.04, 0.15, 0.27, 0.38, 0.47, 0.53, 0.62, 0.73, 0.85, 0.96];

test.each([
  ["spread widely", SPREAD, 0],
  ["all even", [0.5], 0],
  ["even or foregone", [0, 0.5, 0.5, 1], 0],
  ["spread, with half the games drawn", SPREAD, 0.5],
])("with chances %s, glances have no bias and their intervals cover", async (_, chances, drawn) => {
  const runs = [];
  for (let seed = 1; seed <= 100; seed++)
    runs.push(await measureImbalance(() => 1, { ...yardstick, glance: 20, seed }, refereeOf(chances, drawn)));
  const [gap, even] = [(each) => each, (each) => Number(each <= 0.1)].map((figure) => truth(chances, drawn, figure));
  const covering = (name, right) =>
    runs.filter(({ metrics }) => metrics[name].low <= right && right <= metrics[name].high);
  // Without the follow-up, even games would show 0.06 for 0.028.
  expect(Math.abs(mean(runs.map(({ metrics }) => metrics.imbalance.value)) - gap)).toBeLessThan(0.003);
  expect(covering("imbalance", gap).length).toBeGreaterThanOrEqual(89);
  expect(covering("even", even).length).toBeGreaterThanOrEqual(89);
});

test("glances are as exact as playing every pair in full, for a third of the battles", async () => {
  const measured = (more) =>
    Promise.all(
      [1, 2, 3, 4, 5].map((seed) => measureImbalance(() => 1, { ...yardstick, ...more, seed }, refereeOf(SPREAD, 0))),
    );
  const [glanced, full] = [await measured({ glance: 20 }), await measured({})];
  const width = (runs) => median(runs.map(({ metrics }) => metrics.imbalance.high - metrics.imbalance.low));
  expect(width(glanced) / width(full)).toBeLessThan(1.1);
  expect(median(glanced.map(({ outcomes }) => gamesIn(outcomes)))).toBeLessThan((200 * 200) / 3);
});

// With a seat that wins 9 games in 10, a score of 200 games is 100 draws at 0.9 and 100 at 0.1. By that convolution the
// mean gap is 0.0169; treating all 200 as alike gave less than 0.
test.each([[["a"]], [["a", "b", "c"]]])(
  "glances have no bias where one seat is favoured, in missions %j",
  async (mission) => {
    const game = defineGame({
      name: "coin",
      stats: { power: [1, 2] },
      army: { units: [3, 3] },
      setting: { mission: z.enum(["a", "b", "c"]) },
      prepare: () => (rng) => Number(rng.chance(0.9)),
    });
    const referee = battleReferee(game, { mission }, { kinds: {}, executor: inlineExecutor });
    const { metrics, parts } = await measureImbalance(
      () => 1,
      { ...yardstick, pairs: 1500, glance: 20, seed: 1 },
      referee,
    );
    expect(Math.abs(metrics.imbalance.value - 0.0169)).toBeLessThan(0.003);
    // A third of the games scatter √3 times as far.
    for (const { value } of parts) expect(Math.abs(value - 0.0169 * Math.sqrt(3))).toBeLessThan(0.006);
  },
);
