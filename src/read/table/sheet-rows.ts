// A sheet's rows as its owner sees them: the library gives the values, and the sheet's XML all that is about them.

import { gathered } from "../../engine/groups.ts";
import type { GridRow } from "./grid.ts";
import type { Format } from "./number-formats.ts";
import { columnNumber, tagsIn } from "./workbook-xml.ts";

/** All by the number of a row. */
export interface Layout {
  /** The cells that are merged downwards from it. */
  merges: Map<number, { column: number; last: number }[]>;
  formats: Map<number, { column: number; format: Format }[]>;
  /** The columns in which it has a sum, a mean or the like, of that same column. */
  totals: Map<number, number[]>;
  hidden: Set<number>;
}

const CELL = /<c(\s[^<>]*)>(?:\s*<f\b([^<>]*)>([^<]*))?/g;
const TOTAL =
  /^(?:ROUND\w*\()?(?:SUM|SUBTOTAL|COUNTA?|AVERAGE|MEDIAN|MIN|MAX)\((?:\d+,)?(?:\$?([A-Z]+)\$?\d+:\$?\1\$?\d+|[\w.]*\[[^[\]@]+\])\)(?:, ?\d\))?$/i;

function mergesIn(sheet: string): Layout["merges"] {
  const merges = tagsIn(sheet, "mergeCell").flatMap(({ ref = "" }) => {
    const [, letters, first, last] = ref.match(/^([A-Z]{1,3})(\d+):[A-Z]+(\d+)$/) ?? [];
    if (!(Number(last) > Number(first))) return [];
    return [[Number(first), { column: columnNumber(letters) - 1, last: Number(last) }] as const];
  });
  return gathered(merges);
}

/** `styles` are the workbook's formats, by the number of each style. */
export function layoutOf(sheet: string, styles: readonly (Format | undefined)[]): Layout {
  const formats: [number, { column: number; format: Format }][] = [];
  const totals: [number, number][] = [];
  // A formula that was dragged along is written out in its first cell alone.
  const sharedTotals = new Set<string | undefined>();
  for (const [, attributes, ofFormula, formula] of sheet.matchAll(CELL)) {
    const format = styles[Number(attributes.match(/\ss=["'](\d+)/)?.[1])];
    const [, letters, row] = ((format ?? ofFormula) !== undefined && attributes.match(/\sr=["']([A-Z]+)(\d+)/)) || [];
    if (!letters) continue;
    const column = columnNumber(letters) - 1;
    if (format) formats.push([Number(row), { column, format }]);
    const [total, summed = letters] = formula?.match(TOTAL) ?? [];
    const shared = ofFormula?.match(/\ssi=["'](\d+)/)?.[1];
    if (!(total ? summed === letters : shared && sharedTotals.has(shared))) continue;
    sharedTotals.add(shared);
    totals.push([Number(row), column]);
  }
  const hidden = tagsIn(sheet, "row").flatMap(({ r, hidden = "" }) => (/^(1|true)$/.test(hidden) ? Number(r) : []));
  return { merges: mergesIn(sheet), formats: gathered(formats), totals: gathered(totals), hidden: new Set(hidden) };
}

function textOf(cell: unknown): string {
  if (cell instanceof Date) return Number.isNaN(cell.getTime()) ? "#VALUE!" : cell.toISOString().slice(0, 10);
  // A spreadsheet shows 15 digits; those beyond are rounding error.
  return typeof cell === "number" ? String(Number(cell.toPrecision(15))) : String(cell ?? "").normalize("NFC");
}

/** The rows that hold something. */
export function rowsOf(data: readonly (readonly unknown[])[], { merges, formats, totals, hidden }: Layout): GridRow[] {
  const open = new Map<number, { last: number; text: string }>();
  return data.flatMap((row, i) => {
    if (row.every((cell) => cell === null)) return [];
    const [line, cells] = [i + 1, row.map(textOf)];
    for (const { column, format } of formats.get(line) ?? [])
      if (cells[column] && typeof row[column] !== "string") cells[column] = format(cells[column]);
    const merged = [...open].flatMap(([column, { last, text }]) => (last >= line ? [[column, text] as const] : []));
    for (const { column, last } of merges.get(line) ?? [])
      if (cells[column]) open.set(column, { last, text: cells[column] });
    const isTotal =
      totals.has(line) && row.every((cell, at) => typeof cell !== "number" || totals.get(line)?.includes(at));
    return {
      line,
      cells,
      ...(merged.length > 0 && { merged: new Map(merged) }),
      ...(isTotal && { isTotal }),
      ...(hidden.has(line) && { isHidden: true }),
    };
  });
}
