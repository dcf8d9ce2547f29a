// A party as a spreadsheet: a row for each hero, and a column for any of a hero's keys.

import { InputError } from "../../../engine/errors.ts";
import { nearest, quoted } from "../../../engine/suggest.ts";
import { portablePath } from "../../../read/files.ts";
import { loadBytes } from "../../../read/load.ts";
import { setOrigin } from "../../../read/origins.ts";
import type { Reading } from "../../../read/reader.ts";
import { readTable, refuseSkippedRows, type TableRow, unreadColumnNotes } from "../../../read/table/read-table.ts";
import { someOf } from "../../../report/figures.ts";
import { HERO_KEYS } from "../hero.ts";
import { monsterStatIn, PARTY_TABLE } from "./whose-sheet.ts";

/** Every key of a hero is optional, so a subheading or a remark passes for one. */
function strayRowNotes(rows: readonly TableRow<string>[], path: string): string[] {
  const isWhole = ({ cells: { name, ...stats } }: TableRow<string>): boolean => !!name && Object.keys(stats).length > 0;
  const isOddName = ({ cells: { name = "", count } }: TableRow<string>): boolean =>
    /^(average|avg|mean):?$/i.test(name) || (!count && /\b[x×] ?[2-9]$|^[2-9] ?[x×]? /i.test(name));
  const strays = rows.some(isWhole) ? rows.filter((row) => !isWhole(row) || isOddName(row)) : [];
  if (strays.length === 0) return [];
  const named = someOf(
    strays.map(({ cells, place }) => (cells.name ? quoted(cells.name) : `line ${place.line}`)),
    8,
  );
  return [
    `In ${portablePath(path)}, each of these was played as one hero, with defaults for blank cells: ${named}. Remove any that is no hero, and give a group a count.`,
  ];
}

/** A column that holds nothing but ticks, or nothing but crosses, marks those of whom it is true. */
function readMarks(rows: readonly TableRow<string>[]): void {
  for (const key of HERO_KEYS.filter((each) => each !== "name")) {
    const filled = rows.filter(({ cells }) => cells[key] !== undefined);
    if ([/^x$/i, /^[✓✔]/].some((mark) => filled.every(({ cells }) => mark.test(cells[key] ?? ""))))
      for (const { cells } of filled) cells[key] = "yes";
  }
}

/** A hero who is left out would change every figure, so a row or a stat that cannot be read is an error. */
export async function readPartySheet(path: string, reading: Reading): Promise<unknown[]> {
  const { rows, problems, notes } = await readTable(
    await loadBytes(reading.files, path, reading.place),
    path,
    PARTY_TABLE,
  );
  const unread = [...new Set(rows.flatMap(({ others }) => [...others.keys()]))];
  const place = { file: path, line: 1 };
  if (rows.length + problems.length === 0) throw new InputError("There are no heroes under the headings.", { place });
  const foreign = monsterStatIn(unread);
  if (foreign !== undefined) {
    const reason = `${quoted(foreign)} is a monster's stat. A hero has columns such as HP, Armor (0 to 3), Origin and Proficiency.`;
    const { sheet } = rows.find(({ others }) => others.has(foreign))?.place ?? {};
    throw new InputError(reason, { place: { ...place, sheet }, code: "no-headings" });
  }
  // A short key, such as roll, is a slip away from too many other words.
  const absent = HERO_KEYS.filter((key) => key.length > 4 && !rows[0]?.headings[key]);
  for (const heading of unread) {
    const meant = nearest(heading, absent);
    if (meant) throw new InputError(`The column ${quoted(heading)} is not known. Did you mean "${meant}"?`, { place });
  }
  refuseSkippedRows(problems, path);
  reading.notes.push(...notes);
  reading.notes.push(...unreadColumnNotes(unread, path));
  readMarks(rows);
  const heroes = rows.filter(({ cells }) => Object.keys(cells).length > 0);
  reading.notes.push(...strayRowNotes(heroes, path));
  return heroes.map(({ cells, place }) => setOrigin(cells, place));
}
