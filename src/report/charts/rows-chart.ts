// Chooses the chart that suits a Result's rows.

import type { Metric, Result, Row, Scalar } from "../../engine/result.ts";
import { isShare } from "../figures.ts";
import type { Chart } from "../page.ts";
import { capitalised, keysOf } from "../rows-table.ts";
import { barChart, type ChartOf, distributionChart, heatMap, lineChart, PANEL_BREAK } from "./basic.ts";
import { COLOURS } from "./theme.ts";

const MOST_BARS = 60;
const MOST_NAMES_ACROSS = 8;
const MOST_PANELS = 12;
const MOST_MARKS = 20_000;

interface Axis {
  key: string;
  count: number;
  isNumber: boolean;
}

/** The params that differ between rows. */
export function axesOf(rows: readonly Row[]): Axis[] {
  return keysOf(rows, "params").flatMap((key) => {
    const values = new Set<Scalar>(rows.map((row) => row.params[key]));
    return values.size > 1
      ? { key, count: values.size, isNumber: [...values].every((value) => typeof value === "number") }
      : [];
  });
}

/** "heroes.stance low, monsters.hp 13". */
export function describeRow(row: Pick<Row, "params">, keys: readonly string[] = Object.keys(row.params)): string {
  return keys.flatMap((key) => (key in row.params ? `${key} ${row.params[key]}` : [])).join(", ");
}

/** What several metrics that share an axis are called together. */
function together(metrics: readonly Metric[]): Metric {
  if (metrics.length === 1) return metrics[0];
  if (isShare(metrics[0])) return { label: "Chance", type: "probability" };
  return { label: metrics[0].type === "mean" ? "Mean" : "Value", type: "value", unit: metrics[0].unit };
}

/** One bar would say less than the row's first distribution. */
const isLoneMean = ({ metrics }: Result, names: readonly string[]): boolean =>
  names.length === 1 && !isShare(metrics[names[0]]);

/** A lone row's distributions, but for any that `rowsChart` draws. */
export function otherDistributionCharts(result: Result, names: readonly string[]): Chart[] {
  if (result.rows.length > 1) return [];
  return Object.entries(result.rows[0].distributions)
    .slice(isLoneMean(result, names) ? 1 : 0)
    .map(([name, distribution]) => distributionChart(`The spread of ${name}`, capitalised(name), distribution));
}

function loneRowChart(result: Result, names: readonly string[]): Chart {
  const { title, metrics } = result;
  const [row] = result.rows;
  const [distribution] = Object.entries(row.distributions);
  if (distribution && isLoneMean(result, names)) {
    return distributionChart(title, capitalised(distribution[0]), distribution[1]);
  }
  const data = names.flatMap((name) => (row.metrics[name] ? { ...row.metrics[name], x: metrics[name].label } : []));
  return barChart({ title, metric: together(names.map((name) => metrics[name])), data, xTitle: "Outcome" });
}

/**
 * Bars for one row or one list of choices, lines over one number, a heat map over two, and panels for
 * anything more. `names` are the metrics to draw, all on one scale; with two or more axes, only the first is.
 */
export function rowsChart(result: Result, names: readonly string[]): Chart {
  const { rows, metrics } = result;
  // Numbers first, and then the longest, so that the first axis is the best to put along the bottom.
  const axes = axesOf(rows).sort((a, b) => Number(b.isNumber) - Number(a.isNumber) || b.count - a.count);
  if (axes.length === 0) return loneRowChart(result, names);
  // Many names read better down the side.
  if (axes.length > 1 && !axes[0].isNumber && axes[0].count > MOST_NAMES_ACROSS) axes.splice(0, 2, axes[1], axes[0]);
  const [across, down, ...rest] = axes;
  const drawn = down ? names.slice(0, 1) : names.slice(0, COLOURS.length);
  const isLine = across.isNumber && (!down || (!down.isNumber && down.count <= COLOURS.length));
  const panelOf = (row: Row, name: string): string =>
    down || isLine ? rest.map(({ key }) => describeRow(row, [key])).join(PANEL_BREAK) : metrics[name].label;

  const most = down || isLine ? MOST_MARKS : MOST_BARS;
  const all = rows.slice(0, most).flatMap((row) =>
    drawn.flatMap((name) => {
      const series = down ? row.params[down.key] : metrics[name].label;
      return row.metrics[name]
        ? { ...row.metrics[name], x: row.params[across.key], series, panel: panelOf(row, name) }
        : [];
    }),
  );
  const panels = new Set([...new Set(all.map(({ panel }) => panel))].slice(0, MOST_PANELS));
  const data = all.filter(({ panel }) => panels.has(panel));
  const chart: ChartOf = {
    title: rows.length > most || data.length < all.length ? `${result.title} (first rows only)` : result.title,
    metric: together(drawn.map((name) => metrics[name])),
    data,
    xTitle: across.key,
    seriesTitle: down?.key,
  };
  return isLine ? lineChart(chart) : down ? heatMap(chart) : barChart(chart);
}
