// Expected values are worked by hand: the round's mean less 3.5, with halves rounded up.

import { join } from "node:path";
import { expect, test } from "vitest";
import { run } from "../../../../src/index.ts";
import { folderWith } from "../../../support/cli.ts";
import { read } from "./read.ts";

const briefOf = async (attacks, damage = "") =>
  (await read("a.csv", `name,ac,hp,attacks,damage\nApe,12,9,"${attacks}","${damage}"`)).briefs;

test.each([
  ["bite (2d4) twice", "", 7],
  ["pair of pincers (1d6 each)", "", 4],
  ["bite +3 twice (1d6)", "", 4],
  ["both fists", "1d6", 4],
  ["sword (three times)", "1d6", 7],
  ["1", "1d6 twice", 4],
  ["up to 3 bites", "1d6", 7],
  ["twelve stings (1)", "", 9],
  ["two-handed sword (1d10)", "", 2],
  ["double-bladed axe (1d10)", "", 2],
  ["2 claws (1d6 each)", "", 4],
  ["2", "1d6 (2 fists)", 4],
  ["jaws 1d6 (3)", "", 0],
  ["tusks 2d6 (7)", "", 4],
  ["1 horns", "1d6 (3)", 0],
  ["axe 1d10 (2 handed)", "", 2],
  ["bow 1d6 (12 arrows)", "", 0],
  ["3", "1d4/1d4/1d8 (2 claws)", 6],
])("%s with %j is +%d, and leaves nothing out", async (attacks, damage, modifier) => {
  expect(await briefOf(attacks, damage)).toEqual([`Ape 9/${modifier}/0`]);
});

test.each([
  ["twin blades", "1d6", "twin blades"],
  ["bite (each of 5 heads)", "1d6", "bite (each of 5 heads)"],
  ["bite", "1d6 to all in reach", "to all in reach"],
  ["bite twice a day (1d6)", "", "bite twice a day"],
  ["bite twice/day (1d6)", "", "bite twice/day"],
  ["bite (1d6), twice", "", "twice"],
  ["claws", "1d6 each", "more attacks (1d6 each)"],
  ["", "1d6 (2 attacks)", "more attacks (2 attacks)"],
  ["1d6 (2 fists)", "", "more attacks (2 fists)"],
  ["fists (2) 1d6", "", "more attacks (2)"],
  ["claws (1d4) (2)", "", "more attacks (2)"],
  ["claws", "1d4 (2)", "more attacks (2)"],
  ["club +5/+0", "1d6", "more attacks (+5/+0)"],
])("%s with %j counts one blow and names the rest", async (attacks, damage, named) => {
  expect(await briefOf(attacks, damage)).toEqual([`Ape 9/0/0: ${named}`]);
});

test.each(["claws 1d6 each, bite 1d8", "claws (1d6 each), bite (1d8)"])("%s names the other claws", async (attacks) => {
  expect(await briefOf(attacks)).toEqual(["Ape 9/5/0: more attacks (claws each)"]);
});

test.each([
  ["hp", ["4"], "Ape0 4"],
  ["hd", ["+1", "4", "0"], "Ape1 4, Ape2 0"],
  ["hd", ["3", "0"], "Ape0 3, Ape1 0"],
  ["hd", ["2"], undefined],
  ["hp", ["1", "3"], undefined],
])("beside %s, the attacks %j may be bonuses to hit for %s", async (vitals, attacks, doubted) => {
  const rows = attacks.map((figure, i) => `Ape${i},15,4,${figure},1d6+2`);
  const { notes } = await read("a.csv", [`name,ac,${vitals},attack,damage`, ...rows].join("\n"));
  expect(notes.match(/attacks a round: (.*)\. If those are bonuses/)?.[1]).toBe(doubted);
});

test.each([
  ["attack", true],
  ["attacks", false],
])("in JSON, a 4 under %s is doubted: %s", async (key, isDoubted) => {
  const { notes } = await read("a.json", JSON.stringify([{ name: "Ape", ac: 15, hp: 9, [key]: 4, damage: "1d6+2" }]));
  expect(notes.includes("attacks a round: Ape 4. If those are bonuses")).toBe(isDoubted);
});

test("a count of attacks that is headed so is not doubted, and an average under the table is no attack", async () => {
  const { notes, briefs } = await read("a.csv", "name,ac,hp,number of attacks,damage\nApe,12,9,2,1d6\n,,,,3.5");
  expect([briefs, notes.includes("bonuses to hit")]).toEqual([["Ape 9/4/0"], false]);
});

test("an attack in a row of its own is left out of the monster above, by name", async () => {
  const { briefs, problems } = await read("a.csv", "name,hd,ac,attacks,damage\nBear,4,8,2 claws,1d4\n,,,1 bite,1d8");
  expect(briefs).toEqual(["Bear 18/2/0: 1 bite 1d8"]);
  expect(problems).toMatchObject([{ line: 3, reason: expect.stringContaining("another attack of the monster above") }]);
});

test("Cairn's two daggers are one attack: the higher of two d6 averages 161/36", async () => {
  const { briefs } = await read("a.md", "# Thief\n\n5 HP, 11 STR, 14 DEX, 10 WIL, two daggers (d6+d6)");
  expect(briefs).toEqual(["Thief 5/1/0"]);
});

test.each([
  ["3 Lizard men", "Lizard men", 3],
  ["Skeletons (6)", "Skeletons", 6],
  ["Orc x2", "Orc", 2],
  ["Unit X9", "Unit X9", 1],
  ["Orcs X2", "Orcs", 2],
  ["4x Wolf", "Wolf", 4],
  ["Vampire (2)", "Vampire (2)", 1],
  ["7 Headed Hydras", "7 Headed Hydras", 1],
  ["2 HD Skeletons", "2 HD Skeletons", 1],
  ["12 Troll", "12 Troll", 1],
  ["Hydra, 5 heads", "Hydra, 5 heads", 1],
  ["Area 12. Ghouls (3)", "Area 12. Ghouls", 3],
  ["Hydra: Heads (5)", "Hydra", 1],
  ["Four orcs", "orcs", 4],
  ["Nine Tails", "Nine Tails", 1],
  ["Mira (Th 4)", "Mira (Th 4)", 1],
  ["There are 6 gnolls", "gnolls", 6],
  ["Swarm of 20 rats", "Swarm of 20 rats", 1],
  ["Level 1 Acolytes (7)", "Level 1 Acolytes", 7],
  ["> [!danger]- Owlbear", "Owlbear", 1],
])("a monster called %s is %s, %d of them", async (written, name, count) => {
  const { monsters, notes } = await read("a.txt", `${written}: AC 5, HD 2, #AT 1, D 1-6`);
  expect(monsters).toMatchObject([{ name, count }]);
  expect(notes.includes("read as its count")).toBe(count > 1);
});

test("a group that follows its room keeps the room's name, as the release gave it", async () => {
  const lines = ["Room 3: Hobgoblins (5)", "4b. Guard room: 4 Orcs"].map((key) => `${key}: AC 9, HD 1, #AT 1, D 1d6`);
  const { monsters, briefs } = await read("a.txt", lines.join("\n"));
  expect(briefs).toEqual(["Room 3 5/0/0", "4b. Guard room 5/0/0"]);
  expect(monsters.map(({ count }) => count)).toEqual([5, 4]);
});

test.each([
  ["1. GUARD ROOM: Six orcs (AC 7, HD 1, D 1-6) are dicing here.", "GUARD ROOM", 6],
  ["2. KENNEL: There are 3 wolves (AC 7, HD 2, D 1-6).", "KENNEL", 3],
  ["3. PIT: 8 giant rats: AC 7, HD 1, D 1-3", "PIT", 8],
  ["Den: Gnolls (6) (AC 5, HD 2, D 2-8)", "Den", 6],
  ["Room 3: 4 orcs with spears (AC 7, HD 1, D 1-6)", "Room 3", 4],
  ["Guardroom: 4 orcs (AC 7, HD 1, D 1-6)", "Guardroom", 4],
  ["Undercrypt: 6 ghouls (AC 6, HD 2, D 1-6)", "Undercrypt", 6],
  ["Diningroom: 4 orcs (AC 7, HD 1, D 1-6)", "Diningroom", 4],
  ["Broom: 2 handles (AC 7, HD 2, D 1-6)", "Broom", 1, "2 handles"],
  ["Ballroom: 4 orcs (AC 7, HD 1, D 1-6)", "Ballroom", 4],
  ["Mushroom: 3 stalks (AC 7, HD 2, D 1-6)", "Mushroom", 1, "3 stalks"],
  ["Witchbroom: 2 handles (AC 7, HD 2, D 1-6)", "Witchbroom", 1, "2 handles"],
  ["Hecatomb: 8 arms (AC 7, HD 2, D 1-6)", "Hecatomb", 1, "8 arms"],
  ["Marshall: 2 bodyguards (AC 7, HD 2, D 1-6)", "Marshall", 1, "2 bodyguards"],
  ["Scamp: 2 claws (AC 7, HD 2, D 1-6)", "Scamp", 1, "2 claws"],
  ["Crypt: 8 undead (AC 5, HD 2, D 2-8)", "Crypt", 1, "8 undead"],
  ["Octopus: 8 arms (AC 5, HD 2, D 2-8)", "Octopus", 1, "8 arms"],
])("the group in %s is %s, %d of them", async (line, name, count, leftOut = undefined) => {
  const [monster] = (await read("a.txt", line)).monsters;
  expect([monster.name, monster.count, monster.leftOut]).toEqual([name, count, leftOut]);
});

test("a level after a name is no part of it", async () => {
  expect((await read("a.txt", "Bandit Level 2 Attack: axe (1d8), AC 6, HD 2")).monsters[0].name).toBe("Bandit");
});

test("one attack with a figure for each weapon takes the better, under a bare D too", async () => {
  const { briefs } = await read("a.txt", "Bandit: AC 9, HD 1, #AT 1 weapon; D sword 1d8, bow 1d6");
  expect(briefs).toEqual(["Bandit 5/1/0"]);
});

test("a number that may be a count and was not taken is named, unless it tells namesakes apart", async () => {
  const names = [
    "8 Undead",
    "Orc X12",
    "Four deer",
    "Chief with 4 guards",
    "Goblins (4) with spears",
    "7 Headed Hydra",
    "Nine Tailed Fox",
    "Vampire",
    "Vampire (2)",
  ];
  const { notes } = await read("a.txt", names.map((name) => `${name}: AC 5, HD 2, #AT 1, D 1-6`).join("\n"));
  expect(notes).toContain(
    "read as one monster: 8 Undead, Orc X12, Four deer, Chief with 4 guards, Goblins (4) with spears.",
  );
});

test.each([
  ...[
    "A dozen kobolds",
    "Twenty rats",
    "Fifteen bats",
    "A pair of ogres",
    "2d4 goblins",
    "Kobolds x2d4",
    "Skeletons (2-8)",
  ].map((name) => [name, "the number in its name"]),
  ...["Nine Tails", "Canteen Cook", "Elemental (8)", "Two headed troll", "3-5 HD Zombie"].map((name) => [
    name,
    undefined,
  ]),
])("%s is one monster, and leaves out %s", async (name, leftOut) => {
  const [monster] = (await read("a.csv", `name,ac,hd,damage\n${name},5,2,1d6`)).monsters;
  expect([monster.name, monster.count, monster.leftOut]).toEqual([name, 1, leftOut]);
});

test("a monster with HP and no AC is named beside others that have one", async () => {
  const { notes } = await read("a.csv", "name,ac,hp,damage,armor\nOrc,6,5,1d6,\nChief,,15,4,\nOurs,,15,4,1");
  expect(notes).toMatch(/no AC, though others in the file have.*: Chief\.$/m);
});

test.each([
  ["29 ☐☐☐☐☐ ☐☐☐☐", 29],
  ["16 10 7", 11],
])("a module's HP %s come to %d", async (typed, hp) => {
  expect((await read("a.txt", `Ogre: AC 15, HD 4, #At 1, Dam 2d6\nHP ${typed}`)).monsters).toMatchObject([{ hp }]);
});

test("a group is picked by either of its names, and an encounter counts it once", async () => {
  const from = join(folderWith({ "a.txt": "Skeletons (6): AC 7, HD 1, #AT 1, D 1-6" }), "a.txt");
  for (const name of ["Skeletons", "Skeletons (6)"]) {
    const { scenario } = await run({ kind: "fight", monsters: { from, name }, trials: 1 });
    expect(scenario.monsters).toMatchObject([{ count: 6 }]);
  }
  const { rows } = await run({ kind: "lethality", monsters: from, encounter: "4 skeletons", trials: 1 });
  expect(rows[0].params.monster).toBe("4 × Skeletons");
});
