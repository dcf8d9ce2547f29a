// Rows that add up the others, and so are no entries of a table.

import { sum } from "simple-statistics";

export const TOTALS = { reason: "This is a row of totals.", code: "totals" } as const;

const LABEL =
  /^(((grand|party|army|warband|list|group|team|encounter) |sub-?)?totals?( \(.*\)|( \w+)? (points|pts|cost|hp))?|sum):?$/i;

type Cells = readonly string[];

export const isLabelledTotal = (cells: Cells): boolean => LABEL.test(cells.find((cell) => cell !== "") ?? "");

/** Whether a row holds nothing but the sums of some of the columns `above` it, which are rows with names. */
export function addsUp(cells: Cells, above: readonly Cells[], nameAt: number): boolean {
  if (cells[nameAt] || above.length < 2 || above.findLast((row) => !row[nameAt])) return false;
  const sumOf = (at: number): number => sum(above.map((row) => Number(row[at] ?? 0)));
  return cells.some(Number) && cells.every((cell, at) => !cell || Math.abs(Number(cell) - sumOf(at)) < 1e-6);
}
