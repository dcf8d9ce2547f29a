import { readdirSync, readFileSync } from "node:fs";
import { afterAll, expect, test, vi } from "vitest";
import { workbookOf } from "../read/table/workbook-of.ts";

const shipped = ["skirmish/abilities.yaml", "rpg/abilities.yaml"];
vi.stubGlobal(
  "SHIPPED_FILES",
  JSON.stringify(shipped.map((path) => [`oddsmith:${path}`, readFileSync(`data/${path}`, "base64")])),
);
afterAll(() => void vi.unstubAllGlobals());
const { examine } = await import("../../src/app/workers/examine.ts");
const { browserFiles } = await import("../../src/app/workers/browser-files.ts");

const FOLDER = "test/frozen/format-1/files";
const own = new Map(readdirSync(FOLDER).map((name) => [name, new Blob([readFileSync(`${FOLDER}/${name}`)])]));
const examined = (file, text) => examine({ file, own: new Map([[file, new Blob([text])]]) });

test("every sort of file that the release read is known for what it is", async () => {
  const sorts = {};
  for (const file of own.keys()) {
    const [{ sort }] = await examine({ file, own });
    sorts[sort] = [...(sorts[sort] ?? []), file.replace(/^formula-.*/, "formula")];
  }
  expect(sorts).toEqual({
    bestiary: ["bestiary.csv", "monsters.yaml", "old-school.txt"],
    cardAbilities: ["card-abilities.yaml"],
    cards: ["cards.yaml", "raiders.yaml", "roster.csv", "roster.yaml", "town-watch.yaml"],
    formula: new Array(5).fill("formula"),
    monsterAbilities: ["monster-abilities.yaml"],
    party: ["party.yaml"],
    games: ["simulated-playtests.csv"],
  });
  expect(await browserFiles(own).list("formulas")).toEqual([...own.keys()].filter((name) => /^formula-/.test(name)));
});

test.for([
  ["band.yaml", "- { name: Bran, hp: 10, armor: 1 }", "party"],
  ["band.json", '{ "name": "Bran", "stance": "high" }', "party"],
  ["monsters.yaml", "- { name: Rat, hp: 1 }", "bestiary"],
  ["band.csv", "Name,HP,Armor\nTom,8,1", "party"],
  ["monsters.csv", "Name,HP,Armor\nRat,1,0", "bestiary"],
  ["cave.csv", "Name,HP,Dmg\nOrc,15,3", "bestiary"],
  ["cave.yaml", "- { name: Orc, hp: 15, damage: 3 }", "bestiary"],
  ["ours.yaml", "- { name: Leap, move: 3 }", "cardAbilities"],
  ["ours.yaml", "Leap: { move: 3 }", "cardAbilities"],
  ["ours.yaml", "petrify: { loseExchange: true }", "monsterAbilities"],
  ["imp.yaml", "{ name: Imp, move: 4, skill: 4, defense: 6, health: 1, actions: 1, abilities: [Charge] }", "cards"],
  ["kept.json", readFileSync("test/frozen/records-1/battles.json"), "games"],
  ["club.csv", "Army 1,Army 2,Won by\nOx,2 Imps,1\n", "games"],
])("%s, case %#", async ([file, text, sort]) => {
  expect(await examined(file, text)).toMatchObject([{ sort }]);
});

test("a faulty file gets the fault of what it was meant to be, and is not read as something else", async () => {
  await expect(examined("r.csv", "Name,Skill,Defense,Health,Damage\nImp,4,4,3,1\n")).rejects.toThrow(/move/i);
  await expect(examined("p.yaml", "- { name: Bran, hp: 9, stance: hihg }")).rejects.toThrow(/Did you mean "high"/);
  await expect(examined("p.csv", "Name,HP,Shield\nBran,9,maybe")).rejects.toThrow(/shield.*"maybe"/);
  await expect(examined("game.ts", "")).rejects.toThrow(/only from the command line/);
});

const HEROES = [
  ["Name", "HP", "Armor"],
  ["Bran", 10, 1],
];
const MONSTERS = [
  ["Name", "HP", "Damage"],
  ["Orc", 15, 3],
  ["Ogre", 30, 6],
];
const PARTY = { sort: "party", contents: { heroes: [{ name: "Bran" }] } };

test.for([
  ["a party and its bestiary", { Party: HEROES, Monsters: MONSTERS }, [PARTY, { sort: "bestiary", contents: 2 }]],
  ["a party and its hirelings", { Party: HEROES, Hirelings: [HEROES[0], ["Porter", 4, 0]] }, [PARTY]],
  [
    "a hero with a monster's name",
    { Party: HEROES, Cave: [MONSTERS[0], ["Bran", 9, 2]] },
    [PARTY, { sort: "bestiary" }],
  ],
  ["a party alone", { Party: HEROES, Loot: [["Rope"]] }, [PARTY]],
  ["monsters, some with no damage", { Minions: HEROES, Bosses: MONSTERS }, [{ sort: "bestiary", contents: 3 }]],
])("a workbook of %s", async ([, sheets, all]) => {
  expect(await examined("c.xlsx", workbookOf(sheets))).toMatchObject(all);
});

test("a workbook whose party is faulty opens as a bestiary, and says why", async () => {
  const [{ sort, notes }] = await examined("c.xlsx", workbookOf({ Party: MONSTERS, Monsters: MONSTERS }));
  expect(sort).toBe("bestiary");
  expect(notes[0]).toMatch(/^Its party was not opened\..*"Damage" is a monster's stat/);
});
