// A card's score against the field: warbands of that card alone meet mixed warbands of the same points.

import { deriveSeed } from "../../dice/rng.ts";
import { createSampler } from "../../dice/sampler.ts";
import { meanOfDraws } from "../../engine/difference.ts";
import type { Host } from "../../engine/host.ts";
import type { Keyed } from "../../engine/paths.ts";
import type { Estimate } from "../../engine/result.ts";
import { type Field, fieldOf } from "../audit/field.ts";
import { legalSize } from "../formula/legal.ts";
import type { Card } from "../game/card.ts";
import type { Game, Span } from "../game/game.ts";
import { battleReferee } from "../referee.ts";

/** Opponents are drawn and played so many at a time, which keeps memory flat. */
export const BATCH = 4096;
const MOST_COPIES = 20;
/** A card that alone costs this many usual warbands would take minutes to play against its equals. */
const MOST_WARBANDS = 5;

/** One side's card, and the game that it is played in. */
export interface Entrant {
  game: Game;
  card: Card;
  costOf(card: Card): number;
  setting: Keyed;
  /** The cards that its opponents are made of, and how many make a usual warband. */
  others: Card[];
  size: Span;
}

export interface Contest {
  /** A multiple of `BATCH`. */
  opponents: number;
  seed: number;
  /** How many of the card make its usual warband. Both sides keep to one number, so that only the change differs. */
  copies: number;
}

function fieldFor({ game, others, costOf, size }: Entrant, seed: number): Field {
  return fieldOf(others, costOf, size, createSampler(deriveSeed(seed, "usual points")), legalSize(game));
}

/** The copies that come nearest to the field's usual points on the side where the card is dearest; 0 if it is too dear to play. */
export function copiesFor(entrants: readonly Entrant[], seed: number): number {
  const affordable = Math.min(...entrants.map((each) => fieldFor(each, seed).points / each.costOf(each.card)));
  return affordable < 1 / MOST_WARBANDS ? 0 : Math.min(MOST_COPIES, Math.max(1, Math.round(affordable)));
}

export async function scoreAgainstField(
  entrant: Entrant,
  { opponents, seed, copies }: Contest,
  host: Host,
): Promise<Estimate> {
  const field = fieldFor(entrant, seed);
  const price = entrant.costOf(entrant.card);
  const sampler = createSampler(deriveSeed(seed, "opponents"));
  const referee = battleReferee(entrant.game, entrant.setting, host);
  const [least, most] = legalSize(entrant.game) ?? [1, Infinity];
  const scores: number[] = [];
  while (scores.length < opponents) {
    const pairs = Array.from({ length: BATCH }, (_, i) => {
      // One fewer and one more as well, so that the score does not hang on which warbands happen to reach one total.
      const count = Math.min(most, Math.max(least, copies - 1 + (i % 3)));
      return { a: [{ ...entrant.card, count }], b: field.draw((count * price) / field.points, sampler) };
    });
    // Who is met matters more than the dice, so each opponent is met once.
    for (const { score } of await referee(pairs, 1, deriveSeed(seed, scores.length))) scores.push(score);
  }
  return meanOfDraws(scores, seed);
}
