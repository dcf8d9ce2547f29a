// What one interval says about one bound, and how to say it.

import { isNegligible } from "../../engine/difference.ts";
import { grouped } from "../../engine/limits.ts";
import type { Estimate, Expectation, Metric, Row } from "../../engine/result.ts";
import type { Bound } from "../../engine/settings.ts";
import { namesake } from "./by-name.ts";

const isAbove = (a: number, b: number): boolean => a > b && !isNegligible(a, b);

function statusOf({ low, high }: Estimate, { min, max }: Bound): Expectation["status"] {
  const isOver = (figure: number): boolean => max !== undefined && isAbove(figure, max);
  const isUnder = (figure: number): boolean => min !== undefined && isAbove(min, figure);
  if (isOver(low) || isUnder(high)) return "failed";
  return isOver(high) || isUnder(low) ? "undecided" : "passed";
}

function findingOf(
  { status, min, max, value, low, high, trials }: Omit<Expectation, "message">,
  metric: Metric,
  isSeeded: boolean,
): string {
  const [scale, sign] = metric.type === "probability" || metric.unit === "%" ? [100, "%"] : [1, ""];
  const digits = (figure: number, count: number): number => Number((figure * scale).toPrecision(count));
  const shown = (figure: number, count = 4): string => `${digits(figure, count)}${sign}`;
  // A plain figure beside simulated ones may have been read off them.
  const basis =
    low < high
      ? ` (${shown(low)} to ${shown(high)}, ${grouped(trials)} trials)`
      : trials > 0 || isSeeded
        ? ""
        : " (exact)";
  const found = shown(value) + basis;
  const [least, most] = [`min of ${shown(min ?? 0, 12)}`, `max of ${shown(max ?? 0, 12)}`];
  if (status === "passed") {
    return `${found}, within its ${[min !== undefined && least, max !== undefined && most].filter(Boolean).join(" and ")}`;
  }
  const isMax = max !== undefined && high > max;
  if (status === "undecided") return `${found}, too close to its ${isMax ? most : least} to tell`;
  const by = digits(isMax ? value - max : (min ?? 0) - value, 3);
  return `${found}, ${isMax ? `above its ${most}` : `below its ${least}`} by ${by}${sign && (by === 1 ? " point" : " points")}`;
}

/** The outcome of `bound` on `row`, where `interval` holds the truth. */
export function expectationOf(
  bound: Bound,
  { params, trials, seeded }: Row,
  interval: Estimate,
  metric: Metric,
): Expectation {
  const { where: _, ...limits } = bound;
  const { value, low, high } = interval;
  const outcome = { ...limits, params, status: statusOf(interval, bound), value, low, high, trials };
  const row = Object.entries(params).map(([key, given]) => `${key} is ${given}`);
  const where = row.length > 0 ? `, where ${row.join(" and ")}` : "";
  const name = namesake(bound.metric, metric);
  return {
    ...outcome,
    message: `expect ${outcome.status}: ${bound.metric}${name ? ` (${name})` : ""} is ${findingOf(outcome, metric, metric.type === "value" && seeded === true)}${where}.`,
  };
}
