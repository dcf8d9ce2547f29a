// XLSX. The archive is unpacked and measured here first, so that a small file cannot become a huge one.

import { strFromU8, strToU8, Unzip, UnzipInflate, zipSync } from "fflate";
import readWorkbook from "read-excel-file/universal";
import { InputError } from "../../engine/errors.ts";
import { gathered } from "../../engine/groups.ts";
import { grouped } from "../../engine/limits.ts";
import { UNSAVED } from "./cells.ts";
import { type Grid, type GridRow, TABLE_LIMITS } from "./grid.ts";

/** Deflate packs at most about 1,000 to 1, so one step unpacks to no more than 16 MB. */
const STEP_BYTES = 16_384;
const EXCEL_ROWS = 1_048_576;
const EMPTY_SHEET = "<worksheet><sheetData></sheetData></worksheet>";
const TOO_LARGE = `The workbook unpacks past the limit of ${grouped(TABLE_LIMITS.unpackedBytes)} bytes.`;

type Refuse = (reason: string) => never;

async function unpack(bytes: Uint8Array, refuse: Refuse): Promise<Map<string, Uint8Array>> {
  const chunks = new Map<string, Uint8Array<ArrayBuffer>[]>();
  let size = 0;
  const archive = new Unzip((part) => {
    if (!/\.(xml|rels)$/i.test(part.name)) return;
    chunks.set(part.name, []);
    part.ondata = (error, chunk) => {
      if (error) throw error;
      size += chunk.length;
      chunks.get(part.name)?.push(chunk.slice());
    };
    part.start();
  });
  archive.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += STEP_BYTES) {
    archive.push(bytes.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= bytes.length);
    if (size > TABLE_LIMITS.unpackedBytes) refuse(TOO_LARGE);
  }
  const parts = new Map<string, Uint8Array>();
  for (const [name, each] of chunks) parts.set(name, new Uint8Array(await new Blob(each).arrayBuffer()));
  return parts;
}

const columnNumber = (letters: string): number =>
  [...letters].reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0);

/** Some programs write `<x:c>` for `<c>`. What follows looks for the plain names. */
const withoutPrefixes = (xml: string): string => xml.replace(/<(\/?)[\w.-]+:/g, "<$1");

/** The attributes of each tag of one name, by their own names without a prefix. */
function tagsIn(xml: string, tag: string): Record<string, string | undefined>[] {
  return [...xml.matchAll(new RegExp(`<${tag}\\s(?:[^<>"']|"[^"<]*"|'[^'<]*')*>`, "g"))].map(([whole]) =>
    Object.fromEntries(
      [...whole.matchAll(/[\s:](\w+)\s*=\s*(["'])(.*?)\2/g)].map(([, name, , value]) => [name, value]),
    ),
  );
}

/** The sheets that the workbook lists, in order, each with the part that holds its cells. */
function sheetsOf(parts: ReadonlyMap<string, Uint8Array>): { part: string; isHidden: boolean }[] {
  const xmlOf = (name: string): string => withoutPrefixes(strFromU8(parts.get(name) ?? new Uint8Array()));
  const targets = new Map(
    tagsIn(xmlOf("xl/_rels/workbook.xml.rels"), "Relationship")
      .filter(({ Type }) => Type?.endsWith("/worksheet"))
      .map(({ Id, Target = "" }) => [Id, Target.startsWith("/") ? Target.slice(1) : `xl/${Target}`]),
  );
  return tagsIn(xmlOf("xl/workbook.xml"), "sheet").flatMap(({ id, state = "visible" }) => {
    const part = targets.get(id);
    return part === undefined ? [] : { part, isHidden: state !== "visible" };
  });
}

/** The library fills the rectangle around a sheet's cells, which one far-off cell makes vast. */
function extentOf(sheet: string, refuse: Refuse): number {
  let [lastRow, rows, columns] = [0, 0, 0];
  for (const [, row] of sheet.matchAll(/<row\b[^<>]*?\sr=["']([^"']*)/g)) {
    if (!(Number(row) <= EXCEL_ROWS)) refuse(`A sheet has a row ${row.slice(0, 20)}, which no spreadsheet can have.`);
    lastRow = Math.max(lastRow, Number(row));
  }
  for (const [tag, letters, row] of sheet.matchAll(/<c\b[^<>]*?\sr=["']([A-Z]+)(\d+)[^<>]*>/g)) {
    if (!tag.endsWith("/>")) [rows, columns] = [Math.max(rows, Number(row)), Math.max(columns, columnNumber(letters))];
  }
  return Math.max(lastRow, rows * columns);
}

/** The library reads an error, or a formula with no saved value, as an empty cell. These become text, to be reported. */
function withFaultsShown(sheet: string): string {
  const asText = (attributes: string, text: string): string =>
    `<c${attributes.replace(/\st=["']\w*["']/, "")} t="str"><v>${text}</v></c>`;
  const cell =
    /<c(\s[^<>]*[^<>/])>\s*(<f\b[^<>]*(?:\/>|>[^<]*<\/f>)\s*)?(?:(?:<v ?\/>|<v\b[^<>]*>([^<]*)<\/v>)\s*)?<\/c>/g;
  return sheet.replace(cell, (whole, attributes: string, formula?: string, value?: string) => {
    const type = attributes.match(/\st=["'](\w*)/)?.[1];
    if (type === "e") return asText(attributes, value || "#N/A");
    return formula && !value && type !== "str" ? asText(attributes, UNSAVED) : whole;
  });
}

function textOf(cell: unknown): string {
  if (cell instanceof Date) return Number.isNaN(cell.getTime()) ? "#VALUE!" : cell.toISOString().slice(0, 10);
  // A spreadsheet shows 15 digits; those beyond are rounding error.
  return typeof cell === "number" ? String(Number(cell.toPrecision(15))) : String(cell ?? "").normalize("NFC");
}

/** Cells that are merged downwards, by the row on which they start. */
type Merges = Map<number, { column: number; last: number }[]>;

function mergesIn(sheet: string): Merges {
  const merges = tagsIn(sheet, "mergeCell").flatMap(({ ref = "" }) => {
    const [, letters, first, last] = ref.match(/^([A-Z]{1,3})(\d+):[A-Z]+(\d+)$/) ?? [];
    if (!(Number(last) > Number(first))) return [];
    return [[Number(first), { column: columnNumber(letters) - 1, last: Number(last) }] as const];
  });
  return gathered(merges);
}

/** The rows that hold something, each with the cells that are merged down over it. */
function rowsOf(data: readonly (readonly unknown[])[], starting: Merges = new Map()): GridRow[] {
  const open = new Map<number, { last: number; text: string }>();
  return data.flatMap((row, i) => {
    if (row.every((cell) => cell === null)) return [];
    const [line, cells] = [i + 1, row.map(textOf)];
    const merged = [...open].flatMap(([column, { last, text }]) => (last >= line ? [[column, text] as const] : []));
    for (const { column, last } of starting.get(line) ?? [])
      if (cells[column]) open.set(column, { last, text: cells[column] });
    return { line, cells, ...(merged.length > 0 && { merged: new Map(merged) }) };
  });
}

/** Makes each sheet safe for the library, once all together are known to be within the limits, and gives its merges. */
function prepareSheets(parts: Map<string, Uint8Array>, sheets: ReturnType<typeof sheetsOf>, refuse: Refuse): Merges[] {
  let [cells, bytes] = [0, 0];
  return sheets.map(({ part, isHidden }) => {
    const sheet = isHidden ? EMPTY_SHEET : withoutPrefixes(strFromU8(parts.get(part) ?? new Uint8Array()));
    // Several sheets may name one part, which is then read as many times.
    bytes += sheet.length;
    cells += extentOf(sheet, refuse);
    if (bytes > TABLE_LIMITS.unpackedBytes) refuse(TOO_LARGE);
    if (cells > TABLE_LIMITS.cells)
      refuse(
        `The workbook spans ${grouped(cells)} cells or more, past the limit of ${grouped(TABLE_LIMITS.cells)}. Delete stray cells far from its tables.`,
      );
    parts.set(part, strToU8(withFaultsShown(sheet)));
    return mergesIn(sheet);
  });
}

export async function workbookGrids(bytes: Uint8Array, file: string): Promise<Grid[]> {
  const refuse: Refuse = (reason) => {
    throw new InputError(reason, { place: { file } });
  };
  try {
    const parts = await unpack(bytes, refuse);
    const listed = sheetsOf(parts);
    const merges = prepareSheets(parts, listed, refuse);
    const sheets = await readWorkbook(new Blob([zipSync(Object.fromEntries(parts), { level: 0 }).slice()]));
    return sheets.map(({ sheet, data }, at) => ({
      sheet: sheets.length > 1 || listed[at]?.isHidden ? sheet : undefined,
      isHidden: listed[at]?.isHidden,
      rows: rowsOf(data, merges[at]),
    }));
  } catch (error) {
    if (error instanceof InputError) throw error;
    return refuse("This is not an XLSX workbook, or it is damaged. Save it again as XLSX or CSV.");
  }
}
