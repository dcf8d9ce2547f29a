// Finds the values of one number that bring a metric to a target. Every candidate is tried, because
// a search that assumed a steady rise would miss a second answer: roughly at first, and then at full
// precision wherever the target could be near.

import { answerScenario } from "../../engine/answer-scenario.ts";
import { InputError } from "../../engine/errors.ts";
import type { Host } from "../../engine/host.ts";
import { isFlat } from "../../engine/intervals.ts";
import type { Estimate, Result, Row } from "../../engine/result.ts";
import type { Scenario } from "../../engine/scenario.ts";
import type { Goal } from "../../engine/settings.ts";
import { unknownWord } from "../../engine/suggest.ts";
import { describeRow } from "../../report/charts/rows-chart.ts";
import { someOf } from "../../report/figures.ts";
import { playAgain } from "../play-again.ts";
import { leadingMetric, subjectsOf } from "./subjects.ts";

const ROUGH_TRIALS = 2048;
/** A rough figure is played again if the target is within this many half-widths: about 4.5 standard errors. */
const DOUBT = 2.3;

/** One place where the metric meets the target. */
export interface Meeting {
  /** `at`: every value from `from` to `to` is on the target, within its interval. `between`: it is passed between the two. */
  how: "at" | "between";
  from: number;
  to: number;
  /** The value whose figure is closest to the target. */
  nearest: number;
}

export interface SolveDetails {
  solve: {
    for: string;
    metric: string;
    target: number;
    /** One for each mix of the other params. With no meeting, `nearest` is the best that can be done. */
    answers: { params: Row["params"]; meetings: Meeting[]; nearest: number }[];
  };
}

interface Tried {
  at: number;
  estimate: Estimate;
}

/** −1 below the target, 1 above it, 0 if the interval, widened so many times, holds it. */
function sideOf({ value, low, high }: Estimate, target: number, widened = 1): number {
  const slack = 1e-12;
  if (value + (high - value) * widened < target - slack) return -1;
  return value - (value - low) * widened > target + slack ? 1 : 0;
}

function nearestOf(tried: readonly Tried[], target: number): number {
  const gap = ({ estimate }: Tried): number => Math.abs(estimate.value - target);
  return tried.reduce((best, each) => (gap(each) < gap(best) ? each : best)).at;
}

export function meetingsOf(tried: readonly Tried[], target: number): Meeting[] {
  const sides = tried.map(({ estimate }) => sideOf(estimate, target));
  const meeting = (how: Meeting["how"], first: number, last: number): Meeting => ({
    how,
    from: tried[first].at,
    to: tried[last].at,
    nearest: nearestOf(tried.slice(first, last + 1), target),
  });
  const meetings: Meeting[] = [];
  for (let i = 0; i < tried.length; i++) {
    const first = i;
    while (sides[first] === 0 && sides[i + 1] === 0) i++;
    if (sides[first] === 0) meetings.push(meeting("at", first, i));
    else if (sides[i + 1] === -sides[i]) meetings.push(meeting("between", i, i + 1));
  }
  return meetings;
}

/** The simulated rows that could be on the target, their neighbours on either side of it, and the nearest. */
function doubtful(rows: readonly Row[], metric: string, target: number): Row[] {
  const sides = rows.map((row) => sideOf(row.metrics[metric], target, DOUBT));
  const isEdge = (i: number): boolean =>
    [sides[i - 1], sides[i + 1]].some((side) => side !== undefined && side !== sides[i]);
  const nearest = nearestOf(
    rows.map((row, at) => ({ at, estimate: row.metrics[metric] })),
    target,
  );
  return rows.filter((row, i) => row.method === "simulate" && (sides[i] === 0 || isEdge(i) || i === nearest));
}

export async function solveFor(scenario: Scenario, goal: Goal, host: Host): Promise<Result> {
  const { settings } = scenario;
  const trials = Math.min(ROUGH_TRIALS, settings.trials ?? Infinity);
  host.onStage?.("Trying every value");
  const rough = await answerScenario({ ...scenario, settings: { ...settings, trials } }, host);
  const { for: path, metric = leadingMetric(rough), target } = goal;
  if (!Object.hasOwn(rough.metrics, metric)) {
    const reason = unknownWord(metric, `a metric of ${rough.kind}`, Object.keys(rough.metrics));
    throw new InputError(reason, { path: ["solve", "metric"] });
  }
  if (rough.metrics[metric].type === "probability" && (target < 0 || target > 1)) {
    throw new InputError(`${target} is not a chance. Write ${target}% or ${target / 100}.`, {
      path: ["solve", "target"],
    });
  }

  const measured = rough.rows.filter((row) => metric in row.metrics);
  const again = subjectsOf(measured, path).flatMap(({ rows }) => doubtful(rows, metric, target));
  host.onStage?.("Trying the nearest values again");
  const closer = await playAgain(scenario, measured, new Set(again), host);
  // If a figure that seemed never to vary now does, the rough trials missed a rare event, and may have in every row.
  const hasMissed = measured.some((row, i) => isFlat(row, metric) && !isFlat(closer[i], metric));
  const flat = closer.filter((row, i) => hasMissed && isFlat(row, metric) && !again.includes(measured[i]));
  const rows = flat.length > 0 ? await playAgain(scenario, closer, new Set(flat), host) : closer;

  const answers = subjectsOf(rows, path).map((subject) => {
    const tried = subject.rows.map((row) => ({ at: Number(row.params[path]), estimate: row.metrics[metric] }));
    return { params: subject.params, meetings: meetingsOf(tried, target), nearest: nearestOf(tried, target) };
  });
  const details: SolveDetails = { solve: { for: path, metric, target, answers } };
  const lacking = subjectsOf(rough.rows, path).filter(({ rows }) => !rows.some((row) => metric in row.metrics));
  const cases = someOf(lacking.map(({ rows: [row], params }) => describeRow(row, Object.keys(params))));
  const notes = cases ? [...rough.notes, `These have no ${metric}, and are left out: ${cases}.`] : rough.notes;
  return { ...rough, rows, details: { ...details }, notes };
}
