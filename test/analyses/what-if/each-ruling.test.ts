import { expect, test } from "vitest";
import { render, run } from "../../../src/index.ts";
import { runCoin } from "../../support/coin.ts";

test("against one orc, the ruling on monster damage matters most", async () => {
  const result = await run({
    kind: "fight",
    monsters: { hp: 15, damage: 5, armor: 1 },
    eachRuling: true,
    trials: 40_000,
  });
  const [asked, first, ...rest] = result.rows;
  // 26% and 67% are the figures that come with the ruling, computed apart from oddsmith.
  expect([asked.params.ruling, first.params.ruling]).toEqual(["as asked", "monsterDamage: always"]);
  expect(Math.abs(asked.metrics.death.value - 0.26)).toBeLessThan(0.015);
  expect(Math.abs(first.metrics.change.value - 0.41)).toBeLessThan(0.02);
  const sizes = [first, ...rest].map(({ metrics }) => Math.abs(metrics.change.value));
  expect(sizes).toEqual(sizes.toSorted((a, b) => b - a));
  expect(await render(result)).toContain("matters most is monsterDamage: always");
});

test("a kind without rulings says so", () => expect(runCoin({ eachRuling: true })).rejects.toThrow(/no ruling/));
