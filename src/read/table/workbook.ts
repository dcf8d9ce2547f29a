// XLSX. The archive is unpacked and measured here first, so that a small file cannot become a huge one.

import { strFromU8, strToU8, Unzip, UnzipInflate, zipSync } from "fflate";
import readWorkbook from "read-excel-file/universal";
import { InputError } from "../../engine/errors.ts";
import { grouped } from "../../engine/limits.ts";
import { UNSAVED } from "./cells.ts";
import { type Grid, TABLE_LIMITS } from "./grid.ts";

/** Deflate packs at most about 1,000 to 1, so one step unpacks to no more than 16 MB. */
const STEP_BYTES = 16_384;
const EXCEL_ROWS = 1_048_576;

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
    if (size > TABLE_LIMITS.unpackedBytes)
      refuse(`The workbook unpacks past the limit of ${grouped(TABLE_LIMITS.unpackedBytes)} bytes.`);
  }
  const parts = new Map<string, Uint8Array>();
  for (const [name, each] of chunks) parts.set(name, new Uint8Array(await new Blob(each).arrayBuffer()));
  return parts;
}

const columnNumber = (letters: string): number =>
  [...letters].reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0);

/** The library fills the rectangle around a sheet's cells, which one far-off cell makes vast. */
function checkExtent(sheet: string, refuse: Refuse): void {
  let [rows, columns] = [0, 0];
  for (const [, row] of sheet.matchAll(/[<:]row\b[^<>]*?\sr=["']([^"']*)/g)) {
    if (!(Number(row) <= EXCEL_ROWS)) refuse(`A sheet has a row ${row.slice(0, 20)}, which no spreadsheet can have.`);
  }
  for (const [tag, letters, row] of sheet.matchAll(/[<:]c\b[^<>]*?\sr=["']([A-Z]+)(\d+)[^<>]*>/g)) {
    if (!tag.endsWith("/>")) [rows, columns] = [Math.max(rows, Number(row)), Math.max(columns, columnNumber(letters))];
  }
  if (rows * columns > TABLE_LIMITS.cells)
    refuse(`A sheet spans ${grouped(rows * columns)} cells, past the limit of ${grouped(TABLE_LIMITS.cells)}.`);
}

/** The library reads an error, or a formula with no saved value, as an empty cell. These become text, to be reported. */
function withFaultsShown(sheet: string): string {
  const asText = (attributes: string, text: string): string =>
    `<c${attributes.replace(/\st="\w*"/, "")} t="str"><v>${text}</v></c>`;
  const cell = /<c( [^<>]*[^<>/])>(<f\b[^<>]*(?:\/>|>[^<]*<\/f>))?(?:<v ?\/>|<v>([^<]*)<\/v>)?<\/c>/g;
  return sheet.replace(cell, (whole, attributes: string, formula?: string, value?: string) => {
    if (attributes.includes('t="e"')) return asText(attributes, value ?? "#N/A");
    return formula && !value && !attributes.includes('t="str"') ? asText(attributes, UNSAVED) : whole;
  });
}

function textOf(cell: unknown): string {
  if (cell instanceof Date) return Number.isNaN(cell.getTime()) ? "#VALUE!" : cell.toISOString().slice(0, 10);
  // A spreadsheet shows 15 digits; those beyond are rounding error.
  return typeof cell === "number" ? String(Number(cell.toPrecision(15))) : String(cell ?? "").normalize("NFC");
}

export async function workbookGrids(bytes: Uint8Array, file: string): Promise<Grid[]> {
  const refuse: Refuse = (reason) => {
    throw new InputError(reason, { place: { file } });
  };
  try {
    const parts = await unpack(bytes, refuse);
    for (const [name, part] of parts) {
      if (!/worksheets\/[^/]*$/i.test(name)) continue;
      const sheet = strFromU8(part);
      checkExtent(sheet, refuse);
      parts.set(name, strToU8(withFaultsShown(sheet)));
    }
    const sheets = await readWorkbook(new Blob([zipSync(Object.fromEntries(parts), { level: 0 }).slice()]));
    return sheets.map(({ sheet, data }) => ({
      sheet: sheets.length > 1 ? sheet : undefined,
      rows: data.flatMap((row, i) =>
        row.some((cell) => cell !== null) ? { line: i + 1, cells: row.map(textOf) } : [],
      ),
    }));
  } catch (error) {
    if (error instanceof InputError) throw error;
    return refuse("This is not an XLSX workbook, or it is damaged. Save it again as XLSX or CSV.");
  }
}
