import { join } from "node:path";
import { expect, test } from "vitest";
import { run } from "../../../../src/index.ts";
import { workbookOf } from "../../../read/table/workbook-of.ts";
import { folderWith } from "../../../support/cli.ts";

const plain = (name) => [
  ["Name", "HP", "Armor"],
  [name, 10, 1],
];
const ORC = [
  ["Name", "HP", "Damage"],
  ["Orc", 15, 3],
];

async function sidesOf(sheets) {
  const path = join(folderWith({ "c.xlsx": workbookOf(sheets) }), "c.xlsx");
  const { scenario } = await run({ kind: "fight", heroes: path, monsters: path, trials: 1 }, { threads: 1 });
  return [scenario.heroes, scenario.monsters].map((side) => side.map(({ name }) => name));
}

test.each(["Party (level 2)", "Party 2", "Heroes - March", "PCs lvl 3", "Characters"])(
  "%s is the party",
  async (name) => {
    expect(await sidesOf({ [name]: plain("Bran"), Cave: ORC })).toEqual([["Bran"], ["Orc"]]);
  },
);

test.each(["War party", "Party of orcs", "Heroes (rival)"])("%s is not", async (name) => {
  expect(await sidesOf({ Party: plain("Bran"), [name]: ORC })).toEqual([["Bran"], ["Orc"]]);
});

test.each(["Characters", "Party (2)", "Heroes (fallen)"])("%s is neither side, beside a Party", async (name) => {
  expect(await sidesOf({ [name]: plain("Innkeeper"), Party: plain("Bran"), Cave: ORC })).toEqual([["Bran"], ["Orc"]]);
});

test("a sheet with a hero's column and no monster's is left out of the bestiary", async () => {
  const Sheet1 = [
    ["Name", "HP", "Race"],
    ["Bran", 10, "dwarf"],
  ];
  expect(await sidesOf({ Sheet1, Sheet2: ORC })).toEqual([["Bran"], ["Orc"]]);
});

test("a column of crosses alone, or of ticks alone, marks heroes; one of both is refused", async () => {
  const shields = async (...marks) => {
    const rows = marks.map((mark, i) => `Hero ${i},10,${mark}`);
    const heroes = join(folderWith({ "p.csv": ["Name,HP,Shield", ...rows].join("\n") }), "p.csv");
    const { scenario } = await run({ kind: "fight", heroes, monsters: { hp: 5 }, trials: 1 }, { threads: 1 });
    return scenario.heroes.map(({ shield }) => shield);
  };
  expect(await shields("x", "", "X")).toEqual([true, false, true]);
  expect(await shields("", "✓")).toEqual([false, true]);
  await expect(shields("x", "✓")).rejects.toThrow(/shield/);
});
