import type { TopLevelSpec } from "vega-lite";
import { grouped } from "../../../engine/limits.ts";
import { pointsOf, type Result, type ResultOf, type Row } from "../../../engine/result.ts";
import { describeRow } from "../../../report/charts/rows-chart.ts";
import { INK, WIDTH } from "../../../report/charts/theme.ts";
import { counted, formatEstimate, listed, someOf } from "../../../report/figures.ts";
import type { Block, Chart, Presentation, Table } from "../../../report/page.ts";
import { capitalised, rowsTable, verdictOnly } from "../../../report/rows-table.ts";
import {
  type Column,
  chance,
  metricColumn,
  partyLine,
  partyName,
  spreadThrough,
  tableOf,
  verdictColumns,
} from "../lethality/report/wording.ts";
import { VERDICTS } from "../verdict.ts";
import { isTrusted, spansOf, underrated } from "./bands.ts";
import type { BudgetDetails } from "./budget.ts";

function accuracySentence(details: BudgetDetails): string {
  const { encounters, right, twoOff } = details.check;
  const misses = twoOff === 0 ? "and was never two off" : `and was two or more off in ${twoOff}`;
  const warning = isTrusted(details)
    ? ""
    : " Danger does not add up well here: play a fight that matters with lethality --encounter.";
  return `The sum gave the right verdict for ${chance(right)} of ${grouped(encounters)} random simulated encounters of up to ${counted(details.most, "monster")}, ${misses}. Larger groups may be far worse than their sum (see --most).${warning}`;
}

function pointsChart(title: string, rows: readonly Row[], spans: readonly { verdict: string; from: number }[]): Chart {
  const values = rows.map(({ params, metrics }, place) => ({
    name: `${params.monster}`,
    points: metrics.points.value,
    place,
  }));
  const x = {
    type: "quantitative",
    title: "Points, and the total from which each verdict holds",
    axis: { grid: false, tickCount: 6 },
  };
  const y = { field: "name", type: "nominal", sort: null, title: null, axis: { ticks: false, labelPadding: 6 } };
  const edges = { values: spans.filter(({ from }) => from > 0) };
  const spec = {
    width: WIDTH,
    height: { step: 20 },
    layer: [
      {
        data: edges,
        mark: { type: "rule", color: INK, opacity: 0.35, strokeDash: [4, 3] },
        encoding: { x: { ...x, field: "from" } },
      },
      {
        data: edges,
        mark: { type: "text", angle: 315, align: "left", y: -4, dx: 2 },
        encoding: { x: { ...x, field: "from" }, text: { field: "verdict" } },
      },
      {
        data: { values },
        mark: { type: "bar", height: { band: 0.75 } },
        encoding: { y, x: { ...x, field: "points" } },
      },
      {
        data: { values },
        mark: { type: "text", align: "left", dx: 4 },
        encoding: { y, x: { ...x, field: "points" }, text: { field: "points" } },
      },
    ],
  };
  return { type: "chart", title, spec: spec as TopLevelSpec };
}

function checkBlocks({ fitted, check: { right, unseen, byVerdict } }: BudgetDetails): Block[] {
  const share = (estimate: typeof right): string => formatEstimate(estimate, { type: "probability" });
  const apart = unseen
    ? ` Small encounters recur; on the ${grouped(unseen.encounters)} that were not among those, it was right for ${share(unseen.right)}.`
    : " So few are possible that every one checked was among those.";
  return [
    { type: "heading", text: "How often the sum is right" },
    {
      type: "table",
      columns: [
        { label: "Played as" },
        ...VERDICTS.map((verdict) => ({ label: `Sum is ${verdict}`, align: "right" as const })),
      ],
      rows: byVerdict.map(({ verdict, sums }) => [verdict, ...sums.map((count) => (count > 0 ? `${count}` : "–"))]),
    },
    {
      type: "text",
      text: `The sum was right for ${share(right)} of these random encounters, with each verdict as common. The points were fitted to ${counted(fitted, "different encounter")}, on other dice.${apart} The points hold only for this party as it stands.`,
    },
  ];
}

function presentSweep(result: ResultOf<BudgetDetails>): Presentation {
  const points = pointsOf(result);
  const bands: Table = {
    type: "table",
    columns: [
      { label: "Case" },
      ...[...VERDICTS.slice(1).map((verdict) => `${capitalised(verdict)} from`), "Sum is right", "Two off"].map(
        (label) => ({ label, align: "right" as const }),
      ),
    ],
    rows: points.map(({ params, details: { bands, check } }) => [
      describeRow({ ...result.rows[0], params }, Object.keys(params)),
      ...bands.slice(1).map(({ from }) => `${from}`),
      formatEstimate(check.right, { type: "probability" }),
      `${check.twoOff}`,
    ]),
  };
  return {
    headline: `Each of the ${counted(points.length, "case")} has points and bands of its own, which cannot be mixed with another's.`,
    blocks: [bands, ...rowsTable(result, ["points", "death", "wipe", "overrun"], verdictOnly(result.rows))],
  };
}

function monstersTable(result: Result, rows: readonly Row[]): Table {
  const [verdict, ...leftOut] = verdictColumns(result.rows);
  const columns: Column[] = [
    { label: "Monster", cell: ({ params }) => `${params.monster}` },
    ...["points", "hp", "damage", "armor", "death"].map((name) => metricColumn(result, name)),
    { ...verdict, label: "Verdict alone" },
    ...leftOut,
  ];
  return tableOf(columns, rows);
}

export function presentBudget(result: ResultOf<BudgetDetails>): Presentation {
  if (result.scenario.sweep) return presentSweep(result);
  const { rows } = result;
  const [{ details }] = pointsOf(result);
  const spans = spansOf(details, rows);
  const lacking = rows.filter(({ labels }) => labels.leftOut).length;
  const caveat = lacking > 0 ? ` The points of ${counted(lacking, "monster")} leave out some of their powers.` : "";
  const worse = underrated(details, rows).toReversed();
  const lone = worse.length > 0 ? ` Worse alone than the points say: ${someOf(worse)}.` : "";
  const shown = spreadThrough(rows);
  const isLong = shown.length < rows.length;
  const sample = isLong ? ` (a sample: ${shown.length} of ${rows.length})` : "";
  // A long list is for looking a monster up.
  const byName = (a: Row, b: Row): number => `${a.params.monster}`.localeCompare(`${b.params.monster}`, "en");
  return {
    headline: `Add up the monsters' points. For ${partyName(result)}, ${listed(spans.map(({ verdict, text }) => `${text} is ${verdict}`))}. ${accuracySentence(details)}${lone}${caveat}`,
    blocks: [
      pointsChart(`What each monster counts for against ${partyName(result)}${sample}`, shown, spans),
      {
        type: "table",
        columns: [{ label: "Verdict" }, ...spans.map(({ verdict }) => ({ label: verdict, align: "right" as const }))],
        rows: [["Total", ...spans.map(({ text }) => text)]],
      },
      monstersTable(result, isLong ? [...rows].sort(byName) : rows),
      { type: "text", text: partyLine(result) },
      ...checkBlocks(details),
    ],
  };
}
