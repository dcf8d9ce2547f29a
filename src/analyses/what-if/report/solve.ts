import type { TopLevelSpec } from "vega-lite";
import type { Plain, Result, Row } from "../../../engine/result.ts";
import { lineChart } from "../../../report/charts/basic.ts";
import { axesOf, describeRow } from "../../../report/charts/rows-chart.ts";
import { COLOURS, INK } from "../../../report/charts/theme.ts";
import { circumstances } from "../../../report/circumstances.ts";
import { leftOutSentence } from "../../../report/left-out.ts";
import type { Block, Chart, Presentation } from "../../../report/page.ts";
import { capitalised, rowsTable, verdictOnly } from "../../../report/rows-table.ts";
import type { SolveDetails } from "../solve-for.ts";
import { subjectsOf } from "../subjects.ts";
import { solveSentence } from "./solve-sentence.ts";

type Solve = SolveDetails["solve"];

/** Rows shown on either side of an answer. */
const AROUND = 2;

/** The curve up to a little past the last answer, with the target as a dashed line. */
function curve({ title, metrics }: Result, solve: Solve, lines: readonly { name: string; rows: Row[] }[]): Chart {
  const ends = solve.answers.map(({ meetings }) =>
    meetings.length > 0 ? Math.max(...meetings.flatMap(({ from, to }) => [from, to])) : Infinity,
  );
  const furthest = ends.reduce((a, b) => Math.max(a, b));
  const data = lines.slice(0, COLOURS.length).flatMap(({ name, rows }) => {
    const shown = Math.max(8, 2 * rows.filter(({ params }) => Number(params[solve.for]) <= furthest).length);
    return rows
      .toSorted((a, b) => Number(a.params[solve.for]) - Number(b.params[solve.for]))
      .slice(0, shown)
      .map((row) => ({ ...row.metrics[solve.metric], x: row.params[solve.for], series: name }));
  });
  const chart = lineChart({
    title: `${title} (dashed: the target${lines.length > COLOURS.length ? "; first rows only" : ""})`,
    metric: metrics[solve.metric],
    data,
    xTitle: solve.for,
  });
  const { data: values, width, ...layered } = chart.spec as TopLevelSpec & { width: number };
  const target = {
    data: { values: [{}] },
    mark: { type: "rule", strokeDash: [5, 4], color: INK },
    encoding: { y: { datum: solve.target } },
  };
  return { ...chart, spec: { width, layer: [{ data: values, ...layered }, target] } as TopLevelSpec };
}

export function presentSolve(result: Result<Plain<SolveDetails>>): Presentation {
  const { solve } = result.details;
  const varying = axesOf(result.rows).flatMap(({ key }) => (key === solve.for ? [] : key));
  const lines = subjectsOf(result.rows, solve.for).map(({ rows }) => ({ name: describeRow(rows[0], varying), rows }));
  const sentences = lines.map(({ rows }, i) => {
    const where = circumstances(result, rows[0], varying);
    return capitalised(`${where && `${where}: `}${solveSentence(result, solve, solve.answers[i], rows)}`);
  });
  const near = lines.flatMap(({ rows }, i) => {
    const { meetings, nearest } = solve.answers[i];
    const centres = [nearest, ...meetings.map((each) => each.nearest)].map((at) =>
      rows.findIndex(({ params }) => params[solve.for] === at),
    );
    return rows.filter((_, j) => centres.some((centre) => Math.abs(j - centre) <= AROUND));
  });
  const others: Block[] = sentences.length > 1 ? [{ type: "list", items: sentences.slice(1) }] : [];
  const shown = [...new Set([solve.metric, ...Object.keys(result.metrics).slice(0, 4)])];
  return {
    headline: sentences[0] + leftOutSentence(lines[0].rows),
    blocks: [...others, curve(result, solve, lines), ...rowsTable({ ...result, rows: near }, shown, verdictOnly(near))],
  };
}
