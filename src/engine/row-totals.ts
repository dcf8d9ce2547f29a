// Folds a row's blocks, in order, into its estimates.

import type { RowName } from "./blame.ts";
import { blockStart, LANES, type Plan } from "./blocks.ts";
import { Histogram } from "./histogram.ts";
import { halfWidth, stableMeanInterval, wilson } from "./intervals.ts";
import type { Piece } from "./job.ts";
import { type Model, metricsOf } from "./model.ts";
import { Moments } from "./moments.ts";
import { type Distribution, type Estimate, exactly, type Metric } from "./result.ts";

/** A metric's mean in each lane. Two estimates with the same `trials` key were made from the same dice. */
export interface Lanes {
  trials: string;
  means: number[];
}

// Kept beside the estimate rather than in it: a Result stays small, and pairing follows an estimate
// into whatever row an analysis puts it.
const sources = new WeakMap<Estimate, Pick<PlannedRow, "seed" | "plan"> & Pick<RowTotals, "blocks" | "sums">>();

/** The lanes behind an estimate that was simulated in this process, from at least one trial a lane. */
export function lanesOf(estimate: Estimate): Lanes | undefined {
  const source = sources.get(estimate);
  if (!source) return undefined;
  const { seed, plan, blocks, sums } = source;
  const counts = new Array<number>(LANES).fill(0);
  for (let block = 0; block < blocks; block++)
    counts[block % LANES] += blockStart(plan, block + 1) - blockStart(plan, block);
  const means = counts.map((count, lane) => sums[lane] / count);
  return { trials: `${seed}/${blockStart(plan, blocks)}/${blocks}`, means };
}

/** With fewer wins or losses than this, a score's own scatter is no guide to its error. */
const FEW_WINS = 30;

export interface PlannedRow {
  params: unknown;
  seed: number;
  plan: Plan;
  /** Its place among the rows, from 1. */
  number: number;
  name?: RowName;
}

export class RowTotals {
  readonly planned: PlannedRow;
  /** Blocks folded so far. */
  blocks = 0;
  private readonly model: Model;
  private readonly names: string[];
  private readonly types: Metric["type"][];
  private readonly areScores: boolean[];
  private readonly squares: number[];
  /** For metric m, its sum in lane l at m × LANES + l. */
  readonly sums: number[];
  private readonly histograms = new Map<string, Histogram>();
  private readonly moments: (Moments | undefined)[];

  constructor(model: Model, planned: PlannedRow) {
    this.model = model;
    this.planned = planned;
    const metrics = metricsOf(model, planned.params);
    this.names = Object.keys(metrics);
    this.types = this.names.map((name) => metrics[name].type);
    this.areScores = this.names.map((name) => metrics[name].isScore === true);
    this.squares = this.names.map(() => 0);
    this.moments = this.types.map((type) => (type === "mean" ? new Moments() : undefined));
    this.sums = new Array<number>(this.names.length * LANES).fill(0);
    const counted = Object.values(model.distributions ?? {});
    for (const name of this.names) if (counted.includes(name)) this.histograms.set(name, new Histogram());
  }

  get trials(): number {
    return blockStart(this.planned.plan, this.blocks);
  }

  /** Adds the row's next piece, whose totals start at `offset`. Returns the offset of the piece after it. */
  fold({ plan, from, to }: Piece, totals: Float64Array, offset: number, histograms: number[][]): number {
    const { sums, squares, moments } = this;
    let at = offset;
    for (let block = from; block < to; block++) {
      const trials = blockStart(plan, block + 1) - blockStart(plan, block);
      for (let m = 0; m < squares.length; m++) {
        sums[m * LANES + (block % LANES)] += totals[at++];
        squares[m] += totals[at++];
        moments[m]?.add(trials, totals[at++], totals[at++], totals[at++]);
      }
    }
    let i = 0;
    for (const histogram of this.histograms.values()) histogram.merge(histograms[i++]);
    this.blocks = to;
    return at;
  }

  /** Whether there are probabilities among the metrics, and all are within `precision`. */
  isWithin(precision: number): boolean {
    const chances = [...this.types.keys()].filter((m) => this.types[m] === "probability");
    return chances.length > 0 && chances.every((m) => halfWidth(this.estimate(m)) <= precision);
  }

  estimates(): Record<string, Estimate> {
    const estimates: Record<string, Estimate> = {};
    const { blocks } = this;
    const { seed, plan } = this.planned;
    for (const [m, name] of this.names.entries()) {
      estimates[name] = this.estimate(m);
      // The row may be played on after these estimates are taken.
      if (blocks >= LANES)
        sources.set(estimates[name], { seed, plan, blocks, sums: this.sums.slice(m * LANES, (m + 1) * LANES) });
    }
    return estimates;
  }

  distributions(): Record<string, Distribution> {
    const distributions: Record<string, Distribution> = {};
    for (const [name, metric] of Object.entries(this.model.distributions ?? {})) {
      const histogram = this.histograms.get(metric);
      if (histogram) distributions[name] = histogram.distribution(this.trials);
    }
    return distributions;
  }

  private estimate(m: number): Estimate {
    let sum = 0;
    for (let lane = 0; lane < LANES; lane++) sum += this.sums[m * LANES + lane];
    const isNearAnEnd = this.areScores[m] && Math.min(sum, this.trials - sum) < FEW_WINS;
    if (this.types[m] === "probability" || isNearAnEnd) return wilson(sum, this.trials);
    const moments = this.moments[m];
    return moments ? stableMeanInterval(sum, this.squares[m], moments) : exactly(sum / this.trials);
  }
}
