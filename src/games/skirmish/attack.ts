// An Attack, as one table of how many hits get through. The duel's solver sums over it; trials draw from it.

import { type DrawTable, drawTable } from "../../dice/draw-table.ts";

/** The attacker's side of an Attack. */
export interface Volley {
  dice: number;
  skill: number;
  /** How many dice that miss are rolled again. */
  rerolls: number;
}

export interface AttackTable {
  /** The chance of each number of unblocked hits, from none. */
  odds: number[];
  mean: number;
  draws: DrawTable;
}

/** A natural 6 always succeeds and a natural 1 always fails, so a target acts as 2–6. */
export function rollNeeded(target: number): number {
  return Math.min(6, Math.max(2, target));
}

const successChance = (target: number): number => (7 - rollNeeded(target)) / 6;

/** The chance of each number of successes among `dice` dice. */
function successes(dice: number, chance: number): number[] {
  const odds = [1];
  for (let rolled = 1; rolled <= dice; rolled++) {
    odds.push(0);
    for (let count = rolled; count >= 0; count--) {
      odds[count] = odds[count] * (1 - chance) + (count > 0 ? odds[count - 1] * chance : 0);
    }
  }
  return odds;
}

/** Each die that reaches the attacker's skill hits. */
function hitOdds({ dice, skill, rerolls }: Volley): number[] {
  const odds = new Array<number>(dice + 1).fill(0);
  successes(dice, successChance(skill)).forEach((chance, hits) => {
    successes(Math.min(rerolls, dice - hits), successChance(skill)).forEach((then, more) => {
      odds[hits + more] += chance * then;
    });
  });
  return odds;
}

/** The defender rolls a die for each hit, and each that reaches its defense blocks. */
function tableAgainst(hitChances: readonly number[], defense: number): AttackTable {
  const odds = hitChances.map(() => 0);
  hitChances.forEach((chance, hits) => {
    successes(hits, successChance(defense)).forEach((then, blocks) => {
      odds[hits - blocks] += chance * then;
    });
  });
  return { odds, mean: odds.reduce((sum, chance, hits) => sum + chance * hits, 0), draws: drawTable(odds) };
}

// A fit prepares the same few dozen volleys for each of its many warbands.
const cache = new Map<number, AttackTable[]>();
const MOST_CACHED = 2000;

/** A volley's tables against a defense of 2+ to 6+. Pick one with `against`. */
export function attackTables(volley: Volley): AttackTable[] {
  const key = (volley.dice * 1024 + Math.min(volley.rerolls, volley.dice)) * 8 + rollNeeded(volley.skill);
  let tables = cache.get(key);
  if (!tables) {
    const hitChances = hitOdds(volley);
    tables = [2, 3, 4, 5, 6].map((defense) => tableAgainst(hitChances, defense));
    if (cache.size >= MOST_CACHED) cache.clear();
    cache.set(key, tables);
  }
  return tables;
}

export function against(tables: readonly AttackTable[], defense: number): AttackTable {
  return tables[rollNeeded(defense) - 2];
}

/** Every unblocked hit does the weapon's damage, and damage beyond the target's health is lost. */
export function hitsToRemove(health: number, damage: number): number {
  return Math.ceil(health / damage) | 0;
}
