// A card that both armies always have alike, as they may a leader, decides no game. Its price could only be told from how
// much it dilutes a lead, and that doubt would spread to the steepness and to the scale of all the others.

import { Z95 } from "../../engine/intervals.ts";
import type { Estimate } from "../../engine/result.ts";
import type { PriceSpec } from "../fitting/free-prices.ts";
import { type Evidence, unstacked } from "../fitting/problem.ts";
import type { Card } from "../game/card.ts";
import { leadsIn } from "./doubts.ts";

/** The games without such cards, and the places of the cards that are left. None goes if it is pinned, or is all of some army. */
export function withoutFixtures(
  { cards, held = [] }: PriceSpec,
  evidence: Evidence[],
): { evidence: Evidence[]; played: number[] } {
  const telling = new Set(held.map((slot) => cards[slot]));
  const whole = { evidence, played: [...cards.keys()] };
  for (const outcome of evidence) {
    for (const [card, lead] of leadsIn(outcome)) if (lead !== 0) telling.add(card);
    if (telling.size === cards.length) return whole;
  }
  const kept = (army: readonly Card[]): Card[] => army.filter((stack) => telling.has(unstacked(stack)));
  const without = evidence.map((outcome) => ({ ...outcome, a: kept(outcome.a), b: kept(outcome.b) }));
  if (without.some(({ a, b }) => a.length === 0 || b.length === 0)) return whole;
  return { evidence: without, played: whole.played.filter((slot) => telling.has(cards[slot])) };
}

/** What was believed of a card before any game. */
export function priorPrice({ start, spread }: PriceSpec, slot: number): Estimate {
  const [value, margin] = [start[slot], Math.exp(Z95 * spread)];
  return { value, low: value / margin, high: value * margin };
}
