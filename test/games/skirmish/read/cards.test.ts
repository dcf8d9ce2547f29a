import { join } from "node:path";
import { expect, test } from "vitest";
import { run } from "../../../../src/index.ts";
import { workbookOf } from "../../../read/table/workbook-of.ts";
import { folderWith } from "../../../support/cli.ts";
import { fighter } from "../cards.ts";

/** The Result of one battle whose side a is `a`, among `files`. */
function battleWith(a, files = {}, more = {}) {
  const scenario = JSON.stringify({ kind: "battle", a, b: fighter(), trials: 1, ...more });
  return run(join(folderWith({ ...files, "battle.json": scenario }), "battle.json"), { threads: 1 });
}
const warbandOf = async (...given) => (await battleWith(...given)).scenario.a;
const sheet = (text) => warbandOf("cards.csv", { "cards.csv": text });

const HEADINGS = "Name,Move,Skill,Defense,Health,Actions,Weapon,Range,Attacks,Damage,Abilities";
const RANGER = {
  name: "Ranger",
  count: 1,
  move: 6,
  skill: 3,
  defense: 5,
  health: 4,
  actions: 2,
  weapons: [
    { name: "Bow", range: [1, 12], attacks: 2, damage: 1 },
    { name: "Knife", range: [0, 1], attacks: 1, damage: 2 },
  ],
  abilities: ["Charge", "Guard"],
};

test.each([
  ["Melee", [0, 1]],
  ['1"', [0, 1]],
  ["0-1", [0, 1]],
  ['12"', [1, 12]],
  [18, [1, 18]],
  ["3″–24″", [3, 24]],
  ["0,5 to 6 in", [0.5, 6]],
  [
    ['2"', "9"],
    [2, 9],
  ],
])("the range %j is %j", async (range, expected) => {
  const { cards } = await warbandOf(fighter({ move: "6”", skill: "4+", weapons: { range, attacks: "2", damage: 1 } }));
  expect(cards[0]).toMatchObject({ move: 6, skill: 4, weapons: [{ range: expected }] });
});

test("the sample roster is the same in YAML and CSV, and uses every ability but the examples", async () => {
  const [a, b] = ["yaml", "csv"].map((extension) => `scenarios/skirmish/roster.${extension}`);
  const { scenario } = await run({ kind: "battle", a, b, trials: 1 });
  expect(scenario.b).toEqual(scenario.a);
  const used = new Set(scenario.a.cards.flatMap(({ abilities }) => abilities));
  expect(used).toEqual(new Set(scenario.abilities.map(({ name }) => name)));
});

test.each([
  `${HEADINGS}\nRanger,6",3+,5+,4,2,Bow,1-12",2,1,"Charge, Guard"\n,,,,,,Knife,Melee,1,2,`,
  `${HEADINGS}\nRanger,6,3,5,4,2,Bow,12",2,1,Charge\nranger,6",3+,5+,4,2,Knife,melee,1,2,Guard`,
  `${HEADINGS}\nRanger,6,3,5,4,2,-,-,-,-,Charge;Guard\n\nRanger,,,,,,Bow,12-Jan,2,1,\n,,,,,,Knife,0-1,1,2,-`,
  "My roster\r\n\r\nUnit;M;To hit;Defence;HP;AP;Special;Weapon;Min range;Max range;Atk;Dmg\r\n" +
    "Ranger;6,0;3+;5+;4;2;Charge, Guard;Bow;1;12;2;1\r\n;;;;;;;Knife;0;1;1;2\r\n",
])("a sheet has one row for each weapon (%#)", async (text) => {
  expect(await sheet(text)).toEqual({ cards: [RANGER] });
});

test("a sheet may list a miniature twice, give counts and name its formula", async () => {
  const row = "Levy,5,5,6,3,2,Fork,melee,2,1,";
  const { formula, cards } = await sheet(`${HEADINGS},Qty,Formula\n${row},x3,v2\n${row},,v2`);
  expect([formula, ...cards.map(({ count }) => count)]).toEqual(["v2", 3, 1]);
});

test("a second weapon with another count is refused, as one of the counts would be lost", async () => {
  const levies = (count) =>
    sheet(`${HEADINGS},Qty\nLevy,5,5,6,3,2,Fork,melee,2,1,,2\nLevy,5,5,6,3,2,Sling,12,1,1,,${count}`);
  await expect(levies(3)).rejects.toThrow(/"Levy" has count 3 here and 2 on line 2/);
  for (const count of ["", "2x"]) expect((await levies(count)).cards).toMatchObject([{ count: 2 }]);
});

test("a misspelt column of abilities is refused, as the cards would be priced without them", async () => {
  const text = `${HEADINGS.replace("Abilities", "Abilites")}\nLevy,5,5,6,3,2,Fork,melee,2,1,Charge`;
  await expect(sheet(text)).rejects.toThrow(/"Abilites" is not known. Did you mean "Abilities"/);
});

test("columns and rows that were not read are reported", async () => {
  const text = `${HEADINGS},Page\nInfantry,,,,,,,,,,,\nLevy,5,5,6,3,2,Fork,melee,2,1,,12\nTotal,,,,3,,,,,,,12`;
  const { notes, problems } = await battleWith("cards.csv", { "cards.csv": text });
  expect(notes.join()).toContain("not read: Page");
  expect(problems).toMatchObject([{ line: 4 }, { line: 2, reason: expect.stringContaining("Infantry") }]);
});

test.each([
  [`${HEADINGS}\nLevy,5,5,6,3,2,Fork,melee,2,1,\n,,,,,,Sling,12,two,1,`, /cards.csv:3 .*attacks: "two" is not a/],
  [`${HEADINGS}\nLevy,5,5,6,,2,Fork,melee,2,1,`, /cards.csv:2 .*health: is missing/],
  [`${HEADINGS}\nLevy,5,5,6,3,2,Fork,melee,2,1,\nLevy,6,5,6,3,2,Sling,12,1,1,`, /:3 .*move 6 here and 5 on line 2/],
  [`${HEADINGS}\nLevy,5,5,6,3,2,Fork,melee,2,1,Charge,Guard`, /cards.csv:2 .*12 cells under 11 headings/],
  [`${HEADINGS},Weapon 2\nLevy,5,5,6,3,2,Fork,melee,2,1,,Sling`, /"Weapon 2" cannot be read/],
  [`${HEADINGS}\n`, /no cards under the headings/],
])("a faulty sheet is refused at its line (%#)", async (text, message) => {
  await expect(sheet(text)).rejects.toThrow(message);
});

test("a warband file keeps its name and formula, and picks cards from a roster beside it", async () => {
  const files = {
    "bands/roster.json": JSON.stringify([RANGER, fighter()]),
    "bands/elves.yaml":
      "format: 1\nname: Elves\nformula: v2\ncards: { from: roster.json, name: ranger, count: 3, move: 7 }",
  };
  const expected = { name: "Elves", formula: "v2", cards: [{ ...RANGER, count: 3, move: 7 }] };
  expect(await warbandOf("bands/elves.yaml", files)).toEqual(expected);
});

test("files of different versions, of a newer format, or with a misspelt key are refused", async () => {
  const band = (keys) => JSON.stringify({ ...keys, cards: [fighter()] });
  const files = { "2.json": band({ formula: "v2" }), "3.json": band({ formula: "v3" }) };
  await expect(warbandOf(["2.json", "3.json"], files)).rejects.toThrow(/mixes formula versions v2 and v3/);
  await expect(warbandOf("x.json", { "x.json": band({ format: 2 }) })).rejects.toThrow(/newer oddsmith/);
  await expect(warbandOf("x.json", { "x.json": band({ fromula: "v2" }) })).rejects.toThrow(/Did you mean "formula"/);
});

test("a file of abilities adds to the shipped ones, and replaces those of the same name", async () => {
  const files = { "mine.yaml": "format: 1\nabilities:\n  - { name: Leap, move: 3 }\n  - { name: heal, heal: 3 }" };
  const { scenario } = await battleWith(fighter({ abilities: "Leap" }), files, { abilities: "mine.yaml" });
  expect(scenario.abilities.map(({ name }) => name).join(" ")).toBe(
    "Leap heal Charge Sprint Blast Guard Precise Pierce",
  );
  const faulty = battleWith(fighter(), { "mine.yaml": "- name: Leap\n  move: -3" }, { abilities: "mine.yaml" });
  await expect(faulty).rejects.toThrow(/mine.yaml:2/);
});

test("a workbook is read with its title, its numbers, a range that became a date, and its totals", async () => {
  const rows = [
    ["My warband"],
    HEADINGS.split(","),
    ["Ranger", 6, "3+", 5, 4, 2, "Bow", new Date(Date.UTC(2024, 0, 12)), 2, 1, "Charge, Guard"],
    [null, null, null, null, null, null, "Knife", "Melee", 1, 2],
    ["Total", null, null, null, 4],
  ];
  const files = { "cards.xlsx": workbookOf({ Notes: [["Paint the cloaks"]], Cards: rows }) };
  const { scenario, problems } = await battleWith("cards.xlsx", files);
  expect(scenario.a.cards).toEqual([RANGER]);
  expect(problems).toMatchObject([{ line: 5, reason: expect.stringMatching(/totals/) }]);
});

const armedRow = (attacks, damage, name = "Ranger") => `${name},6,3,5,4,2,Bow,1-12,${attacks},${damage},`;

test("dice in a sheet are read however they are spelt, or guarded from the spreadsheet", async () => {
  const cells = ["D3", "d6 + 1", "2D6", "1d6", "'D3", '"=""D6"""'];
  const { cards } = await sheet([HEADINGS, ...cells.map((cell, i) => armedRow(cell, cell, `R${i}`))].join("\n"));
  const dice = ["D3", "D6+1", "2D6", "D6", "D3", "D6"];
  expect(cards.map(({ weapons: [{ attacks, damage }] }) => [attacks, damage])).toEqual(
    dice.map((each) => [each, each]),
  );
});

test("6 and D6 are two weapons, and d6 and D6 the same one", async () => {
  const weaponsOf = async (...damages) =>
    (await sheet([HEADINGS, ...damages.map((damage) => armedRow(1, damage))].join("\n"))).cards.map(
      ({ weapons }) => weapons.length,
    );
  expect(await weaponsOf("6", "D6")).toEqual([2]);
  expect(await weaponsOf("d6", "D6")).toEqual([1, 1]);
});

test("dice that look dragged down a column get a note, and a cell's formula is refused", async () => {
  const rows = [HEADINGS, ...["D3", "D4", "D5"].map((cell) => armedRow(1, cell, cell))];
  const notesOn = async (lines) => (await battleWith("cards.csv", { "cards.csv": lines.join("\n") })).notes.join(" ");
  expect(await notesOn(rows)).toContain("D5 on line 4 follows D4.");
  expect(await notesOn(rows.slice(0, -1))).not.toContain("follows");
  await expect(sheet(`${HEADINGS}\n${armedRow("=D3", 1)}`)).rejects.toThrow(
    /cards\.csv:2.*"=D3" is not a whole number/,
  );
});

const STATS = [6, 4, 5, 4, 2];
const [BOW, AXE] = [
  ["Bow", "1-18", 2, 1],
  ["Axe", "melee", 2, 2],
];
const armsOf = ({ cards }) =>
  cards.map(({ name, weapons, abilities }) => [name, ...weapons.map((each) => each.name), ...abilities].join(" "));

test("a merged cell goes to each card under it, and namesakes on two sheets stay two cards", async () => {
  const rows = [
    HEADINGS.split(","),
    ["Archer", ...STATS, ...BOW],
    [...Array(10).fill(null), "Guard"],
    ["Hunter", ...STATS],
  ];
  const Elves = Object.assign(rows, { merges: ["A2:A3", "B2:B3", "G2:G4", "H2:H4", "I2:I4", "J2:J4"] });
  const Orcs = [HEADINGS.split(","), ["Hunter", ...STATS, ...AXE]];
  const warband = await warbandOf("cards.xlsx", { "cards.xlsx": workbookOf({ Elves, Orcs }) });
  expect(armsOf(warband)).toEqual(["Archer Bow Guard", "Hunter Bow", "Hunter Axe"]);
});

test("a fault in a workbook of several sheets names its sheet", async () => {
  const [Elves, Orcs] = [
    ["Elf", ...STATS],
    ["Ox", 6, "good", 5, 4, 2],
  ].map((card) => [HEADINGS.split(","), [...card, ...AXE]]);
  await expect(warbandOf("cards.xlsx", { "cards.xlsx": workbookOf({ Elves, Orcs }) })).rejects.toThrow(
    /cards.xlsx:2 {2}Sheet Orcs: .*skill: /,
  );
});

test.each([
  [[["Ox", ...STATS, ...AXE], [], [], [...Array(6).fill(""), ...BOW]], /Line 5 was read as a further weapon of Ox/],
  [
    [["Ox", ...STATS, ...AXE], ["Archers"], [...Array(6).fill(""), ...BOW]],
    /Line 4 was read as a further weapon of Ox/,
  ],
  [
    [
      ["Ox", ...STATS, ...AXE, "", 4],
      [...Array(6).fill(""), ...BOW, "", 1],
    ],
    /count on line 3 was not used/,
  ],
  [
    [
      ["Ox", ...STATS, ...AXE],
      ["Elf", ...STATS, ...BOW],
      ["Ox", ...STATS, ...BOW],
    ],
    /Line 4 was read as a further weapon of Ox/,
  ],
  [
    [AXE, AXE, BOW, BOW].map((weapon) => ["Ox", ...STATS, ...weapon]),
    /unlike cards: with Axe; with Axe and Bow; with Bow/,
  ],
])("rows that may have been meant otherwise get a note: %j", async (rows, note) => {
  const { notes } = await battleWith("cards.csv", { "cards.csv": [`${HEADINGS},Count`, ...rows].join("\n") });
  expect(notes.join()).toMatch(note);
});

test.each([
  [
    ["Elves", "Orcs"],
    [["Bow"], ["Axe"]],
  ],
  [["Elves", "elves"], [["Bow", "Axe"]]],
  [["Elves", ""], [["Bow", "Axe"]]],
  [["Elves", "-"], [["Bow", "Axe"]]],
])("namesakes of the factions %j are armed with %j", async (factions, weapons) => {
  const rows = [BOW, AXE].map((weapon, i) => [factions[i], "Warrior", ...STATS, ...weapon]);
  const { cards } = await warbandOf("cards.csv", { "cards.csv": [`Faction,${HEADINGS}`, ...rows].join("\n") });
  expect(cards.map((card) => card.weapons.map(({ name }) => name))).toEqual(weapons);
});

test("a count in a name gets a note, unless counts have a column", async () => {
  const rows = ["3x Ox", "Elf x5", "Rat (10)", "2 Bats", "Unit X9", "Mark 4"].map((name) => [name, ...STATS, ...AXE]);
  const notesUnder = async (headings) =>
    (await battleWith("cards.csv", { "cards.csv": [headings, ...rows].join("\n") })).notes.join();
  expect(await notesUnder(HEADINGS)).toContain("read as one miniature: 3x Ox, Elf x5, Rat (10) and 2 Bats.");
  expect(await notesUnder(`${HEADINGS},Count`)).not.toContain("read as one miniature");
});

test("a bare Max or Min beside a range may count units, and is not taken for that range in silence", async () => {
  const withColumn = (heading, cell) => `${HEADINGS},${heading}\nArcher,6,4,5,4,2,Bow,18,2,1,,${cell}`;
  await expect(sheet(withColumn("Max", 3))).rejects.toThrow('The range is "18", but "3" under Max');
  expect((await sheet(withColumn("Max range", 24))).cards[0].weapons[0].range[1]).toBe(24);
  await expect(sheet(`${HEADINGS},Min,Max\nGuard,6,4,5,4,2,Spear,Melee,2,1,,5,20`)).rejects.toThrow('is "Melee", but');
  for (const range of ["Ranged", "2 to 18"]) {
    const { cards } = await sheet(`${HEADINGS},Min,Max\nArcher,6,4,5,4,2,Bow,${range},2,1,,2,18`);
    expect(cards[0].weapons[0].range).toEqual([2, 18]);
  }
  const both = `${HEADINGS},Min range\nArcher,6,4,5,4,2,Bow,1-24,2,1,,12`;
  expect((await battleWith("cards.csv", { "cards.csv": both })).notes.join()).toMatch(/"Min range" was not used/);
  const { notes } = await battleWith("cards.csv", { "cards.csv": withColumn("Min", 2) });
  expect(notes).toContain(`The column "Min" was read as each weapon's minimum range.`);
});

test("abilities may stand on the lines of one cell", async () => {
  const { cards } = await sheet(`${HEADINGS}\nOrc,5,4,5,5,2,Axe,melee,2,2,"Charge\nGuard"`);
  expect(cards[0].abilities).toEqual(["Charge", "Guard"]);
  const files = { "cards.csv": `${HEADINGS}\nOrc,5,4,5,5,2,Axe,melee,2,2,"Heavy\nCharge,\nGuard"` };
  const wrapped = await warbandOf("cards.csv", files, { abilities: { name: "Heavy Charge", move: 3, attack: true } });
  expect(wrapped.cards[0].abilities).toEqual(["Heavy Charge", "Guard"]);
});

test.each([
  ["Name,Move (M),Skill,Defense,Health,Actions\nA,10,4,5,5,2", undefined],
  [`Number,Move,Skill,Defense,Health,AP${[1, 2, 3, 1].map((n) => `\n${n},6,4,5,5,2`).join("")}`, undefined],
  ["Name,Move (cm),Skill,Defense,Health,Actions\nA,10,4,5,5,2", /"Move \(cm\)" was read as inches/],
  ["Name,Move (in),Skill,Defense,Health,Actions\nA,10,4,5,5,2", undefined],
  ["Name,Move,Skill,Defense,Health,Range,Attacks,AP,Damage\nA,6,4,5,5,12,2,1,1", /"AP" was read as Actions/],
  ["Name,Move,Skill,Defense,Health,AP,Range,Attacks,Damage\nA,6,4,5,5,2,12,2,1", undefined],
  ["Number,Move,Skill,Defense,Health,AP\n1,6,4,5,5,2\n2,6,4,5,5,2\n3,6,4,5,5,2", /"Number" was read as how many/],
  ["Number,Move,Skill,Defense,Health,AP\n1,6,4,5,5,2\n3,6,4,5,5,2\n2,6,4,5,5,2", undefined],
])("a column that may hold something else gets a note (%#)", async (text, note) => {
  const { notes } = await battleWith("cards.csv", { "cards.csv": text });
  expect(notes.filter((each) => each.startsWith("The column"))).toEqual(note ? [expect.stringMatching(note)] : []);
});
