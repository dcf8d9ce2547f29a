// From the bytes of a CSV, TSV, XLSX or Markdown file to rows of named cells. It knows no game.

import { InputError, onSheet, type Place } from "../../engine/errors.ts";
import { grouped } from "../../engine/limits.ts";
import type { Problem } from "../../engine/result.ts";
import { quoted } from "../../engine/suggest.ts";
import { portablePath } from "../files.ts";
import { decodeText } from "../text.ts";
import { cleaned, faultOf } from "./cells.ts";
import { typedNumbers } from "./dates.ts";
import { type Grid, type GridRow, TABLE_LIMITS } from "./grid.ts";
import { foldHeading, type HeadingMatcher, headingMatcher, type TableShape } from "./headings.ts";

export type { Column, TableShape } from "./headings.ts";

export interface TableRow<Key extends string> {
  /** In a workbook, `line` is the row's number. */
  place: Place & { line: number };
  /** Trimmed. An empty cell is left out. */
  cells: Partial<Record<Key, string>>;
  /** The filled cells under headings that the shape does not know, by heading. */
  others: Map<string, string>;
  /** Those of them that have no heading and come straight after a known column, as under a merged heading. */
  spilt: Partial<Record<Key, string>>;
  /** The heading that the file has for each column. */
  headings: Partial<Record<Key, string>>;
}

export interface Table<Key extends string> {
  rows: TableRow<Key>[];
  /** Rows that were skipped: ragged ones, and those with a spreadsheet's error in a wanted cell. */
  problems: Problem[];
  /** What a report should say of the reading: dates put back, short rows, sheets passed over. */
  notes: string[];
}

interface Header<Key extends string> {
  cells: string[];
  columns: Map<Key, number>;
  headings: Partial<Record<Key, string>>;
}

const isOldWorkbook = (bytes: Uint8Array): boolean => bytes[0] === 0xd0 && bytes[1] === 0xcf && bytes[2] === 0x11;
export const isWorkbook = (bytes: Uint8Array): boolean =>
  (bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] === 3) || isOldWorkbook(bytes);
/** The line under the headings of a Markdown table. */
export const isRule = (line: string): boolean => /^[\s|:>-]+$/.test(line) && line.includes("|") && line.includes("-");

/** Whether a file is a table by its name. `readTable` itself goes by what the file holds. */
export function isTableFile(path: string): boolean {
  return /\.(csv|tsv|tab|xls[xm]?|ods|md|markdown|txt)$/i.test(path);
}

/** The problem of a row that the caller cannot use. */
export function skippedRow(place: TableRow<string>["place"], reason: string): Problem {
  return { file: portablePath(place.file), line: place.line, reason: onSheet(place) + reason };
}

/** For a table that would be another if it lost a row. Only rows of totals may be skipped. */
export function refuseSkippedRows(problems: readonly Problem[], file: string): void {
  const fault = problems.find(({ code }) => code !== "totals");
  if (fault) throw new InputError(fault.reason, { place: { file, line: fault.line } });
}

export const unreadColumnNotes = (headings: readonly string[], file: string): string[] =>
  headings.length > 0 ? [`In ${portablePath(file)}, these columns were not read: ${headings.join(", ")}.`] : [];

function checkSize(count: number, things: "rows" | "columns" | "characters", file: string): void {
  if (count > TABLE_LIMITS[things])
    throw new InputError(`The table is past the limit of ${grouped(TABLE_LIMITS[things])} ${things}.`, {
      place: { file },
    });
}

/** Excel may write a line of separators for every row that was ever formatted. */
function withoutEmptyEnd(text: string): string {
  let last = text.length - 1;
  while (last >= 0 && ",;\t\n ".includes(text[last])) last--;
  const end = text.indexOf("\n", last);
  return end < 0 ? text : text.slice(0, end);
}

async function gridsOf(bytes: Uint8Array, file: string, match: HeadingMatcher<string>): Promise<Grid[]> {
  if (isOldWorkbook(bytes)) {
    const reason = "This is an old XLS workbook, or one with a password. Save it as XLSX or CSV, with none.";
    throw new InputError(reason, { place: { file } });
  }
  if (isWorkbook(bytes)) return (await import("./workbook.ts")).workbookGrids(bytes, file);
  const text = withoutEmptyEnd(decodeText(bytes, file));
  checkSize(text.length, "characters", file);
  const lines = text.split("\n");
  checkSize(lines.length, "rows", file);
  if (lines.some(isRule)) return (await import("./markdown.ts")).markdownGrids(text, isRule);
  return [(await import("./delimited.ts")).delimitedGrid(text, file, (cells) => match(cells).size)];
}

function headerOf<Key extends string>(cells: string[], columns: Map<Key, number>, place: Place): Header<Key> {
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

class TableBuilder<Key extends string> {
  readonly table: Table<Key> = { rows: [], problems: [], notes: [] };
  private readonly dates: string[] = [];
  private readonly shortLines: number[] = [];
  private readonly file: string;
  private readonly shape: TableShape<Key>;
  private readonly match: HeadingMatcher<Key>;

  constructor(file: string, shape: TableShape<Key>, match: HeadingMatcher<Key>) {
    this.file = file;
    this.shape = shape;
    this.match = match;
  }

  /** Adds the rows under a grid's header, which may come again lower down. False if it has no header. */
  addGrid({ sheet, rows }: Grid): boolean {
    let header: Header<Key> | undefined;
    for (const [i, row] of rows.entries()) {
      if (!header && i >= TABLE_LIMITS.titleRows) break;
      const cells = row.cells.map(cleaned);
      const place = { file: this.file, line: row.line, ...(sheet && { sheet }) };
      if (header && row.fault) this.table.problems.push(skippedRow(place, row.fault));
      else if (this.isHeader(cells, header)) header = headerOf(cells, this.match(cells), place);
      else if (header && !/^(# |\/\/|```)/.test(cells[0]))
        this.addRow(place, this.withMerged(row, this.withLines(row, cells, header), header), header);
    }
    return header !== undefined;
  }

  finish(): Table<Key> {
    const some = (items: readonly unknown[]): string =>
      items.slice(0, 8).join(", ") + (items.length > 8 ? ` and ${items.length - 8} more` : "");
    const { notes } = this.table;
    const file = portablePath(this.file);
    if (this.dates.length > 0) notes.push(`${file} has cells that a spreadsheet made into dates: ${some(this.dates)}.`);
    if (this.shortLines.length > 0)
      notes.push(`${file} has short rows, whose last cells were taken as empty: line ${some(this.shortLines)}.`);
    return this.table;
  }

  private withLines({ cells: typed }: GridRow, cells: string[], { columns }: Header<Key>): string[] {
    const lists = [...columns].flatMap(([key, at]) => (this.shape.columns[key].keepsLines ? at : []));
    const linesOf = (cell: string): string[] => cell.split("\n").map(cleaned).filter(Boolean);
    return cells.map((cell, at) => (lists.includes(at) ? linesOf(typed[at]).join("\n") : cell));
  }

  /** A row with a name and more of its own shares the cells that are merged over it. Any other is part of the one above. */
  private withMerged({ merged }: GridRow, cells: string[], { columns }: Header<Key>): string[] {
    const isOwn = cells[columns.get("name" as Key) ?? -1] && cells.filter(Boolean).length > 1;
    return merged && isOwn ? cells.map((cell, column) => cell || cleaned(merged.get(column) ?? "")) : cells;
  }

  private isHeader(cells: string[], earlier?: Header<Key>): boolean {
    if (earlier && cells.some((cell) => /^[+-]?\d/.test(cell) && !earlier.cells.includes(cell))) return false;
    const columns = this.match(cells);
    if (isLabelledValue(cells, columns)) return false;
    return columns.size > 0 && this.shape.needs.every((group) => group.some((key) => columns.has(key)));
  }

  private addRow(place: TableRow<Key>["place"], cells: string[], header: Header<Key>): void {
    const fault = faultOf(cells, header.cells, header.columns.values());
    if (fault) {
      const [, at = -1] = [...header.columns].find(([key]) => key === "name") ?? [];
      const name =
        !fault.code && cells.length <= header.cells.length && /^\p{L}/u.test(cells[at] ?? "")
          ? `${cells[at].slice(0, 60)}: `
          : "";
      this.table.problems.push({ ...skippedRow(place, name + fault.reason), ...(fault.code && { code: fault.code }) });
      return;
    }
    const row: TableRow<Key> = { place, cells: {}, others: new Map(), spilt: {}, headings: header.headings };
    const wanted = new Set(header.columns.values());
    for (const [key, at] of header.columns) if (cells[at]) row.cells[key] = this.undated(key, cells[at], place);
    for (const [at, cell] of cells.entries()) if (cell && !wanted.has(at)) row.others.set(header.cells[at], cell);
    for (const [key, at] of header.columns) if (cells[at + 1] && !header.cells[at + 1]) row.spilt[key] = cells[at + 1];
    if (Math.max(...wanted) >= cells.length) this.shortLines.push(place.line);
    this.table.rows.push(row);
  }

  private undated(key: Key, cell: string, { line }: Place): string {
    const { undate } = this.shape.columns[key];
    const numbers = undate && typedNumbers(cell);
    if (!undate || !numbers) return cell;
    const typed = undate(numbers[0], numbers[1]);
    this.dates.push(`${cell} on line ${line} is read as ${typed}`);
    return typed;
  }
}

function noHeader<Key extends string>(rows: GridRow[], file: string, shape: TableShape<Key>): InputError {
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

/** Every row under the shape's headings, from all the sheets or tables of the file that have them. */
export async function readTable<Key extends string>(
  bytes: Uint8Array,
  file: string,
  shape: TableShape<Key>,
): Promise<Table<Key>> {
  const match = headingMatcher(shape.columns);
  const all = await gridsOf(bytes, file, match);
  const grids = all.filter(({ rows }) => rows.length > 0);
  const hidden = all
    .filter(({ isHidden }) => isHidden)
    .map(({ sheet }) => `In ${portablePath(file)}, sheet ${sheet} is hidden and was not read.`);
  const allRows = grids.flatMap(({ rows }) => rows);
  checkSize(allRows.length, "rows", file);
  for (const { cells } of allRows) checkSize(cells.length, "columns", file);
  const builder = new TableBuilder(file, shape, match);
  const passedOver = grids.filter((grid) => !builder.addGrid(grid));
  if (passedOver.length === grids.length) {
    const { reason, place, code } = noHeader(allRows, file, shape);
    throw new InputError([reason, ...hidden].join(" "), { place, code });
  }
  const table = builder.finish();
  table.notes.push(...hidden);
  for (const { sheet, rows } of passedOver) {
    const which = sheet ? `sheet ${sheet}` : `the table at line ${rows[0].line}`;
    table.notes.push(`In ${portablePath(file)}, ${which} lacks the headings of a ${shape.what} and was not read.`);
  }
  return table;
}
