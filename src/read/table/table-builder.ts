// Makes rows of named cells out of the rows under a header, and keeps account of all that a reader should be told.

import { onSheet, type Place } from "../../engine/errors.ts";
import type { Problem } from "../../engine/result.ts";
import { quoted } from "../../engine/suggest.ts";
import { portablePath } from "../files.ts";
import { cleaned, faultOf } from "./cells.ts";
import { typedNumbers } from "./dates.ts";
import type { GridRow } from "./grid.ts";
import { type Header, headerOf, type Section } from "./header.ts";
import type { HeadingMatcher, TableShape } from "./headings.ts";
import { addsUp, TOTALS } from "./totals.ts";

export interface TableRow<Key extends string> {
  /** In a workbook, `line` is the row's number. */
  place: Place & { line: number };
  /** Trimmed. An empty cell is left out. */
  cells: Partial<Record<Key, string>>;
  /** The filled cells under headings that the shape does not know, by heading. */
  others: Map<string, string>;
  /** Those of them that have no heading and come straight after a known column, as under a merged heading. */
  spilt: Partial<Record<Key, string>>;
  /** How many blank lines stand above it. */
  gap: number;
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

/** The problem of a row that the caller cannot use. */
export function skippedRow(place: TableRow<string>["place"], reason: string): Problem {
  return { file: portablePath(place.file), line: place.line, reason: onSheet(place) + reason };
}

const some = (items: readonly string[]): string =>
  items.slice(0, 8).join(", ") + (items.length > 8 ? ` and ${items.length - 8} more` : "");

const lineOf = ({ line, sheet }: Place): string => `line ${line}${sheet ? ` of ${sheet}` : ""}`;

/** What a note says that the file has, before it lists them. */
const REMARKS = {
  date: "cells that a spreadsheet made into dates",
  short: "short rows, whose last cells were taken as empty",
  hidden: "rows that are hidden or filtered out, and were read like the rest",
  spilt: "cells with no heading of their own, which were not read",
  sums: "rows with no name that add up those above, and were skipped as totals",
};

export class TableBuilder<Key extends string> {
  private readonly table: Table<Key> = { rows: [], problems: [], notes: [] };
  private readonly remarks: Record<keyof typeof REMARKS, string[]> = {
    date: [],
    short: [],
    hidden: [],
    spilt: [],
    sums: [],
  };
  /** The cells of the entries since the latest headings or totals. */
  private above: string[][] = [];
  private readonly file: string;
  private readonly shape: TableShape<Key>;
  private readonly match: HeadingMatcher<Key>;

  constructor(file: string, shape: TableShape<Key>, match: HeadingMatcher<Key>) {
    this.file = file;
    this.shape = shape;
    this.match = match;
  }

  add(section: Section, sheet?: string): void {
    const placeOf = (line: number): TableRow<Key>["place"] => ({ file: this.file, line, ...(sheet && { sheet }) });
    const header = headerOf(section.cells, this.match(section.cells), placeOf(section.line));
    let next = section.line + 1;
    this.above = [];
    for (const { given, cells } of section.rows) {
      const [place, gap] = [placeOf(given.line), Math.max(0, given.line - next)];
      next = given.line + given.cells.join().split("\n").length;
      if (given.fault) this.table.problems.push(skippedRow(place, given.fault));
      else if (!/^(# |\/\/|```)/.test(cells[0]))
        this.addRow(place, gap, given, this.withMerged(given, this.withLines(given, cells, header), header), header);
    }
  }

  finish(): Table<Key> {
    for (const [what, items] of Object.entries(this.remarks) as [keyof typeof REMARKS, string[]][])
      if (items.length > 0) this.table.notes.push(`${portablePath(this.file)} has ${REMARKS[what]}: ${some(items)}.`);
    return this.table;
  }

  private withLines({ cells: typed }: GridRow, cells: string[], { columns }: Header<Key>): string[] {
    const lists = [...columns].flatMap(([key, at]) => (this.shape.columns[key].keepsLines ? at : []));
    const linesOf = (cell: string): string[] => cell.split("\n").map(cleaned).filter(Boolean);
    return cells.map((cell, at) => (lists.includes(at) ? linesOf(typed[at]).join("\n") : cell));
  }

  /** Any row that is no entry of its own is part of the one above. */
  private withMerged({ merged }: GridRow, cells: string[], { columns }: Header<Key>): string[] {
    const { own } = this.shape;
    const isOwn = cells[columns.get(own ?? ("name" as Key)) ?? -1] && (own || cells.filter(Boolean).length > 1);
    return merged && isOwn ? cells.map((cell, column) => cell || cleaned(merged.get(column) ?? "")) : cells;
  }

  private addRow(
    place: TableRow<Key>["place"],
    gap: number,
    given: GridRow,
    cells: string[],
    header: Header<Key>,
  ): void {
    const isSums = !given.isTotal && addsUp(cells, this.above, header.columns);
    if (isSums) this.remarks.sums.push(lineOf(place));
    const fault = given.isTotal || isSums ? TOTALS : faultOf(cells, header.cells, header.columns.values());
    if (fault === TOTALS) this.above = [];
    else this.above.push(cells);
    if (fault) {
      const at = header.columns.get("name" as Key) ?? -1;
      const name =
        !fault.code && cells.length <= header.cells.length && /^\p{L}/u.test(cells[at] ?? "")
          ? `${cells[at].slice(0, 60)}: `
          : "";
      this.table.problems.push({ ...skippedRow(place, name + fault.reason), ...(fault.code && { code: fault.code }) });
      return;
    }
    const row: TableRow<Key> = { place, cells: {}, others: new Map(), spilt: {}, gap, headings: header.headings };
    const wanted = new Set(header.columns.values());
    for (const [key, at] of header.columns) if (cells[at]) row.cells[key] = this.undated(key, cells[at], place);
    for (const [at, cell] of cells.entries()) if (cell && !wanted.has(at)) row.others.set(header.cells[at], cell);
    for (const [key, at] of header.columns) {
      if (!cells[at + 1] || header.cells[at + 1]) continue;
      row.spilt[key] = cells[at + 1];
      this.remarks.spilt.push(`${quoted(cells[at + 1])} after ${header.cells[at]} on ${lineOf(place)}`);
    }
    if (Math.max(...wanted) >= cells.length) this.remarks.short.push(lineOf(place));
    if (given.isHidden) this.remarks.hidden.push(lineOf(place));
    this.table.rows.push(row);
  }

  private undated(key: Key, cell: string, place: Place): string {
    const { undate } = this.shape.columns[key];
    const numbers = undate && typedNumbers(cell);
    if (!undate || !numbers) return cell;
    const typed = undate(numbers[0], numbers[1]);
    this.remarks.date.push(`${cell} on ${lineOf(place)} is read as ${typed}`);
    return typed;
  }
}
