// What is expected of a cell is what a spreadsheet shows in it, and so would save in a CSV file.

import { join } from "node:path";
import { strToU8 } from "fflate";
import { expect, test } from "vitest";
import { run } from "../../../src/index.ts";
import { readTable } from "../../../src/read/table/read-table.ts";
import { folderWith } from "../../support/cli.ts";
import { workbookOf } from "./workbook-of.ts";

const shape = {
  what: "menu",
  columns: {
    name: {},
    price: { names: ["unit cost"] },
    serves: { names: ["max"], undate: (low, high) => `${low}-${high}` },
  },
  needs: [["name"], ["price"]],
};
const HEADINGS = ["name", "price", "serves"];
const read = (sheets, path = "menu.xlsx", parts = {}) => readTable(workbookOf(sheets, parts), path, shape);
const namesIn = ({ rows }) => rows.map(({ cells }) => cells.name);
const MEALS = { Lunch: [HEADINGS, ["Soup", 1], ["Pie", 2]], "Late supper": [HEADINGS, ["Toast", 3]] };

test("a note names the sheets that were read as one, and how to read one alone", async () => {
  const [all, one] = [await read(MEALS), await read(MEALS, "menu.xlsx#late Supper")];
  expect(all.notes).toEqual([expect.stringMatching(/Lunch \(2\), Late supper \(1\).* "menu.xlsx#Lunch"\.$/)]);
  expect([namesIn(all), namesIn(one), one.notes]).toEqual([["Soup", "Pie", "Toast"], ["Toast"], []]);
  await expect(read(MEALS, "menu.xlsx#Lnch")).rejects.toThrow(/^menu.xlsx .*Did you mean "Lunch"/);
});

test.each([0, 1, 2])("a sheet that is a chart, in place %i, is passed over", async (at) => {
  const sheets = Object.entries(MEALS).toSpliced(at, 0, ["Chart", { isChart: true }]);
  const { rows } = await read(Object.fromEntries(sheets));
  expect(rows.map(({ place }) => place.sheet)).toEqual(["Lunch", "Lunch", "Late supper"]);
});

test("a hidden row is read, with a note", async () => {
  const table = await read({ Lunch: Object.assign([...MEALS.Lunch], { hidden: [3] }) });
  expect([namesIn(table), table.notes]).toEqual([["Soup", "Pie"], [expect.stringMatching(/hidden.*: line 3\.$/)]]);
});

// Day 45,383 is 1 April 2024.
test.each([
  ["+0;\\-0", 3, "+3"],
  ["\\+0;\\-0;0", 0, "+0"],
  ["[Blue]&quot;+&quot;General", -2, "-2"],
  ["&quot;D&quot;0", 3, "D3"],
  ["0&quot;d6&quot;", 2, "2d6"],
  ["&quot;2d&quot;0", 6, "2d6"],
  ["&quot;d10+&quot;0", 3, "d10+3"],
  ["0&quot;d6+3&quot;", 2, "2d6+3"],
  ["0&quot; dmg&quot;", 2, "2"],
  ["0", 7.5, "7.5"],
  ["[$-809]mmm\\-yy;@", 45_383, "4-24"],
  [17, 45_383, "4-24"],
  ["d\\-mmm", 45_383, "1-4"],
])("under the format %s, %d is read as %s", async (code, value, serves) => {
  const styles = `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="${code}"/></numFmts><cellStyleXfs><xf numFmtId="0"/></cellStyleXfs><cellXfs><xf numFmtId="0"/><xf numFmtId="${code === 17 ? 17 : 164}"/></cellXfs></styleSheet>`;
  const rows = [HEADINGS, ["Pie", 5, { xml: `<c r="REF" s="1"><v>${value}</v></c>` }]];
  const table = await read({ Lunch: rows }, "menu.xlsx", { "xl/styles.xml": strToU8(styles) });
  expect(table.rows[0].cells).toEqual({ name: "Pie", price: "5", serves });
});

const formula = (text, attributes = "") => ({ xml: `<c r="REF"><f${attributes}>${text}</f><v>3</v></c>` });
const SHARED = ' t="shared" si="0"';

test.each([
  [true, [null, formula("SUM(B2:B3)")]],
  [true, ["Max", formula("MAX($B$2:B3)", SHARED), formula("", SHARED)]],
  [true, ["Gesamt", formula("SUBTOTAL(109,Table1[price])")]],
  [true, [formula("COUNTA(A2:A3)"), formula("ROUND(AVERAGE(B2:B3),1)")]],
  [true, ["Party total", 3]],
  [true, ["Total party HP", 3]],
  [false, ["Caos Total", 3]],
  [false, ["Max", 3]],
  [false, ["Total Eclipse", 3]],
  [false, ["Feast", formula("SUM(B2:B3)"), 4]],
  [false, ["Feast", formula("SUM(E2:E3)")]],
  [false, ["Feast", formula("SUM(C4:F4)")]],
  [false, ["Feast", formula("SUM(Table1[[#This Row],[tax]:[tip]])")]],
])("it is %s that %j only adds up other rows", async (isTotal, row) => {
  const { rows, problems } = await read({ Lunch: [...MEALS.Lunch, row] });
  expect([rows.length, problems.map(({ code }) => code)]).toEqual(isTotal ? [2, ["totals"]] : [3, []]);
});

const cellsIn = async (text) => (await readTable(Buffer.from(text), "menu.csv", shape)).rows.map(({ cells }) => cells);
const PIE = { name: "Pie", price: "5", serves: "2" };

test.each(["name,Details,\n,price,serves", "name,price,\n,(pence),serves", "name,Unit,\n,cost,serves"])(
  "the headings %j are one row of them, each time that they come",
  async (headings) => {
    expect(await cellsIn(`Our menu\n${headings}\nPie,5,2\n\n${headings}\nPie,5,2`)).toEqual([PIE, PIE]);
  },
);

test("a first entry in words, a subheading, or a Max of something else, is no heading", async () => {
  expect(await cellsIn("name,price,remark\nPie,cheap,serves")).toEqual([{ name: "Pie", price: "cheap" }]);
  expect(await cellsIn("Course,name,price\nserves\nMain,Pie,5")).toEqual([{}, { name: "Pie", price: "5" }]);
  expect((await cellsIn("name,price,Order,\n,,Min,Max\nPie,5,1,9")).at(-1)).toEqual({ name: "Pie", price: "5" });
});

test("a row with a name alone does not share the cells that are merged down over it", async () => {
  const rows = [HEADINGS, ["Pie", 5, 2], ["(with gravy)", null, null], ["Tart", null, 4]];
  const table = await read({ Lunch: Object.assign(rows, { merges: ["B2:B4"] }) });
  expect(table.rows.map(({ cells }) => cells.price)).toEqual(["5", undefined, "5"]);
});

test("a cell under the far half of a merged heading is named", async () => {
  const { notes } = await read({ Lunch: [HEADINGS, ["Pie", 5, 2, 4]] });
  expect(notes).toEqual([expect.stringContaining('not read: "4" after serves on line 2')]);
});

test("a party and its bestiary may share a workbook", async () => {
  const Party = [
    ["Name", "HP", "Armor"],
    ["Bran", 10, 1],
  ];
  const Foes = [
    ["Name", "HP", "Damage"],
    ["Orc", 15, 5],
  ];
  const file = join(folderWith({ "campaign.xlsx": workbookOf({ Party, Foes, Allies: Party }) }), "campaign.xlsx");
  const fight = (heroes, monsters) => run({ kind: "fight", heroes, monsters }, { threads: 1 });
  const { scenario } = await fight(`${file}#Party`, `${file}#Foes`);
  expect(scenario).toMatchObject({ heroes: [{ name: "Bran", hp: 10 }], monsters: [{ name: "Orc", damage: 5 }] });
  const both = join(folderWith({ "both.xlsx": workbookOf({ Foes, Characters: Party }) }), "both.xlsx");
  expect((await fight(both, both)).scenario).toEqual(scenario);
  expect((await fight(file, both)).scenario).toEqual(scenario);
  await expect(fight(`${file}#Foes`, both)).rejects.toThrow(/#Foes:1 .*"Damage" is a monster's stat/);
});
