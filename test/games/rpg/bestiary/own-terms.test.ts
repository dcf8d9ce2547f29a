// The game's own stats in text. A tier stands for its middle, as docs/reference/rpg.md gives it.

import { expect, test } from "vitest";
import { read } from "./read.ts";

test.each([
  ["Knight: 20 HP, +4 damage, heavy armor", "Knight 20/4/3"],
  ["Ogre (35 HP, +5 damage, armor 2)", "Ogre 35/5/2"],
  ["Orc: HP 15, damage +5, Heavy armour.", "Orc 15/5/3"],
  ["Troll: HP tough, damage dangerous, armor light", "Troll 25/5/1"],
  ["Bear: 30 hp; dangerous damage", "Bear 30/5/0"],
])("%s is a monster, alone or under another", async (line, brief) => {
  expect((await read("a.txt", line)).briefs).toEqual([brief]);
  expect((await read("a.txt", `Goblin: HP 5, damage +2\n${line}`)).briefs).toEqual(["Goblin 5/2/0", brief]);
});

test("a power that speaks of HP and damage is no monster", async () => {
  const { stats } = await read("a.txt", "Orc: HP 15, damage +5\nRage: when under 5 HP, +2 damage");
  expect(stats).toEqual([["Orc", 15, 5, 0]]);
});

test.each([
  ["a.txt", "Wight: 20 HP, +3 damage, abilities: drain, poison"],
  ["a.md", "# Wight\n- HP: 20\n- Damage: +3\n- Abilities: drain, poison"],
])("the abilities listed in %s are played, or else named as left out", async (name, text) => {
  expect((await read(name, text)).monsters).toMatchObject([{ damage: 3, abilities: ["drain"], leftOut: "poison" }]);
});
