import type { Tally } from "../../../engine/tally.ts";

const SIZE = 64;

/** Counts a metric's whole values through a block, so that the tally is told of each value only once. */
export class Counts {
  private readonly counts = new Int32Array(SIZE);
  /** The bits of every value counted, which bounds them from above without a branch. */
  private seen = 0;
  private readonly metrics: readonly number[];

  /** `metrics` are the numbers, in a tally, of the metrics that take the value. */
  constructor(...metrics: number[]) {
    this.metrics = metrics;
  }

  add(value: number, tally: Tally): void {
    if (value < SIZE) {
      this.counts[value]++;
      this.seen |= value;
    } else this.report(value, 1, tally);
  }

  flush(tally: Tally): void {
    for (let value = 0; value <= this.seen; value++) {
      if (this.counts[value] > 0) this.report(value, this.counts[value], tally);
      this.counts[value] = 0;
    }
    this.seen = 0;
  }

  private report(value: number, times: number, tally: Tally): void {
    for (let i = 0; i < this.metrics.length; i++) tally.add(this.metrics[i], value, times);
  }
}
