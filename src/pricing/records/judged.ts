// Prices from recorded games, with their intervals, and set against the earlier ones. Games at even points tell only
// the steepness times each price's gap from those points. So an interval holds each price for which that product may be
// 0 (Fieller 1954), and leans away from the points that were played. It holds the usual one too, which allows better for
// a very steep game, and is the same where the steepness is known.

import { sum } from "simple-statistics";
import { Z95 } from "../../engine/intervals.ts";
import type { Estimate } from "../../engine/result.ts";
import type { PricedCardRow } from "../fit-details.ts";
import { marginsOf, type PriceSpec, pricesOf } from "../fitting/free-prices.ts";
import type { Estimated } from "../fitting/solve.ts";

export function fairPricesOf(spec: PriceSpec, solution: Estimated): Estimate[] {
  const squaresAt = (gap: number): number[] =>
    marginsOf(
      spec,
      solution,
      spec.start.map(() => gap),
    ).map((margin) => margin ** 2);
  const [below, level, above] = [-1, 0, 1].map(squaresAt);
  const { start, held = [], among = [...start.keys()] } = spec;
  // Prices that keep their mean cannot pass their total.
  const totalFor = (slot: number): number =>
    held.length === 0 && among.includes(slot) ? sum(among.map((each) => start[each])) : Infinity;
  return pricesOf(spec, solution).map((usual, i) => {
    if (usual.low === usual.high) return usual;
    // A gap g is allowed while g² ≤ level + 2 × lean × g + vague × g².
    const [lean, vague] = [(above[i] - below[i]) / 4, Math.max(0, (above[i] + below[i]) / 2 - level[i])];
    const root = Math.sqrt(Math.max(0, lean ** 2 + (1 - vague) * level[i]));
    // That may have no end, as if the steepness could be 0. It goes no lower than its own interval, nor a price past its prior's.
    const usualMargin = Math.sqrt(level[i]);
    const most = Math.min(usualMargin * Math.exp(Math.sqrt(vague)), Z95 * spec.spread);
    const reach = (divisor: number): number =>
      Math.exp(Math.max(usualMargin, divisor > 0 ? Math.min(most, level[i] / divisor) : most));
    const { value } = usual;
    return { value, low: value / reach(root - lean), high: Math.min(totalFor(i), value * reach(root + lean)) };
  });
}

/** An interval stops at an earlier price that the games rule out, and reaches one that they do not. */
export function judgedAgainst(
  before: readonly (number | undefined)[],
  spec: PriceSpec,
  solution: Estimated,
): Omit<PricedCardRow, "card" | "cost">[] {
  const fair = fairPricesOf(spec, solution);
  const gaps = fair.map(({ value }, i) => Math.log(value / (before[i] || value)));
  const margins = before.length > 0 ? marginsOf(spec, solution, gaps) : [];
  return fair.map(({ value, low, high }, i) => {
    const [was, margin] = [before[i], margins[i]];
    if (!was || low === high) return { fair: fair[i], ...(was && { before: was }) };
    const ends = {
      low: gaps[i] > margin ? Math.max(low, was) : gaps[i] > 0 ? Math.min(low, was) : low,
      high: gaps[i] < -margin ? Math.min(high, was) : gaps[i] < 0 ? Math.max(high, was) : high,
    };
    return { fair: { value, ...ends }, before: was, margin };
  });
}
