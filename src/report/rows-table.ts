import type { Result, Row } from "../engine/result.ts";
import { counted, formatEstimate } from "./figures.ts";
import { verdictText } from "./left-out.ts";
import type { Block, Table } from "./page.ts";

/** More rows than this would not be read; CSV and JSON hold them all. */
const MOST_ROWS = 1000;

/** The keys that any row has under `part`, in order of appearance. */
export function keysOf(rows: readonly Row[], part: "params" | "labels" | "metrics"): string[] {
  const keys = new Set<string>();
  for (const row of rows) for (const key of Object.keys(row[part])) keys.add(key);
  return [...keys];
}

/** The labels that are worth a column in any table, if the rows have them. */
export function verdictOnly(rows: readonly Row[]): string[] {
  return keysOf(rows, "labels").filter((key) => key === "verdict" || key === "leftOut");
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A Result's rows with the given metrics and labels, by default all. A lone row is turned on its side. */
export function rowsTable(
  result: Result,
  only: readonly string[] = Object.keys(result.metrics),
  labels: readonly string[] = keysOf(result.rows, "labels"),
  verdictOf = (row: Row): string => verdictText(row.labels),
): Block[] {
  const { rows, metrics } = result;
  const present = keysOf(rows, "metrics");
  const isMixed = rows.some((row) => row.method !== rows[0].method);
  type Column = Table["columns"][number] & { cell(row: Row): string };
  const columns: Column[] = [
    ...keysOf(rows, "params").map((key): Column => ({ label: key, cell: (row) => String(row.params[key] ?? "") })),
    ...only
      .filter((name) => present.includes(name))
      .map(
        (name): Column => ({
          label: metrics[name].label,
          align: "right",
          cell: (row) => (row.metrics[name] ? formatEstimate(row.metrics[name], metrics[name]) : ""),
        }),
      ),
    ...labels.map(
      (key): Column => ({
        label: key === "leftOut" ? "Left out" : capitalised(key),
        cell: (row) => (key === "verdict" && row.labels.verdict ? verdictOf(row) : (row.labels[key] ?? "")),
      }),
    ),
    ...(isMixed ? [{ label: "Method", cell: (row: Row) => (row.method === "exact" ? "exact" : "simulated") }] : []),
  ];
  if (rows.length === 1) {
    const sideways: Table["columns"] = [{ label: "Figure" }, { label: "Value", align: "right" }];
    return [{ type: "table", columns: sideways, rows: columns.map(({ label, cell }) => [label, cell(rows[0])]) }];
  }
  const table: Table = {
    type: "table",
    columns: columns.map(({ label, align }) => ({ label, align })),
    rows: rows.slice(0, MOST_ROWS).map((row) => columns.map(({ cell }) => cell(row))),
  };
  if (rows.length <= MOST_ROWS) return [table];
  return [
    table,
    { type: "text", text: `${counted(rows.length - MOST_ROWS, "more row")} are in the CSV and JSON forms.` },
  ];
}
