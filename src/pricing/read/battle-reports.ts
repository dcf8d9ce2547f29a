// Battle reports as players send them: a row a game, with two warbands, the winner and the version.

import { hasCode, InputError } from "../../engine/errors.ts";
import { grouped } from "../../engine/limits.ts";
import type { Keyed } from "../../engine/paths.ts";
import { quoted } from "../../engine/suggest.ts";
import { baseName, isAbsolute, portablePath } from "../../read/files.ts";
import { loadBytes } from "../../read/load.ts";
import { setOrigin } from "../../read/origins.ts";
import { typedNumbers } from "../../read/table/dates.ts";
import { foldHeading } from "../../read/table/headings.ts";
import { readTable, skippedRow, type TableRow } from "../../read/table/read-table.ts";
import { isSameVersion } from "../game/warband.ts";
import type { GameReading } from "./game-reader.ts";
import { otherColumnNotes, refuseSpreadArmies } from "./other-columns.ts";
import { drawDoubts, type ResultReader, resultReader, scoreDoubts, type Tally } from "./results.ts";
import { type ReadGame, tableDoubts } from "./table-doubts.ts";
import { warbandFinder } from "./warband-cells.ts";

const SIDE_WORDS = ["warband", "list", "army", "side", "team", "player"];
const sideNames = (letter: string, number: string, ordinal: string): string[] => [
  letter,
  ...SIDE_WORDS.flatMap((word) => [word + letter, word + number, ordinal + word]),
  ...["army", "list", "warband"].flatMap((word) => [`player${letter}${word}`, `player${number}${word}`]),
];

export const REPORTS_SHAPE = {
  what: "file of battle reports",
  columns: {
    warbandA: { names: sideNames("a", "1", "first"), keepsLines: true },
    warbandB: { names: sideNames("b", "2", "second"), keepsLines: true },
    winner: { names: ["result", "won", "won by", "victor", "outcome", "result for a", "a wins", "a won"] },
    version: { names: ["formula", "formula version", "points version", "ver"] },
  },
  needs: [["warbandA"], ["warbandB"], ["winner"]],
  own: "winner",
} as const;

type Row = TableRow<keyof typeof REPORTS_SHAPE.columns>;

/** If more of the results than this cannot be read, those that can are likely all of one kind. */
const MOST_UNREAD = 0.1;

const ARMY_COLUMNS = ["warbandA", "warbandB"] as const;

const namesSide = (heading: string, column: (typeof ARMY_COLUMNS)[number]): boolean =>
  REPORTS_SHAPE.columns[column].names.includes(foldHeading(heading));

const isPlayerHeading = (heading: string): boolean => ARMY_COLUMNS.some((column) => namesSide(heading, column));

/** For each side, what its further columns call it, such as `Player A` beside `Army A`. */
const playersIn = ({ others }: Row, headed = /./): string[][] =>
  ARMY_COLUMNS.map((column) =>
    [...others].flatMap(([heading, player]) => (headed.test(heading) && namesSide(heading, column) ? player : [])),
  );

/** Players may be called A to D, or 1 to 4. The winner is a side if only A and B ever win, often without playing. */
function isWonBySides(rows: readonly Row[]): boolean {
  const winners = rows.flatMap((row) => {
    const winner = row.cells.winner?.toLowerCase() ?? "";
    const players = playersIn(row).flat();
    const isPlayer = players.some((player) => player.toLowerCase() === winner);
    return players.length < 2 ? [] : { isSide: /^[ab12]$/.test(winner), isPlayer };
  });
  return (
    winners.filter(({ isSide, isPlayer }) => isSide && !isPlayer).length > 1 + MOST_UNREAD * winners.length &&
    winners.every(({ isSide, isPlayer }) => isSide || !isPlayer)
  );
}

/** What a row calls each side: by its warband's cell or name, or its player; and by its column. */
function wordsFor({ cells, headings }: Row, sides: readonly Keyed[], players: string[][]): Parameters<ResultReader>[1] {
  return ARMY_COLUMNS.map((column, side) => ({
    names: [cells[column], sides[side].name, ...players[side]],
    labels: [String(side + 1), ["first", "second"][side], headings[column], ...REPORTS_SHAPE.columns[column].names],
  }));
}

function checkVersions(versions: readonly unknown[]): void {
  const named = versions.filter((each) => each != null && !/\.(ya?ml|json)$/i.test(String(each))).map(String);
  const other = named.find((version) => !isSameVersion(version, named[0]));
  if (other) throw new InputError(`The game mixes formula versions ${named[0]} and ${other}; both sides must use one.`);
}

/** A fault in a warband's own file says where. The folder is left out, as a Result holds no absolute path. */
function reasonOf({ message }: InputError, path: string): string {
  const folder = path.slice(0, path.length - baseName(path).length);
  return isAbsolute(folder) ? message.replaceAll(folder, "") : message;
}

/** What a reader asks of the games. */
export interface Demands {
  /** Whether a cell may name cards that no roster has. */
  isOpen: boolean;
  /** Whether these games are all that a fit will know. */
  isAlone: boolean;
  mostMatchups: number;
  /** Throws an InputError for a matchup that cannot be used, whose rows are then skipped. */
  check(matchup: Keyed): void;
  /** Takes a doubt about the table as a whole, as a sentence that goes on from "But". */
  warn(doubt: string): void;
}

/** The file's games, gathered by matchup as `{ a, b, version, wins, losses, draws }`. */
export async function readBattleReports(path: string, outer: GameReading, demands: Demands): Promise<Keyed[]> {
  const table = await readTable(await loadBytes(outer.files, path, outer.place), path, REPORTS_SHAPE).catch(
    (error: unknown) => {
      throw hasCode(error, "no-headings")
        ? new InputError(`${error.reason} Head the two armies A and B, and the result Winner.`, error)
        : error;
    },
  );
  refuseSpreadArmies(table.rows);
  const find = await warbandFinder({ ...outer, file: path, place: undefined }, demands.isOpen);
  const warbands = new Map<string, Promise<Keyed>>();
  const warbandOf = (cell = ""): Promise<Keyed> => {
    const warband = warbands.get(cell) ?? find(cell);
    warbands.set(cell, warband);
    return warband;
  };
  const matchups = new Map<string, Keyed & Record<Tally, number>>();

  const resultsOf = (rows: readonly Row[]): string[] => rows.map(({ cells }) => cells.winner ?? "");
  const [results, resultHeading] = [resultsOf(table.rows), table.rows[0]?.headings.winner ?? ""];
  const tallyOf = resultReader(results, resultHeading);
  const isBySide = isWonBySides(table.rows);
  const games: ReadGame[] = [];
  const unread: Row[] = [];
  const noWinner = ({ cells }: Row): string =>
    `${quoted(cells.winner)} ${typedNumbers(cells.winner ?? "") ? "may be a score that a spreadsheet made into a date" : "does not say which side won"}. Give A, B or draw.`;

  const addGame = async (row: Row): Promise<void> => {
    const { warbandA: a, warbandB: b, version } = row.cells;
    const empty = (["warbandA", "warbandB", "winner"] as const).find((column) => !row.cells[column]);
    if (empty) throw new InputError(`${row.headings[empty]} is empty.`);
    const sides = [await warbandOf(a), await warbandOf(b)];
    const tally = tallyOf(row.cells.winner ?? "", wordsFor(row, sides, isBySide ? [[], []] : playersIn(row)));
    if (!tally) {
      unread.push(row);
      throw new InputError(noWinner(row));
    }
    const key = JSON.stringify([a, b, version]).toLowerCase();
    let matchup = matchups.get(key);
    if (!matchup) {
      checkVersions([version, ...sides.map(({ formula }) => formula)]);
      matchup = { a: sides[0], b: sides[1], ...(version && { version }), wins: 0, losses: 0, draws: 0 };
      demands.check({ ...matchup, wins: 1 });
      matchups.set(key, setOrigin(matchup, row.place));
    }
    matchup[tally]++;
    const players = playersIn(row, /player/i).map(([player]) => player);
    games.push({ armies: [a ?? "", b ?? ""], players, tally, version });
  };

  const problems = [...table.problems];
  for (const row of table.rows) {
    try {
      await addGame(row);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problems.push(skippedRow(row.place, reasonOf(error, path)));
    }
    if (matchups.size > demands.mostMatchups)
      throw new InputError(`The file is past the limit of ${grouped(demands.mostMatchups)} different matchups.`, {
        place: row.place,
      });
  }
  if (demands.isAlone && unread.length > 1 + MOST_UNREAD * table.rows.length) {
    const reason = `${noWinner(unread[0])} So it is in ${grouped(unread.length)} of ${grouped(table.rows.length)} rows, and the rest alone would mislead.`;
    throw new InputError(reason, { place: unread[0].place });
  }
  problems.sort((one, other) => one.line - other.line);
  if (matchups.size === 0) {
    const [first] = problems;
    throw new InputError(`No game could be read. ${first?.reason ?? "There is no row under the headings."}`, {
      place: { file: path, line: first?.line },
    });
  }
  for (const problem of problems) outer.problems.push(problem);
  outer.notes.push(`The battle reports are those of ${portablePath(path)}.`, ...table.notes);
  outer.notes.push(...otherColumnNotes(table.rows, path, isPlayerHeading));
  const doubts = [
    ...scoreDoubts(results, resultsOf(unread), resultHeading),
    ...drawDoubts(
      results,
      games.map(({ tally }) => tally),
      resultHeading,
    ),
    ...tableDoubts(games, demands.isAlone),
  ];
  for (const doubt of doubts) demands.warn(doubt);
  return [...matchups.values()];
}
