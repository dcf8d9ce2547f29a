// The death save. Solver, simulator and narration all read it from here.

import { bandOf, held, MISS, MOST_MODIFIER, PARTIAL, type Roll, rollsOf } from "./roll.ts";
import type { RpgRulings } from "./rulings.ts";

/** A save's outcome packs the HP that the hero gets up with, 0 if dead, and whether they are injured. */
export const hpAfter = (outcome: number): number => outcome >> 1;
export const injuriesIn = (outcome: number): number => outcome & 1;

/** 10+: up with the low die + modifier, at least 1. 7–9: 1 HP and an injury. 6 or less: dead. */
function outcomeOf({ sum, low }: Roll, modifier: number): number {
  const band = bandOf(sum + modifier);
  if (band === MISS) return 0;
  return band === PARTIAL ? (1 << 1) | 1 : Math.max(1, low + modifier) << 1;
}

const TABLES = Array.from({ length: 2 * MOST_MODIFIER + 1 }, (_, i) =>
  Int32Array.from(rollsOf("normal"), (roll) => outcomeOf(roll, i - MOST_MODIFIER)),
);

/** The outcome of each plain roll. Whoever reads it holds the HP to the hero's full HP. */
export function saveTable(modifier: number): Int32Array {
  return TABLES[held(modifier) + MOST_MODIFIER];
}

/** The modifier of a hero's next save, or undefined if they get none. `saves` counts those made in this fight. */
export function saveModifier(
  own: number,
  injuries: number,
  saves: number,
  ruling: RpgRulings["deathSaves"],
): number | undefined {
  if (ruling === "once" && saves > 0) return undefined;
  return held(ruling === "worsening" ? own - injuries : own);
}
