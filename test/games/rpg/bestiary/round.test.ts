// Means by hand: a d4 is 2.5, a d6 3.5, a d8 4.5, a d10 5.5, and a range its midpoint.

import fc from "fast-check";
import { expect, test } from "vitest";
import { roundOf } from "../../../../src/games/rpg/bestiary/round.ts";
import { Unreadable } from "../../../../src/games/rpg/bestiary/unread.ts";

test.each([
  ["2 × claw (1d4), 1 × bite (1d8)", 9.5],
  ["[2 × claw (1d4), 1 × bite (2d4)] or 6 × spike (1d6)", 21],
  ["[2 × claw (1d4), 1 × bite (2d4)] or 2 × spike (1d6)", 10],
  ["1 × weapon (1d6+1 or by weapon + 1)", 4.5],
  ["2 claws (1d3) and 1 bite (1d6+1)", 8.5],
  ["2x claw 1d4, bite 1d8", 9.5],
  ["two kicks (d6)", 7],
  ["1 bite +3 (1d6)", 3.5],
  ["bite (1hp + poison)", 1],
  ["1 to 3 lashes (1d6)", 7],
  ["none", 0],
  ["1-8", 4.5],
  ["+3 (1d8)", 4.5],
  ["2 darts (far) + 3 (1d4)", 5],
  ["best of 2d4", 3.125],
  ["2d4kl1", 1.875],
  ["2 claws (1d4) 1 bite (1d8)", 9.5],
  ["claw +0 melee (1d8)", 4.5],
  ["2 axes (+3, 1d6)", 7],
  ["+2 bite (1d6)", 3.5],
  ["sword (1d8) or bow (1d6, range 50/100/150)", 4.5],
  ["sling (1d4; 40'/80'/160')", 2.5],
  ["2 claws (1d8/1d8), bite (1d4)", 11.5],
  ["2 claws/1 bite (1d4/1d8)", 9.5],
  ["claw/claw/bite 1d4/1d4/1d10", 10.5],
])("the attacks %s do %d a round", (attacks, mean) => {
  expect(roundOf(attacks, undefined).mean).toBe(mean);
});

test.each([
  ["2 claws, 1 bite", "1d8 bite, 1d4 claw", 9.5],
  ["2 hooves, 1 weapon", "1d4 hoof, 1d8 or by weapon", 9.5],
  ["1 gore or 1 stomp", "1d6 gore, 2d6 stomp", 7],
  ["2 claws, 1 bite or breath, 1 tail", "1d4 claw, 2d6 bite or breath, 1d6 tail", 15.5],
  ["1 bite, 1 barb or 2 talons, 1 barb", "1d8 bite, 1d4 + poison barb, 1d6 talon", 9.5],
  ["1 gaze, 2 claws", "petrification, 1d4", 5],
  ["3 bites", "1d4 left bite, 1d8 right bite", 9.5],
  ["1 bite", "1d4 bite, 1d4/round blood loss", 5],
  ["1 touch", "1d4 + 1 point Strength loss", 2.5],
  ["1 sting", "1d6 + sleep for 2d4 turns", 3.5],
  ["3", "1-4/1-4/2-8", 10],
  ["2", "1–6 each", 7],
  ["2", "1d6 + 1d4 fire", 12],
  ["2 claws/1 bite", "1d4/1d8", 9.5],
  ["2 claws/1 bite + special", "1-3/1-3/1-3 + paralysis", 6],
  ["3 (2 claws, bite)", "1d3/1d3/1d6", 7.5],
  ["2 claws/1 bite or 6 darts", "1-4/1-4/2-8 or 1-6 each", 21],
  ["3", "1d4 (x2), 1d8", 9.5],
  ["1", "1d6-1", 2.5],
  ["2 nips, 1 kick", "nip 1 point, kick 1d8", 6.5],
  ["2 claws/1 gaze", "1d4/1d4", 5],
  ["+3", "1d8", 4.5],
  ["1-4", "1d8", 11.25],
  ["3/2", "1d8+1 (long sword +1)", 8.25],
  ["3/2 rounds", "1-8", 6.75],
  ["1 per 2 rounds", "2-12", 3.5],
  ["1/2 rounds", "1-8", 2.25],
  ["2/round", "1-8", 9],
  ["5/4", "1-6", 4.375],
  ["3/2 (sword)", "1-8", 6.75],
  ["3/2 or 2", "1-8 (sword) or 1-6 (bow)", 7],
  ["3/2 sword (1d8)", undefined, 6.75],
  ["2/1", "1d4/1d8", 9.5],
  ["2/1 (1d4/1d4/1d8)", undefined, 9.5],
  ["3/2 (1d8/1d12)", undefined, 9.75],
  ["1/4", "1d6", 0.875],
  ["2/1 sword/axe", "1d4", 5],
  ["1/8", "1d4", 22.5],
  ["5/2", "1d8/1d8", 11.25],
  ["1", "1-8/1-12 (long sword)", 6.5],
  ["3/2", "1-8/1-12", 9.75],
  ["1", "1-6 (spear), 1-4 (dagger)", 3.5],
  ["1", "1d4/1d4/1d8", 9.5],
  ["2 claws/1 bite + hug", "1d4/1d4/1d6 + 2d6 hug", 15.5],
  ["1", "2-8 (+1-4 acid)", 7.5],
  ["1 bite", "1d6 (plus 1d4 fire)", 6],
  [undefined, "2 claws (1d4), bite (1d6)", 8.5],
  [undefined, "7 (2d6)", 7],
])("the attacks %s with damage %s do %d a round", (attacks, damage, mean) => {
  expect(roundOf(attacks, damage).mean).toBe(mean);
});

test("damage that is only sometimes dealt is named", () => {
  expect(roundOf("1", "1d6 (2d6 on a charge)")).toMatchObject({ mean: 3.5, leftOut: ["2d6 on a charge"] });
});

test("effects with no number are named once", () => {
  expect(roundOf("1 bite, 1 gaze", "1d6 + poison, stunning gaze")).toMatchObject({
    mean: 3.5,
    terms: ["1d6"],
    leftOut: ["poison", "stunning gaze"],
  });
});

test.each([
  ["3", "1d4/1d8", /3 attacks but 2 damage figures/],
  ["1 weapon", "by weapon", /no dice/],
  ["1 bite", undefined, /has no damage/],
  ["1", "1d", /not damage/],
  ["1", "1d6!", /not damage/],
  ["1", "???", /not damage/],
  ["1", "8-2", /not dice or a range/],
  ["2", "claw 1d4 bite 1d8", /two rolls/],
  ["1", "45661", /not damage/],
  ["1 breath", "1d6 per HD", /depends on the monster's level/],
])("%s with %s is not guessed at", (attacks, damage, reason) => {
  expect(() => roundOf(attacks, damage)).toThrow(reason);
});

test("any jumble gives a finite mean or a reason", () => {
  const piece = fc.constantFrom(..."( ) [ ] , / + × or and 2 0 1d6 1-4 claw weapon - x *".split(" "), " ", " or ");
  const jumble = fc.array(piece, { minLength: 1, maxLength: 12 }).map((pieces) => pieces.join(""));
  fc.assert(
    fc.property(fc.option(jumble, { nil: undefined }), jumble, (attacks, damage) => {
      try {
        return Number.isFinite(roundOf(attacks, damage).mean);
      } catch (error) {
        return error instanceof Unreadable;
      }
    }),
    { numRuns: 1000 },
  );
});
