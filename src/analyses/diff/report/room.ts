// Keeps lists and tables short enough for a comment, and says what was left out.

import { grouped } from "../../../engine/limits.ts";
import type { Block, Table } from "../../../report/page.ts";

const LONGEST_CELL = 120;
const LONGEST_ITEM = 400;

/** Cuts the middle from a long text, as both ends of a path or a fault say something. */
export function shortened(text: string, longest: number = LONGEST_CELL): string {
  const letters = [...text];
  return letters.length <= longest
    ? text
    : `${letters.slice(0, longest / 2).join("")}…${letters.slice(-longest / 2).join("")}`;
}

function leftOut(count: number): Block[] {
  return count > 0 ? [{ type: "text", text: `And ${grouped(count)} more, which --format json lists.` }] : [];
}

export const columnsOf = (...labels: string[]): Table["columns"] => labels.map((label) => ({ label }));

/** A table of the first `most` items. */
export function shortTable<T>(
  columns: Table["columns"],
  items: readonly T[],
  cellsOf: (item: T) => string[],
  most: number,
): Block[] {
  if (items.length === 0) return [];
  const rows = items.slice(0, most).map((item) => cellsOf(item).map((cell) => shortened(cell)));
  const isUsed = (_: unknown, i: number): boolean => rows.some((row) => row[i] !== "");
  const table: Table = { type: "table", columns: columns.filter(isUsed), rows: rows.map((row) => row.filter(isUsed)) };
  return [...(rows.length > 0 ? [table] : []), ...leftOut(items.length - most)];
}

/** A list of the first `most` items. */
export function shortList(items: readonly string[], most: number): Block[] {
  if (items.length === 0) return [];
  return [
    { type: "list", items: items.slice(0, most).map((item) => shortened(item, LONGEST_ITEM)) },
    ...leftOut(items.length - most),
  ];
}

export function underHeading(text: string, blocks: readonly Block[]): Block[] {
  return blocks.length > 0 ? [{ type: "heading", text }, ...blocks] : [];
}

export function folded(summary: string, blocks: Block[]): Block[] {
  return blocks.length > 0 ? [{ type: "fold", summary, blocks }] : [];
}
