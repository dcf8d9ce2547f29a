// An Attack, as one table of the wounds that get through. The duel's solver sums over it; trials draw from it.

import { drawTable } from "../../dice/draw-table.ts";
import { type Amount, spreadOf } from "./amount.ts";
import { SKIRMISH_LIMITS } from "./limits.ts";

/** The attacker's side of an Attack. */
export interface Volley {
  dice: Amount;
  skill: number;
  /** How many dice that miss are rolled again. */
  rerolls: number;
  /** For each unblocked hit: 1 if the weapon's damage is fixed, and otherwise its dice. */
  wounds: Amount;
}

export interface AttackTable {
  /** The chance of each number of wounds, from none. */
  odds: number[];
  mean: number;
  /**
   * By the wounds that would remove a target: how many of them it can expect to do, and its chance of doing all. The
   * last entry of each stands for any more.
   */
  done: Float64Array;
  removals: Float64Array;
  /** To draw the wounds by, with `drawUnguided`. */
  limits: Int32Array;
}

/** A natural 6 always succeeds and a natural 1 always fails, so a target acts as 2–6. */
export const rollNeeded = (target: number): number => Math.min(6, Math.max(2, target));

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
  const counts = spreadOf(dice).odds;
  const odds = counts.map(() => 0);
  counts.forEach((rolled, count) => {
    if (rolled === 0) return;
    successes(count, successChance(skill)).forEach((chance, hits) => {
      successes(Math.min(rerolls, count - hits), successChance(skill)).forEach((then, more) => {
        odds[hits + more] += rolled * chance * then;
      });
    });
  });
  return odds;
}

/** The defender rolls a die for each hit, and each that reaches its defense blocks. */
function unblockedOdds(hitChances: readonly number[], defense: number): number[] {
  const odds = hitChances.map(() => 0);
  hitChances.forEach((chance, hits) => {
    successes(hits, successChance(defense)).forEach((then, blocks) => {
      odds[hits - blocks] += chance * then;
    });
  });
  return odds;
}

/** The odds of the total wounds of each number of hits, from none. Any more than a card can have count as that many. */
function woundOdds(wounds: Amount, mostHits: number): number[][] {
  const each = spreadOf(wounds).odds;
  const totals = [[1]];
  for (let hits = 1; hits <= mostHits; hits++) {
    const most = Math.min(SKIRMISH_LIMITS.health, hits * (each.length - 1));
    const odds = new Array<number>(most + 1).fill(0);
    totals[hits - 1].forEach((chance, before) => {
      for (let more = 0; more < each.length; more++) odds[Math.min(most, before + more)] += chance * each[more];
    });
    totals.push(odds);
  }
  return totals;
}

function tableOf(unblocked: readonly number[], totals: readonly number[][]): AttackTable {
  const odds = totals[totals.length - 1].map(() => 0);
  unblocked.forEach((chance, hits) => {
    for (const [wounds, then] of totals[hits].entries()) odds[wounds] += chance * then;
  });
  const [done, removals] = [new Float64Array(odds.length + 1), new Float64Array(odds.length + 1)];
  let atLeast = 1;
  for (let needed = 1; needed <= odds.length; needed++) {
    atLeast = needed < odds.length ? Math.max(0, atLeast - odds[needed - 1]) : 0;
    done[needed] = done[needed - 1] + atLeast;
    removals[needed] = atLeast;
  }
  return {
    odds,
    mean: odds.reduce((sum, chance, wounds) => sum + chance * wounds, 0),
    done,
    removals,
    limits: drawTable(odds).limits,
  };
}

// A fit prepares the same few dozen volleys for each of its many warbands.
const cache = new Map<number | string, AttackTable[]>();
const MOST_CACHED = 2000;

/** A volley's tables against a defense of 2+ to 6+. Pick one with `against`. */
export function attackTables(volley: Volley): AttackTable[] {
  const { dice, rerolls, skill, wounds } = volley;
  const key =
    typeof dice === "number" && wounds === 1
      ? (dice * 4096 + Math.min(rerolls, dice)) * 8 + rollNeeded(skill)
      : [dice, rerolls, rollNeeded(skill), wounds].join(" ");
  let tables = cache.get(key);
  if (!tables) {
    const hitChances = hitOdds(volley);
    const totals = woundOdds(wounds, hitChances.length - 1);
    // `map` lays its list out in another way once V8 has compiled it, and every battle's code would then be redone.
    tables = [];
    for (let defense = 2; defense <= 6; defense++) tables.push(tableOf(unblockedOdds(hitChances, defense), totals));
    if (cache.size >= MOST_CACHED) cache.clear();
    cache.set(key, tables);
  }
  return tables;
}

export const against = (tables: readonly AttackTable[], defense: number): AttackTable =>
  tables[rollNeeded(defense) - 2];

/** Every wound does the strike's damage, and damage beyond the target's health is lost. */
export function woundsToRemove(health: number, damage: number): number {
  return Math.ceil(health / damage) | 0;
}
