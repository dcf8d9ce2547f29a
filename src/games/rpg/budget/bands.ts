// What a budget says of a total.

import type { Row } from "../../../engine/result.ts";
import type { BudgetDetails } from "./budget.ts";

/** If the share of right verdicts is plainly under this, the sums are warned against. */
const TRUSTED = 0.9;

export const isTrusted = ({ check }: BudgetDetails): boolean => check.right.high >= TRUSTED;

/** The monsters whose points are those of a milder verdict than each earns alone, as "Ogre (lethal)". */
export function underrated({ bands }: BudgetDetails, rows: readonly Row[]): string[] {
  return rows.flatMap(({ params, metrics, labels }) => {
    const band = bands.findLastIndex(({ from }) => from <= metrics.points.value);
    return bands.findIndex(({ verdict }) => verdict === labels.verdict) > band
      ? `${params.monster} (${labels.verdict})`
      : [];
  });
}

/** The totals that earn each verdict, of those that some encounter can have. */
export function spansOf(
  { bands, most }: BudgetDetails,
  rows: readonly Row[],
): { verdict: string; from: number; text: string }[] {
  const points = rows.map(({ metrics }) => metrics.points.value);
  const [least, greatest] = [Math.min(...points), most * Math.max(...points)];
  return bands.flatMap(({ verdict, from }, i) => {
    const next = bands[i + 1]?.from ?? Infinity;
    if (from >= next || from > greatest || next <= least) return [];
    const to = next > greatest && i < bands.length - 1 ? greatest : next - 1;
    return { verdict, from, text: to === Infinity ? `${from} or more` : to === from ? `${from}` : `${from}–${to}` };
  });
}
