// Answers a model for many sets of parameters: exactly where it can, by simulation where it must.

import { blaming, faultIn, type RowName } from "./blame.ts";
import { fixedPlan, precisionPlan, trialsForPrecision } from "./blocks.ts";
import { eachRow } from "./each-row.ts";
import { InputError } from "./errors.ts";
import { Forecast, spreadOrder } from "./forecast.ts";
import type { Host } from "./host.ts";
import { checkLimit, grouped, LIMITS } from "./limits.ts";
import { type FullSolution, type Model, metricsOf, type Solution } from "./model.ts";
import { exactRow, type Row } from "./result.ts";
import type { PlannedRow, RowTotals } from "./row-totals.ts";
import type { Settings } from "./settings.ts";
import { simulate } from "./simulate.ts";

/** One row to answer. `params` is what the model's schema gives. Rows share their dice unless they name a seed. */
export interface Case<Params = unknown> extends RowName {
  params: Params;
  seed?: number;
  trials?: number;
}

/** The states of a row that is to be solved; undefined if it is to be simulated. */
export function statesToSolve(model: Model, params: unknown, method: Settings["method"]): number | undefined {
  if (method === "simulate" && model.prepare) return undefined;
  const states = model.exact ? (model.states?.(params) ?? 1) : Infinity;
  if (method === "auto" && model.prepare) return states <= LIMITS.autoStates ? states : undefined;
  if (states <= LIMITS.exactStates) return states;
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
    const isPastEnds = type === "probability" && Math.abs(value - 0.5) > 0.5 + 1e-6;
    if (!Number.isFinite(value) || isPastEnds) {
      const wanted = isPastEnds ? " A probability is from 0 to 1." : "";
      throw faultIn(model, `The exact of model "${model.kind}" gave ${value} for "${name}".${wanted}`);
    }
    // Rounding error must not take a probability past 0 or 1; adding 0 turns −0 into 0.
    return [name, (type === "probability" ? Math.min(1, Math.max(0, value)) : value) + 0];
  });
  return { ...exactRow({}, Object.fromEntries(figures)), distributions };
}

export const LISTED = "values in their distributions";

/** How many values a row's distributions list. */
export function listedIn({ distributions }: Row): number {
  return Object.values(distributions).reduce((sum, { points }) => sum + points.length, 0);
}

function simulatedRow(played: RowTotals, isCapped: boolean): Row {
  const [metrics, distributions] = [played.estimates(), played.distributions()];
  const row: Row = { params: {}, method: "simulate", trials: played.trials, metrics, labels: {}, distributions };
  return isCapped ? { ...row, capped: true } : row;
}

/**
 * A row for each case, in order, with empty `params` for the caller to fill. Rows are answered in `spreadOrder`,
 * so that the first few tell the time and the memory that all will take.
 */
export async function answerRows<Params, Name extends string>(
  typedModel: Model<Params, Name>,
  cases: readonly Case<Params>[],
  settings: Settings,
  host: Host,
): Promise<Row[]> {
  const model = typedModel as Model;
  const { precision } = settings;
  const exact: number[] = [];
  const planned: PlannedRow[] = [];
  let [allStates, allTrials] = [0, 0];
  let largest = { i: 0, states: -1 };
  for (const i of spreadOrder(cases.length)) {
    const { params, labels, flags, seed = settings.seed, trials = settings.trials } = cases[i];
    const states = statesToSolve(model, params, settings.method);
    const plan = trials ? fixedPlan(trials) : precisionPlan(precision);
    if (states === undefined) planned.push({ params, seed, plan, number: i + 1, name: { labels, flags } });
    else exact.push(i);
    if (states !== undefined && states > largest.states) largest = { i, states };
    allStates += states ?? 0;
    allTrials += states === undefined ? plan.trials : 0;
  }
  checkLimit(allStates, LIMITS.totalStates, "states to solve in all rows");
  checkLimit(allTrials, LIMITS.totalTrials, "trials in all rows");

  const rows = new Array<Row>(cases.length);
  const solved = new Forecast(exact.length, LIMITS.exactPoints, LISTED);
  await eachRow("Solving", exact.length, host, (n) => {
    // The largest row is the likeliest to be past a limit of the model's own, which must not be met last.
    rows[largest.i] ??= solve(model, cases[largest.i].params);
    rows[exact[n]] ??= solve(model, cases[exact[n]].params);
    solved.add(listedIn(rows[exact[n]]));
  });

  const played = new Forecast(planned.length, LIMITS.simulatedPoints, LISTED);
  let forecast = 0;
  const onEnd = (row: RowTotals): void => {
    const at = row.planned.number - 1;
    const isByPrecision = !(cases[at].trials ?? settings.trials);
    const isCapped = isByPrecision && row.trials < trialsForPrecision(precision) && !row.isWithin(precision);
    rows[at] = simulatedRow(row, isCapped);
    // Rows end in an order that depends on the threads, which a refusal must not.
    while (forecast < planned.length && rows[planned[forecast].number - 1])
      played.add(listedIn(rows[planned[forecast++].number - 1]));
  };
  await simulate(model, planned, (row) => row.isWithin(precision), onEnd, host);

  for (const [i, row] of rows.entries()) row.labels = model.labels?.(row.metrics, cases[i].params) ?? {};
  return rows;
}
