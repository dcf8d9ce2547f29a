// The figures of a diff, one by one, and how each is written.

import { halfWidth } from "../../../engine/intervals.ts";
import type { Metric } from "../../../engine/result.ts";
import { describeRow } from "../../../report/charts/rows-chart.ts";
import { formatNumber, formatPercent, isShare } from "../../../report/figures.ts";
import type { Block } from "../../../report/page.ts";
import type { DiffAddon } from "../addon.ts";
import type { Change, DiffResult, DiffRow } from "../diff-result.ts";
import { ownFigures } from "../title.ts";
import { shortTable } from "./room.ts";

export interface Figure {
  scenario: string;
  /** Which of the scenario's rows, in words; empty for its only one. */
  row: string;
  metric: Metric;
  change: Change;
  /** The position of its row, if that is a scenario's own. */
  at?: number;
}

/** Which of its scenario's rows this is, in words. */
export function rowName(row: DiffRow): string {
  return describeRow(
    row,
    Object.keys(row.params).filter((key) => key !== "scenario"),
  );
}

/** Chances are ranked by their move in points. Other figures have no common unit, so they follow, by relative size. */
function sizeOf({ metric, change }: Figure): number {
  const size = Math.abs(change.value);
  if (size === 0) return 0;
  return isShare(metric) ? 2 + size : size / Math.max(Math.abs(change.before), Math.abs(change.after));
}

/** The figures of the scenarios' own rows, largest move first. Studies have sections of their own. */
export function figuresOf(diff: DiffResult, addons: readonly DiffAddon[]): Figure[] {
  const { rows, metrics, details } = diff;
  const ownMetrics = new Map(details.scenarios.map((each) => [each.name, { ...metrics, ...each.metrics }]));
  const figuresOfRow = (row: DiffRow, at: number): Figure[] => {
    const where = { at, scenario: String(row.params.scenario), row: rowName(row) };
    const known = ownMetrics.get(where.scenario) ?? metrics;
    return ownFigures(row, diff, addons).map(([name, change]) => ({ ...where, metric: known[name], change }));
  };
  return rows
    .slice(0, details.scenarioRows)
    .flatMap(figuresOfRow)
    .sort((a, b) => sizeOf(b) - sizeOf(a));
}

/** The decimal places that show a difference, and that its interval supports. */
function placesOf({ metric, change }: Pick<Figure, "metric" | "change">): number {
  const [scale, usual] = isShare(metric) ? [100, 1] : [1, 2];
  const finest = (halfWidth(change) || Math.abs(change.value)) * scale;
  return finest === 0 ? usual : Math.min(8, Math.max(usual, -Math.floor(Math.log10(finest))));
}

/** "12.3%", "17.9%", "+5.6 pts" and "+5.4 to +5.8". */
export function written(
  figure: Pick<Figure, "metric" | "change">,
): Record<"before" | "after" | "difference" | "interval", string> {
  const { metric, change } = figure;
  const places = placesOf(figure);
  const isExact = halfWidth(change) === 0;
  const fixed = (value: number): string => (isExact ? formatNumber(value, places) : value.toFixed(places));
  const level = (value: number): string => {
    if (!isShare(metric)) return fixed(value);
    const percent = (value * 100).toFixed(places);
    const isAtAnEnd = Number(percent) === 0 || Number(percent) === 100;
    if (!isAtAnEnd) return `${percent}%`;
    if (change.basis === "exact" || (value !== 0 && value !== 1)) return formatPercent(value, places);
    return value === 0 ? "never seen" : "every trial";
  };
  const signed = (value: number): string => `${value > 0 ? "+" : ""}${fixed(value * (isShare(metric) ? 100 : 1))}`;
  const interval = (): string => {
    // Two figures with no intervals may yet have been read off simulated ones.
    if (change.basis === "exact") return change.flagged || change.value === 0 ? "exact" : "none";
    return isExact ? "same dice, no spread" : `${signed(change.low)} to ${signed(change.high)}`;
  };
  return {
    before: level(change.before),
    after: level(change.after),
    difference: change.value === 0 ? "0" : `${signed(change.value)}${isShare(metric) ? " pts" : ""}`,
    interval: interval(),
  };
}

/** "A hero dies (scenarios/orc.yaml, heroes.stance low)". */
export function nameOf({ scenario, row, metric }: Figure): string {
  return `${metric.label} (${row ? `${scenario}, ${row}` : scenario})`;
}

export function figuresTable(figures: readonly Figure[], most: number): Block[] {
  const columns = [
    ...["Scenario", "Row", "Figure"].map((label) => ({ label })),
    ...["Before", "After", "Difference", "95% interval"].map((label) => ({ label, align: "right" as const })),
  ];
  const cellsOf = (figure: Figure): string[] => [
    figure.scenario,
    figure.row,
    figure.metric.label,
    ...Object.values(written(figure)),
  ];
  return shortTable(columns, figures, cellsOf, most);
}
