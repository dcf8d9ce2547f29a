import fc from "fast-check";
import { mean, variance } from "simple-statistics";
import { expect, test } from "vitest";
import { Rng } from "../../../src/dice/rng.ts";
import { game } from "../../../src/games/skirmish/game.ts";
import { anyFantasyBattle, archer, fighter, post, tableOf, turret } from "./cards.ts";

function gamesOf(battle, length) {
  const { play, meter } = game.prepareWithLuck(...tableOf(battle));
  return Array.from({ length }, (_, trial) => ({ score: play(new Rng(1, trial), {}), luck: meter.luck }));
}

/** One die in the whole battle, which hits on 4+ and is not blocked on 4+: a wound 1 time in 4. */
const ONE_SHOT = {
  a: [turret({ actions: 1 }, { attacks: 1 })],
  b: [post({ defense: 4, health: 2 })],
  rulings: { turns: 1 },
};

test.each(["standard", "lookahead"])("under %s, a lone roll's luck is its surprise, with a mean of 0", (tactics) => {
  // Rolls that a search only imagines would make more values than two.
  const [miss, hit, ...others] = [...new Set(gamesOf({ ...ONE_SHOT, tactics }, 40).map(({ luck }) => luck))].sort(
    (one, other) => one - other,
  );
  expect(others).toEqual([]);
  expect(hit).toBeGreaterThan(0.01);
  expect(hit / 4 + (3 * miss) / 4).toBeCloseTo(0, 12);
});

test("a hit is bad luck for side a if it is the one struck", () => {
  for (const { score, luck } of gamesOf({ ...ONE_SHOT, a: ONE_SHOT.b, b: ONE_SHOT.a }, 40))
    expect(luck < 0).toBe(score === 0);
});

test("whatever the abilities, dice and terrain, luck has a mean of 0 and changes no battle", () => {
  const lucks = [];
  fc.assert(
    fc.property(anyFantasyBattle, (battle) => {
      const games = gamesOf(battle, 100);
      const play = game.prepare(...tableOf(battle));
      for (let trial = 0; trial < 3; trial++) expect(play(new Rng(1, trial), {})).toBe(games[trial].score);
      // Each is turned towards its likelier winner, so that a bias for or against the stronger side would add up.
      const towards = Math.sign(mean(games.slice(0, 10).map(({ score }) => score)) - 0.5);
      lucks.push(...games.slice(10).map(({ luck }) => towards * luck));
    }),
    { numRuns: 40 },
  );
  expect(Math.abs(mean(lucks))).toBeLessThan(3.5 * Math.sqrt(variance(lucks) / lucks.length));
  expect(variance(lucks)).toBeGreaterThan(0.005);
});

test("between like warbands, luck explains over two fifths of who wins", () => {
  const warband = [fighter(), fighter(), archer(), archer({ health: 4 })];
  const games = gamesOf({ a: warband, b: warband }, 2000);
  expect(variance(games.map(({ score, luck }) => score - luck))).toBeLessThan(0.6 * 0.25);
});

test.each([1, -1])("an edge follows the margin of victory, less luck, for the side facing %d", (facing) => {
  // By hand: a wound takes half of the post's health, so 2.5 × the margin is 1.25, and 1.25 ÷ √(1 + 1.25²) ÷ 2 = 0.39043.
  const battle = facing > 0 ? ONE_SHOT : { ...ONE_SHOT, a: ONE_SHOT.b, b: ONE_SHOT.a };
  const { play, meter } = game.prepareWithLuck(...tableOf(battle));
  const scores = new Set();
  for (let trial = 0; trial < 20; trial++) {
    const score = play(new Rng(1, trial), {});
    scores.add(score);
    expect(meter.edge() + 0.6 * meter.luck).toBeCloseTo(score === 0.5 ? 0 : facing * 0.39043, 4);
  }
  expect(scores.size).toBe(2);
});
