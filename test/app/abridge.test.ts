import { expect, test } from "vitest";
import { abridged } from "../../src/app/workers/abridge.ts";

const table = (length) => ({ type: "table", columns: [{ label: "HP" }], rows: new Array(length).fill(["1"]) });
const chart = (length) => ({
  type: "chart",
  title: "Deaths",
  spec: { data: { values: new Array(length).fill({ hp: 10, death: 0.25 }) } },
});
const shown = (...blocks) => abridged({ title: "", headline: "", blocks }).blocks;

test("an ordinary report is shown whole", () => {
  expect(shown(chart(1000), table(300))).toEqual([chart(1000), table(300)]);
});

test("what is cut from a huge report is owned up to, even inside a fold", () => {
  expect(shown(chart(100_000), { type: "fold", summary: "Rows", blocks: [table(100_000)] })).toMatchObject([
    { text: expect.stringMatching(/^Deaths: .*too detailed/) },
    { blocks: [table(300), { text: expect.stringContaining("first 300 of 100,000") }] },
  ]);
});
