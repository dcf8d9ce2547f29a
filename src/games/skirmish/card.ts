import * as z from "zod";
import { lenient, oneOrMany, text, whole } from "../../engine/fields.ts";
import { isKeyed } from "../../engine/paths.ts";
import { abilityKey } from "./abilities.ts";
import { SKIRMISH_LIMITS as MOST } from "./limits.ts";
import { inches, range, target } from "./notation.ts";

/** Names each unnamed entry of a list by its position: "Weapon 2". */
export function numbered(what: string, entries: unknown): unknown {
  if (entries == null) return entries;
  return [entries]
    .flat()
    .map((entry, i) => (isKeyed(entry) && entry.name == null ? { ...entry, name: `${what} ${i + 1}` } : entry));
}

export const weaponSchema = z.strictObject({
  name: text().default("Weapon"),
  range: range.describe('Minimum and maximum, in inches: melee, 1-12, 12" or [1, 12].'),
  attacks: whole(0, MOST.attacks).describe("Dice rolled in an Attack."),
  damage: whole(0, MOST.damage).describe("Done by each hit that is not blocked."),
});

/** "Charge, Guard" is two names; a dash or "none" is none. */
function readNames(input: unknown): unknown {
  if (typeof input !== "string") return input ?? [];
  const names = input.split(/[,;|\n]/).map((name) => name.trim());
  return names.filter((name) => !/^([-–—]*|none|n\/a)$/i.test(name));
}

const abilityNames = lenient(
  readNames,
  z
    .array(text())
    .max(MOST.cardAbilities)
    .refine(
      (names) => new Set(names.map(abilityKey)).size === names.length,
      "names an ability twice; no action may be repeated.",
    ),
);

export const cardSchema = z.strictObject({
  name: text().default("Card"),
  count: whole(0, MOST.miniatures).default(1).describe("How many miniatures use this card."),
  move: inches.describe("Inches covered by a Move."),
  skill: target.describe("The roll that hits: 4 or 4+."),
  defense: target.describe("The roll that blocks a hit: 5 or 5+."),
  health: whole(1, MOST.health),
  actions: whole(1, MOST.actions).describe("The action limit of an activation."),
  weapons: lenient((given) => numbered("Weapon", given) ?? [], oneOrMany(weaponSchema, 0, MOST.weapons), []).default(
    [],
  ),
  abilities: abilityNames.default([]).describe("Names of abilities, in any letter case."),
});

export type Weapon = z.output<typeof weaponSchema>;
export type Card = z.output<typeof cardSchema>;

/** One card or a list of them: a roster, or the cards of a warband. */
export const cardsSchema: z.ZodType<Card[]> = lenient(
  (given) => numbered("Card", given),
  oneOrMany(cardSchema, 1, MOST.cards),
  [],
);
