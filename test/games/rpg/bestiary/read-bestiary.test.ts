// Expected numbers are worked by hand from the conversion rule in docs/reference/bestiaries.md.

import { expect, test } from "vitest";
import { workbookOf } from "../../../read/table/workbook-of.ts";
import { read } from "./read.ts";

// 4+1 dice are 19 HP; 2 × 2.5 + 4.5 − 3.5 is +6; AC 14 is armor 1. 1-1 is 3.5, so 4 HP; 2.5 − 3.5 is held to 0.
const PAIR = [
  ["Moss Ape", 19, 6, 1],
  ["Imp", 4, 0, 0],
];

test.each([
  ["native.csv", "Monster,Hit Points,DMG,Armour\nMoss Ape,19,+6,light\nImp,4,Normal,"],
  [
    "split.csv",
    'Name;AC;HD;No. of Attacks;Damage\nMoss Ape;14;4+1;"2 claws, 1 bite";1d4 claw, 1d8 bite\nImp;12;1-1;1;1-4',
  ],
  ["dated.csv", "name,ac,hd,#at,dmg\nMoss Ape,5,4+1,3,1-4/1-4/1-8\nImp,7,1-Jan,1,4-Jan"],
  ["cell.tsv", "name\tstats\nMoss Ape\tAC 5, HD 4+1, #AT 3, D 1-4/1-4/1-8\nImp\tAC 7, HD 1-1, D 1-4"],
  [
    "page.md",
    "# Swamp\n\n| Name | HD | AAC | Attacks |\n|-|-|-|-|\n| **Moss Ape** | 4+1** | 14 | 2 claws (1d4), bite (1d8) |\n\nA pest:\n\n**Imp**: AC 7 [12], HD 1-1, Att 1 × knife (1d4)",
  ],
  [
    "book.xlsx",
    workbookOf({
      A: [
        ["Swamp"],
        ["Name", "HD", "AC", "Damage"],
        ["Moss Ape", "4+1", 14, "1d4/1d4/1d8"],
        ["Imp", new Date("2025-01-01"), 12, new Date("2025-01-04")],
      ],
    }),
  ],
  [
    "list.json",
    '[{"Name":"Moss Ape","hit_dice":"4+1","armorClass":14,"attacks":["2 claws (1d4)","bite (1d8)"]},{"name":"Imp","hp":4},]',
  ],
  [
    "named.yaml",
    "format: 1\nmonsters:\n  Moss Ape: { hp: 19, damage: 6, armor: 1 }\n  Imp: AC 7 [12], HD 1-1, Att 1 × knife (1d4)",
  ],
  [
    "ose.txt",
    "Moss Ape: AC 5 [14], HD 4+1* (19hp), Att 2 × claw (1d4), 1 × bite (1d8), THAC0 15 [+4], MV 120’ (40’), SV D10 W11 P12 B13 S14 (4), ML 7, AL Neutral, XP 125\n\nImp\nA small, spiteful thing that hides at dusk.\nAC 7 [12], HD 1–1, Att 1 × weapon (1d4 or by weapon), MV 60’",
  ],
  [
    "bx.txt",
    "Moss Ape (AC 5; HD 4+1; hp 19; MV 120'; #AT 3; D 1-4/1-4/1-8; Save F2; ML 7; AL N)\nImp (AC 7; HD 1-1; hp 3, 4, 5; #AT 1; D 1-4). It flees at once.",
  ],
  [
    "labyrinth.txt",
    "Moss Ape [AL N, MV 120' (40'), AC 5, HD 4+1, #AT 3 (2 claws, bite), DG 1d4/1d4/1d8, SV F2, ML 7]\nImp: AL C, MV 60', AC 7, HD 1-1, #AT 1 (weapon), DG 1d4 or weapon, SV 0 human",
  ],
  [
    "wizardry.txt",
    "- Moss Ape: HD 4+1; AC 5[14]; Atk 2 claws (1d4), bite (1d8); Move 12; Save 13; AL N; CL/XP 4/120; Special: hug for 2d6 damage.\n- Imp: HD 1d6 hp; AC 7[12]; Atk 1 knife (1d4); Special: None.",
  ],
  [
    "fantasy.txt",
    "Moss Ape: AC 14, HD 4+1, #At 2 claws/1 bite, Dam 1d4/1d8, Mv 40', Sv F4, Ml 7\nImp: AC 12 (11), HD 1-1, #At 1 weapon, Dam 1d4 or by weapon, Mv 20'\nHP 4",
  ],
  [
    "long.txt",
    "Moss Ape\nArmor Class: 5\nHit Dice: 4+1\nMove: 120'\nAttacks: 2 claws/1 bite\nDamage: 1-4/1-4/1-8\nMorale: 7\n\nImp\nArmor Class: 7   No. Appearing: 2-8\nHit Dice: 1-1   Save As: Fighter 1\nAttacks: 1 weapon\nDamage: 1-4",
  ],
  [
    "manual.txt",
    "Moss Ape\nFREQUENCY: Rare\nARMOR CLASS: 5\nHIT DICE: 4 + 1\n% IN LAIR: 10%\nSPECIAL ATTACKS: Hug\nNO. OF ATTACKS: 3\nDAMAGE/ATTACK: 1-4/1-4/1-8\n\nImp\nArmor Class:\t7\nHit Dice:\t1-1\nDamage:\t1-4",
  ],
  [
    "wrapped.txt",
    "Moss Ape: AC 5 [14], HD 4+1,\nAtt 2 × claw (1d4),\n1 × bite (1d8), ML 7\nImp: AC 7 [12], HD 1-1, Att 1 × knife\n(1d4), ML 5",
  ],
  ["terse.txt", "Moss Ape HD 4+1 AC 5 2 claws (1d4), bite (1d8) MV 12\nImp: 1 HD, AC 7, 4 hp, 1 attack, 1d4 damage"],
  [
    "upright.md",
    "## Moss Ape\n\n| Armor Class: | 14 |\n|---|---|\n| Hit Dice: | 4+1 |\n| Attacks: | 3 |\n| Damage: | 1d4/1d4/1d8 |\n\n| Name | AC | HD | Damage |\n|-|-|-|-|\n| Imp | 12 | 1-1 | 1d4 |",
  ],
  [
    "numbered.csv",
    "Name,Armor,HD,Attack 1,Damage 1,Attack 2,Damage 2\nMoss Ape,5,4+1,2 claws,1d4,bite,1d8\nImp,7,1-1,knife,1d4,-,-",
  ],
  [
    "nested.yaml",
    "- name: Moss Ape\n  hd: 4+1\n  ac: [5, 14]\n  attacks: [{ name: claw, count: 2, damage: 1d4 }, { name: bite, damage: 1d8 }]\n- { name: Imp, hp: { average: 4 }, ac: { descending: 7 }, attacks: { name: knife, damage: 1d4 } }",
  ],
  [
    "from-excel.csv",
    '"Moss Ape: AC 5 [14]"," HD 4+1 （19hp）"," Att 2 × claw (1d4)"," 1 × bite (1d8)"\n"Imp: AC 7"," HD 1-1"," D 1-4",',
  ],
  [
    "dashes.txt",
    "Moss Ape — A.C. 5 — H.D. 4+1 — Att3 — Dmg1d4/1d4/1d8\nImp\nArmour Class\t7 [12]\nHit Dice\t1-1\nAttacks\tknife (1d4)\nAlignment\tChaotic\nMorale\t6",
  ],
  ["means.csv", "Name,AC,HD,Avg HP,Attack,Damage\nMoss Ape,5,4+1,-,+4,1d4/1d4/1d8\nImp,7,1-1,3.5,+0,1d4"],
  ["tiers.csv", "Name,HP,Damage,Armor\nMoss Ape,19 Rugged,Dangerous (+6),Light armor\nImp,Normal (4),Normal,None"],
  ["plain.txt", "Moss Ape: HP 19, damage +6, armor light\nImp: HP 4"],
])("%s gives the same two monsters", async (name, content) => {
  const { stats, problems } = await read(name, content);
  expect({ stats, problems }).toEqual({ stats: PAIR, problems: [] });
});

test("a name may hold the word of a label, and other dice are not damage", async () => {
  const { stats } = await read(
    "a.txt",
    "Attack Dog, 2 HD: AC 7, HD 2, D 1-8, No. App. 2d6\nArmor Golem\nAC 2, HD 4, D 2-8",
  );
  expect(stats).toEqual([
    ["Attack Dog, 2 HD", 9, 1, 0],
    ["Armor Golem", 18, 2, 3],
  ]);
});

test("a stat may follow its number, and a book's size is a letter", async () => {
  // Two attacks of 4.5, less 3.5, round to +6.
  expect((await read("a.txt", "Thug: AC 7, HD 2, 11 hp, 2 attacks, 1d8 damage")).stats).toEqual([["Thug", 11, 6, 0]]);
  expect(await column("size", ["L (9' tall)", "s", "Huge", "vast"], "size")).toEqual([
    "large",
    "small",
    "huge",
    "medium",
  ]);
});

test("a second monster on a line is not dropped in silence", async () => {
  const { problems } = await read("a.txt", "Imp (AC 7, HD 1, D 1-4) on a Wolf (AC 7, HD 2, D 1-6)");
  expect(problems).toMatchObject([{ line: 1, reason: expect.stringContaining("second monster") }]);
});

test("a stat line needs no name, and its conversion is shown", async () => {
  const { monsters } = await read("a.txt", "AC 7 [12], HD 4+1 (19hp), Att 2 × claw (1d4 + poison)");
  expect(monsters).toMatchObject([{ name: "Monster", hp: 19, damage: 2, armor: 0 }]);
  expect(monsters[0].conversion).toBe(
    "HD 4+1 (19hp) → 19 HP; 2 × 1d4 = 5 a round → damage +2 (left out: poison); AC 7 [12] → armor 0",
  );
});

const column = async (heading, cells, stat, ac) => {
  const rest = Object.entries({ hd: 1, damage: "1d6" }).filter(([key]) => key !== heading);
  const rows = cells.map((cell, i) => [`m${i}`, cell, ...rest.map(([, value]) => value)]);
  const table = [["name", heading, ...rest.map(([key]) => key)], ...rows].map((row) => row.join("\t"));
  const { monsters } = await read("a.tsv", table.join("\n"), ac);
  return monsters.map((monster) => monster[stat]);
};

test("HP is as stated or 4.5 a die, with halves rounded up, at least 1, and kept past 50", async () => {
  const dice = [
    "1",
    "3",
    "2+2",
    "1/2",
    "½",
    "1/8",
    "1/2 (1d4 hit points)",
    "1 Hit Point",
    "11** (+9)",
    "12",
    "4 (25hp)",
    "2d8+2",
  ];
  expect(await column("hd", dice, "hp")).toEqual([5, 14, 11, 2, 2, 1, 3, 1, 50, 54, 25, 11]);
});

test("damage is the mean less 3.5, with halves rounded up, held to 0–10", async () => {
  expect(await column("damage", ["1d2", "1d6", "1d7", "2d4", "3d8", "6d6", "5", "+5"], "damage")).toEqual([
    0, 0, 1, 2, 10, 10, 2, 5,
  ]);
});

test("armor steps up at ascending AC 13, 15, 17 and 20", async () => {
  const armors = [0, 1, 1, 2, 2, 3, 3, 4];
  expect(await column("ac", [12, 13, 14, 15, 16, 17, 19, 20], "armor")).toEqual(armors);
  expect(await column("ac", [7, 6, 5, 4, 3, 2, 0, -1], "armor")).toEqual(armors);
});

test("bare ACs count one way for the whole file, and the user is asked where they disagree", async () => {
  expect(await column("ac", ["10", "15 (11)", "2 [17]"], "armor")).toEqual([0, 2, 3]);
  await expect(column("ac", [15, 4], "armor")).rejects.toThrow(/a.tsv:3 .*line 2.*--ac/);
  expect(await column("ac", [15, 4], "armor", "ascending")).toEqual([2, 0]);
  expect(await column("ac", [15, 4], "armor", "descending")).toEqual([0, 2]);
});

test("each bad row is listed with its line and reason, and the rest are read", async () => {
  const rows = [
    "Good,5,1,0,trip",
    "A,lots,1,0,",
    "B,-3,1,0,",
    "C,,1,0,",
    "D,5,hard,0,",
    "E,5,1,15,",
    "F,5,1,0,stunn",
    "G,5,1,0,,9",
  ];
  const { stats, problems } = await read("a.csv", ["name,hp,damage,armor,abilities", ...rows].join("\n"));
  expect(stats).toEqual([["Good", 5, 1, 0]]);
  const reasons = [/A: hp: "lots"/, /too low/, /no HP/, /D: damage: "hard"/, /armor class/, /mean "stun"/, /6 cells/];
  expect(problems).toMatchObject(
    reasons.map((reason, i) => ({ file: "a.csv", line: i + 3, reason: expect.stringMatching(reason) })),
  );
});

test("old-school stats that are not numbers are not guessed", async () => {
  const lines = [
    "Fine: AC 5, HD 1, D 1-6",
    "Mist: AC none, HD 2, D 1-6",
    "Hydra: AC 5, HD 5-12, D 1-10",
    "Horror: very scary!",
    "Last: AC 5, HD 1, D 1-6",
  ];
  const { stats, problems } = await read("a.txt", lines.join("\n"));
  expect(stats.map(([name]) => name)).toEqual(["Fine", "Last"]);
  expect(problems.map(({ line }) => line)).toEqual([2, 3, 4]);
});

test("a blank AC or attack is a gap, and a row of totals is no monster", async () => {
  const { stats, problems } = await read(
    "a.csv",
    "Tier,AC,HD,Damage\nToad,14.0,2,1d8\nNewt,,1,1d4\nEel,13,1,\nTotal,27,4,",
  );
  expect(stats).toEqual([["Toad", 9, 1, 1]]);
  expect(problems.map(({ reason }) => reason).join()).toMatch(/no AC.*no attack.*totals/);
});

test("repeated names stay apart, and unused columns are named", async () => {
  const { stats, notes } = await read("a.csv", "name,hp,xp\nRat,1,5\nRat (2),2,5\nrat,3,5");
  expect(stats.map(([name]) => name)).toEqual(["Rat", "Rat (2)", "rat (3)"]);
  expect(notes).toMatch(/repeats.*rat\.\nNot used from a.csv: xp/);
});

test.each([
  ["a.yaml", "- { name: Orc, hp: 15, damge: 5 }", /a.yaml:1 .*Did you mean "damage"/],
  ["a.yaml", "format: 2\nmonsters: []", /newer oddsmith/],
  ["a.json", "[]", /no monsters/],
  ["a.csv", "name,damage\nOrc,5", /a.csv:1 .*hp or hit dice/],
  ["a.csv", "name,hp\n", /no monsters/],
  ["a.csv", "name,Orc,Ogre\nAC,6,5\nHD,1,4+1", /a.csv:1 .*transpose/],
  ["a.csv", "name,hp,Melee damage\nOrc,5,3", /"Melee damage" is not a stat. Call it damage/],
  ["a.csv", "name,hd,ac,damge\nOrc,1,6,1d8", /Did you mean "damage"/],
  ["a.csv", "name,hd,ac,damage,damage bonus\nOrc,1,6,1d8,2", /both damage dice/],
  ["a.csv", `hp\n${"1\n".repeat(10_001)}`, /past the limit of 10,000/],
])("bad bestiary %# is refused", async (name, content, message) => {
  await expect(read(name, content)).rejects.toThrow(message);
});

test("a number after a plural is no count, and a note says so", async () => {
  const { monsters, notes } = await read("a.csv", "name,hp\nOrcs 3,5\nGuard 2,5\nBoss 2,9");
  expect(monsters.map(({ count }) => count)).toEqual([1, 1, 1]);
  expect(notes).toContain("read as one monster: Orcs 3. For a group");
});
