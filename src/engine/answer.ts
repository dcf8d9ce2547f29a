// Answers a model for many sets of parameters: exactly where it can, by simulation where it must.

import { blaming, faultIn } from "./blame.ts";
import { fixedPlan, precisionPlan, trialsForPrecision } from "./blocks.ts";
import { InputError } from "./errors.ts";
import type { Host } from "./host.ts";
import { checkLimit, grouped, LIMITS } from "./limits.ts";
import { type FullSolution, type Model, metricsOf, type Solution } from "./model.ts";
import { exactRow, type Row } from "./result.ts";
import { RowTotals } from "./row-totals.ts";
import type { Settings } from "./settings.ts";
import { simulate } from "./simulate.ts";

/** One row to answer. `params` is what the model's schema gives. Rows share their dice unless they name a seed. */
export interface Case<Params = unknown> {
  params: Params;
  seed?: number;
  trials?: number;
}

function isSolved(model: Model, params: unknown, method: Settings["method"]): boolean {
  if (method === "simulate" && model.prepare) return false;
  const states = model.exact ? (model.states?.(params) ?? 1) : Infinity;
  if (method === "auto" && model.prepare) return states <= LIMITS.autoStates;
  if (states <= LIMITS.exactStates) return true;
  const why =
    states === Infinity
      ? `this ${model.kind} has no exact solver`
      : `this ${model.kind} has ${grouped(states)} states, past the limit of ${grouped(LIMITS.exactStates)}`;
  throw new InputError(`${why}.${model.prepare ? " Use auto or simulate." : ""}`, { path: ["method"] });
}

function solve(model: Model, params: unknown): Row {
  const solution: Solution =
    blaming(
      model,
      () => "in exact",
      () => model.exact?.(params),
    ) ?? {};
  const { metrics: given, distributions = {} } = (
    typeof solution.metrics === "object" ? solution : { metrics: solution }
  ) as FullSolution;
  const figures = Object.entries(metricsOf(model, params)).map(([name, { type }]) => {
    const value = given[name];
    if (!Number.isFinite(value))
      throw faultIn(model, `The exact of model "${model.kind}" gave ${value} for "${name}".`);
    // Rounding error must not take a probability past 0 or 1; adding 0 turns −0 into 0.
    return [name, (type === "probability" ? Math.min(1, Math.max(0, value)) : value) + 0];
  });
  return { ...exactRow({}, Object.fromEntries(figures)), distributions };
}

/** A row for each case, in order, with empty `params` for the caller to fill. */
export async function answerRows<Params, Name extends string>(
  typedModel: Model<Params, Name>,
  cases: readonly Case<Params>[],
  settings: Settings,
  host: Host,
): Promise<Row[]> {
  const model = typedModel as Model;
  const { precision } = settings;
  const byPrecision = new Set<RowTotals>();
  const totals = cases.map(({ params, seed = settings.seed, trials = settings.trials }, i) => {
    if (isSolved(model, params, settings.method)) return undefined;
    const row = new RowTotals(model, params, seed, trials ? fixedPlan(trials) : precisionPlan(precision), i + 1);
    if (!trials) byPrecision.add(row);
    return row;
  });
  const simulated = totals.filter((row) => row !== undefined);
  checkLimit(
    simulated.reduce((sum, row) => sum + row.plan.trials, 0),
    LIMITS.totalTrials,
    "trials in all rows",
  );
  await simulate(model, simulated, (row) => row.isWithin(precision), host);

  const rows: Row[] = [];
  let points = 0;
  let rested = performance.now();
  for (const [i, { params }] of cases.entries()) {
    const played = totals[i];
    const row: Row = played
      ? {
          params: {},
          method: "simulate",
          trials: played.trials,
          metrics: played.estimates(),
          labels: {},
          distributions: played.distributions(),
        }
      : solve(model, params);
    if (
      played &&
      byPrecision.has(played) &&
      played.trials < trialsForPrecision(precision) &&
      !played.isWithin(precision)
    ) {
      row.capped = true;
    }
    row.labels = model.labels?.(row.metrics, params) ?? {};
    rows.push(row);
    if (!played) for (const { points: listed } of Object.values(row.distributions)) points += listed.length;
    checkLimit(points, LIMITS.exactPoints, "values in the rows' distributions");
    // A long run of exact rows must let Ctrl-C and cancellation through.
    if (performance.now() - rested > 100) {
      await new Promise((resume) => setTimeout(resume));
      host.signal?.throwIfAborted();
      if (!played) host.onProgress?.(i + 1, cases.length);
      rested = performance.now();
    }
  }
  return rows;
}
