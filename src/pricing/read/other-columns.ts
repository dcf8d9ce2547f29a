// The columns of a table of games that are not read, and what they may show of a table that is laid out otherwise.

import { InputError } from "../../engine/errors.ts";
import { quoted } from "../../engine/suggest.ts";
import { portablePath } from "../../read/files.ts";
import { type TableRow, unreadColumnNotes } from "../../read/table/read-table.ts";

type Row = TableRow<"warbandA" | "warbandB" | "winner">;

/** In a smaller share of the rows, such cells are only named as unread. */
const MOST_SPILT = 0.1;
/** "2 Ogres", but not a remark such as "5 turns". */
const COUNTED = /^\d+ ?[x×]? (?!(turn|round|pt|point|vp|min|minute|hour)s?\b)\p{L}/iu;
const COUNTS_GAMES = /^(games|count|times|played|n|wins|weight)$/i;
const NUMBERS_GAMES = /^((game|match|battle) ?(no\.?|number|id|#)?|id|#)$/i;

/** A heading that is merged over several columns stands in the first, and leaves the others with none. */
export function refuseSpreadArmies(rows: readonly Row[]): void {
  const armiesOf = ({ warbandA, warbandB }: Row["cells"]): string[] => [warbandA ?? [], warbandB ?? []].flat();
  if (rows.every(({ spilt }) => armiesOf(spilt).length === 0)) return;
  const namesIn = (cell: string): string[] =>
    cell.split(/[,;+|\n]/).map((entry) => entry.replace(/^[\s\d×]+(x\s)?/i, "").trim());
  const names = new Set(rows.flatMap(({ cells }) => armiesOf(cells).flatMap(namesIn)).filter(Boolean));
  const unitIn = ({ cells, spilt }: Row): string | undefined =>
    armiesOf(spilt).find(
      (cell) => (COUNTED.test(cell) || names.has(namesIn(cell)[0])) && !armiesOf(cells).includes(cell),
    );
  const spread = rows.filter(unitIn);
  if (spread.length > MOST_SPILT * rows.length)
    throw new InputError(
      `${quoted(unitIn(spread[0]))} looks like part of an army, but its column has no heading. Put each army in one cell, as in "3 Archers, Knight".`,
      { place: spread[0].place },
    );
}

/** The rows of one game would all have its winner, which the games of one match or round do not. */
function isRepeated(rows: readonly Row[], heading: string): boolean {
  const numbers = rows.map(({ others }) => others.get(heading) ?? "");
  const repeats = [...rows.keys()].filter((i) => /\d/.test(numbers[i]) && numbers[i] === numbers[i - 1]);
  const isAgreed = repeats.every((i) => rows[i].cells.winner === rows[i - 1].cells.winner);
  return new Set(numbers).size > 1 && 4 * repeats.length > rows.length && isAgreed;
}

/** `isRead` tells the headings that serve some other end, such as naming the players. */
export function otherColumnNotes(rows: readonly Row[], path: string, isRead: (heading: string) => boolean): string[] {
  const unread = [...new Set(rows.flatMap(({ others }) => [...others.keys()]))].filter((heading) => !isRead(heading));
  const counts = unread.find((heading) => COUNTS_GAMES.test(heading));
  const numbers = unread.find((heading) => NUMBERS_GAMES.test(heading) && isRepeated(rows, heading));
  const file = portablePath(path);
  return [
    ...(counts ? [`In ${file}, the column ${quoted(counts)} was not read: each row counts as one game.`] : []),
    ...(numbers
      ? [
          `In ${file}, rows share a number under ${quoted(numbers)}, but each counts as one game. If they are parts of one, these figures are wrong: put each army in one cell.`,
        ]
      : []),
    ...unreadColumnNotes(
      unread.filter((heading) => heading !== counts && heading !== numbers),
      path,
    ),
  ];
}
