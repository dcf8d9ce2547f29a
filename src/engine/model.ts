import type { Rng } from "../dice/rng.ts";
import type { RowName } from "./blame.ts";
import { InputError } from "./errors.ts";
import type { Question } from "./kind.ts";
import type { Pace } from "./pace.ts";
import type { Distribution, Estimate, Metric, Row } from "./result.ts";
import type { Tally } from "./tally.ts";

/** A model made ready for one set of parameters. */
export interface Player<Name extends string = string> {
  /**
   * Plays one trial and writes each metric into `out`, where all start at 0; a probability is 0 or 1.
   * The model's `extraMetrics` go into `extra`, in order. It allocates nothing.
   */
  trial(rng: Rng, out: Record<Name, number>, extra: Float64Array): void;
  /** A faster way to the same tally as `rng.start(n)` and `trial` for `count` trials from trial `from`. */
  block?(rng: Rng, from: number, count: number, tally: Tally): void;
  /** Set if `block` tallies only small whole numbers. It can then be called in parts, to show progress. */
  talliesWholeNumbers?: boolean;
}

export interface FullSolution<Name extends string = string> {
  metrics: Record<Name, number>;
  distributions?: Record<string, Distribution>;
}

/** The exact value of each metric, extra ones included: alone, or with distributions. */
export type Solution<Name extends string = string> = Record<Name, number> | FullSolution<Name>;

/** One trial told roll by roll. Further keys (a battle's frames) are for the kind's report to draw. */
export interface Narration {
  lines: string[];
  [more: string]: unknown;
}

/** One kind of trial in one game. It needs `prepare`, `exact` or both. */
export interface Model<Params = unknown, Name extends string = string, Details = object> extends Question<Params> {
  metrics: Record<Name, Metric>;
  /** Metrics that depend on the parameters, such as each hero's own risk. */
  extraMetrics?(params: Params): Record<string, Metric>;
  /** Distributions to record, each with the metric whose values it counts. */
  distributions?: Record<string, NoInfer<Name>>;
  prepare?(params: Params): Player<NoInfer<Name>>;
  /** For an analysis that wants a few trials each of very many cases, where a row for each would cost more than its trials. */
  playBatch?(batch: unknown, pace?: Pace): Float64Array;
  exact?(params: Params): Solution<NoInfer<Name>>;
  /** How many states `exact` would visit; Infinity where it cannot solve. Taken as 1 if not given. */
  states?(params: Params): number;
  /** Tells the trial that `trial` plays on the same `rng`. */
  narrate?(params: Params, rng: Rng): string[] | Narration;
  /** Words for a row, such as a verdict. */
  labels?(metrics: Record<NoInfer<Name>, Estimate>, params: Params): Record<string, string>;
  details?(params: Params, row: Row): Details;
  notes?(params: Params): string[];
  /** Notes for which it may play the first `trials` trials again. oddsmith gives a user's model one that finds its slips. */
  doubts?(params: Params, trials: number, row: RowName & { seed: number }): string[];
  /** The URL of the file that a worker must load to find the model. Built-in kinds need none. */
  module?: string;
}

/** Declares a model. It then has sweeps, threads, intervals, reports, `expect` and `diff`. */
export function defineModel<Params, Name extends string, Details extends object = object>(
  model: Model<Params, Name, Details>,
): Model<Params, Name, Details> {
  if (!model.kind || !model.schema || !Object.keys(model.metrics ?? {}).length || !(model.prepare || model.exact)) {
    throw new InputError("defineModel needs a kind, a schema, at least one metric, and prepare or exact.");
  }
  if (model.revision !== undefined && !Number.isInteger(model.revision))
    throw new InputError("A model's revision must be a whole number, such as 2.");
  for (const [name, { type }] of Object.entries<Metric>(model.metrics)) {
    if (type !== "probability" && type !== "mean" && type !== "value") {
      throw new InputError(`The metric "${name}" needs a type: probability, mean or value.`);
    }
  }
  return model;
}

/** Joining many metrics is slow and is asked for with every piece of a job, so a model may give the same extras again. */
const joined = new WeakMap<object, Record<"own" | "all", Record<string, Metric>>>();

/** A model's metrics for these parameters, in the order that tallies keep them. */
export function metricsOf(model: Model, params: unknown): Record<string, Metric> {
  const extra = model.extraMetrics?.(params);
  if (!extra) return model.metrics;
  let known = joined.get(extra);
  if (known?.own !== model.metrics) {
    known = { own: model.metrics, all: { ...model.metrics, ...extra } };
    joined.set(extra, known);
  }
  return known.all;
}
