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

/** A row of headings, and the rows under it. All `cells` here are cleaned. */
export interface Section {
  line: number;
  cells: string[];
  rows: { given: GridRow; cells: string[] }[];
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

/**
 * Headings on two rows, as one. A column takes both its words if they are known together, as Hit over Dice are; or else
 * the lower, as under Combat; or else the upper. An upper word also stands over the blanks after it, if it is needed.
 */
function stacked(upper: readonly string[], lower: readonly string[], match: HeadingMatcher<string>): string[] {
  const isKnown = (heading: string): boolean => match([heading]).size > 0;
  const taken = new Set(upper);
  let group = "";
  return Array.from({ length: Math.max(upper.length, lower.length) }, (_, at) => {
    const [over = "", under = ""] = [upper[at], lower[at]];
    group = over || group;
    if (!under || !group) return over || under;
    const joined = [`${group} ${under}`, `${under} ${group}`];
    // Min and Max say nothing without the word above them.
    const alone = taken.has(under) || /^(min|max)\b/i.test(under) ? "" : under;
    return (over ? [...joined, alone, over] : [alone, ...joined]).find(isKnown) ?? joined[0];
  });
}

/** A row of words may as well be the first entry. That has a name, or the like, under the first known heading. */
function mayBeLowerHeadings(
  upper: readonly string[],
  lower: readonly string[],
  match: HeadingMatcher<string>,
): boolean {
  if (upper.some(isFigure) || lower.filter(Boolean).length < 2) return false;
  const lead = lower[Math.min(...match(upper).values())];
  return !lead || match([lead]).size > 0;
}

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
    const isUnderHeadings = !isData && rows[i - 1]?.line === row.line - 1 && (!open || match(above).size > 0);
    const mayStack = isUnderHeadings && mayBeLowerHeadings(above, cells, match);
    const both = mayStack ? stacked(above, cells, match) : [];
    if (mayStack && match(both).size > Math.max(match(above).size, match(cells).size) && isHeader(both)) {
      // The upper row was taken for a row of the last table, or for headings by itself.
      if (!open?.rows.pop()) sections.pop();
      sections.push({ line: row.line, cells: both, rows: [] });
    } else if (!isData && isHeader(cells)) sections.push({ line: row.line, cells, rows: [] });
    else open?.rows.push({ given: row, cells });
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
