import { expect, test } from "vitest";
import { render, run } from "../../src/index.ts";
import { rowsChart } from "../../src/report/charts/rows-chart.ts";
import { runCoin } from "../support/coin.ts";

const names = (count) => Array.from({ length: count }, (_, i) => `colour ${i}`);

test("panels stand in the order of the sweep", async () => {
  const sweep = { chance: [0.1, 0.2, 0.3, 0.4], flips: [1, 2, 3, 4], colour: ["red", "blue", "green"] };
  const svg = await render(await runCoin({ sweep }), "svg");
  expect([...svg.matchAll(/>colour (\w+)</g)].map(([, colour]) => colour)).toEqual(sweep.colour);
});

test.each([
  [60, false],
  [61, true],
])("with two metrics and %d rows, the title tells of rows left out: %s", async (count, isCut) => {
  const { title } = rowsChart(await runCoin({ sweep: { colour: names(count) } }), ["any", "heads"]);
  expect(title.includes("first rows only")).toBe(isCut);
});

test("in a grid of names, every one of a long list is written", async () => {
  const sweep = { "heroes.name": names(25), "heroes.stance": ["low", "high"] };
  const svg = await render(await run({ kind: "fight", heroes: {}, monsters: { hp: 3 }, sweep }), "svg");
  expect(svg.match(/opacity="1">colour \d+</g)).toHaveLength(25);
});
