// The difference between two estimates, with its interval. @stdlib's quantiles take a while to load,
// so only code that compares imports this file.

import normalQuantile from "@stdlib/stats-base-dists-normal-quantile";
import tQuantile from "@stdlib/stats-base-dists-t-quantile";
import { mean, sampleVariance, sumSimple } from "simple-statistics";
import { LANES } from "./blocks.ts";
import { halfWidth, isStudents, meanInterval, t95, wilson, Z95 } from "./intervals.ts";
import type { Estimate, Metric } from "./result.ts";
import { type Lanes, lanesOf } from "./row-totals.ts";

/** An estimate and the trials behind it, 0 if it is exact. */
export interface Measured {
  estimate: Estimate;
  trials: number;
}

export interface Difference extends Estimate {
  basis: "exact" | "paired" | "unpaired";
}

const drawnLanes = new WeakMap<Estimate, Lanes>();

/**
 * The mean of one value for each draw, such as a score against each opponent. Two such means pair, draw
 * by draw, if they have the same `seed` and the same number of draws, a multiple of 32.
 */
export function meanOfDraws(values: number[], seed: number): Estimate {
  const estimate = meanInterval(sumSimple(values), sumSimple(values.map((value) => value * value)), values.length);
  const means = Array.from({ length: LANES }, (_, lane) => mean(values.filter((_, i) => i % LANES === lane)));
  drawnLanes.set(estimate, { trials: `${seed}/${values.length} draws`, means });
  return estimate;
}

/** Whether two figures differ by no more than the rounding of sums made in another order. */
export function isNegligible(a: number, b: number): boolean {
  return Math.abs(a - b) <= 1e-11 * Math.max(1, Math.abs(a), Math.abs(b));
}

/** Whether a probability counts events in its row's trials. One that an analysis worked out may have a wider interval. */
function isCounted({ estimate, trials }: Measured): boolean {
  return trials > 0 && halfWidth(estimate) < 1.01 * halfWidth(wilson(Math.round(estimate.value * trials), trials));
}

/** Whether its interval is so many times up and down, as a fitted price's is, and not so much either way. */
const isByRatio = ({ value, low, high }: Estimate): boolean =>
  low > 0 && low < high && isNegligible(value / low, high / value);

/** The estimate with an interval that misses the truth with probability `alpha` rather than 5%. */
export function atLevel({ estimate, trials }: Measured, type: Metric["type"], alpha: number): Estimate {
  if (estimate.low === estimate.high) return estimate;
  const z = normalQuantile(1 - alpha / 2, 0, 1);
  const { value } = estimate;
  const [to, from] =
    type !== "probability" && isStudents(trials) ? [tQuantile(1 - alpha / 2, trials - 1), t95(trials - 1)] : [z, Z95];
  const [low, high] = [estimate.low, estimate.high].map((end) =>
    isByRatio(estimate) ? value * (end / value) ** (to / from) : value + ((end - value) * to) / from,
  );
  if (type !== "probability") return { value, low, high };
  if (isCounted({ estimate, trials })) return { ...wilson(Math.round(value * trials), trials, z), value };
  return { value, low: Math.max(0, low), high: Math.min(1, high) };
}

/** Under so many events in all, a sample's own variance is no guide to a count's. */
const FEW_EVENTS = 100;

/**
 * The variance of one side's mean. That of a rare count grows with the mean, so a side that happened to see few events
 * is given the variance that it would have at the mean of both, as in a score test.
 */
function varianceOf(own: Measured, other: Measured): number {
  const { value } = own.estimate;
  // Too much for an interval that is Student's, but a saved Result does not say whether it is.
  const variance = (halfWidth(own.estimate) / Z95) ** 2;
  const events = value * own.trials;
  if (events <= 0 || events >= FEW_EVENTS || value >= 1 || !isNegligible(events, Math.round(events))) return variance;
  const share = halfWidth(other.estimate) === 0 ? 1 : other.trials / (own.trials + other.trials);
  return variance * Math.max(1, 1 + share * (other.estimate.value / value - 1));
}

/** Welch's half-width, with Satterthwaite's degrees of freedom. */
function welch(sides: readonly Measured[], alpha: number): number {
  const variances = sides.map((side, i) => varianceOf(side, sides[1 - i]));
  const total = variances[0] + variances[1];
  const spread = sides.reduce((sum, { trials }, i) => sum + variances[i] ** 2 / Math.max(1, (trials || 1e6) - 1), 0);
  return total === 0 ? 0 : tQuantile(1 - alpha / 2, Math.min(1e6, total ** 2 / spread)) * Math.sqrt(total);
}

/**
 * `after` minus `before`. If both were played in this process on the same trials, it has the t interval
 * of the lanes' differences; otherwise Welch's for means, and Newcombe's (1998) for probabilities, which
 * serves for other lopsided intervals too (Zou and Donner, 2008).
 */
export function difference(before: Measured, after: Measured, type: Metric["type"], alpha = 0.05): Difference {
  const [from, to] = [before.estimate.value, after.estimate.value];
  const value = isNegligible(from, to) ? 0 : to - from;
  const around = (half: number, basis: Difference["basis"]): Difference => ({
    value,
    low: value - half,
    high: value + half,
    basis,
  });
  const [old, fresh] = [before, after].map(({ estimate }) => lanesOf(estimate) ?? drawnLanes.get(estimate));
  if (old && fresh && old.trials === fresh.trials) {
    const gaps = fresh.means.map((each, lane) => each - old.means[lane]);
    return around(tQuantile(1 - alpha / 2, gaps.length - 1) * Math.sqrt(sampleVariance(gaps) / gaps.length), "paired");
  }
  if (halfWidth(before.estimate) + halfWidth(after.estimate) === 0) return around(0, "exact");
  const isLopsided = type === "probability" || isByRatio(before.estimate) || isByRatio(after.estimate);
  if (!isLopsided) return around(welch([before, after], alpha), "unpaired");
  const [b, a] = [atLevel(before, type, alpha), atLevel(after, type, alpha)];
  const low = value - Math.sqrt((a.value - a.low) ** 2 + (b.high - b.value) ** 2);
  const high = value + Math.sqrt((a.high - a.value) ** 2 + (b.value - b.low) ** 2);
  return { value, low, high, basis: "unpaired" };
}
