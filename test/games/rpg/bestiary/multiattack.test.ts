// Expected values are worked by hand. A bite averages 4.5, a claw 2.5, a tail 3.5 and a bow 5.5.

import { expect, test } from "vitest";
import { read } from "./read.ts";

const DICE = { Bite: "1d8", Claw: "1d4", Tail: "1d6", Bow: "1d10" };

test.each([
  ["It attacks twice with its claws and once with its bite.", "6/0"],
  ["It uses its claw twice and its bite once.", "6/0"],
  ["It makes two claw attacks. If both hit, it can make a tail attack.", "5/0"],
  ["It makes two attacks: two with its bite or one with its tail and one with its claws.", "6/0"],
  ["It makes three attacks: one with its bite and two with its claws or two with its tail.", "8/0"],
  [
    "It makes either three melee attacks--one with its tail and two with its claws--or two ranged attacks with its bow.",
    "8/0",
  ],
  ["It makes two claw attacks. If it has a tail free, it can also make a tail attack.", "5/0"],
  ["It makes two [[Claw|claw]] attacks. It can replace one attack with a bite attack.", "4/0"],
  ["It makes three claw attacks. It can use its bow in place of one claw attack.", "7/0"],
  ["It makes two claw attacks. It can replace any of them with a bite.", "4/0: part of its Multiattack"],
  ["It makes one bow attack and two claw attacks. It can use its bite in place of its bow.", "7/0"],
  [
    "It makes one bow attack and two claw attacks. It can make one bite attack in place of its two claw attacks.",
    "7/0",
  ],
  ["It makes two claw attacks and one tail attack. It can replace the tail attack with a bow attack.", "7/0"],
  ["It makes one bow attack and two claw attacks. If its bow hits, it can hide instead of one claw attack.", "7/0"],
  ["It makes two attacks, each one with a different weapon.", "7/0"],
  ["It makes two attacks, each against a different target.", "8/0"],
  ["It makes two bite attacks against one creature within 10 feet of it.", "6/0"],
  ["It makes two bite attacks and one horn attack.", "6/0: part of its Multiattack"],
  ["It makes two attacks with its bite, or four if it is bloodied.", "6/0: part of its Multiattack"],
  ["It makes one bite attack, and a claw attack with each of its four arms.", "4/0: part of its Multiattack"],
])("%s", async (desc, expected) => {
  const attacks = Object.entries(DICE).map(([name, dice]) => ({ name, desc: `Hit: ${dice} damage.` }));
  const monster = { name: "Ape", ac: 12, hp: 9, actions: [{ name: "Multiattack", desc }, ...attacks] };
  expect((await read("a.json", JSON.stringify(monster))).briefs).toEqual([`Ape 9/${expected}`]);
});

test.each(["Legendary Actions", "Reactions", "Bonus Actions"])(
  "in a pasted block, what stands under %s is named and not counted",
  async (heading) => {
    const { monsters } = await read(
      "a.txt",
      `Mire Husk
Small undead, neutral evil
Armor Class 8
Hit Points 22 (3d8 + 9)
Damage Immunities poison
Stubborn. If a blow brings the husk to 0 hit points, it lingers.
Actions
Slam. Melee Weapon Attack: +3 to hit. Hit: 4 (1d6 + 1) damage.
${heading}
Tail. Melee Weapon Attack: +3 to hit. Hit: 9 (2d8) damage.`,
    );
    expect(monsters).toMatchObject([{ hp: 22, damage: 1, size: "small", leftOut: expect.stringContaining("Tail") }]);
  },
);
