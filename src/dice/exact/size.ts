// How large an exact answer will be and how much work it will take, told before any of it is done.

import { isDense } from "./odds.ts";

export interface Size {
  /** Bounds on the values. */
  min: number;
  max: number;
  /** Every value is a whole number over this; Infinity where no such number is known. */
  denominator: number;
  /** At most how many different values there are. */
  totals: number;
  /** The bits in a weight. */
  bits: number;
  /** The work of solving it and its parts. */
  steps: number;
}

/** A size whose `totals` is no more than its bounds have room for, and whose `steps` include listing them. */
export function sized(size: Size): Size {
  const room = size.min === size.max ? 1 : Math.floor((size.max - size.min) * size.denominator + 1.5);
  const totals = Math.min(size.totals, room);
  const each = (size.denominator === 1 ? 6 : 25) + size.bits / 200;
  return { ...size, totals, steps: size.steps + totals * each };
}

/** The steps in multiplying two weights and adding the product to a third. Long ones multiply in less than square time. */
export function productSteps(bitsA: number, bitsB: number): number {
  const [shorter, longer] = [Math.min(bitsA, bitsB), Math.max(bitsA, bitsB)];
  return 1 + longer / 1500 + (longer * Math.min(shorter, 50 * Math.sqrt(shorter))) / 300_000;
}

export function commonDenominator(a: number, b: number): number {
  if (a * b > Number.MAX_SAFE_INTEGER) return Infinity;
  return a % b === 0 ? a : b % a === 0 ? b : a * b;
}

/** Two rolls taken pair by pair, to give values within the bounds and of the denominator in `result`. */
export function pairedSize(a: Size, b: Size, result: Pick<Size, "min" | "max" | "denominator">): Size {
  const pairs = a.totals * b.totals;
  const each = productSteps(a.bits, b.bits) + (result.denominator === 1 ? 2 : 10);
  return sized({ ...result, totals: pairs, bits: a.bits + b.bits, steps: a.steps + b.steps + pairs * each });
}

export function sumSize(a: Size, b: Size): Size {
  const denominator = commonDenominator(a.denominator, b.denominator);
  const paired = pairedSize(a, b, { min: a.min + b.min, max: a.max + b.max, denominator });
  const length = paired.max - paired.min + 2;
  if (denominator !== 1 || !isDense(a.totals * b.totals, length)) return paired;
  return sized({ ...paired, steps: a.steps + b.steps + length * (10 + paired.bits / 8) });
}

export const negatedSize = (size: Size): Size => sized({ ...size, min: -size.max, max: -size.min });
