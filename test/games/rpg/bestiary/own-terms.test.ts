// The game's own stats in text. A tier stands for its middle, as docs/reference/rpg.md gives it.

import { expect, test } from "vitest";
import { read } from "./read.ts";

test.each([
  ["Knight: 20 HP, +4 damage, heavy armor", "Knight 20/4/3"],
  ["Ogre (35 HP, +5 damage, armor 2)", "Ogre 35/5/2"],
  ["Orc: HP 15, damage +5, Heavy armour.", "Orc 15/5/3"],
  ["Troll: HP tough, damage dangerous, armor light", "Troll 25/5/1"],
  ["Knight: 20hp, morale 9, +4 dmg, heavy armour", "Knight 20/4/3"],
  ["Knight, 20 HP, +4 damage, heavy armor, shield", "Knight 20/4/3: shield"],
  ["Orc: damage +4; HP 20; special: gaze; armour medium", "Orc 20/4/2: gaze"],
  ["Bear: 30 hp; dangerous damage", "Bear 30/5/0"],
])("%s is a monster, alone or under another", async (line, brief) => {
  expect((await read("a.txt", line)).briefs).toEqual([brief]);
  expect((await read("a.txt", `Goblin: HP 5, damage +2\n${line}`)).briefs).toEqual(["Goblin 5/2/0", brief]);
});

test.each([
  "Orc: HP 15, damage +5\nRage: when under 5 HP, +2 damage",
  "Orc: HP 15, damage +5\nEnraged: below half, 7 HP, +7 damage",
  "Orc: HP 15, damage +5, treasure: sword, heavy armor",
  "Orc: 15 HP, +5 damage. Loot: sword, heavy armor, 20 gp",
  "Orc: HP 15, damage +5; special abilities: resists (fire, drain, cold)",
])("%j is one orc, with no armor or ability", async (text) => {
  expect((await read("a.txt", text)).monsters).toMatchObject([{ hp: 15, damage: 5, armor: 0, abilities: [] }]);
});

test.each([
  ["a.txt", "Wight: 20 HP, +3 damage, abilities: drain, poison"],
  ["a.txt", "Wight: HP 20, abilities: drain, poison, damage +3"],
  ["a.md", "# Wight\n- HP: 20\n- Damage: +3\n- Abilities: drain, poison"],
])("the abilities listed in %s are played, or else named as left out", async (name, text) => {
  expect((await read(name, text)).monsters).toMatchObject([{ damage: 3, abilities: ["drain"], leftOut: "poison" }]);
});

test.each([
  ["Wight: HP 20, damage 4, armor 1, abilities: drain, 50% magic resistance", /^Wight 20\/4\/1: .*resistance/],
  ["Knight: HP 20, light armor, armor 2, damage 4", /^Knight 20\/4\/2: light armor/],
])("%s keeps its plain stats, and the rest is named", async (line, brief) => {
  expect((await read("a.txt", line)).briefs).toEqual([expect.stringMatching(brief)]);
});
