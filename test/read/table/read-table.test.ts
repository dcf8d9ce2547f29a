import { expect, test } from "vitest";
import { typedNumbers } from "../../../src/read/table/dates.ts";
import { readTable } from "../../../src/read/table/read-table.ts";
import { workbookOf } from "./workbook-of.ts";

const shape = {
  what: "menu",
  columns: {
    name: { names: ["dish"] },
    price: { names: ["cost"] },
    serves: { undate: (low, high) => `${low}-${high}` },
  },
  needs: [["name"], ["price"]],
};
const read = (content, file = "menu.csv") =>
  readTable(typeof content === "string" ? Buffer.from(content) : content, file, shape);
const cellsOf = async (content) => (await read(content)).rows.map(({ cells }) => cells);
const MENU = [
  { name: "Crème, brûlée", price: "5", serves: "1-4" },
  { name: 'Pizza 12"', price: "9" },
];
const farOff = { xml: '<c r="C1000000"><v>1</v></c>' };
const TABBED = 'name\tprice\tserves\r\nCrème, brûlée\t5\t1-4\r\nPizza 12"\t9\t\r\n';

test.each([
  ["commas", 'name,price,serves\n"Crème, brûlée",5,1-4\n"Pizza 12""",9,'],
  ["spaces after commas", 'price, name, serves\n5, "Crème, brûlée", 1-4\n9, Pizza 12",'],
  ["semicolons and titles", 'Menu, by me;;\n;;\nDISH;Cost (€);Serves\nCrème, brûlée;5;04. Jan\n;;\nPizza 12";9;'],
  ["a sep= line", 'sep=~\nname~price~serves\nCrème, brûlée~5~="1-4"\nPizza 12"~9~'],
  ["a repeated header", TABBED.replace("Pizza", "name\tprice\tserves\nPizza")],
  ["UTF-16", Buffer.from(`\ufeff${TABBED}`, "utf16le")],
  ["Windows-1252", Buffer.from(TABBED, "latin1")],
  [
    "Markdown",
    '# Menu\n\n| Dish | Price | Serves |\n|:--|--:|---|\n| **Crème, brûlée** | 5 | 1-4 |\n| [Pizza 12"](x) | 9 | |\n\nEnd',
  ],
  [
    "XLSX",
    workbookOf({
      Menu: [["Menu"], [], ["name", "price", "serves"], ["Crème, brûlée", 5, new Date("2024-04-01")], ['Pizza 12"', 9]],
    }),
  ],
])("a table with %s gives the same cells", async (_, content) => {
  expect(await cellsOf(content)).toEqual(MENU);
});

test("a row's line is where it starts, past empty rows and cells of several lines", async () => {
  const { rows } = await read('sep=,\nname,price,note\n\nA,1,"two\nlines"\nB,2,\n');
  expect(rows.map(({ place }) => place.line)).toEqual([4, 6]);
  expect(rows[0].others.get("note")).toBe("two lines");
});

test("a long row is skipped and a short one is noted", async () => {
  const { rows, problems, notes } = await read("name,price,serves\nFish, chips,5,2\nPie,3\n");
  expect(rows.map(({ cells }) => cells.name)).toEqual(["Pie"]);
  expect(problems).toEqual([{ file: "menu.csv", line: 2, reason: expect.stringMatching(/4 cells under 3 headings/) }]);
  expect(notes.join()).toMatch(/short rows.*line 3/);
});

test.each(["C,3", '"C",3'])("a quotation mark left open above %s costs only its own row", async (last) => {
  const { rows, problems } = await read(`name,price\nA,1\n"B,2\nD,4\n${last}`);
  expect(rows.map(({ cells, place }) => cells.name + place.line)).toEqual(["A2", "D4", "C5"]);
  expect(problems).toMatchObject([{ line: 3, reason: expect.stringContaining("never closed") }]);
});

test("every sheet with the headings is read, and the others are named", async () => {
  const unsaved = { xml: '<c r="REF"><f>1+1</f><v></v></c>' };
  const failed = { xml: '<c r="REF" t="e"><f>1/0</f><v>#DIV/0!</v></c>' };
  const saved = { xml: '<c r="REF"><f>1+1</f><v>2</v></c>' };
  const { rows, problems, notes } = await read(
    workbookOf({
      About: [["Prices of 2024"]],
      Lunch: [
        ["name", "price"],
        ["A", saved],
        ["B", unsaved],
        ["C", failed],
      ],
      Dinner: [
        ["cost", "dish"],
        [0.1 + 0.2, "D"],
      ],
    }),
  );
  expect(rows.map(({ cells }) => cells)).toEqual([
    { name: "A", price: "2" },
    { name: "D", price: "0.3" },
  ]);
  expect(problems.map(({ line, reason }) => `${line} ${reason}`)).toEqual([
    expect.stringMatching(/^3 Sheet Lunch: B: price is a formula with no saved value/),
    expect.stringMatching(/^4 .*#DIV\/0!/),
  ]);
  expect(notes.join()).toMatch(/sheet About/);
});

test.each([
  ["", /menu.csv:1 .*empty/],
  ["Menu\nname,prize\nA,1", /menu.csv:2 .*headings with price.*"prize"/],
  ["name,price,Price\nA,1,2", /menu.csv:1 .*columns 2 and 3/],
  [workbookOf({ A: [[farOff]], B: [[farOff]] }), /spans 6,000,000 cells/],
  [`name,price${"\n".repeat(200_000)}A,1`, /limit of 200,000 rows/],
  [`name,price\n${",".repeat(20_000)}1`, /limit of 16,384 columns/],
  [Buffer.from([0xd0, 0xcf, 0x11, 0xe0]), /old XLS/],
  [workbookOf({ A: [["name", "price"]] }).subarray(0, 200), /damaged/],
  [workbookOf({ A: [[{ xml: '<c r="XFD1000000"><v>1</v></c>' }]] }), /spans 16,384,000,000 cells/],
  [workbookOf({ A: [["name", "price"]] }, { "xl/big.xml": new Uint8Array(61_000_000) }), /unpacks past the limit/],
])("bad table %# is refused with its cause", async (content, message) => {
  await expect(read(content)).rejects.toThrow(message);
});

test.each([
  ["4-Jan", [1, 4]],
  ["01-Apr", [1, 4]],
  ["Mar-18", [3, 18]],
  ["2/12/2025", [2, 12]],
  ["01.06.2025", [1, 6]],
  ["2018-03-01", [3, 18]],
  ["1-4", undefined],
  ["1 mace", undefined],
])("the date %s was typed as %j", (cell, numbers) => {
  expect(typedNumbers(cell)).toEqual(numbers);
});

test("a row with no name that adds up those above is skipped, with a note", async () => {
  const { rows, problems, notes } = await read(
    "name,price,serves,remark\nSoup,0.1,1\nPie,0.2,n/a\n,0.3,1,in all\nTea,2,\nBun,3,\n,5,",
  );
  expect(rows.map(({ cells }) => cells.name)).toEqual(["Soup", "Pie", "Tea", "Bun"]);
  expect(problems.map(({ line, code }) => [line, code])).toEqual([
    [4, "totals"],
    [7, "totals"],
  ]);
  expect(notes.join()).toMatch(/skipped as totals: line 4, line 7/);
});

test.each([
  ["has a name", "Soup,1,1\nPie,2,1\nFeast,3,2"],
  ["has a number that is no sum", "Soup,1,1\nPie,2,1\n,3,1"],
  ["has a word", "Soup,1,1\nPie,2,1\n,3,hot"],
  ["repeats the one row above", "Soup,1,1\n,1,1"],
  ["is in a table of rows with no names", ",1,1\n,2,1\n,3,2"],
])("a last row that %s is an entry", async (_, lines) => {
  expect(await cellsOf(`name,price,serves\n${lines}`)).toHaveLength(lines.split("\n").length);
});
