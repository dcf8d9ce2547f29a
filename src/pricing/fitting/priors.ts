// What is expected of the values before any game, and how hard that pulls on them.

import { type Prior, sumOf } from "./problem.ts";

/** A prior at some values. */
interface Strain {
  /** Of its sum from its level. */
  gap: number;
  /** The share of its weights with which it still holds. */
  hold: number;
  /** What it adds to twice the negative log of the posterior. */
  cost: number;
}

/**
 * A prior is normal until it gives way, and then pulls the less the farther it is. Games that plainly deny a guess
 * would otherwise still be bent towards it, with nothing in the intervals to say so.
 */
export function strainOf(prior: Prior, values: ArrayLike<number>): Strain {
  const gap = sumOf(prior, values) - prior.level;
  const { givesWayAt = Infinity } = prior;
  if (Math.abs(gap) <= givesWayAt) return { gap, hold: 1, cost: gap * gap };
  const hold = givesWayAt / Math.abs(gap);
  return { gap, hold, cost: givesWayAt ** 2 * (1 - 2 * Math.log(hold)) };
}
