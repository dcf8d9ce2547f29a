import { probit } from "simple-statistics";
import { halfWidth, Z95 } from "../../../engine/intervals.ts";
import type { Plain, Result, Row } from "../../../engine/result.ts";
import { barChart } from "../../../report/charts/basic.ts";
import { axesOf } from "../../../report/charts/rows-chart.ts";
import { circumstances } from "../../../report/circumstances.ts";
import { formatBrief, formatEstimate, isShare } from "../../../report/figures.ts";
import { leftOutSentence } from "../../../report/left-out.ts";
import type { Presentation } from "../../../report/page.ts";
import { claimOf } from "../../../report/present-any.ts";
import { rowsTable, verdictOnly } from "../../../report/rows-table.ts";
import type { EachRulingDetails } from "../each-ruling.ts";
import { subjectsOf } from "../subjects.ts";

const size = ({ metrics }: Row): number => Math.abs(metrics.change.value);

/** The largest change that luck would not give. The largest of many is often luck, so they share one error rate (Bonferroni). */
function measurable<Change extends { row: Row }>(changes: readonly Change[]): Change | undefined {
  const lucky = changes.filter(({ row }) => halfWidth(row.metrics.change) > 0).length;
  const widening = lucky > 1 ? probit(1 - 0.025 / lucky) / Z95 : 1;
  return changes.find(({ row }) => size(row) > 1e-12 + widening * halfWidth(row.metrics.change));
}

/** Names the ruling, if there is one, whose change luck could have put ahead of the leader's. */
function rivalSentence(leader: Row, others: readonly Row[]): string {
  const margin = ({ metrics }: Row): number => halfWidth(metrics.change);
  const rival = others.find(
    (row) => row.params.ruling !== leader.params.ruling && size(leader) - size(row) < margin(leader) + margin(row),
  );
  return rival ? ` But ${rival.params.ruling} may matter as much: their intervals overlap.` : "";
}

export function presentEachRuling(result: Result<Plain<EachRulingDetails>>): Presentation {
  const { metric: name } = result.details.eachRuling;
  const metric = result.metrics[name];
  const changes = subjectsOf(result.rows, "ruling")
    .flatMap(({ rows: [asked, ...others] }) => others.map((row) => ({ asked, row })))
    .sort((a, b) => size(b.row) - size(a.row));
  // Where there are several rows, a ruling is ranked by the one that it moves most.
  const largest = new Map<unknown, Row>();
  for (const { row } of changes) if (!largest.has(row.params.ruling)) largest.set(row.params.ruling, row);

  const found = measurable(changes);
  const { asked, row } = found ?? changes[0];
  const where = circumstances(
    result,
    row,
    axesOf(result.rows).flatMap(({ key }) => (key === "ruling" ? [] : key)),
  );
  const figures = (format: typeof formatBrief): string[] =>
    [asked, row].map(({ metrics }) => format(metrics[name], metric));
  // A small change must not read as "5% of the time, against 5%".
  const [before, after] = figures(new Set(figures(formatBrief)).size > 1 ? formatBrief : formatEstimate);
  const headline = found
    ? `The ruling that matters most is ${row.params.ruling}. Played that way${where && ` ${where}`}, ${claimOf(metric, after)}, against ${before} as ruled now.${rivalSentence(row, [...largest.values()])}`
    : `No other ruling makes a measurable difference. As ruled now${where && `, ${where}`}, ${claimOf(metric, before)}.`;
  const chart = barChart({
    title: `${result.title}: what each alternative ruling changes${where && ", at most"}`,
    metric: {
      ...result.metrics.change,
      label: isShare(metric) ? `${metric.label}, change in points` : `${metric.label}, change`,
    },
    data: [...largest.values()].map((each) => ({ ...each.metrics.change, x: each.params.ruling })),
    xTitle: "Ruling",
  });
  return {
    headline: headline + leftOutSentence([row]),
    blocks: [chart, ...rowsTable(result, [name, "change"], verdictOnly(result.rows))],
  };
}
