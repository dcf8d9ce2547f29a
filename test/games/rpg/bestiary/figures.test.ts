// Which figures are damage. By hand: HD 2 is 9 HP, and the modifier is a round's mean − 3.5, so 1d6 gives 0,
// 1d8 1, 1d10 2, 1d8+3 4 and 1d10+4 6.

import { expect, test } from "vitest";
import { read } from "./read.ts";

const briefOf = async (name, content) => (await read(name, content)).briefs.join("\n");

test.each([
  ["D 1-6; EXP 35", "0/0"],
  ["D 1-6; TH 19; Mor 8", "0/0"],
  ["D 1-6; luck 12", "0/0: luck 12"],
  ["D 1-6; each has 2-12 gp", "0/0: has 2-12 gp"],
  ["D 1-6, S 12, I 9, W 16, D 14, C 10, Ch 8", "0/0"],
  ["S 18/50, I 12, W 8, D 17, C 11, Ch 13; D 1-8", "1/0"],
  ["Att bite (1d6, swallows on 19-20)", "0/0: swallows on 19-20"],
  ["Att bite (1d6), surprise 1-4", "0/0: surprise 1-4"],
  ["Att bow (1d6, 50/100/150)", "0/0"],
  ["Att sword +2 melee (1d8/19–20)", "1/0: crit 19-20"],
  ["Att two handed axe (1d10)", "2/0"],
  ["Att 10 ft pole (1d6)", "0/0"],
  ["Att 2 feet (1d8 each)", "6/0"],
  ["Dam 4-11 (+3 due to strength)", "4/0: bonus +3 due to strength"],
  ["Dam 1d4, or 6", "3/0"],
  ["D 1-6; XP 35 + 2/hp", "0/0"],
  ["Att bow (1d6, 5/10/15)", "0/0"],
  ["Att bow (1d6, 80/320 ft)", "0/0"],
  ["Att sword (1d8) (+3 damage)", "1/0: bonus +3 damage"],
  ["Dam 1d8 (-1 damage)", "0/0"],
  ["Dam 1d8 (-1)", "1/0: penalty -1"],
  ["Dam 1d8 (-1 to hit)", "1/0"],
  ["Dam 1d8 (-1 damage in sunlight)", "1/0: penalty -1 damage in sunlight"],
  ["Dam 1d8 (x2 on a charge)", "1/0: x2 on a charge"],
  ["Att sword (1d8), +2 damage", "1/0: bonus +2 damage"],
  ["Att sword (1d8), -2 to damage", "1/0: penalty -2 to damage"],
  ["Dam 1-8, -1 damage", "0/0"],
  ["Att claw (1d4), +3 bite (1d6)", "3/0"],
  ["Att bite (1d6), +2 claws (1d4 each)", "5/0"],
  ["Att touch (1d8, -2 Str)", "1/0: -2 str"],
  ["Att claw (1d4), +3 cutlass (1d6)", "3/0"],
  ["Att bite (1d6), +2 claws (1d4)", "3/0: more attacks (+2 claws)"],
  ["Att +3 staff (1d6) or +3 fists (1d4)", "0/0"],
  ["Dam 1d8 (+3)", "1/0: bonus +3"],
  ["Dam 1d8 (+3 against elves)", "1/0: bonus +3 against elves"],
  ["Dam 1d8 (+3 to hit)", "1/0"],
])("%s adds no other figure to the damage", async (stats, brief) => {
  expect(await briefOf("a.txt", `Guard: AC 9; HD 2; ${stats}`)).toBe(`Guard 9/${brief}`);
});

test.each([
  "Dam 1d8 (+3 damage)",
  "Dam 1-8 (+3 due to strength)",
  "Dam 1d8 (+3 to hit and damage)",
  "Att club (1d8, +3 Str)",
  "Dam 1d8, bite 3",
  "Dam smash 7",
])("%s is all damage", async (stats) => {
  expect(await briefOf("a.txt", `Guard: AC 9; HD 2; ${stats}`)).toBe("Guard 9/4/0");
});

test.each([
  { attacks: [{ name: "club", damage: "1d10", damageBonus: 4 }] },
  { attacks: [{ name: "club", damage: "1d10", damage_bonus: 4 }] },
  { attacks: [{ name: "club", damage: "1d10+4", damage_bonus: 4 }] },
  { attacks: [{ name: "club", damage: { dice: "1d10", bonus: 4 } }] },
  { actions: [{ name: "club", damage: { dice: "1d10", modifier: 4 } }] },
  { actions: [{ name: "club", damage: { dice: "1d10", damage_bonus: 4 } }] },
  { actions: [{ name: "club", damage_dice: "1d4 + 1d5", damage_bonus: 4 }] },
  { damage: { dice: "1d10", bonus: 4 } },
  { damage: { count: 3, die: "d4", bonus: 2 } },
  { damage: { count: 3, die: 4, bonus: 2 } },
  { attacks: [{ name: "club", damage: 9, damage_bonus: 4 }] },
])("a bonus under its own key counts once: %j", async (keys) => {
  expect(await briefOf("a.json", JSON.stringify([{ name: "Ogre", ac: 9, hd: 2, ...keys }]))).toBe("Ogre 9/6/0");
});

// A d12 is 6.5.
test.each([
  ["4 (d12)", 26],
  ["4 (4d12)", 26],
  ["1/2 (d4)", 3],
  ["4+2 (4d12+2)", 28],
  ["4 (d12)+2", 28],
])("HD %s is %d HP", async (dice, hp) => {
  expect(await briefOf("a.txt", `Wight: AC 9, HD ${dice}, Dam 1d6`)).toBe(`Wight ${hp}/0/0`);
});

test("a dice bot's command is no wrapped damage", async () => {
  expect(await briefOf("a.txt", "Orc: AC 9, HD 2, Dam 1d6\n/r 1d20+3")).toBe("Orc 9/0/0");
});

test.each([
  ["Damage: 1-3/1-3/     Alignment: Chaotic", "        1-6          Treasure Type: C"],
  ["Damage: 1-3/1-3/     Alignment: Chaotic", "1-6          Treasure Type: C"],
  ["Damage: 1d3/1d3/     Alignment: Chaotic", "1d6"],
  ["Damage: 1-3/1-3", "/1-6"],
])("damage that wraps is read whole: %s, %s", async (...damage) => {
  // By hand: 2 + 2 + 3.5 a round, less 3.5.
  const lines = ["Statue", "Armor Class: 9       Morale: 11", "Hit Dice: 2          Move: 90'", ...damage];
  expect(await briefOf("a.txt", lines.join("\n"))).toBe("Statue 9/4/0");
});

test("a line of size and type is no name, and saves are no dice", async () => {
  const block = "Boar\nMedium Animal—Dim—Neutral\nLevel 2 AC 10 HP 9 Saves D12 R13 H14 B15 S16\nAttacks tusk (+1, 1d8)";
  expect(await briefOf("a.txt", block)).toBe("Boar 9/1/0");
});

test("an AC that is marked for magic or silver resists weapons", async () => {
  expect(await briefOf("a.csv", "name,ac,hd,damage\nShade,12 (m),2,1d6")).toBe("Shade 9/0/0: resists weapons");
});
