// The report of a kind that has no presenter of its own, and the parts that others build on.

import type { Metric, Result, Row } from "../engine/result.ts";
import { axesOf, otherDistributionCharts, rowsChart } from "./charts/rows-chart.ts";
import { circumstances, type OwnWords } from "./circumstances.ts";
import { formatBrief, formatEstimate, listed } from "./figures.ts";
import type { Presentation } from "./page.ts";
import { capitalised, rowsTable } from "./rows-table.ts";

/** The rows with the lowest and the highest value of a metric; the first of equals. */
export function extremes(rows: readonly Row[], metric: string): [Row, Row] {
  const having = rows.filter((row) => metric in row.metrics);
  const by = (sign: number): Row =>
    having.reduce((best, row) => (sign * (row.metrics[metric].value - best.metrics[metric].value) > 0 ? row : best));
  return [by(-1), by(1)];
}

/** "exact", "simulated" or "partly simulated". */
export function methodWord(rows: readonly Row[]): string {
  const exact = rows.filter(({ method }) => method === "exact").length;
  return exact === rows.length ? "exact" : exact === 0 ? "simulated" : "partly simulated";
}

/** A label that is a sentence already, such as "A hero dies". */
const CLAUSE = /^(?:An?|The|Side) [^,(]+ (?:dies|wins|loses)$/;

/** A figure in a clause of its own, from its metric's label alone: `a hero dies 12% of the time`, `"Rounds" is 3`. */
export function claimOf({ label, type }: Metric, figure: string): string {
  if (type !== "probability" || /chance|probability|share|rate|odds/i.test(label))
    return `"${label}" ${type === "mean" ? "averages" : "is"} ${figure}`;
  const event = CLAUSE.test(label) ? label[0].toLowerCase() + label.slice(1) : `"${label}" happens`;
  return `${event} ${figure} of the time`;
}

/** How a kind speaks of its own sweep. */
export interface SweepWording {
  /** The clause that gives the first figure: "a hero misses 2% of the time". */
  claim?(figure: string): string;
  own?: OwnWords;
}

function contrast(result: Result, name: string, { claim, own }: SweepWording, aside: string): string {
  const { rows, metrics } = result;
  const paths = axesOf(rows).map(({ key }) => key);
  const [low, high] = extremes(rows, name);
  const say = claim ?? ((figure: string): string => claimOf(metrics[name], figure));
  const [least, most] = [low, high].map((row) => formatBrief(row.metrics[name], metrics[name]));
  const measured = rows.filter((row) => name in row.metrics).length;
  if (measured > 1 && least === most) {
    const isSame = high.metrics[name].value - low.metrics[name].value < 1e-12;
    return `${capitalised(say(isSame ? least : `about ${least}`))} in every case tried${aside}.`;
  }
  const [first, second] = [low, high]
    .map((row) => circumstances(result, row, paths, own))
    .map((words) => words && `${words}, `);
  if (measured === 1) return `${capitalised(first + say(least))}${aside}.`;
  const isUnclear = low.metrics[name].high >= high.metrics[name].low;
  const rest = isUnclear
    ? " That gap may be luck: their intervals overlap."
    : measured > 2
      ? " The other cases lie between."
      : "";
  return `${capitalised(first + say(least))}; ${second}${most}${aside}.${rest}`;
}

/** "When the heroes' stance is low, a hero dies 12% of the time; when the heroes' stance is high, 58%." */
export function rangeSentence(result: Result, name: string): string {
  return contrast(result, name, {}, "");
}

/** The lowest and the highest row of a sweep in a kind's own words, and how they were found. */
export function sweepHeadline(result: Result, name: string, wording: SweepWording = {}): string {
  return contrast(result, name, wording, ` (${methodWord(result.rows)})`);
}

/** `drawn` are the metrics to chart: by default the first, and those of the same type and unit. `wording` is for the first. */
export function presentAny(result: Result, drawn?: readonly string[], wording?: SweepWording): Presentation {
  const { rows, metrics } = result;
  const names = Object.keys(metrics).filter((name) => rows.some((row) => name in row.metrics));
  if (names.length === 0) return { headline: "There is nothing to report.", blocks: [] };
  const first = metrics[names[0]];
  const charted =
    drawn ?? names.filter((name) => metrics[name].type === first.type && metrics[name].unit === first.unit);
  const claims = charted
    .filter((name) => name in rows[0].metrics)
    .slice(0, 4)
    .map((name) => claimOf(metrics[name], formatEstimate(rows[0].metrics[name], metrics[name])));
  const headline =
    rows.length > 1
      ? sweepHeadline(result, charted[0], wording)
      : `${capitalised(listed(claims))} (${methodWord(rows)}).`;
  const spreads = drawn ? [] : otherDistributionCharts(result, charted);
  return { headline, blocks: [rowsChart(result, charted), ...rowsTable(result), ...spreads] };
}
