// What each modifier does. The solver, the roller and the narration all take it from here.
// Whatever order they are typed in, they apply in this one: reroll, explode, min and max, keep, count.

import type { Comparator, Condition, Dice, Keep, Scoring } from "./expression.ts";

export function compares(left: number, comparator: Comparator, right: number): boolean {
  switch (comparator) {
    case "<":
      return left < right;
    case "<=":
      return left <= right;
    case "=":
      return left === right;
    case "!=":
      return left !== right;
    case ">=":
      return left >= right;
    case ">":
      return left > right;
  }
}

function meets(value: number, condition: Condition | undefined): boolean {
  return condition !== undefined && compares(value, condition.comparator, condition.target);
}

export function lowestFace({ sides }: Dice): number {
  return sides === "fate" ? -1 : 1;
}

export const FATE_SIDES = 3;

export function isRerolled(dice: Dice, face: number): boolean {
  const when = dice.reroll?.when;
  for (let i = 0; when && i < when.length; i++) {
    if (when[i] ? meets(face, when[i]) : face === lowestFace(dice)) return true;
  }
  return false;
}

export function explodes(dice: Dice, face: number, sides: number): boolean {
  if (!dice.explode) return false;
  return dice.explode.when ? meets(face, dice.explode.when) : face === lowestFace(dice) + sides - 1;
}

/** What a die counts as, under `min` and `max`. */
export function bounded({ least, most }: Dice, value: number): number {
  if (most !== undefined && value > most) return most;
  return least !== undefined && value < least ? least : value;
}

/** What a kept value adds to a count: 1 for a success, −1 for a failure. */
export function successes({ success, failure }: Scoring, value: number): number {
  return Number(meets(value, success)) - Number(meets(value, failure));
}

/** What a kept die adds to the total. */
export function score(dice: Dice, value: number): number {
  const counted = bounded(dice, value);
  return dice.success ? successes(dice, counted) : counted;
}

/** How many values a chain of keeps and drops takes off one side of `size` values. */
export function dropped(keeps: readonly Keep[], size: number, side: Keep["side"]): number {
  let left = size;
  let gone = 0;
  for (let i = 0; i < keeps.length; i++) {
    const keep = keeps[i];
    const named = Math.min(keep.count, left);
    const lost = keep.action === "drop" ? named : left - named;
    if ((keep.side === side) === (keep.action === "drop")) gone += lost;
    left -= lost;
  }
  return gone;
}

/** Neighbouring faces that are equally likely once rerolls are over, and all explode or all do not. */
export interface FaceRun {
  from: number;
  to: number;
  weight: number;
  explodes: boolean;
}

/** The faces that a die can end on. Runs keep the work small however many sides it has. */
export function faceRuns(dice: Dice, sides: number): FaceRun[] {
  const first = lowestFace(dice);
  const past = first + sides;
  const targets = [...(dice.reroll?.when ?? []), dice.explode?.when].flatMap((condition) => condition?.target ?? []);
  const edges = [first, past - 1, ...targets].flatMap((target) => [Math.floor(target), Math.floor(target) + 1]);
  const starts = [...new Set(edges)].filter((edge) => edge >= first && edge < past).sort((a, b) => a - b);
  const runs = starts.map((from, i) => ({ from, to: (starts[i + 1] ?? past) - 1, stands: !isRerolled(dice, from) }));
  const rerolled = runs.reduce((sum, { from, to, stands }) => sum + (stands ? 0 : to - from + 1), 0);
  // Of the sides² pairs of throws, a face ends those that it starts and stands in, and one for each face rerolled.
  const weightOf = (stands: boolean): number =>
    dice.reroll?.once ? Number(stands) * sides + rerolled : Number(stands);
  return runs
    .map(({ from, to, stands }) => ({ from, to, weight: weightOf(stands), explodes: explodes(dice, from, sides) }))
    .filter(({ weight }) => weight > 0);
}

export function weightOfRuns(runs: readonly FaceRun[]): number {
  return runs.reduce((sum, { from, to, weight }) => sum + (to - from + 1) * weight, 0);
}

export function explosionChance(runs: readonly FaceRun[]): number {
  return weightOfRuns(runs.filter((run) => run.explodes)) / weightOfRuns(runs);
}
