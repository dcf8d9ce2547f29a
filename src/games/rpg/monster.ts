import * as z from "zod";
import { choice, flag, lenient, oneOrMany, text, whole } from "../../engine/fields.ts";
import { grouped } from "../../engine/limits.ts";
import { RPG_LIMITS } from "./limits.ts";
import { ARMOR_TIERS, DAMAGE_TIERS, HP_TIERS, tiered } from "./tiers.ts";

/** From the smallest. */
export const SIZES = ["tiny", "small", "medium", "large", "huge"] as const;

/** Names as a list, or in one string with commas: "stun, trip". */
export function splitNames(input: unknown): unknown {
  if (input === null) return [];
  if (typeof input !== "string") return input;
  return input.split(/[,;]/).filter((name) => !/^\s*(none)?\s*$/i.test(name));
}

export const nameList = lenient(splitNames, z.array(text()).max(RPG_LIMITS.abilitiesOfMonster));
const names = nameList.default([]);

export const monsterSchema = z.strictObject({
  name: text().default("Monster"),
  count: whole(1, RPG_LIMITS.monsters).default(1),
  hp: tiered(HP_TIERS, RPG_LIMITS.monsterHp).describe("Hit points, or a tier's name."),
  damage: tiered(DAMAGE_TIERS, RPG_LIMITS.monsterDamage).default(0).describe("The damage modifier, or a tier's name."),
  armor: tiered(ARMOR_TIERS, RPG_LIMITS.armor).default(0).describe("Taken off each blow, or a tier's name."),
  size: choice("a size", SIZES).default("medium"),
  traits: names.describe("Names of traits: shipped ones, or those of the scenario's abilities key."),
  abilities: names.describe("Names of abilities: shipped ones, or those of the scenario's abilities key."),
  morale: whole(2, 12).optional().describe("Under the ruling morale: score, it flees or yields on a 2d6 over this."),
  leader: flag().optional().describe("Under a ruling on morale, its death shakes the others."),
  arrives: whole(1, RPG_LIMITS.arrival).optional().describe("The round in which it joins the fight."),
  conversion: text(2000).optional().describe("How these numbers were made from another game's. Reports print it."),
  leftOut: text(4000)
    .optional()
    .describe('What these numbers omit, such as poison. Its verdict then reads "or worse".'),
});

export type Monster = z.output<typeof monsterSchema>;

interface Entry {
  count: number;
  absent?: boolean;
}

const countOf = ({ count, absent }: Entry): number => (absent ? 0 : count);

/** How many creatures some entries stand for. Here and below, an absent hero is none. */
export function headcount(entries: readonly Entry[]): number {
  return entries.reduce((sum, entry) => sum + countOf(entry), 0);
}

/** For each creature that the entries stand for, the place of its entry. */
export function entryOfEach(entries: readonly Entry[]): number[] {
  return entries.flatMap((entry, place) => new Array<number>(countOf(entry)).fill(place));
}

/** A name for each creature that the entries stand for: "Ogre", "Goblin 1", "Goblin 2". */
export function creatureNames(entries: readonly (Entry & { name: string })[]): string[] {
  const all = entryOfEach(entries).map((entry) => entries[entry].name);
  const taken = new Set(all);
  const numbers = new Map<string, number>();
  return all.map((name) => {
    if (all.indexOf(name) === all.lastIndexOf(name)) return name;
    let number = (numbers.get(name) ?? 0) + 1;
    while (taken.has(`${name} ${number}`)) number++;
    numbers.set(name, number);
    return `${name} ${number}`;
  });
}

export const monstersSchema = oneOrMany(monsterSchema, 1, RPG_LIMITS.monsters).refine(
  (monsters) => headcount(monsters) <= RPG_LIMITS.monsters,
  `they are past the limit of ${grouped(RPG_LIMITS.monsters)} monsters in a fight.`,
);
