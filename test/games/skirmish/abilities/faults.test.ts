import { expect, test } from "vitest";
import { run } from "../../../../src/index.ts";
import { fighter } from "../cards.ts";

const battle = (abilities, a = fighter()) => run({ kind: "battle", a, b: fighter(), abilities, trials: 1 });
const imp = fighter({ name: "Imp" });

test.each([
  [{}, /does nothing/],
  [{ pierce: 1 }, /pierce: has no attack to change/],
  [{ passive: true, heal: 1 }, /heal: takes an action/],
  [{ passive: true, when: "on-hit", heal: 1 }, /passive: .* contradicts/],
  [{ move: "far" }, /"far" is not a distance/],
  [{ hael: 1 }, /Did you mean "heal"/],
  [{ heal: "D3-2" }, /can come to less than 0/],
  [{ change: { skill: 1 } }, /whom: is missing/],
  [{ damage: 1 }, /range: is missing/],
  [{ when: "always", whom: "friends", change: { skill: 1 } }, /range: is missing/],
  [{ attack: true, damage: 1 }, /Put it inside attack, or under also/],
  [{ attack: true, move: 3, whom: "friend", range: 6 }, /only the miniature itself attacks/],
  [{ attack: true, whom: "self", change: { skill: 1 }, lasts: 0 }, /would come after the attack/],
  [{ whom: "target", range: 6, heal: 1 }, /whom: is an enemy/],
  [{ whom: "enemies", range: 6, damage: 1, heal: 1 }, /heal: would go to the miniature that is damaged/],
  [{ whom: "target", range: 6, damage: 1, change: { move: -2 }, lasts: 2 }, /lasts: could be for the change alone/],
  [{ when: "turn-start", guard: 1, lasts: 0 }, /lasts: 0 is the rest of this activation/],
  [{ when: "on-removal", heal: 3 }, /when: leaves no miniature/],
  [{ when: "on-removal", uses: 2, place: imp }, /uses: cannot be over 1/],
  [{ attack: true, perTurn: 2 }, /perTurn: cannot be over 1/],
  [{ drawback: true, whom: "self", damage: 1 }, /drawback: cannot be an action/],
  [{ when: "when-hit", weapon: "Shield", attack: true }, /weapon: is both the one that hit/],
  [{ when: "always", weapon: "melee", change: { move: 1 } }, /weapon: cannot limit/],
  [{ place: imp }, /uses: is missing/],
  [{ uses: 1, also: { place: { ...imp, abilities: "Summon" } } }, /also.*place.abilities: has Summon/],
  [{ uses: 1, place: { ...imp, abilities: "Flihgt" } }, /Did you mean "Flight"/],
])("a faulty definition is refused: %j", async (ability, message) => {
  await expect(battle({ name: "X", ...ability })).rejects.toThrow(message);
});

test("a name is defined once", async () => {
  await expect(battle(["X", "x"].map((name) => ({ name, move: 1 })))).rejects.toThrow(/defined twice/);
});

test("a side may place at most 1,000 miniatures", async () => {
  const swarm = { name: "Swarm", uses: 100, place: { ...imp, count: 11 } };
  await expect(battle(swarm, fighter({ abilities: "Swarm" }))).rejects.toThrow(/1,100 miniatures .* past the limit/);
});

test.each([{ move: 0 }, { heal: 0, range: 0 }, { guard: 0, attack: false }, { passive: false, attack: true, area: 0 }])(
  "zeros and false are accepted, as a sweep may pass through them: %j",
  async (ability) => {
    expect((await battle({ name: "X", ...ability }, fighter({ abilities: "X" }))).rows).toHaveLength(1);
  },
);
