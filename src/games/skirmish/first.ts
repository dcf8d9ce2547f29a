// Who starts a duel or a battle.

import type { Rng } from "../../dice/rng.ts";
import { choice } from "../../engine/fields.ts";
import type { Ruling } from "../../engine/result.ts";

const MEANINGS = { roll: "the players roll for who starts", a: "side a starts", b: "side b starts" } as const;

export type First = keyof typeof MEANINGS;

export const firstSchema = choice("a side to start", ["roll", "a", "b"]).default("roll").describe("Who starts.");

/** The side that starts: 0 for a, 1 for b, or ROLLED. A number, as a trial would be slowed by comparing words. */
export type Starter = 0 | 1 | typeof ROLLED;
const ROLLED = 2;

export const STARTERS: Record<First, Starter> = { a: 0, b: 1, roll: ROLLED };

export function rollForFirst(starter: Starter, rng: Rng): number {
  return starter === ROLLED ? rng.next() >>> 31 : starter;
}

/** The chance that `rollForFirst` gives side a. */
export function chanceThatAStarts(starter: Starter): number {
  return starter === ROLLED ? 0.5 : 1 - starter;
}

export function describeFirst(first: First): Ruling {
  return { name: "first", value: first, meaning: MEANINGS[first] };
}
