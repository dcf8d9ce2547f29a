// Rows that add up the others, and so are no entries of a table.

import { sum } from "simple-statistics";

export const TOTALS = { reason: "This is a row of totals.", code: "totals" } as const;

const LABEL =
  /^(((grand|party|army|warband|list|group|team|encounter) |sub-?)?totals?( \(.*\)|( \w+)? (points|pts|cost|hp))?|sum):?$/i;

type Cells = readonly string[];

export const isLabelledTotal = (cells: Cells): boolean => LABEL.test(cells.find((cell) => cell !== "") ?? "");

/** Whether a row has no name, and under the `columns` in use nothing but sums of the rows `above`, which all have one. */
export function addsUp(cells: Cells, above: readonly Cells[], columns: ReadonlyMap<string, number>): boolean {
  const nameAt = columns.get("name") ?? -1;
  if (cells[nameAt] || above.length < 2 || above.findLast((row) => !row[nameAt])) return false;
  const filled = [...columns.values()].filter((at) => cells[at]);
  // A spreadsheet's sum passes over words.
  const isSum = (at: number): boolean =>
    Math.abs(Number(cells[at]) - sum(above.map((row) => Number(row[at]) || 0))) < 1e-6;
  return filled.some((at) => Number(cells[at])) && filled.every(isSum);
}
