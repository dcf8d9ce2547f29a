// XLSX. The archive is unpacked and measured here first, so that a small file cannot become a huge one.

import { strFromU8, strToU8, Unzip, UnzipInflate, zipSync } from "fflate";
import readWorkbook from "read-excel-file/universal";
import { InputError } from "../../engine/errors.ts";
import { grouped } from "../../engine/limits.ts";
import { UNSAVED } from "./cells.ts";
import { type Grid, TABLE_LIMITS } from "./grid.ts";
import { formatsIn } from "./number-formats.ts";
import { type Layout, layoutOf, rowsOf } from "./sheet-rows.ts";
import { columnNumber, tagsIn, withoutPrefixes } from "./workbook-xml.ts";

/** Deflate packs at most about 1,000 to 1, so one step unpacks to no more than 16 MB. */
const STEP_BYTES = 16_384;
const EXCEL_ROWS = 1_048_576;
const RELATIONS = "xl/_rels/workbook.xml.rels";
const EMPTY_SHEET = "<worksheet><sheetData></sheetData></worksheet>";
const TOO_LARGE = `The workbook unpacks past the limit of ${grouped(TABLE_LIMITS.unpackedBytes)} bytes.`;

type Parts = Map<string, Uint8Array>;
type Refuse = (reason: string) => never;

async function unpack(bytes: Uint8Array, refuse: Refuse): Promise<Parts> {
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

const xmlOf = (parts: Parts, name: string): string => withoutPrefixes(strFromU8(parts.get(name) ?? new Uint8Array()));

/** The sheets that the workbook lists, in order, each with the part that holds its cells. */
function sheetsOf(parts: Parts): { part: string; isHidden: boolean; isChart: boolean }[] {
  const relations = new Map(tagsIn(xmlOf(parts, RELATIONS), "Relationship").map((tag) => [tag.Id, tag]));
  return tagsIn(xmlOf(parts, "xl/workbook.xml"), "sheet").flatMap(({ id, state = "visible" }) => {
    const { Target, Type = "" } = relations.get(id) ?? {};
    if (Target === undefined) return [];
    const part = Target.startsWith("/") ? Target.slice(1) : `xl/${Target}`;
    return { part, isHidden: state !== "visible", isChart: Type.endsWith("/chartsheet") };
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

/** Makes each sheet safe for the library, once all together are known to be within the limits, and gives its layout. */
function prepareSheets(parts: Parts, sheets: ReturnType<typeof sheetsOf>, refuse: Refuse): Layout[] {
  let [cells, bytes] = [0, 0];
  const formats = formatsIn(xmlOf(parts, "xl/styles.xml"));
  // The library fails on a sheet that is a chart, so that becomes an empty one.
  parts.set(RELATIONS, strToU8(xmlOf(parts, RELATIONS).replace(/\/chartsheet(?=["'])/g, "/worksheet")));
  return sheets.map(({ part, isHidden, isChart }) => {
    const sheet = isHidden || isChart ? EMPTY_SHEET : xmlOf(parts, part);
    // Several sheets may name one part, which is then read as many times.
    bytes += sheet.length;
    cells += extentOf(sheet, refuse);
    if (bytes > TABLE_LIMITS.unpackedBytes) refuse(TOO_LARGE);
    if (cells > TABLE_LIMITS.cells)
      refuse(
        `The workbook spans ${grouped(cells)} cells or more, past the limit of ${grouped(TABLE_LIMITS.cells)}. Delete stray cells far from its tables.`,
      );
    parts.set(part, strToU8(withFaultsShown(sheet)));
    return layoutOf(sheet, formats);
  });
}

export async function workbookGrids(bytes: Uint8Array, file: string): Promise<Grid[]> {
  const refuse: Refuse = (reason) => {
    throw new InputError(reason, { place: { file } });
  };
  try {
    const parts = await unpack(bytes, refuse);
    const listed = sheetsOf(parts);
    const layouts = prepareSheets(parts, listed, refuse);
    const sheets = await readWorkbook(new Blob([zipSync(Object.fromEntries(parts), { level: 0 }).slice()]));
    return sheets.map(({ sheet, data }, at) => ({
      sheet,
      isHidden: listed[at]?.isHidden,
      rows: rowsOf(data, layouts[at]),
    }));
  } catch (error) {
    if (error instanceof InputError) throw error;
    return refuse("This is not an XLSX workbook, or it is damaged. Save it again as XLSX or CSV.");
  }
}
