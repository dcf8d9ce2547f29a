import { Resvg } from "@resvg/resvg-js";
import { parse } from "csv-parse/sync";
import { marked } from "marked";
import { expect, test } from "vitest";
import { outputOf } from "../../scripts/programs.ts";
import { exactly } from "../../src/engine/result.ts";
import { shellCommand } from "../../src/engine/shell-command.ts";
import { charts, render } from "../../src/index.ts";
import { escapeMarkdown } from "../../src/report/formats/markdown.ts";
import { runCoin } from "../support/coin.ts";

const NAMES = [
  "@everyone",
  "a|b",
  "<img src=x onerror=alert(1)>",
  "=1+1",
  "[x](http://a.example)",
  "**b** `c` #1 GH-2",
  "</svg></style>",
  "\x1b[31m$(id) 'q'",
];
const hostile = () => runCoin({ title: "<script>alert(1)</script>", sweep: { colour: NAMES } });

test("users' text stays text in HTML and SVG", async () => {
  for (const format of ["html", "svg"]) {
    const text = await render(await hostile(), format);
    expect(text).not.toMatch(/<script|<img|<\/svg><\/style>/);
    expect(text).toContain("&lt;img src=x onerror=alert(1)&gt;");
  }
  // resvg refuses an SVG that is not well-formed XML.
  expect(new Resvg(await render(await hostile(), "svg"), { font: { loadSystemFonts: false } }).width).toBeGreaterThan(
    0,
  );
});

test("users' text stays text in Markdown, and in its own cell", async () => {
  const html = marked.parse(await render(await hostile(), "md"));
  expect(html).not.toMatch(/<script|<img|<a |<strong|<code>c|@everyone|#1|GH-2/);
  expect(html).toContain("<td>a|b</td>");
  for (const start of ["# a", "- a", "1. a", "> a", "---", "+ a"])
    expect(marked.parse(escapeMarkdown(start))).toMatch(/^<p>/);
});

test("users' text cannot steer a terminal or a shell", async () => {
  expect(await render(await hostile(), "table")).not.toContain("\x1b");
  const echoed = outputOf("sh", ["-c", shellCommand(["printf", "%s\\n", ...NAMES])]);
  expect(echoed).toBe(`${NAMES.join("\n")}\n`);
});

test("in CSV a formula is escaped and a negative number is not", async () => {
  const result = await hostile();
  result.rows[3].metrics.heads = exactly(-1.5);
  expect(parse(await render(result, "csv"), { columns: true })[3]).toMatchObject({
    colour: "'=1+1",
    heads: "-1.5",
    method: "exact",
  });
});

test("JSON reads back as the Result", async () => {
  const result = await runCoin({ method: "simulate", trials: 100, sweep: { flips: [1, 2] } });
  expect(JSON.parse(await render(result, "json"))).toEqual(result);
});

test("a report gives its trials and seed", async () => {
  const result = await runCoin({ method: "simulate", trials: 1234, seed: 77 });
  for (const format of ["table", "md", "html"]) expect(await render(result, format)).toContain("1,234 trials, seed 77");
});

test.each([
  [{}, "bar"],
  [{ colour: ["a", "b"] }, "bar"],
  [{ flips: [1, 2, 3] }, "line"],
  [{ flips: [1, 2, 3], colour: ["a", "b"] }, "line"],
  [{ flips: [1, 2, 3], chance: [0.1, 0.2] }, "rect"],
  [{ flips: [1, 2, 3], chance: [0.1, 0.2], colour: ["a", "b"] }, "rect"],
])("a sweep of %j is drawn with %s marks, the same way every time", async (sweep, mark) => {
  const result = await runCoin({ sweep });
  expect(JSON.stringify(await charts(result))).toContain(`"type":"${mark}"`);
  expect(await render(result, "svg")).toBe(await render(result, "svg"));
});

test("a PNG has its text drawn", async () => {
  const [one, other] = [
    await render(await runCoin({ title: "ab" }), "png"),
    await render(await runCoin({ title: "ba" }), "png"),
  ];
  expect(Buffer.from(one).subarray(1, 4).toString()).toBe("PNG");
  expect(Buffer.compare(one, other)).not.toBe(0);
});
