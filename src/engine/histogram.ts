import { LIMITS } from "./limits.ts";
import type { Distribution } from "./result.ts";

/** Whole values below this are counted in an array, which is all that most models need. */
const DENSE = 256;
const DIGITS = 13;

/** How often each value came up, in bounded memory. */
export class Histogram {
  private dense: number[] = [];
  private sparse = new Map<number, number>();

  add(value: number, times: number): void {
    if ((value & (DENSE - 1)) === value) {
      while (this.dense.length <= value) this.dense.push(0);
      this.dense[value] += times;
      return;
    }
    this.sparse.set(value, (this.sparse.get(value) ?? 0) + times);
    // Keeping the lowest values gives the same outcome in whatever order trials arrive.
    if (this.sparse.size > 2 * LIMITS.distributionPoints) this.sparse = new Map(lowest([...this.sparse]));
  }

  /** Adds what another histogram's `pack` gave. */
  merge(packed: readonly number[]): void {
    for (let i = 0; i < packed.length; i += 2) this.add(packed[i], packed[i + 1]);
  }

  /** Value, count, value, count…: a form that is cheap to send between threads. */
  pack(): number[] {
    const packed: number[] = [];
    for (const [value, count] of this.counts()) packed.push(value, count);
    return packed;
  }

  distribution(trials: number): Distribution {
    const joined = new Map<number, number>();
    let listed = 0;
    for (const [value, count] of this.counts()) {
      // Sums of fractions differ in their last digits by the order of adding.
      const tidied = Number.isInteger(value) ? value : Number(value.toPrecision(DIGITS));
      joined.set(tidied, (joined.get(tidied) ?? 0) + count);
      listed += count;
    }
    return { points: [...joined].map(([value, count]) => [value, count / trials]), tail: (trials - listed) / trials };
  }

  private counts(): [number, number][] {
    const counts: [number, number][] = [];
    for (let value = 0; value < this.dense.length; value++)
      if (this.dense[value]) counts.push([value, this.dense[value]]);
    return this.sparse.size ? lowest([...counts, ...this.sparse]) : counts;
  }
}

function lowest(counts: [number, number][]): [number, number][] {
  return counts.sort((a, b) => a[0] - b[0]).slice(0, LIMITS.distributionPoints);
}
