import { expect, test } from "vitest";
import { presentDice } from "../../../../src/games/plain/report/present-dice.ts";
import { charts, render, run } from "../../../../src/index.ts";
import { chartsOf } from "../../../../src/report/page.ts";

const presented = async (scenario) => presentDice(await run({ kind: "dice", ...scenario }, { threads: 1 }));
const tableOf = ({ blocks }, first) => blocks.find((block) => block.columns?.[0].label === first);

test("a long distribution is joined into bars of equal width", async () => {
  const [{ bars }] = chartsOf((await presented({ expression: "d%" })).blocks);
  expect(bars.map(({ figure }) => figure)).toEqual(new Array(20).fill("5%"));
  expect([bars[0].label, bars[19].label]).toEqual(["1 to 5", "96 to 100"]);
});

test("rolls stand side by side", async () => {
  const page = await presented({ sweep: { expression: ["1d4", "1d2+3"] } });
  expect(page.headline).toBe("1d2+3 averages 4.5, against 2.5 for 1d4 (exact).");
  expect(tableOf(page, "At least").rows.slice(3)).toEqual([
    ["4", "25%", "100%"],
    ["5", "0%", "50%"],
  ]);
});

test("beside a finer roll, one in tens has no chance between its totals", async () => {
  const [{ spec }] = chartsOf((await presented({ sweep: { expression: ["d2*10", "2d6"] } })).blocks);
  const line = spec.data.values.flatMap(({ roll, total, chance }) => (roll === "d2*10" ? [[total, chance]] : []));
  expect(line).toEqual([
    [10, 0.5],
    [11, 0],
    [19, 0],
    [20, 0.5],
  ]);
});

test("a grid draws the band that the headline speaks of", async () => {
  const sweep = { "values.n": [1, 2], "values.t": [4, 6] };
  const page = await presented({ expression: "(@n)d6cs>=@t", bands: { fail: 0, hit: "1+" }, sweep });
  expect(page.headline).toContain("the dice give hit");
  // 1 − (1/2)ⁿ and 1 − (5/6)ⁿ.
  expect(chartsOf(page.blocks)[0].spec.data.values.map(({ text }) => text)).toEqual(["50%", "17%", "75%", "31%"]);
});

test("a comparison is given as a chance", async () => {
  // 190 of 400.
  expect((await presented({ expression: "1d20>1d20" })).headline).toContain("1 in 47.5% of rolls");
});

test("simulated chances carry their intervals", async () => {
  const page = await presented({ expression: "1d4", method: "simulate", trials: 10_000 });
  for (const [, chance] of tableOf(page, "Total").rows) expect(chance).toMatch(/^2[3-6]\.\d% ± 0\.[89]$/);
});

test("a simulation that cannot list its totals gives no percentiles", async () => {
  const page = await presented({ expression: "1d100000", method: "simulate", trials: 30_000 });
  expect(tableOf(page, "Roll").rows[0].slice(2).join("")).toBe("");
});

test("a label in an expression stays text in HTML", async () => {
  const html = await render(await run({ kind: "dice", sweep: { expression: ["1d6[<script>]", "3"] } }), "html");
  expect(html).toContain("1d6[&lt;script&gt;]");
  expect(html).not.toContain("[<script>]");
});

test("a line through several rolls drops to 0 where totals cannot come up", async () => {
  const [drawn] = await charts(await run({ kind: "dice", sweep: { expression: ["d{0,4,5}", "d2"] } }));
  const points = JSON.stringify(drawn).matchAll(/"roll":"d\{0,4,5\}","total":(\d),"chance":([\d.]+)/g);
  expect([...points].map(([, total, chance]) => [+total, Math.round(3 * chance)])).toEqual([
    [0, 1],
    [1, 0],
    [3, 0],
    [4, 1],
    [5, 1],
  ]);
});
