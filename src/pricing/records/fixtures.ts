// A card that both armies always have alike, as they may a leader, decides no game. Its price could only be told from how
// much it dilutes a lead, and that doubt would spread to the steepness and to the scale of all the others.

import type { PriceSpec } from "../fitting/free-prices.ts";
import { type Evidence, unstacked } from "../fitting/problem.ts";
import type { Card } from "../game/card.ts";
import { leadsIn } from "./doubts.ts";

/** The games without such cards, unless one is pinned, or is all of some army. */
export function withoutFixtures({ cards, held = [] }: PriceSpec, evidence: Evidence[]): Evidence[] {
  const telling = new Set(held.map((slot) => cards[slot]));
  for (const outcome of evidence) for (const [card, lead] of leadsIn(outcome)) if (lead !== 0) telling.add(card);
  if (telling.size === cards.length) return evidence;
  const kept = (army: readonly Card[]): Card[] => army.filter((stack) => telling.has(unstacked(stack)));
  const without = evidence.map((outcome) => ({ ...outcome, a: kept(outcome.a), b: kept(outcome.b) }));
  return without.some(({ a, b }) => a.length === 0 || b.length === 0) ? evidence : without;
}
