// CSV and TSV, with whichever separator the file has.

import { type Options, parse } from "csv-parse/browser/esm/sync";
import { InputError } from "../../engine/errors.ts";
import { type Grid, type GridRow, TABLE_LIMITS } from "./grid.ts";

const SEPARATORS = [",", ";", "\t", "|"];
const SAMPLE_LENGTH = 50_000;

/** The rows, and the line of a quotation mark that is never closed. A stray one, as in `6"`, is kept as text. */
function split(text: string, delimiter: string): { rows: GridRow[]; unclosed?: number } {
  const rows: GridRow[] = [];
  let line = 1;
  const options: Options = {
    delimiter,
    record_delimiter: "\n",
    relax_column_count: true,
    relax_quotes: true,
    on_record(cells, { lines }) {
      const isEmpty = cells.every((cell) => cell.trim() === "");
      if (!isEmpty) rows.push({ line, cells });
      line = lines + 1;
      return null;
    },
  };
  try {
    // People type a space between the separator and a quoted cell; the parser wants none.
    parse(text.replaceAll(`${delimiter} "`, `${delimiter}"`), options);
    return { rows };
  } catch {
    return { rows, unclosed: line };
  }
}

/** `score` says how much a row looks like the header: the separator that gives the best one is the file's. */
export function delimitedGrid(text: string, file: string, score: (cells: readonly string[]) => number): Grid {
  const [declaration = "", declared] = text.match(/^"?sep=(.)"?.*/i) ?? [];
  const body = text.slice(declaration.length);
  const fits = SEPARATORS.map((separator) => {
    const { rows } = split(body.slice(0, SAMPLE_LENGTH), separator);
    return Math.max(
      0,
      ...rows.slice(0, TABLE_LIMITS.titleRows).map(({ cells }) => score(cells) + Math.min(cells.length, 99) / 100),
    );
  });
  const separator = declared ?? SEPARATORS[fits.indexOf(Math.max(...fits))];
  const { rows, unclosed } = split(body, separator);
  if (unclosed === undefined) return { rows };
  throw new InputError(`A cell opens with a quotation mark (") that is never closed. Close it or remove it.`, {
    place: { file, line: unclosed },
  });
}
