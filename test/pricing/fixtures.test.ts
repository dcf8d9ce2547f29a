import { expect, test } from "vitest";
import { playFixtures } from "../../src/pricing/fixtures.ts";
import { defineGame } from "../../src/pricing/game/define-game.ts";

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
  expect([...playFixtures(game, { settings: [{}], pairs, first: 0, games: 3, seed: 1 })]).toEqual([3, 0, 3, 0]);
});
