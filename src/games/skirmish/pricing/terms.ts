// What the game's shapes share.

import type { Rates, Term } from "../../../pricing/formula/shapes/shape.ts";
import { altered } from "../../../pricing/game/card.ts";
import { describeLevel } from "../../../pricing/game/stat.ts";
import { meanOf } from "../amount.ts";
import type { Card, Weapon } from "../card.ts";
import { blowsText, type STATS, statNamed } from "./stats.ts";

/** A roll acts as 2 to 6, whatever is printed. */
export const acting = (roll: number): number => Math.min(6, Math.max(2, roll));

/** No card of the standard space is unarmed or has two weapons, so a fit makes some. */
export const unarmed: Term["vary"] = (card) => altered(card, { weapons: [] });
export const secondWeapon = ((card: Card, another: () => Card) =>
  altered(card, { weapons: [...card.weapons, ...another().weapons.slice(0, 1)] })) as Term["vary"];

/** A weapon that cannot be used up close is worth less. */
export const minRange: Term = {
  stat: "minimum range",
  unit: "factor",
  absent: 1,
  isTable: true,
  anchor: 0,
  guess: (inches: number) => 0.95 ** inches,
};

/** "skill 4+". */
export function statItem(stat: keyof typeof STATS, level: number): string {
  return describeLevel(statNamed(stat), level);
}

/** `Bow (18", 2 × 1)`: its range, attacks and damage; and for dice, the means that are priced. */
export function weaponItem(weapon: Weapon): string {
  const amounts = [weapon.attacks, weapon.damage];
  const means = amounts.map((amount) => Number(meanOf(amount).toFixed(2))).join(" × ");
  const asPriced = amounts.some((amount) => typeof amount === "string") ? `, as ${means}` : "";
  return `${weapon.name} (${weapon.range[1]}", ${blowsText(weapon)}${asPriced})`;
}

/** The rate of `attacks` or `damage` for a weapon. Dice are priced at their mean. */
export function rateOf(rates: Rates, stat: "attacks" | "damage", weapon: Weapon): number {
  return rates.at(stat, meanOf(weapon[stat]));
}

/** A card attacks with one weapon at a time, so its strongest counts in full and the rest at the `spare` rate. */
export function armament(strengths: readonly number[], rates: Rates): number {
  if (strengths.length < 2) return strengths[0] ?? 0;
  const strongest = Math.max(...strengths);
  return strongest + rates.flat("spare") * (strengths.reduce((a, b) => a + b) - strongest);
}
