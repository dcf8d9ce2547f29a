import { expect, test } from "vitest";
import { inlineExecutor } from "../../src/engine/host.ts";
import { playFixtures } from "../../src/pricing/fixtures.ts";
import { defineGame } from "../../src/pricing/game/define-game.ts";
import { battleReferee } from "../../src/pricing/referee.ts";

test("every game starts with its metrics at 0, as in a lone battle", () => {
  // Side a wins if its count of turns started at 0, so it wins all three games of each pair and draws none.
  const game = defineGame({
    name: "count",
    stats: { size: [1, 2] },
    army: { units: [1, 1] },
    isSymmetric: true,
    metrics: { turns: { label: "Turns", type: "mean" } },
    prepare: () => (_, out) => Number(++out.turns === 1),
  });
  const army = [{ name: "Unit", count: 1, size: 1 }];
  const pairs = Array(2).fill({ a: army, b: army });
  const figures = playFixtures(game, { settings: [{}], pairs, first: 0, games: 3, seed: 1 });
  expect([...figures]).toEqual([3, 0, 0, 0, 0, 0, 3, 0, 0, 0, 0, 0]);
});

/** The first seat wins if a die, plus its lead in size, comes to 3 or more. */
const seated = defineGame({
  name: "seated",
  stats: { size: [1, 2] },
  army: { units: [1, 1] },
  prepare:
    ([a], [b]) =>
    (rng) =>
      Number(rng.die(6) + a.size - b.size >= 3),
});
const of = (size) => [{ name: "Unit", count: 1, size }];
const refereeOf = (game) => battleReferee(game, {}, { kinds: {}, executor: inlineExecutor });

test("in duplicate, warbands that play alike score exactly a half, whatever the seat and the dice do", async () => {
  const outcomes = await refereeOf(seated)(Array(20).fill({ a: of(1), b: of(1) }), 6, 1, { isDuplicate: true });
  expect(outcomes.map(({ score, games }) => [score, games])).toEqual(Array(20).fill([0.5, 6]));
});

test("in duplicate, a better warband scores the mean of its two seats", async () => {
  // By hand: it wins on 2 to 6 from the first seat, and on 1 to 3 from the second. So 2 in 3, give or take 0.003.
  const [{ score }] = await refereeOf(seated)([{ a: of(2), b: of(1) }], 12_000, 1, { isDuplicate: true });
  expect(Math.abs(score - 2 / 3)).toBeLessThan(0.01);
});

test("luck is that of side a from either seat", async () => {
  // All of a result is luck but its chance, which for the first seat is 4 in 6, so a half is left of every even pair.
  const prepareWithLuck = (a, b) => {
    const [meter, plain] = [{ luck: 0 }, seated.prepare(a, b)];
    const play = (rng) => {
      const score = plain(rng);
      meter.luck = score - 4 / 6;
      return score;
    };
    return { play, meter };
  };
  const referee = refereeOf({ ...seated, prepareWithLuck });
  const outcomes = await referee(Array(20).fill({ a: of(1), b: of(1) }), 2, 1, { reading: "luck" });
  expect(new Set(outcomes.map(({ score }) => score))).toEqual(new Set([0, 0.5, 1]));
  for (const { score, luck } of outcomes) expect(score - luck).toBeCloseTo(0.5, 9);
});

test("a grade is that of side a from either seat, and a game with no meter has none", async () => {
  const prepareWithLuck = (a, b) => ({
    play: seated.prepare(a, b),
    meter: { luck: 0, edge: () => (a.length - b.length) / 10 },
  });
  const ask = (game) => refereeOf(game)([{ a: [...of(1), ...of(1)], b: of(1) }], 2, 1, { reading: "edge" });
  expect(await ask({ ...seated, prepareWithLuck })).toMatchObject([{ grade: 0.6 }]);
  expect((await ask(seated))[0]).not.toHaveProperty("grade");
});
