// Expected values are counted by hand over the 36 rolls of 2d6, or the 216 of three dice.
//
// At +1, 10 rolls miss (high dice sum to 27), 16 are partials (77), 9 are complete (51) and one, 6 and 6,
// is critical. With proficiency 1 a hero so deals 77 + (51 + 9) + 13 = 150 over 26 blows, and takes
// 27 + 77 = 104 over 26.

import { expect, test } from "vitest";
import { rowOf } from "../../support/models.ts";

async function totals(heroes = {}, monsters = {}, rest = {}, rolls = 36) {
  const { metrics } = await rowOf({ kind: "exchange", heroes, monsters: { hp: 50, ...monsters }, ...rest });
  return [metrics.dealt, metrics.taken].map(({ value }) => Math.round(value * rolls * 1e6) / 1e6);
}

test.each([
  ["a plain exchange", {}, {}, {}, [150, 104]],
  ["the damage modifier counts on a miss", {}, { damage: 5 }, {}, [150, 154]],
  ["or always", {}, { damage: 5 }, { monsterDamage: "always" }, [150, 234]],
  ["high stance shifts both ways", { stance: "high" }, {}, {}, [202, 156]],
  ["or only damage dealt", { stance: "high" }, {}, { stance: "dealt" }, [202, 104]],
  ["or only damage taken", { stance: "high" }, {}, { stance: "taken" }, [150, 156]],
  [
    "low stance takes 2 off, down to 1 on the three rolls whose high die is 2 and the one of 1",
    { stance: "low" },
    {},
    {},
    [98, 57],
  ],
  ["a blow that lands does at least 1", { armor: 20 }, { armor: 20 }, {}, [26, 26]],
  ["armor and a shield add up", { armor: "light", shield: true }, { armor: "medium" }, {}, [98, 57]],
  ["a slain monster strikes back", {}, { hp: 1 }, {}, [150, 104]],
  ["unless the hero is first", {}, { hp: 1 }, { partial: "heroFirst" }, [150, 27]],
  ["an elf's arrows do 1 more", { origin: "elf", weapon: "bow" }, {}, {}, [176, 104]],
  ["and spells", { origin: "elf", weapon: "magic" }, {}, {}, [176, 104]],
  ["but not a sword", { origin: "elf" }, {}, {}, [150, 104]],
  ["nor another's bow", { origin: "human", weapon: "bow" }, {}, {}, [150, 104]],
  ["a stubborn dwarf adds the low 5 of both rolls of 11", { origin: "dwarf", stubborn: true }, {}, {}, [160, 104]],
  ["another dwarf does not", { origin: "dwarf", brave: true }, {}, {}, [150, 104]],
  ["smallfolk do 2 more to bigger foes", { origin: "smallfolk" }, {}, {}, [202, 104]],
  ["but not to their own size", { origin: "smallfolk" }, { size: "small" }, {}, [150, 104]],
  ["brave smallfolk are critical from 12", { origin: "smallfolk", brave: true }, { size: "tiny" }, {}, [160, 104]],
  ["unarmed beastkin do 1 more", { origin: "beastkin", weapon: "unarmed" }, {}, {}, [176, 104]],
  ["armed ones do not", { origin: "beastkin" }, {}, {}, [150, 104]],
  ["a kit makes up for a harmful factor", { kit: true, modifier: -1 }, {}, {}, [150, 104]],
  ["a load undoes a helpful one", { encumbered: true, modifier: 1 }, {}, {}, [150, 104]],
  ["a feral monster's blows do 1 more", {}, { traits: ["feral"] }, {}, [150, 130]],
  ["advantage and disadvantage cancel", { roll: "advantage" }, { traits: ["outclassing"] }, {}, [150, 104]],
])("%s", async (_, hero, monster, rulings, expected) => {
  expect(await totals(hero, monster, { rulings })).toEqual(expected);
});

test("a separate roll has the mean high die, 161/36, and the mean sum, 7, whatever the band", async () => {
  const [dealt, taken] = await totals({}, {}, { rulings: { damageRoll: "separate" } });
  expect(dealt).toBeCloseTo((25 * 161) / 36 + 7 + 10, 5);
  expect(taken).toBeCloseTo((26 * 161) / 36, 5);
});

test("at disadvantage the high die is the middle one, or the highest rolled", async () => {
  const rolls = Array.from({ length: 216 }, (_, n) =>
    [n % 6, Math.floor(n / 6) % 6, Math.floor(n / 36)].map((d) => d + 1).sort(),
  );
  const hurting = rolls.filter(([low, middle]) => low + middle + 1 <= 9);
  for (const [highDie, place] of [
    ["kept", 1],
    ["rolled", 2],
  ]) {
    const [, taken] = await totals({ roll: "disadvantage" }, {}, { rulings: { highDie } }, 216);
    expect(taken).toBe(hurting.reduce((sum, dice) => sum + dice[place], 0));
  }
});

test("surprise, native terrain and the worst of mixed rolls are the same as saying so", async () => {
  const [good, bad] = [await totals({ roll: "advantage" }), await totals({ roll: "disadvantage" })];
  expect(await totals({}, {}, { surprise: "heroes" })).toEqual(good);
  expect(await totals({}, {}, { surprise: "disadvantage" })).toEqual(bad);
  expect(await totals({ origin: "beastkin", nativeTerrain: true })).toEqual(good);
  expect(await totals({ origin: "elf", nativeTerrain: true })).toEqual([150, 104]);
  expect(await totals({ roll: "advantage" }, {}, { surprise: "monsters", rulings: { mixedRolls: "worst" } })).toEqual(
    bad,
  );
});

test("an exchange has one hero and one monster", async () => {
  await expect(totals({}, { count: 2 })).rejects.toThrow(/one hero and one monster/);
});
