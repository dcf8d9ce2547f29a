// The three usual charts. Data always goes under fixed field names, so that users' text is never
// read as a field path or an expression.

import type { TopLevelSpec } from "vega-lite";
import type { Distribution, Estimate, Metric, Scalar } from "../../engine/result.ts";
import { formatBrief, formatPercent, isShare } from "../figures.ts";
import type { Chart } from "../page.ts";
import { COLOURS, INK, metricAxis, WIDTH } from "./theme.ts";

/** One estimate in a chart. Those with different `panel`s are drawn side by side. */
export interface Datum extends Estimate {
  x: Scalar;
  /** The line of a line chart, or the row of a heat map. */
  series?: Scalar;
  panel?: string;
}

export interface ChartOf {
  title: string;
  metric: Metric;
  data: Datum[];
  xTitle: string;
  seriesTitle?: string;
}

/** Starts a new line in a panel's heading. */
export const PANEL_BREAK = " • ";

const distinct = <T>(values: readonly T[]): T[] => [...new Set(values)];

/** A chart of one layered view, repeated for each panel in the data. */
export function panelled(title: string, data: readonly Pick<Datum, "panel">[], view: object): Chart {
  const panels = distinct(data.map(({ panel }) => panel));
  if (panels.length <= 1) return { type: "chart", title, spec: { data: { values: data }, ...view } as TopLevelSpec };
  // Facets take no notice of `sort: null`.
  const values = data.map((datum) => ({ ...datum, place: panels.indexOf(datum.panel) }));
  const header = { labelExpr: `split(datum.value, "${PANEL_BREAK}")` };
  const facet = { field: "panel", type: "nominal", title: null, sort: { field: "place", op: "min" }, header };
  const spec = { data: { values }, facet, columns: 2, spec: view };
  return { type: "chart", title, spec: spec as TopLevelSpec };
}

const widthFor = (data: readonly Datum[]): number => (data.some(({ panel }) => panel !== data[0].panel) ? 300 : WIDTH);

/** Labelled horizontal bars, with whiskers for simulated figures. */
export function barChart({ title, metric, data, xTitle }: ChartOf): Chart {
  const values = data.map((datum) => ({
    ...datum,
    x: String(datum.x),
    text: formatBrief(datum, metric),
    end: Math.max(0, datum.high),
  }));
  const { title: axisTitle, format } = metricAxis(metric);
  return panelled(title, values, {
    width: widthFor(data),
    height: { step: 28 },
    encoding: {
      y: { field: "x", type: "nominal", sort: null, title: xTitle || null, axis: { ticks: false, labelPadding: 6 } },
    },
    layer: [
      {
        mark: { type: "bar", height: { band: 0.75 } },
        encoding: { x: { field: "value", type: "quantitative", title: axisTitle, axis: { format, tickCount: 6 } } },
      },
      {
        transform: [{ filter: "datum.high > datum.low" }],
        mark: { type: "rule", color: INK, strokeWidth: 1.5 },
        encoding: { x: { field: "low", type: "quantitative" }, x2: { field: "high" } },
      },
      {
        mark: { type: "text", align: "left", dx: 5 },
        encoding: { x: { field: "end", type: "quantitative" }, text: { field: "text" } },
      },
    ],
  });
}

/** Lines over a number, each in its interval band. */
export function lineChart({ title, metric, data, xTitle, seriesTitle }: ChartOf): Chart {
  const series = distinct(data.map((datum) => String(datum.series)));
  const xs = distinct(data.map(({ x }) => Number(x)));
  const color = series.length > 1 && {
    color: {
      field: "series",
      type: "nominal",
      title: seriesTitle ?? null,
      scale: { domain: series },
      legend: { symbolOpacity: 1 },
    },
  };
  const { title: axisTitle, format } = metricAxis(metric);
  const ticks = xs.every(Number.isInteger) && (xs.length <= 14 ? { values: xs, format: "~f" } : { tickMinStep: 1 });
  return panelled(
    title,
    data.map((datum) => ({ ...datum, series: String(datum.series) })),
    {
      width: widthFor(data),
      encoding: {
        x: { field: "x", type: "quantitative", title: xTitle, scale: { zero: false, nice: false }, axis: { ...ticks } },
        ...color,
      },
      layer: [
        {
          mark: { type: "area", opacity: 0.2 },
          encoding: { y: { field: "low", type: "quantitative" }, y2: { field: "high" } },
        },
        {
          mark: { type: "line", strokeWidth: 2.5, point: xs.length <= 30 },
          encoding: { y: { field: "value", type: "quantitative", title: axisTitle, axis: { format, tickCount: 6 } } },
        },
      ],
    },
  );
}

/** A figure short enough for a heat map's cell. */
function cellText(estimate: Estimate, metric: Metric): string {
  if (metric.type === "probability" && estimate.high > 0 && estimate.high < 0.001) return "<0.1%";
  if (metric.type === "probability" && estimate.low < 1 && estimate.low > 0.999) return ">99.9%";
  return formatBrief(estimate, metric).replace("under ", "<").replace("over ", ">");
}

/** A grid of `x` by `series`, with its figure in each cell where there is room. */
export function heatMap({ title, metric, data, xTitle, seriesTitle }: ChartOf): Chart {
  const columns = distinct(data.map(({ x }) => String(x)));
  const rows = distinct(data.map(({ series }) => String(series)));
  const least = data.reduce((so, { value }) => Math.min(so, value), isShare(metric) ? 0 : Infinity);
  const most = data.reduce((so, { value }) => Math.max(so, value), least + 1e-9);
  const values = data.map((datum) => ({
    ...datum,
    x: String(datum.x),
    series: String(datum.series),
    text: cellText(datum, metric),
    ink: datum.value - least > 0.7 * (most - least) ? "#ffffff" : INK,
  }));
  const isLabelled = columns.length <= 20 && rows.length <= 40;
  const longest = columns.reduce((so, label) => Math.max(so, label.length), 0);
  const step = Math.min(96, Math.max(58, longest * 7.5));
  const { title: legend, format } = metricAxis(metric);
  const color = {
    field: "value",
    type: "quantitative",
    title: legend,
    legend: { format },
    scale: { domain: [least, most] },
  };
  const label = { mark: { type: "text", color: { expr: "datum.ink" } }, encoding: { text: { field: "text" } } };
  const labelAngle = longest * 7 > step || (!isLabelled && longest > 4) ? -40 : 0;
  return panelled(title, values, {
    width: isLabelled ? { step } : WIDTH,
    height: isLabelled ? { step: 32 } : 420,
    encoding: {
      x: {
        field: "x",
        type: "ordinal",
        sort: null,
        title: xTitle,
        axis: { labelAngle, labelOverlap: !isLabelled, labelSeparation: 6, ticks: false, labelPadding: 6 },
      },
      y: {
        field: "series",
        type: "ordinal",
        sort: null,
        title: seriesTitle ?? null,
        axis: { labelOverlap: !isLabelled, ticks: false, labelPadding: 6 },
      },
    },
    layer: [
      { mark: { type: "rect", ...(isLabelled ? { stroke: "#ffffff" } : { aria: false }) }, encoding: { color } },
      ...(isLabelled ? [label] : []),
    ],
  });
}

/** Between neighbours among some rising values. */
export function leastGap(values: readonly number[]): number {
  return values.slice(1).reduce((least, value, i) => Math.min(least, value - values[i]), Infinity);
}

/** More would overlap. */
const MOST_BARS = 100;

/** Where a bin holds few values, each must hold as many, or the bars would show a pattern that is not there. */
function binsFor(values: readonly number[]): object {
  const spacing = leastGap(values);
  const each = Math.ceil((2 * (values[values.length - 1] - values[0])) / spacing / MOST_BARS);
  return each > 40 ? { maxbins: MOST_BARS / 2 } : { step: Number((each * spacing).toPrecision(10)) };
}

/** The chance of each value. Values too rare to see are left off the ends. */
export function distributionChart(title: string, xTitle: string, { points, tail }: Distribution): Chart {
  const peak = points.reduce((so, [, chance]) => Math.max(so, chance), 0);
  const isVisible = ([, chance]: [number, number]): boolean => chance >= peak / 500;
  const shown = points.slice(points.findIndex(isVisible), points.findLastIndex(isVisible) + 1);
  const y = { field: "chance", type: "quantitative", title: "Chance (%)", axis: { format: "~%", tickCount: 6 } };
  const isBinned = shown.length > MOST_BARS;
  const spec = {
    data: { values: shown.map(([x, chance]) => ({ x, chance })) },
    width: WIDTH,
    mark: { type: "bar", color: COLOURS[0] },
    encoding: {
      x: {
        field: "x",
        type: shown.length <= 40 ? "ordinal" : "quantitative",
        title: xTitle,
        axis: { labelAngle: 0, labelOverlap: true },
        ...(isBinned && { bin: binsFor(shown.map(([x]) => x)) }),
      },
      y: isBinned ? { ...y, aggregate: "sum" } : y,
    },
  };
  const unlisted = tail >= 0.001 ? ` (${formatPercent(tail, 1)} are higher, and not shown)` : "";
  return { type: "chart", title: title + unlisted, spec: spec as TopLevelSpec };
}
