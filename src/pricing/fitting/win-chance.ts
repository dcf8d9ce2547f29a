import type { Card } from "../game/card.ts";
import type { Pair } from "../pairs.ts";

/** Where a fit starts: 10% more points win about 72% of games. */
export const USUAL_STEEPNESS = 10;

/** The score expected of warband `a`: σ(steepness × log(a / b)), a Bradley–Terry model on the totals. */
export function winChance(totalA: number, totalB: number, steepness: number): number {
  return 1 / (1 + (totalB / totalA) ** steepness);
}

/** The same for a pair. `costOf` is for one miniature. */
export function predictedScore({ a, b }: Pair, costOf: (card: Card) => number, steepness: number): number {
  const totalOf = (warband: readonly Card[]): number =>
    warband.reduce((sum, card) => sum + card.count * costOf(card), 0);
  return winChance(totalOf(a), totalOf(b), steepness);
}
