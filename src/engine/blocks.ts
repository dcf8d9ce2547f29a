// How a row's trials are cut into blocks. The cut depends on the scenario alone, never on the
// threads or the clock, so that sums are always made in the same order.

import { Z95 } from "./intervals.ts";
import { LIMITS } from "./limits.ts";

/** Block i is summed into lane i mod 32. The lanes are the batches of a paired comparison. */
export const LANES = 32;
const LARGEST_BLOCK = 16_384;
/** How many times `precision` is checked on the way to the most trials it could need. */
const LOOKS = 8;

export interface Plan {
  trials: number;
  blocks: number;
  /** Precision is checked after every so many blocks. */
  blocksPerLook: number;
  /** If set, the looks spread out, each about this many times as far in as the last. */
  lookGrowth?: number;
}

/** The first look after `block`. */
export function nextLook({ blocks, blocksPerLook, lookGrowth = 1 }: Plan, block: number): number {
  let look = blocksPerLook;
  while (look <= block) look = Math.max(look + blocksPerLook, Math.ceil(look * lookGrowth));
  return Math.min(look, blocks);
}

/** Exactly `trials` trials. */
export function fixedPlan(trials: number): Plan {
  const blocks = trials < LANES ? trials : LANES * Math.ceil(trials / (LANES * LARGEST_BLOCK));
  return { trials, blocks, blocksPerLook: blocks };
}

/** The trials that a probability of 50%, the worst case, needs for a half-width of `precision`. */
export function trialsForPrecision(precision: number): number {
  return Math.ceil((Z95 * Z95) / (4 * precision * precision));
}

/** Enough trials for any probability to reach `precision`, with chances to stop sooner. */
export function precisionPlan(precision: number): Plan {
  const step = LOOKS * LANES;
  const trials = Math.min(step * Math.ceil(trialsForPrecision(precision) / step), LIMITS.trials);
  const blocksPerLook = LANES * Math.ceil(trials / (step * LARGEST_BLOCK));
  return { trials, blocks: LOOKS * blocksPerLook, blocksPerLook };
}

/** The first trial of a block; block sizes differ by at most one. */
export function blockStart(plan: Plan, block: number): number {
  return block * Math.floor(plan.trials / plan.blocks) + Math.min(block, plan.trials % plan.blocks);
}
