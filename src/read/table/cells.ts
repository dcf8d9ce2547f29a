// What spreadsheets do to cells, and the rows that cannot be trusted.

import type { Problem } from "../../engine/result.ts";
import { isLabelledTotal, TOTALS } from "./totals.ts";

/** Stands for a formula that was saved without its value. */
export const UNSAVED = "#UNSAVED!";

/** A cell as it was typed: without the marks of `'1-4` and `="1-4"`, and with `14.0` and `1.4E+01` as 14. */
export function cleaned(cell: string): string {
  const text = cell
    .replace(/\s+/g, " ")
    .trim()
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize("NFKC"))
    .replace(/^="(.*)"$/, "$1")
    .replace(/^'(?=[\d+=@-])/, "")
    .replace(/^([+-]?\d+)[.,]00?$/, "$1");
  return /^-?\d\.\d+E[+-]\d\d$/.test(text) ? String(Number(text)) : text;
}

/** Why a row is to be skipped, if it is. `wanted` are the positions of the columns in use. */
export function faultOf(
  cells: readonly string[],
  headings: readonly string[],
  wanted: Iterable<number>,
): Pick<Problem, "reason" | "code"> | undefined {
  const filled = cells.findLastIndex((cell) => cell !== "") + 1;
  if (filled > headings.length)
    return {
      reason: `The row has ${filled} cells under ${headings.length} headings. Put quotes around a cell that holds the separator.`,
    };
  if (isLabelledTotal(cells)) return TOTALS;
  for (const at of wanted) {
    if (cells[at] === UNSAVED)
      return { reason: `${headings[at]} is a formula with no saved value. Open the workbook and save it again.` };
    if (/^#(N\/A|NAME\?|[A-Z/0]+!)$/.test(cells[at] ?? ""))
      return { reason: `${headings[at]} holds the spreadsheet error ${cells[at]}.` };
  }
  return undefined;
}
