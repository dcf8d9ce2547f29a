// The report of a kind that has no presenter of its own, and the parts that others build on.

import type { Result, Row } from "../engine/result.ts";
import { axesOf, describeRow, rowsChart } from "./charts/rows-chart.ts";
import { formatBrief, formatEstimate } from "./figures.ts";
import type { Presentation } from "./page.ts";
import { rowsTable } from "./rows-table.ts";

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

/** "A hero dies: from 12% (heroes.stance low) to 58% (heroes.stance high)." */
export function rangeSentence({ rows, metrics }: Result, name: string): string {
  const keys = axesOf(rows).map(({ key }) => key);
  const [low, high] = extremes(rows, name);
  const figure = (row: Row): string => formatBrief(row.metrics[name], metrics[name]);
  if (low === high) return `${metrics[name].label}: ${figure(low)} in every row.`;
  return `${metrics[name].label}: from ${figure(low)} (${describeRow(low, keys)}) to ${figure(high)} (${describeRow(high, keys)}).`;
}

/** `drawn` are the metrics to chart: by default the first, and those of the same type and unit. */
export function presentAny(result: Result, drawn?: readonly string[]): Presentation {
  const { rows, metrics } = result;
  const names = Object.keys(metrics).filter((name) => rows.some((row) => name in row.metrics));
  if (names.length === 0) return { headline: "There is nothing to report.", blocks: [] };
  const first = metrics[names[0]];
  const charted =
    drawn ?? names.filter((name) => metrics[name].type === first.type && metrics[name].unit === first.unit);
  const figures = charted
    .slice(0, 4)
    .map(
      (name) =>
        `${metrics[name].label}: ${rows[0].metrics[name] && formatEstimate(rows[0].metrics[name], metrics[name])}`,
    );
  const headline = rows.length > 1 ? rangeSentence(result, charted[0]) : `${figures.join("; ")} (${methodWord(rows)}).`;
  return { headline, blocks: [rowsChart(result, charted), ...rowsTable(result)] };
}
