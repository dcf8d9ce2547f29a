// From the bytes of a CSV, TSV, XLSX or Markdown file to rows of named cells. It knows no game.

import { InputError } from "../../engine/errors.ts";
import { gathered } from "../../engine/groups.ts";
import type { Problem } from "../../engine/result.ts";
import { portablePath, sheetIn } from "../files.ts";
import { gridsOf } from "./grids.ts";
import { noHeader, sectionsOf } from "./header.ts";
import { headingMatcher, type TableShape } from "./headings.ts";
import { type Table, TableBuilder } from "./table-builder.ts";

export { isRule, isWorkbook } from "./grids.ts";
export type { Column, TableShape } from "./headings.ts";
export { skippedRow, type TableRow } from "./table-builder.ts";

/** Whether a file is a table by its name. `readTable` itself goes by what the file holds. */
export function isTableFile(path: string): boolean {
  return /\.(csv|tsv|tab|xls[xm]?|ods|md|markdown|txt)$/i.test(sheetIn(path).file);
}

/** For a table that would be another if it lost a row. Only rows of totals may be skipped. */
export function refuseSkippedRows(problems: readonly Problem[], file: string): void {
  const fault = problems.find(({ code }) => code !== "totals");
  if (fault) throw new InputError(fault.reason, { place: { file, line: fault.line } });
}

export function unreadColumnNotes(headings: readonly string[], file: string): string[] {
  const named = headings.map((heading) => heading || "(no heading)").join(", ");
  return named ? [`In ${portablePath(file)}, these columns were not read: ${named}.`] : [];
}

/** Sheets may be the parts of one table, or copies of it, or a list drawn from it. */
function pooledNotes({ rows }: Table<string>, file: string, what: string): string[] {
  const counts = gathered(rows.map(({ place }) => [place.sheet, place.line] as const));
  if (counts.size < 2) return [];
  const each = [...counts].map(([sheet, own]) => `${sheet} (${own.length})`).join(", ");
  return [
    `The rows of several sheets were read as one ${what}: ${each}. For one sheet alone, hide the others, or in a path write "${portablePath(file)}#${rows[0].place.sheet}".`,
  ];
}

/** Every row under the shape's headings, from all the sheets or tables of the file that have them. */
export async function readTable<Key extends string>(
  bytes: Uint8Array,
  file: string,
  shape: TableShape<Key>,
): Promise<Table<Key>> {
  const match = headingMatcher(shape.columns);
  const all = await gridsOf(bytes, file, match);
  const inFile = (which: string, why: string): string => `In ${portablePath(file)}, ${which} ${why} and was not read.`;
  const hidden = all.flatMap(({ sheet, isHidden }) => (isHidden ? inFile(`sheet ${sheet}`, "is hidden") : []));
  const grids = all.flatMap((grid) =>
    grid.rows.length > 0 ? { ...grid, sections: sectionsOf(grid.rows, shape, match) } : [],
  );
  const headed = grids.filter(({ sections }) => sections.length > 0);
  if (headed.length === 0) {
    const { reason, place, code } = noHeader(
      grids.flatMap(({ rows }) => rows),
      file,
      shape,
    );
    throw new InputError([reason, ...hidden].join(" "), { place, code });
  }
  const likelihoods = headed.map(({ sheet = "", sections }) => shape.likelihood?.(sections[0].cells, sheet) ?? 0);
  const read = headed.filter(({ sheet }, i) => !sheet || likelihoods[i] === Math.max(...likelihoods));
  const builder = new TableBuilder(file, shape, match);
  for (const { sheet, sections } of read) for (const section of sections) builder.add(section, sheet);
  const table = builder.finish();
  table.notes.push(...pooledNotes(table, file, shape.what), ...hidden);
  for (const { sheet, rows, sections } of grids.filter((grid) => !read.includes(grid))) {
    const which = sheet ? `sheet ${sheet}` : `the table at line ${rows[0].line}`;
    table.notes.push(
      sections.length > 0
        ? `In ${portablePath(file)}, ${which} was left out of the ${shape.what}, as it seems to be something else.`
        : inFile(which, `lacks the headings of a ${shape.what}`),
    );
  }
  return table;
}
