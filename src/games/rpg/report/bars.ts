import type { Estimate, Result } from "../../../engine/result.ts";
import { barChart } from "../../../report/charts/basic.ts";
import { formatBrief } from "../../../report/figures.ts";
import type { Block, Chart } from "../../../report/page.ts";
import { rowsTable } from "../../../report/rows-table.ts";
import { HERO_RISK } from "../fight-params.ts";
import { USES } from "../fight-tallies.ts";
import { metricsStarting } from "./wording.ts";

/** A bar for each chance, in a picture and in a terminal. */
export function chanceBars(
  title: string,
  xTitle: string,
  label: string,
  chances: readonly [string, Estimate][],
): Chart {
  const metric = { label, type: "probability" } as const;
  const data = chances.map(([x, estimate]) => ({ ...estimate, x }));
  const bars = data.map((datum) => ({ label: datum.x, length: datum.value, figure: formatBrief(datum, metric) }));
  return { ...barChart({ title, metric, data, xTitle }), bars };
}

/** A bar for each of some chances of a lone row. */
export function outcomeBars({ title, metrics, rows: [row] }: Result, names: readonly string[]): Chart {
  return chanceBars(
    title,
    "Outcome",
    "Chance",
    names.map((name) => [metrics[name].label, row.metrics[name]]),
  );
}

/** The metrics whose names start so, under a heading; nothing if there are none. */
function section(result: Result, prefix: string, text: string): Block[] {
  const names = metricsStarting(result, prefix);
  if (names.length === 0) return [];
  const rows = result.rows.map((row) => ({ ...row, labels: {} }));
  return [{ type: "heading", text }, ...rowsTable({ ...result, rows }, names)];
}

export const heroRiskTable = (result: Result): Block[] => section(result, HERO_RISK, "Each hero's own risk");
export const usesTable = (result: Result): Block[] => section(result, USES, "How often each ability is used");
