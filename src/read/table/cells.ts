// What spreadsheets do to cells, and the rows that cannot be trusted.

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

/** The one fault that loses no data. */
export const ROW_OF_TOTALS = "This is a row of totals.";

/** Why a row is to be skipped, if it is. `wanted` are the positions of the columns in use. */
export function faultOf(
  cells: readonly string[],
  headings: readonly string[],
  wanted: Iterable<number>,
): string | undefined {
  const filled = cells.findLastIndex((cell) => cell !== "") + 1;
  if (filled > headings.length)
    return `The row has ${filled} cells under ${headings.length} headings. Put quotes around a cell that holds the separator.`;
  if (/^((grand |sub)?totals?|sum):?$/i.test(cells.find((cell) => cell !== "") ?? "")) return ROW_OF_TOTALS;
  for (const at of wanted) {
    if (cells[at] === UNSAVED)
      return `${headings[at]} is a formula with no saved value. Open the workbook and save it again.`;
    if (/^#(N\/A|NAME\?|[A-Z/0]+!)$/.test(cells[at] ?? ""))
      return `${headings[at]} holds the spreadsheet error ${cells[at]}.`;
  }
  return undefined;
}
