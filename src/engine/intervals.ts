import type { Estimate } from "./result.ts";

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

/** The normal interval of a mean, from the sum of the values and of their squares. */
export function meanInterval(sum: number, squares: number, trials: number): Estimate {
  const value = sum / trials;
  const variance = trials > 1 ? Math.max(0, squares - sum * value) / (trials - 1) : 0;
  const half = Z95 * Math.sqrt(variance / trials);
  return { value, low: value - half, high: value + half };
}

export function halfWidth({ low, high }: Estimate): number {
  return (high - low) / 2;
}
