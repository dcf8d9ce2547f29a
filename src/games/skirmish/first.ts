// Who starts a duel or a battle.

import type { Rng } from "../../dice/rng.ts";
import { choice } from "../../engine/fields.ts";
import type { Ruling } from "../../engine/result.ts";

const MEANINGS = { roll: "the players roll for who starts", a: "side a starts", b: "side b starts" } as const;

export type First = keyof typeof MEANINGS;

export const firstSchema = choice("a side to start", ["roll", "a", "b"]).default("roll").describe("Who starts.");

/** The chance that side a starts. */
export const A_STARTS: Record<First, number> = { roll: 0.5, a: 1, b: 0 };

/** Draws even when the side is given, so that the rest of a trial's dice do not depend on `first`. */
export function rollForFirst(first: First, rng: Rng): 0 | 1 {
  const rolled = (rng.next() >>> 31) as 0 | 1;
  return first === "roll" ? rolled : first === "a" ? 0 : 1;
}

export function describeFirst(first: First): Ruling {
  return { name: "first", value: first, meaning: MEANINGS[first] };
}
