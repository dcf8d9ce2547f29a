// From a file's bytes to its grids, by what it holds and not by its name.

import { InputError } from "../../engine/errors.ts";
import { grouped } from "../../engine/limits.ts";
import { unknownWord } from "../../engine/suggest.ts";
import { sheetIn } from "../files.ts";
import { decodeText } from "../text.ts";
import { type Grid, TABLE_LIMITS } from "./grid.ts";
import type { HeadingMatcher } from "./headings.ts";

const isOldWorkbook = (bytes: Uint8Array): boolean => bytes[0] === 0xd0 && bytes[1] === 0xcf && bytes[2] === 0x11;
export const isWorkbook = (bytes: Uint8Array): boolean =>
  (bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] === 3) || isOldWorkbook(bytes);
/** The line under the headings of a Markdown table. */
export const isRule = (line: string): boolean => /^[\s|:>-]+$/.test(line) && line.includes("|") && line.includes("-");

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

/** The sheet that the path names, or else all. A sheet keeps its name only where that is needed to find it. */
function picked(sheets: Grid[], path: string): Grid[] {
  const { file, sheet: wanted } = sheetIn(path);
  if (wanted === undefined)
    return sheets.length > 1 || sheets[0]?.isHidden ? sheets : sheets.map(({ rows }) => ({ rows }));
  const names = sheets.map(({ sheet = "" }) => sheet);
  const found = sheets[names.findIndex((name) => name.trim().toLowerCase() === wanted.trim().toLowerCase())];
  if (found && !found.isHidden) return [{ rows: found.rows }];
  const reason = found
    ? `Sheet ${found.sheet} is hidden. Unhide it to have it read.`
    : unknownWord(wanted, "a sheet of this workbook", names);
  throw new InputError(reason, { place: { file } });
}

async function parsed(bytes: Uint8Array, file: string, match: HeadingMatcher<string>): Promise<Grid[]> {
  if (isOldWorkbook(bytes)) {
    const reason = "This is an old XLS workbook, or one with a password. Save it as XLSX or CSV, with none.";
    throw new InputError(reason, { place: { file } });
  }
  if (isWorkbook(bytes)) return picked(await (await import("./workbook.ts")).workbookGrids(bytes, file), file);
  const text = withoutEmptyEnd(decodeText(bytes, file));
  checkSize(text.length, "characters", file);
  const lines = text.split("\n");
  checkSize(lines.length, "rows", file);
  if (lines.some(isRule)) return (await import("./markdown.ts")).markdownGrids(text, isRule);
  return [(await import("./delimited.ts")).delimitedGrid(text, file, (cells) => match(cells).size)];
}

export async function gridsOf(bytes: Uint8Array, file: string, match: HeadingMatcher<string>): Promise<Grid[]> {
  const grids = await parsed(bytes, file, match);
  const rows = grids.flatMap(({ rows }) => rows);
  checkSize(rows.length, "rows", file);
  for (const { cells } of rows) checkSize(cells.length, "columns", file);
  return grids;
}
