// What every game's spreadsheet of cards has in common.

import { InputError, type Place } from "../../engine/errors.ts";
import { gathered } from "../../engine/groups.ts";
import { nearest, quoted } from "../../engine/suggest.ts";
import { portablePath } from "../../read/files.ts";
import { loadBytes } from "../../read/load.ts";
import type { Reading } from "../../read/reader.ts";
import { foldHeading } from "../../read/table/headings.ts";
import {
  type Column,
  readTable,
  refuseSkippedRows,
  type TableRow,
  type TableShape,
  unreadColumnNotes,
} from "../../read/table/read-table.ts";
import { someOf } from "../../report/figures.ts";

export const CARD_COLUMNS = {
  name: { names: ["card", "card name", "unit", "unit name", "miniature", "model", "character", "fighter"] },
  count: { names: ["quantity", "qty", "number", "copies", "models"] },
} satisfies Record<string, Column>;

const POINTS_HEADINGS = ["points", "pts", "pointcost", "pointscost", "cost"];

const pointsAmong = (headings: readonly string[]): string | undefined =>
  POINTS_HEADINGS.flatMap((name) => headings.filter((each) => foldHeading(each.replace(/[([].*/s, "")) === name))[0];

export interface SheetRow<Key extends string> extends TableRow<Key> {
  /** The designer's own price, as typed. It is no column of the table's shape, as a fault in it must not lose the card. */
  points?: string;
}

/** `3x` is 3. */
export const countIn = (cell: string | undefined): string | undefined => cell?.replace(/^[x×]\s*|\s*[x×]$/i, "");

const MAY_COUNT = /^(?:[2-9]|[1-9]\d)(?: ?[x×])? \p{L}|\p{L} (?:[x×] ?(?:[2-9]|[1-9]\d)|\((?:[2-9]|[1-9]\d)\))$/u;

/** A name is never cut, as prices go by it: "6 Pounder" is one gun. */
function countedNameNotes(rows: readonly TableRow<string>[]): string[] {
  const names = new Set(
    rows.flatMap(({ cells: { name = "" }, headings }) => (!headings.count && MAY_COUNT.test(name) ? name : [])),
  );
  return names.size > 0
    ? [`Each of these was read as one miniature: ${someOf([...names])}. For several, add a column headed Count.`]
    : [];
}

/** Under Number, a run of 1, 2, 3 may only number the rows. */
function numberingNotes(rows: readonly TableRow<string>[]): string[] {
  const numbered = rows.filter(({ cells, headings }) => cells.count && foldHeading(headings.count ?? "") === "number");
  const counts = numbered.map(({ cells }) => Number(cells.count)).filter((count, i, all) => count !== all[i - 1]);
  if (counts.length < 3 || counts.some((count, i) => count !== counts[0] + i)) return [];
  return [
    `The column ${quoted(numbered[0].headings.count)} was read as how many there are of each card. If it only numbers the rows, head it No.`,
  ];
}

/** A row that cannot be read is an error, since a warband without it would be another warband. */
export async function readSheetRows<Key extends string>(
  path: string,
  reading: Reading,
  shape: TableShape<Key>,
  mayGuessNames = false,
): Promise<SheetRow<Key>[]> {
  const { rows, problems, notes } = await readTable(await loadBytes(reading.files, path, reading.place), path, shape);
  refuseSkippedRows(problems, path);
  reading.problems.push(...problems);
  reading.notes.push(...notes);
  const others = [...new Set(rows.flatMap((row) => [...row.others.keys()]))].filter((heading) => heading !== "");
  // Each sheet has its own word for them.
  const tables = gathered(rows.flatMap((row) => [...row.others.keys()].map((each) => [row.headings, each] as const)));
  const pointsOf = new Map([...tables].map(([table, headings]) => [table, pointsAmong([...new Set(headings)])]));
  const points = [...pointsOf.values()];
  // A first column of words under a heading of its own, such as Ship, holds the names.
  const [first] = rows[0]?.others.keys() ?? [];
  const isNames =
    mayGuessNames &&
    rows.every(({ headings, others }) => !("name" in headings) && /\p{L}/u.test(others.get(first) ?? ""));
  const names = isNames && !points.includes(first) ? first : undefined;
  if (names !== undefined)
    reading.notes.push(`In ${portablePath(path)}, the column ${quoted(names)} was read as the names.`);
  const unread = others.filter((heading) => !points.includes(heading) && heading !== names);
  reading.notes.push(...unreadColumnNotes(unread, path));
  const pointsIn = (row: TableRow<Key>, heading = pointsOf.get(row.headings)): string | undefined =>
    heading && row.others.get(heading);
  const read = rows.map((row) => ({
    ...row,
    cells: { ...(names !== undefined && { name: row.others.get(names) }), ...row.cells },
    points: pointsIn(row),
  }));
  reading.notes.push(...countedNameNotes(read), ...numberingNotes(read));
  return read;
}

/** For a column that is absent: one of the `unread` headings may be a slip for it. */
export function refuseMisspelt(unread: readonly string[], meant: string, place: Place): void {
  const misspelt = unread.find((heading) => nearest(heading, [meant]));
  if (misspelt)
    throw new InputError(`The column ${quoted(misspelt)} is not known. Did you mean ${quoted(meant)}?`, { place });
}

export function refuseEmpty(cards: readonly unknown[], file: string): void {
  if (cards.length === 0) throw new InputError("There are no cards under the headings.", { place: { file, line: 1 } });
}
