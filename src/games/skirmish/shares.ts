// What a strike can expect to take of a target, by the target's health and defense.

import { type AttackTable, against, woundsToRemove } from "./attack.ts";
import type { Strike } from "./kit.ts";

// Healths under 32 and defenses from 0 to 7 are looked up. Any other is worked out, in a spare place.
const HEALTH_BITS = 5;
const DEFENSE_BITS = 3;
const SPARE = 2 << (HEALTH_BITS + DEFENSE_BITS);

type Blows = Pick<Strike, "tables" | "damage" | "shares">;

function workOut({ tables, damage, shares }: Blows, health: number, defense: number, place: number): number {
  const { done, removals } = against(tables, defense);
  const needed = woundsToRemove(health, damage);
  const entry = Math.min(needed, done.length - 1);
  shares[place] = done[entry] * (1 / needed);
  shares[place + 1] = removals[entry];
  return place;
}

/** Where a strike's `shares` have the share of that health that it can expect to take, and next, its chance of taking all. */
export const placeOf = (strike: Blows, health: number, defense: number): number =>
  ((health >> HEALTH_BITS) | (defense >> DEFENSE_BITS)) === 0
    ? ((defense << HEALTH_BITS) | health) << 1
    : workOut(strike, health, defense, SPARE);

const known = new WeakMap<AttackTable[], Float64Array[]>();

export function sharesOf(tables: AttackTable[], damage: number): Float64Array {
  const byDamage = known.get(tables) ?? [];
  if (byDamage[damage]) return byDamage[damage];
  const blows = { tables, damage, shares: new Float64Array(SPARE + 2) };
  for (let health = 1; health < 1 << HEALTH_BITS; health++)
    for (let defense = 0; defense < 1 << DEFENSE_BITS; defense++)
      workOut(blows, health, defense, placeOf(blows, health, defense));
  byDamage[damage] = blows.shares;
  known.set(tables, byDamage);
  return blows.shares;
}
