import { expect, test } from "vitest";
import { isPartOf } from "../../../../src/games/skirmish/abilities/part-of.ts";
import { abilitySchema } from "../../../../src/games/skirmish/abilities/schema.ts";
import { SHIPPED_ABILITIES } from "../../../pricing/cards.ts";

const ability = (keys) => abilitySchema.parse({ name: "x", ...keys });

test("of the shipped abilities, Sprint is a part of Charge and Bodkins of Pierce, as their wording shows", () => {
  const pairs = SHIPPED_ABILITIES.flatMap((part) =>
    SHIPPED_ABILITIES.filter((whole) => whole !== part && isPartOf(part, whole)).map((whole) => [
      part.name,
      whole.name,
    ]),
  );
  expect(pairs).toEqual([
    ["Sprint", "Charge"],
    ["Bodkins", "Pierce"],
  ]);
});

test.each([
  [{ move: 3 }, { move: 6 }],
  [{ move: "half" }, { move: "full" }],
  [{ attack: true }, { attack: true, reroll: 1 }],
  [
    { heal: 1, range: 3 },
    { heal: "D3", range: 6 },
  ],
  [{ guard: 1, uses: 1 }, { guard: 1 }],
  [
    { guard: 1, roll: 4 },
    { guard: 1, heal: 1 },
  ],
  [
    { when: "on-hit", whom: "target", change: { skill: -1 } },
    { when: "on-hit", whom: "target", change: { skill: -2 } },
  ],
])("%j is a part of %j, and not the other way", (part, whole) => {
  expect([isPartOf(ability(part), ability(whole)), isPartOf(ability(whole), ability(part))]).toEqual([true, false]);
});

test.each([
  [{ move: 3 }, { move: "full" }],
  [{ move: 3 }, { move: 3, when: "turn-start" }],
  [{ move: 3 }, { move: 3, also: { damage: 1, whom: "self" } }],
  [{ guard: 1 }, { guard: 2, uses: 1 }],
])("neither of %j and %j does all that the other does, at no price", (one, other) => {
  expect([isPartOf(ability(one), ability(other)), isPartOf(ability(other), ability(one))]).toEqual([false, false]);
});
