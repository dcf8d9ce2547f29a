// The key `playtests`: games that real players reported, with their cards.

import { isKeyed, type Keyed } from "../../engine/paths.ts";
import { validate } from "../../engine/validate.ts";
import { type EntryFile, readEntries } from "../../read/entries.ts";
import { portablePath } from "../../read/files.ts";
import { mergeKeyed } from "../../read/origins.ts";
import { MOST_MATCHUPS, playtestSchemaOf } from "../records/playtests.ts";
import { cardsNamedIn } from "../records/records.ts";
import { readBattleReports } from "./battle-reports.ts";
import { readWarband } from "./cards.ts";
import type { GameReader, GameReading } from "./game-reader.ts";
import { isRecordsFile, loadRecords } from "./records.ts";

const readFile: EntryFile<GameReading> = async (path, reading) => {
  if (!isRecordsFile(path)) {
    const check = (matchup: Keyed): void => void validate(playtestSchemaOf(reading.game), matchup);
    const warn = (doubt: string): void => void reading.notes.push(`In ${portablePath(path)}, ${doubt}`);
    return readBattleReports(path, reading, {
      isOpen: false,
      isAlone: false,
      mostMatchups: MOST_MATCHUPS,
      check,
      warn,
    });
  }
  const records = await loadRecords(path, reading);
  const byName = new Map(cardsNamedIn(records).map((card) => [card.name, card]));
  const warbandOf = (army: Record<string, number>): Keyed[] =>
    Object.entries(army).map(([name, count]) => ({ ...byName.get(name), count }));
  return records.games.map(({ a, b, wins, losses, draws }) => ({
    a: warbandOf(a),
    b: warbandOf(b),
    wins,
    losses,
    draws,
  }));
};

/** Files of reports or records, or matchups written out as `{ a, b, version, wins, losses, draws }`. */
export const readPlaytests: GameReader = async (value, reading) => {
  if (value == null) return value;
  const matchups: unknown[] = [];
  for (const entry of await readEntries(value, reading, readFile)) {
    const sides = isKeyed(entry) && { a: await readWarband(entry.a, reading), b: await readWarband(entry.b, reading) };
    matchups.push(sides ? mergeKeyed(entry, sides) : entry);
  }
  return matchups;
};
