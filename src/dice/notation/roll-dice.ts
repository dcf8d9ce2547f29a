// Throws one roll of dice, die by die.

import { quickselect } from "simple-statistics";
import type { Rng } from "../rng.ts";
import type { Dice } from "./expression.ts";
import { dropped, explodes, isRerolled, lowestFace, score } from "./rules.ts";

/** Told of each throw, for a narration. */
export type OnThrow = (face: number, fate: "rerolled" | "explodes" | "stands") => void;

function throwDie(dice: Dice, sides: number, rng: Rng, onThrow?: OnThrow): number {
  const below = lowestFace(dice) - 1;
  let face = below + rng.die(sides);
  while (isRerolled(dice, face)) {
    onThrow?.(face, "rerolled");
    face = below + rng.die(sides);
    if (dice.reroll?.once) break;
  }
  onThrow?.(face, explodes(dice, face, sides) ? "explodes" : "stands");
  return face;
}

/** Fills `pool` from its start with the dice that end on the table, and returns how many they are. */
export function throwPool(
  dice: Dice,
  count: number,
  sides: number,
  rng: Rng,
  pool: number[],
  onThrow?: OnThrow,
): number {
  let size = 0;
  for (let i = 0; i < count; i++) {
    let face = throwDie(dice, sides, rng, onThrow);
    pool[size++] = face;
    while (explodes(dice, face, sides)) {
      face = throwDie(dice, sides, rng, onThrow);
      if (dice.explode?.compounds) pool[size - 1] += face;
      else pool[size++] = face;
    }
  }
  return size;
}

/** What the first `size` dice of `pool` come to. It may reorder them. */
export function scorePool(dice: Dice, pool: number[], size: number): number {
  const from = dropped(dice.keeps, size, "lowest");
  const to = size - dropped(dice.keeps, size, "highest");
  if (from === to) return 0;
  if (from > 0) quickselect(pool, from, 0, size - 1);
  if (to < size) quickselect(pool, to, from, size - 1);
  let total = 0;
  for (let i = from; i < to; i++) total += score(dice, pool[i]);
  return total;
}
