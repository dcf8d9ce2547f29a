// A spreadsheet must give the party that the same values give in YAML.

import { join } from "node:path";
import { expect, test } from "vitest";
import { run } from "../../../../src/index.ts";
import { folderWith } from "../../../support/cli.ts";

const fight = (heroes) => run({ kind: "fight", heroes, monsters: { hp: 1 }, trials: 1 }, { threads: 1 });
const fromSheet = (text) => fight(join(folderWith({ "party.csv": text }), "party.csv"));

test("a row is a hero, under the headings that people use", async () => {
  const { scenario, notes } = await fromSheet(
    "Our party\nCharacter;Player;Race;Hit Points;Armour;Shield;Skills\nTom;Al;Dwarf;9;heavy;yes;traps, lore\nFen;Bo;;;1;;",
  );
  const tom = { name: "Tom", origin: "dwarf", hp: 9, armor: 3, shield: true, skills: ["traps", "lore"] };
  expect(scenario.heroes).toEqual((await fight([tom, { name: "Fen", armor: 1 }])).scenario.heroes);
  expect(notes.join()).toMatch(/not read: Player/);
});

test("a flag may be a 1 or a 0", async () => {
  const { scenario } = await fromSheet("Name,HP,Shield\nTom,8,1\nFen,8,0");
  expect(scenario.heroes.map(({ shield }) => shield)).toEqual([true, false]);
});

test.each([
  ["Name,HP,AC\nTom,8,15", /"AC" is a monster's stat/],
  ["Name,HP,Armr\nTom,8,1", /Did you mean "armor"/],
  ["Name,HP\nTom,8\nFen,lots", /party\.csv:3.*"lots"/],
  ["Name,HP", /party\.csv:1.*no heroes/],
])("%j is refused", async (text, message) => {
  await expect(fromSheet(text)).rejects.toThrow(message);
});

test("rows that may be no heroes are named, as is armor that may be an AC", async () => {
  const { notes } = await fromSheet("Name,HP,Armor\nTom,9,16\nHirelings,,\nPorter x3,4,0\nAverage,7,1");
  expect(notes.join()).toMatch(/one hero.*: "Hirelings", "Porter x3" and "Average"\./);
  expect(notes.join()).toMatch(/Tom has armor 16.*no armor class/);
  expect((await fromSheet("Name,HP\nTom,\nFen,")).notes.join()).not.toMatch(/one hero/);
});
