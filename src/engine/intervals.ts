import type { Moments } from "./moments.ts";
import type { Estimate, Row } from "./result.ts";

/** The normal quantile of a two-sided 95% interval. */
export const Z95 = 1.959963984540054;

/** Wilson (1927): unlike the normal interval, it stays honest when no trial saw the event. */
export function wilson(events: number, trials: number, z: number = Z95): Estimate {
  const value = events / trials;
  const pull = (z * z) / trials;
  const centre = (value + pull / 2) / (1 + pull);
  const half = (z * Math.sqrt((value * (1 - value)) / trials + pull / (4 * trials))) / (1 + pull);
  return { value, low: events === 0 ? 0 : centre - half, high: events === trials ? 1 : centre + half };
}

/**
 * Student's t in place of `Z95`: tabled values, and then Abramowitz and Stegun's 26.7.5. To load @stdlib's would add
 * about 2% to a refit's time.
 */
export function t95(degrees: number): number {
  return (
    [12.706, 4.303, 3.182, 2.776, 2.571][degrees - 1] ?? Z95 + (2.372 + (2.822 + 2.556 / degrees) / degrees) / degrees
  );
}

/** A mean of fewer than 1,000 trials has Student's interval. From there the normal one is within 0.13% of it. */
export const isStudents = (trials: number): boolean => trials > 1 && trials < 1000;

/** The interval of a mean, from the sum of the values and of their squares. */
export function meanInterval(
  sum: number,
  squares: number,
  trials: number,
  quantile = isStudents(trials) ? t95(trials - 1) : Z95,
): Estimate {
  const value = sum / trials;
  const variance = trials > 1 ? Math.max(0, squares - sum * value) / (trials - 1) : 0;
  const half = quantile * Math.sqrt(variance / trials);
  return { value, low: value - half, high: value + half };
}

/** How far the plain variance may stray from the one taken about an anchor, as a share of it. */
const VARIANCE_TOLERANCE = 1e-6;

/** `meanInterval` while its sums still hold the variance's digits, and otherwise the same from `moments` of the values. */
export function stableMeanInterval(sum: number, squares: number, moments: Moments): Estimate {
  const { count, anchor } = moments;
  const spread = moments.squares - (moments.sum * moments.sum) / count;
  if (Math.abs(squares - (sum * sum) / count - spread) < VARIANCE_TOLERANCE * spread)
    return meanInterval(sum, squares, count);
  const { value, low, high } = meanInterval(moments.sum, moments.squares, count);
  return { value: anchor + value, low: anchor + low, high: anchor + high };
}

export function halfWidth({ low, high }: Estimate): number {
  return (high - low) / 2;
}

/** A simulated figure that was the same in every trial has no interval, although a rare event may have been missed. */
export const isFlat = ({ method, metrics }: Row, metric: string): boolean =>
  method === "simulate" && metric in metrics && halfWidth(metrics[metric]) === 0;
