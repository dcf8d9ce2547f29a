// One fight, written in two ways. Both sides' plans, and so the dice, must be the same.

import { expect, test } from "vitest";
import { rowOf } from "../../../support/models.ts";

const deathOf = async (scenario) => (await rowOf({ kind: "fight", trials: 2000, ...scenario })).metrics.death;

const CHOOSERS = { count: 4, armor: 1, stance: "best" };
const HEALERS = { count: 2, hp: 10, abilities: ["healing touch"] };
const GOBLIN = { name: "Goblin", hp: 9, damage: 1 };
const OGRE = { name: "Ogre", hp: 30, damage: 6 };
const ORC = { name: "Orc", hp: 15, damage: 3, armor: 1 };
const LATE = { name: "Dragon", hp: 45, damage: 10, armor: 4, arrives: 100 };
const NEVER_COMES = { rulings: { reinforcements: "inTime" } };
const STUNNER = { ...ORC, count: 2, abilities: ["stun", "disarm"] };

test.each([
  [
    "a latecomer who never comes, to those who choose",
    { heroes: CHOOSERS, monsters: ORC },
    { monsters: [ORC, LATE], ...NEVER_COMES },
  ],
  [
    "the same, to healers",
    { heroes: HEALERS, monsters: { hp: 15, damage: 0, count: 2 } },
    { monsters: [{ hp: 15, damage: 0, count: 2 }, LATE], ...NEVER_COMES },
  ],
  ["the same, to strategic monsters", { monsters: STUNNER }, { monsters: [STUNNER, LATE], ...NEVER_COMES }],
  [
    "a group listed one by one",
    { heroes: CHOOSERS, monsters: [{ ...GOBLIN, count: 4 }, OGRE] },
    { monsters: [GOBLIN, GOBLIN, GOBLIN, GOBLIN, OGRE] },
  ],
  [
    "a surprise that lasts, for advantage",
    { heroes: { ...CHOOSERS, roll: "advantage" }, monsters: OGRE },
    { heroes: CHOOSERS, surprise: "heroes", rulings: { surprise: "fight" } },
  ],
  [
    "a day of one fight",
    { monsters: STUNNER },
    { kind: "day", monsters: undefined, encounters: { monsters: STUNNER } },
  ],
])("%s changes nothing", async (_, plain, changes) => {
  expect(await deathOf(JSON.parse(JSON.stringify({ ...plain, ...changes })))).toEqual(await deathOf(plain));
});
