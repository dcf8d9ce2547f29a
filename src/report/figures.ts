// Numbers as a report prints them: to the digits that the interval supports.

import { halfWidth } from "../engine/intervals.ts";
import { grouped } from "../engine/limits.ts";
import type { Estimate, Metric } from "../engine/result.ts";

/** Whether a metric is a share of 1, shown as a percentage. */
export function isShare({ type, unit }: Pick<Metric, "type" | "unit">): boolean {
  return type === "probability" || unit === "%";
}

/** The decimal places needed to show the first `digits` digits of `size`. */
function placesFor(size: number, digits: number): number {
  return Math.min(12, Math.max(0, digits - 1 - Math.floor(Math.log10(size))));
}

/** An exact figure: two decimal places, or two digits of a small one, with no trailing zeros. */
export function formatNumber(value: number, places = 2): string {
  if (value !== 0 && Math.abs(value) < 1e-8) return value.toExponential(1);
  const fixed = value.toFixed(value === 0 ? 0 : Math.max(places, placesFor(Math.abs(value), 2)));
  return fixed.includes(".") ? fixed.replace(/\.?0+$/, "") : fixed;
}

/** A share as a percentage that never rounds to 0% or 100% unless it is so. */
export function formatPercent(share: number, places = 2): string {
  const percent = share * 100;
  const short = 100 - percent;
  if (short > 1e-9 && short < 1) return `${Number(percent.toFixed(Math.max(places, placesFor(short, 1))))}%`;
  if (Math.abs(percent) >= 1) return `${Number(percent.toFixed(places))}%`;
  return `${formatNumber(percent, places)}%`;
}

function roundedUp(size: number): number {
  const scale = 10 ** placesFor(size, 1);
  return Math.ceil(size * scale) / scale;
}

/** "under 0.002%" for an event that no trial saw, "over 99.998%" for one that all did. */
function unseen({ value, low, high }: Estimate, type: Metric["type"]): string | undefined {
  if (type !== "probability" || low === high) return undefined;
  if (value === 0) return `under ${formatNumber(roundedUp(high * 100))}%`;
  return value === 1 ? `over ${Number((100 - roundedUp(100 - low * 100)).toFixed(10))}%` : undefined;
}

/** For a table: "57.6% ± 0.2", "3.72" if exact, "under 0.002%". */
export function formatEstimate(estimate: Estimate, metric: Pick<Metric, "type" | "unit">): string {
  const [scale, sign] = isShare(metric) ? [100, "%"] : [1, ""];
  const half = halfWidth(estimate) * scale;
  if (half < 1e-9) return sign ? formatPercent(estimate.value) : formatNumber(estimate.value);
  // A half-width that would round to 1 keeps a second digit, as rounding could take a third off it.
  const places = placesFor(half, 1) + Number(half < 1.5 * 10 ** Math.floor(Math.log10(half)) && half < 10);
  const fixed = (figure: number): string => {
    // A chance that is neither impossible nor certain must not be printed as if it were.
    const fromEdge = metric.type === "probability" ? Math.min(figure, 1 - figure) * scale : 0;
    return (figure * scale)
      .toFixed(Math.max(places, fromEdge > 0 ? placesFor(fromEdge, 1) : 0))
      .replace(/^-(?=[0.]+$)/, "");
  };
  const { value, low, high } = estimate;
  const isLopsided = Math.abs((low + high) / 2 - value) * scale > half / 5;
  const interval = isLopsided ? `(${fixed(low)} to ${fixed(high)})` : `± ${half.toFixed(places)}`;
  return unseen(estimate, metric.type) ?? `${fixed(value)}${sign} ${interval}`;
}

/** For a sentence or a chart's label: "53%", "0.4%", "3.7". */
export function formatBrief(estimate: Estimate, metric: Pick<Metric, "type" | "unit">): string {
  const { value } = estimate;
  if (!isShare(metric)) return formatNumber(value, halfWidth(estimate) > 0.05 ? 1 : 2);
  const percent = Math.abs(value * 100);
  const shown = percent > 0 && percent < 1 ? Number(value.toPrecision(1)) : value;
  return unseen(estimate, metric.type) ?? formatPercent(shown, percent < 9.95 ? 1 : 0);
}

/** "1 row", "12,000 rows". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${grouped(count)} ${count === 1 ? one : many}`;
}

/** "3 to 8", or "4" if the ends agree. */
export function spanned([least, most]: readonly number[]): string {
  return least === most ? String(least) : `${least} to ${most}`;
}

/** "a, b, c and 4 more". */
export function someOf(items: readonly string[], most = 3): string {
  return listed(items.length > most + 1 ? [...items.slice(0, most), `${items.length - most} more`] : items);
}

/** "a", "a and b", "a, b and c". */
export function listed(items: readonly string[], joiner = "and"): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${joiner} ${items.at(-1)}`;
}
