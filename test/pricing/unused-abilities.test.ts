import { expect, test } from "vitest";
import { run } from "../../src/index.ts";
import { fighter, post, turret } from "../games/skirmish/cards.ts";

// By hand: the lines are 24" apart and nobody here moves, so a Hex of 6" never reaches and one of 60" always does.
const hex = (range) => [{ name: "Hex", whom: "target", range, damage: 5 }];
const witch = turret({ abilities: ["hex"], actions: 2 });

async function unusedIn(keys) {
  const { notes } = await run({ kind: "battle", abilities: hex(6), trials: 500, ...keys }, { threads: 1 });
  return notes.filter((note) => note.includes("never used")).map((note) => note.split(". ")[0]);
}

test("a battle names an ability that never came into play, on either side", async () => {
  expect(await unusedIn({ a: witch, b: turret() })).toEqual(["In the first 50 battles, side a never used hex"]);
  expect(await unusedIn({ a: turret(), b: witch })).toEqual(["In the first 50 battles, side b never used hex"]);
  expect(await unusedIn({ a: witch, b: witch, abilities: hex(60) })).toEqual([]);
});

test("one side's use does not stand for the other's", async () => {
  // A post has no weapon, so the fighter is never hit, and never answers.
  const abilities = [{ name: "Thorns", when: "when-hit", whom: "target", damage: 1 }];
  const [a, b] = [fighter({ abilities: ["Thorns"] }), post({ health: 20, abilities: ["Thorns"] })];
  expect(await unusedIn({ a, b, abilities })).toEqual(["In the first 50 battles, side a never used Thorns"]);
});

test("an aura that is felt only in its owner's attack is used", async () => {
  const abilities = [
    { name: "Dread", when: "always", whom: "enemies", range: 1, change: { defense: -2 } },
    { name: "Raid", attack: true, also: { move: "full" } },
  ];
  const a = fighter({ move: 12, abilities: ["Raid", "Dread"] });
  expect(await unusedIn({ a, b: fighter({ move: 1 }), abilities })).toEqual([]);
});

test("a move that is allowed and never made is no use of its ability", async () => {
  const abilities = [{ name: "Shift", when: "when-hit", move: "full" }];
  const shotAt = (a) => unusedIn({ a, b: turret(), abilities });
  // A post cannot move, and a fighter that is shot from afar has an enemy to close on.
  expect(await shotAt(post({ health: 20, abilities: ["Shift"] }))).toEqual([
    "In the first 50 battles, side a never used Shift",
  ]);
  expect(await shotAt(fighter({ health: 20, abilities: ["Shift"] }))).toEqual([]);
});

test("a move with an attack is used if either is made", async () => {
  const abilities = [{ name: "Riposte", when: "when-hit", move: "full", attack: true }];
  const shotAt = (a) => unusedIn({ a, b: turret(), abilities });
  const able = { health: 20, abilities: ["Riposte"] };
  // Neither of these can move, and only a turret has a weapon that reaches back.
  expect(await shotAt(post(able))).toEqual(["In the first 50 battles, side a never used Riposte"]);
  expect(await shotAt(turret(able))).toEqual([]);
});

test("a sweep says in which row it was, and a short run draws no conclusion", async () => {
  const keys = { a: witch, b: turret() };
  expect(await unusedIn({ ...keys, sweep: { "abilities.Hex.range": [6, 60] } })).toEqual([
    "In the first 50 battles with abilities.Hex.range 6, side a never used hex",
  ]);
  expect(await unusedIn({ ...keys, trials: 400 })).toEqual([]);
});
