// Finds the rows of headings in a grid.

import { InputError, type Place } from "../../engine/errors.ts";
import { quoted } from "../../engine/suggest.ts";
import { cleaned } from "./cells.ts";
import { type GridRow, TABLE_LIMITS } from "./grid.ts";
import { foldHeading, type HeadingMatcher, headingMatcher, type TableShape } from "./headings.ts";

export interface Header<Key extends string> {
  cells: string[];
  columns: Map<Key, number>;
  headings: Partial<Record<Key, string>>;
}

/** A row of headings, and the rows under it. */
export interface Section {
  line: number;
  cells: string[];
  rows: GridRow[];
}

export function headerOf<Key extends string>(cells: string[], columns: Map<Key, number>, place: Place): Header<Key> {
  const folded = cells.map(foldHeading);
  const headings: Header<Key>["headings"] = {};
  for (const [key, at] of columns) {
    const again = folded.indexOf(folded[at], at + 1);
    if (again >= 0) {
      const reason = `The heading ${quoted(cells[at])} is in columns ${at + 1} and ${again + 1}. Rename or remove one.`;
      throw new InputError(reason, { place });
    }
    headings[key] = cells[at];
  }
  return { cells, columns, headings };
}

/** `Hit Dice: | 4` is a line of a stat block, or of a table on its side, rather than a row of headings. */
function isLabelledValue(cells: readonly string[], columns: ReadonlyMap<string, number>): boolean {
  return columns.size > 0 && [...columns.values()].every((at) => /^[+-]?[\d½¼]/.test(cells[at + 1] ?? ""));
}

const isFigure = (cell: string): boolean => /^[+-]?\d/.test(cell);

/** Headings on two rows, as with Combat over Damage and Armor. The upper stands where the lower is blank or a repeat. */
const stacked = (upper: readonly string[], lower: readonly string[]): string[] =>
  Array.from({ length: Math.max(upper.length, lower.length) }, (_, at) =>
    lower[at] && !upper.includes(lower[at]) ? lower[at] : upper[at] || (lower[at] ?? ""),
  );

/** The headings may stand under titles, and may come again lower down. */
export function sectionsOf<Key extends string>(
  rows: readonly GridRow[],
  { needs }: TableShape<Key>,
  match: HeadingMatcher<Key>,
): Section[] {
  const isHeader = (cells: string[]): boolean => {
    const columns = match(cells);
    return (
      columns.size > 0 &&
      !isLabelledValue(cells, columns) &&
      needs.every((group) => group.some((key) => columns.has(key)))
    );
  };
  const sections: Section[] = [];
  let above: string[] = [];
  for (const [i, row] of rows.entries()) {
    const [open, cells] = [sections.at(-1), row.cells.map(cleaned)];
    if (!open && i >= TABLE_LIMITS.titleRows) break;
    const isData = open && (row.fault || cells.some((cell) => isFigure(cell) && !open.cells.includes(cell)));
    const mayStack = !isData && !open?.rows.length && rows[i - 1]?.line === row.line - 1 && !above.some(isFigure);
    const both = mayStack ? stacked(above, cells) : [];
    if (mayStack && match(both).size > Math.max(match(above).size, match(cells).size) && isHeader(both))
      sections.splice(-1, 1, { line: row.line, cells: both, rows: [] });
    else if (!isData && isHeader(cells)) sections.push({ line: row.line, cells, rows: [] });
    else open?.rows.push(row);
    above = cells;
  }
  return sections;
}

export function noHeader<Key extends string>(rows: GridRow[], file: string, shape: TableShape<Key>): InputError {
  const match = headingMatcher(shape.columns);
  const top = rows.slice(0, TABLE_LIMITS.titleRows);
  const down = match(top.map(({ cells }) => cells[0] ?? ""));
  if (down.size > 1 && shape.needs.every((group) => group.some((key) => down.has(key)))) {
    const reason = `The headings run down the first column. A ${shape.what} needs them across the top: transpose the table.`;
    return new InputError(reason, { place: { file, line: top[Math.min(...down.values())].line } });
  }
  const likeliest = top.reduce((best, row) => (match(row.cells).size > match(best.cells).size ? row : best), top[0]);
  const found = match(likeliest?.cells ?? []);
  const lacking = shape.needs.filter((group) => !group.some((key) => found.has(key)));
  const wanted = (lacking.length > 0 ? lacking : shape.needs).map((group) =>
    group.map((key) => key.replace(/[A-Z]/g, " $&").toLowerCase()).join(" or "),
  );
  const needs = `A ${shape.what} needs a row of headings with ${wanted.join("; ")}.`;
  const seen = likeliest?.cells.slice(0, 12).map(quoted).join(", ");
  return new InputError(seen ? `${needs} This line has ${seen}.` : `The file is empty, or has no table. ${needs}`, {
    place: { file, line: likeliest?.line ?? 1 },
    code: "no-headings",
  });
}
