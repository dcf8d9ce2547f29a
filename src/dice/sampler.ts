import { Twister } from "./twister.ts";

/** Seeded choices made outside trials: drawing cards and warbands, resampling, search. */
export interface Sampler {
  /** Uniform in [0, 1). */
  fraction(): number;
  /** A whole number from `low` to `high`, both included. */
  between(low: number, high: number): number;
  pick<T>(items: readonly T[]): T;
}

/** A Mersenne Twister. It shares nothing with the trials' generator, so it also serves to check that one. */
export function createSampler(seed: number): Sampler {
  const twister = new Twister([1, seed >>> 0, Math.floor(seed / 2 ** 32)]);
  const fraction = (): number => twister.fraction();
  const between = (low: number, high: number): number => low + Math.floor(fraction() * (high - low + 1));
  return { fraction, between, pick: (items) => items[between(0, items.length - 1)] };
}
