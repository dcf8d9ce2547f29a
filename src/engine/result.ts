// The Result: everything that a run found, as plain JSON. Every output is drawn from it alone.

/** The version of the Result format that this release writes. */
export const RESULT_FORMAT = 1;

export type Scalar = string | number | boolean;

export interface Metric {
  label: string;
  /** A `probability` is the mean of a 0 or 1, a `mean` that of any number, a `value` a plain figure. */
  type: "probability" | "mean" | "value";
  /** For axis titles: "HP", "rounds". A mean or value with unit "%" is a share of 1, shown as a percentage. */
  unit?: string;
  /** Of a percentage that is no part of a whole, and so may be over 100%. */
  isRatio?: true;
  /** Of a mean of values from 0 to 1. Near either end it gets a probability's interval. */
  isScore?: true;
}

/** A figure with its 95% interval. An exact one has `low` = `high` = `value`. */
export interface Estimate {
  value: number;
  low: number;
  high: number;
}

export interface Distribution {
  /** [value, probability], by rising value. */
  points: [number, number][];
  /** The probability beyond the listed points. */
  tail: number;
}

export interface Row {
  params: Record<string, Scalar>;
  /** `records` marks an estimate from games that were given, whoever played them. */
  method: "exact" | "simulate" | "records";
  /** 0 in an exact row. */
  trials: number;
  /** Set when the limit on trials came before the precision asked for. */
  capped?: true;
  /** Set on an exact row that also holds plain figures read off simulated ones. */
  seeded?: true;
  metrics: Record<string, Estimate>;
  labels: Record<string, string>;
  distributions: Record<string, Distribution>;
}

/** A choice that oddsmith makes where a rulebook is silent. */
export interface Ruling {
  name: string;
  /** Several values, joined by commas, when a sweep varies it. */
  value: string;
  meaning: string;
  /**
   * A game raises this when the same value comes to be played differently, to above any number that the ruling has
   * had. Left out, it is 0. In a sweep it is the highest among the values.
   */
  revision?: number;
}

/** A ruling as a kind gives it. With `alternatives`, `eachRuling` can try them under the scenario's `rulings`. */
export interface OpenRuling extends Ruling {
  alternatives?: string[];
}

/** An input row that was skipped. */
export interface Problem {
  file: string;
  line: number;
  reason: string;
  /** What the row was called, if that could be read. */
  name?: string;
  /** Set on a row of totals, the one kind that loses no data when it is skipped. */
  code?: "totals";
  /** Set where this stands for several rows that were skipped for one cause: each of them. */
  rows?: Problem[];
}

/** How many rows some problems stand for. */
export function rowsSkipped(problems: readonly Problem[]): number {
  return problems.reduce((sum, { rows }) => sum + (rows?.length ?? 1), 0);
}

/** What was said of one key's files. A Result's scenario has them inlined, so running it again could not tell. */
export interface Remarks {
  /** The files in which rows were skipped. */
  skippedIn: string[];
  notes: string[];
}

/** The outcome of one `expect` bound on one row. */
export interface Expectation {
  metric: string;
  min?: number;
  max?: number;
  params: Record<string, Scalar>;
  status: "passed" | "failed" | "undecided";
  value: number;
  low: number;
  high: number;
  trials: number;
  message: string;
}

export interface Result<Details = Record<string, unknown>> {
  format: typeof RESULT_FORMAT;
  kind: string;
  /** Set if `kind` names the user's own model, in place of a built-in kind of that name. */
  ownKind?: true;
  title: string;
  /** Normalised: defaults and rulings filled in, files inlined. It can be run again as it stands. */
  scenario: Record<string, unknown>;
  metrics: Record<string, Metric>;
  rows: Row[];
  /** Typed by kind. In a sweep, `details.sweep` lists each point's `params` and `details`. */
  details: Details;
  expectations: Expectation[];
  problems: Problem[];
  notes: string[];
  rulings: Ruling[];
  /** That of the kind's rules, if they have ever been corrected. */
  revision?: number;
  /** If this was run from a saved Result, or compares one: the rulings, or "the rules", whose `revision` is no longer the one saved. */
  revised?: string[];
  /** What the reading of files left among `problems` and `notes`, by the key that named them. */
  reading?: Record<string, Remarks>;
  /** The scenario's file, relative to where it was run. */
  source?: string;
  /** The shell command that repeats the run. */
  command?: string;
}

/** An interface as a plain record, so that a Result with those details is still a `Result`. */
export type Plain<Details> = [keyof Details] extends [never]
  ? Record<string, unknown>
  : { [Key in keyof Details]: Details[Key] };

/** The Result of a kind with these details: those of its one point, or of each point of a sweep. */
export type ResultOf<Details> = Result<Plain<Details> | { sweep: { params: Row["params"]; details: Details }[] }>;

/** Whether a Result tells one trial. A model's own details may have a key `replay` too, so that alone does not show it. */
export function isReplay({ rows, metrics, details }: Result<object>): boolean {
  const { lines, trial } = Object("replay" in details && details.replay);
  const isOneTrial =
    rows.length === 1 && rows[0].trials === 1 && Object.values(metrics).every(({ type }) => type === "value");
  return isOneTrial && Array.isArray(lines) && typeof trial === "number";
}

/** Each point's params and details, whether or not the Result is swept. One that a program made may have no details. */
export function pointsOf<Details extends object>({
  details,
}: ResultOf<Details>): { params: Row["params"]; details: Details }[] {
  if (!details) return [];
  return "sweep" in details && Array.isArray(details.sweep)
    ? details.sweep
    : [{ params: {}, details: details as Details }];
}

/** The `warnings` among its details, which stand beside a headline. A user's own model may keep anything under that name. */
export function warningsIn(result: Result): string[] {
  const all = pointsOf(result).flatMap((point) => point?.details?.warnings);
  return [...new Set(all)].filter((warning) => typeof warning === "string");
}

export function exactly(value: number): Estimate {
  return { value, low: value, high: value };
}

/** A row of plain figures. */
export function exactRow(params: Row["params"], figures: Record<string, number>, labels: Row["labels"] = {}): Row {
  const metrics = Object.fromEntries(Object.entries(figures).map(([name, value]) => [name, exactly(value)]));
  return { params, method: "exact", trials: 0, metrics, labels, distributions: {} };
}

/** A row of figures that were fitted to so many games. */
export function recordsRow(params: Row["params"], trials: number, metrics: Row["metrics"]): Row {
  return { params, method: "records", trials, metrics, labels: {}, distributions: {} };
}
