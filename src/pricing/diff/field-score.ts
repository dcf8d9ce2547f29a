// A card's score against the field: warbands of that card alone meet mixed warbands of the same points.

import { deriveSeed } from "../../dice/rng.ts";
import { createSampler } from "../../dice/sampler.ts";
import { meanOfDraws } from "../../engine/difference.ts";
import { wilson } from "../../engine/intervals.ts";
import type { Estimate } from "../../engine/result.ts";
import { type Field, fieldOf } from "../audit/field.ts";
import { legalSize } from "../formula/legal.ts";
import type { Card } from "../game/card.ts";
import type { Arena, Table } from "./arena.ts";

/** Opponents are drawn and played so many at a time, which keeps memory flat. */
export const BATCH = 4096;
const MOST_COPIES = 20;
/** A card that alone costs this many usual warbands would take minutes to play against its equals. */
const MOST_WARBANDS = 5;

/** A card, the game that it is played in, and the cards that its opponents are made of. */
export interface Entrant {
  card: Card;
  price: number;
  table: Table;
  others: Card[];
}

export interface Contest {
  /** A multiple of `BATCH`. */
  opponents: number;
  /** How many of the card make its usual warband. Both sides keep to one number, so that only the change differs. */
  copies: number;
}

export function fieldFor({ game, size, seed }: Arena, { table, others }: Pick<Entrant, "table" | "others">): Field {
  return fieldOf(
    others,
    table.costOf,
    size,
    createSampler(deriveSeed(seed, "usual points")),
    // It is a yardstick for both sides, so the list rules of neither bind it.
    { miniatures: legalSize(game, table.formula.legal) },
  );
}

/** The copies that come nearest to the field's usual points on the side where the card is dearest; 0 if it is too dear to play. */
export function copiesFor(arena: Arena, entrants: readonly Entrant[]): number {
  const affordable = Math.min(...entrants.map((each) => fieldFor(arena, each).points / each.price));
  return affordable < 1 / MOST_WARBANDS ? 0 : Math.min(MOST_COPIES, Math.max(1, Math.round(affordable)));
}

export async function scoreAgainstField(
  arena: Arena,
  entrant: Entrant,
  { opponents, copies }: Contest,
): Promise<Estimate> {
  const { game, seed } = arena;
  const { card, price, table } = entrant;
  const field = fieldFor(arena, entrant);
  const sampler = createSampler(deriveSeed(seed, "opponents"));
  const [least, most] = legalSize(game, table.formula.legal) ?? [1, Infinity];
  const scores: number[] = [];
  while (scores.length < opponents) {
    const pairs = Array.from({ length: BATCH }, (_, i) => {
      // One fewer and one more as well, so that the score does not hang on which warbands happen to reach one total.
      const count = Math.min(most, Math.max(least, copies - 1 + (i % 3)));
      return { a: [{ ...card, count }], b: field.draw((count * price) / field.points, sampler) };
    });
    // Who is met matters more than the dice, so each opponent is met once.
    for (const { score } of await table.referee(pairs, 1, deriveSeed(seed, scores.length))) scores.push(score);
  }
  const score = meanOfDraws(scores, seed);
  // A card that wins or loses every battle shows no spread, but so many battles still leave some doubt.
  return score.value % 1 === 0 ? Object.assign(score, wilson(score.value * opponents, opponents)) : score;
}
