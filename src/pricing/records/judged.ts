// A list's prices, set against the earlier ones.

import type { PricedCardRow } from "../fit-details.ts";
import { marginsOf, type PriceSpec, pricesOf } from "../fitting/free-prices.ts";
import type { Estimated } from "../fitting/solve.ts";

/** An interval stops at an earlier price that the games rule out, and reaches one that they do not. */
export function judgedAgainst(
  before: readonly (number | undefined)[],
  spec: PriceSpec,
  solution: Estimated,
): Omit<PricedCardRow, "card" | "cost">[] {
  const fair = pricesOf(spec, solution);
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
