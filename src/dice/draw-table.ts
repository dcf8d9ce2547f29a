// Turns 32 random bits into one of several weighted outcomes, by a guide table over the cumulative
// weights (Chen and Asau, 1974). Higher bits never give an earlier outcome, so two tables drawn from
// on the same bits agree as far as they can, which is what makes paired comparisons tight.

const GUIDE_BITS = 8;
const GUIDE_SIZE = 1 << GUIDE_BITS;

export interface DrawTable {
  /** For each outcome, the highest signed draw that gives it or an earlier one. */
  readonly limits: Int32Array;
  /** For each value of a draw's top bits, the first outcome that it could give. */
  readonly guide: Int32Array;
}

/** A table in which each outcome's probability is within 2^-32 of its share of the weights. */
export function drawTable(weights: ArrayLike<number>): DrawTable {
  const limits = new Int32Array(weights.length);
  const guide = new Int32Array(GUIDE_SIZE);
  let total = 0;
  for (let i = 0; i < weights.length; i++) total += weights[i];
  let below = 0;
  let cell = 0;
  for (let i = 0; i < weights.length; i++) {
    below += weights[i];
    const limit = Math.round((below / total) * 2 ** 32) - 2 ** 31 - 1;
    // A leading outcome of no weight has a limit under the 32-bit range, but the guide starts past it.
    limits[i] = Math.max(limit, -(2 ** 31));
    while (cell < GUIDE_SIZE && (cell - GUIDE_SIZE / 2) << (32 - GUIDE_BITS) <= limit) guide[cell++] = i;
  }
  return { limits, guide };
}

/** The index of the outcome that `bits` (from `rng.next()`) give. */
export function draw(table: DrawTable, bits: number): number {
  let outcome = table.guide[(bits >> (32 - GUIDE_BITS)) + GUIDE_SIZE / 2];
  while (bits > table.limits[outcome]) outcome++;
  return outcome;
}

/** The same by bisection of the `limits` alone: quicker where many small tables take turns, whose guides would not stay in the cache. */
export const drawUnguided = (limits: Int32Array, bits: number): number => {
  let outcome = 0;
  for (let left = limits.length; left > 1; left -= left >> 1)
    outcome += (left >> 1) & -(bits > limits[outcome + (left >> 1) - 1]);
  return outcome;
};
