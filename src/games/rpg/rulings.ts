// Our choices where the game is silent or says two things. Each default stands first.

import type { Ruling } from "../../engine/result.ts";
import { describeRulings, type Rulings, rulingsSchema } from "../../engine/rulings.ts";

export const RPG_RULINGS = {
  monsterDamage: {
    miss: "a monster's damage modifier counts only on a miss",
    always: "a monster's damage modifier counts on a partial too",
  },
  damageRoll: {
    same: "one roll decides the band and the damage",
    separate: "a second, plain 2d6 decides the damage",
  },
  highDie: {
    kept: "of three dice, the high die is the higher of the two kept",
    rolled: "of three dice, the high die is the highest rolled",
  },
  mixedRolls: {
    cancel: "advantage and disadvantage together cancel out",
    worst: "disadvantage overrides advantage",
  },
  stance: {
    both: "stance shifts damage dealt and damage taken",
    dealt: "stance shifts only damage dealt",
    taken: "stance shifts only damage taken",
  },
  partial: {
    simultaneous: "on a partial both blows land, so a hero can fall while killing",
    heroFirst: "a monster slain on a partial does not strike back",
  },
  deathSaves: {
    unlimited: "a hero may make any number of death saves in a fight",
    worsening: "a death save is at −1 for each injury",
    once: "a hero who drops a second time in a fight dies",
  },
  outnumbered: {
    defend: "each monster that nobody engaged makes a random hero roll to defend",
    penalty: "heroes roll at −1 for each monster beyond their own number",
    none: "monsters that nobody engaged do nothing",
  },
  order: {
    random: "heroes act in a fresh order each round",
    listed: "heroes act in the order listed",
  },
  targeting: {
    weakest: "a hero engages the free monster with the least HP",
    deadliest: "a hero engages the free monster with the highest damage modifier",
    random: "a hero engages a free monster at random",
  },
  withdraw: {
    never: "heroes fight to the end",
    wounded: "a hero who has made a death save leaves if another still stands",
  },
  morale: {
    never: "monsters fight to the death",
    half: "monsters flee or yield once half are down, or a lone one has lost half its HP",
    leader: "monsters flee or yield once their leader is dead",
    check: "at half down, and if a marked leader falls, monsters flee or yield on a 2d6 over 7",
    score: "at half down, and if a marked leader falls, each monster flees or yields on a 2d6 over its own morale",
  },
  retreat: {
    never: "the party never retreats",
    down: "the party retreats after a round in which a hero drops",
    death: "the party retreats after a round in which a hero dies, and turns back after any other death",
    half: "the party retreats after a round that leaves it with half its full HP or less",
  },
  retreatCost: {
    defend: "as the party retreats, each monster makes a random hero roll to defend",
    none: "the party gets away unharmed",
  },
  afterRetreat: {
    home: "a party that retreats goes no further that day",
    onward: "a party that retreats goes on to whatever comes next",
  },
  reinforcements: {
    always: "reinforcements arrive even if the others are already beaten",
    inTime: "reinforcements stay away if the others are already beaten",
  },
  abilityUse: {
    strategic: "on a miss, an ability takes the place of the monster's damage only when that is worse for the heroes",
    replaces: "on a miss, an ability takes the place of the monster's damage",
    adds: "on a miss, an ability comes on top of the monster's damage",
  },
  followUp: {
    presses: "a strategic monster that gives up damage to hamper a hero makes them roll to defend at once",
    none: "a monster that hampers a hero does not follow it up",
  },
  surprise: {
    first: "surprise lasts for each hero's first exchange",
    round: "surprise lasts for the first round",
    fight: "surprise lasts for the whole fight",
  },
  selfHeal: {
    lowDie: "self-healing restores the low die + modifier, at least 1, once between fights",
    highDie: "self-healing restores the high die + modifier, at least 1, once between fights",
  },
  permanentInjury: {
    hp: "each permanent injury takes 1 from full HP",
    rolls: "each permanent injury takes 1 from rolls in a fight",
    none: "a permanent injury leaves HP and rolls as they were",
  },
  proficiencyPrice: {
    current: "a proficiency costs its present rank + 3 XP",
    next: "a proficiency costs its next rank + 3 XP",
  },
} as const;

export type RpgRulings = Rulings<typeof RPG_RULINGS>;
export type RulingName = keyof RpgRulings;

export const rpgRulingsSchema = rulingsSchema(RPG_RULINGS);

const NAMES = Object.keys(RPG_RULINGS) as RulingName[];

/**
 * The rulings that `apply`, as a report prints them. From revision 1, the best stance of any of the `heroes` allows for
 * proficiency that was bought, and for a surprise that lasts the whole fight.
 */
export function rulingsThat(
  apply: Partial<Record<RulingName, boolean>>,
  { rulings: chosen, heroes = [] }: { rulings: RpgRulings; heroes?: readonly { stance: string }[] },
): Ruling[] {
  const mayMatter = apply.proficiencyPrice || (apply.surprise && chosen.surprise === "fight");
  const isRevised = mayMatter && heroes.some(({ stance }) => stance === "best");
  const names = NAMES.filter((name) => apply[name]);
  return describeRulings(RPG_RULINGS, chosen, names, isRevised ? { stance: 1 } : {});
}
