// The key `games`: a table of battle reports, or a file of records, as records.

import { modeFast } from "simple-statistics";
import * as z from "zod";
import { InputError } from "../../engine/errors.ts";
import { text, whole } from "../../engine/fields.ts";
import { gathered } from "../../engine/groups.ts";
import { isKeyed, type Keyed } from "../../engine/paths.ts";
import { nearest, quoted } from "../../engine/suggest.ts";
import { validate } from "../../engine/validate.ts";
import { parseDocument } from "../../read/document.ts";
import { portablePath, resolvePath } from "../../read/files.ts";
import { refuseNewer } from "../../read/format-version.ts";
import { loadBytes } from "../../read/load.ts";
import { mergeKeyed, placeOf, setOrigin } from "../../read/origins.ts";
import { decodeText } from "../../read/text.ts";
import { counted } from "../../report/figures.ts";
import { MOST_PRICES } from "../fitting/free-prices.ts";
import { isSameName, numbered } from "../game/card.ts";
import { spellingKey } from "../game/spelling.ts";
import {
  RECORD_LIMITS,
  RECORDS_FORMAT,
  type RecordedMatchup,
  type Records,
  recordsOf,
  recordsSchema,
} from "../records/records.ts";
import { readBattleReports } from "./battle-reports.ts";
import { shippedDrawbacksOn } from "./drawbacks.ts";
import type { GameReader, GameReading } from "./game-reader.ts";
import { unreadCountDoubts } from "./unread-counts.ts";

/** A name this rare beside a like one is most likely a slip. */
const SLIP_SHARE = 0.1;

export const isRecordsFile = (path: string): boolean => /\.(jsonc?|ya?ml)$/i.test(path);

/** A kept file is large and made by a program, so it skips the reader that records lines, unless it has a fault to show. */
async function documentIn(path: string, { files, place }: GameReading): Promise<unknown> {
  const text = decodeText(await loadBytes(files, path, place, RECORD_LIMITS.bytes), path);
  try {
    return JSON.parse(text);
  } catch {
    return parseDocument(text, path);
  }
}

async function uncheckedRecords(path: string, reading: GameReading): Promise<Keyed> {
  const document = await documentIn(path, reading);
  refuseNewer(document, "file of records", RECORDS_FORMAT, path);
  if (!isKeyed(document) || !("games" in document))
    throw new InputError("This is not a file of records, as fit --keep writes, with keys such as cards and games.", {
      place: { file: path, line: 1 },
    });
  reading.notes.push(`The games are those of ${portablePath(path)}.`);
  return document;
}

function checkedRecords(document: Keyed, path: string): Records {
  try {
    return setOrigin(validate(recordsSchema, document), { file: path });
  } catch (error) {
    throw error instanceof InputError
      ? new InputError(error.reason, { ...error, place: placeOf(document, error.path) ?? { file: path } })
      : error;
  }
}

export async function loadRecords(path: string, reading: GameReading): Promise<Records> {
  return checkedRecords(await uncheckedRecords(path, reading), path);
}

const entrySchema = z.looseObject({ name: text(), count: whole(0, RECORD_LIMITS.count).default(1) });
type Entry = z.output<typeof entrySchema>;

function armyOf(warband: unknown): Entry[] {
  const cards = numbered("Card", (warband as Keyed).cards) as Keyed[];
  const entries = cards
    .map((card) => mergeKeyed(card, validate(entrySchema, card)) as Entry)
    .filter(({ count }) => count > 0);
  if (entries.length === 0) throw new InputError("An army has no miniatures.");
  return entries;
}

const isBare = (card: Entry): boolean => Object.keys(card).length === 2;

/** Each bare name's commonest spelling, by its key, with notes on those that were joined or look like slips. */
function spellingsOf(entries: readonly Entry[], notes: string[]): Map<string, string> {
  const keys = new Map([...new Set(entries.map(({ name }) => name))].map((name) => [name, spellingKey(name)]));
  const typed = gathered(entries.map(({ name }) => [keys.get(name) ?? "", name]));
  const cards = [...typed].map(([key, names]) => ({ key, name: modeFast(names), names }));
  const joined = cards.flatMap(({ name, names }) => {
    const others = [...new Set(names)].filter((other) => other !== name);
    return others.length > 0 ? `${others.join(" and ")} as ${name}` : [];
  });
  if (joined.length > 0)
    notes.push(`Names were joined: ${joined.slice(0, 20).join("; ")}${joined.length > 20 ? "; …" : ""}.`);
  for (const { name, names } of cards.length <= MOST_PRICES ? cards : []) {
    const meant = nearest(
      name,
      cards.filter((other) => names.length <= SLIP_SHARE * other.names.length).map((other) => other.name),
    );
    if (meant)
      notes.push(
        `${quoted(name)} is in ${counted(names.length, "army", "armies")} and was priced as a card of its own. Did you mean ${quoted(meant)}?`,
      );
  }
  return new Map(cards.map(({ key, name }) => [key, name]));
}

async function recordsInTable(
  path: string,
  reading: GameReading,
): Promise<Pick<Records, "cards" | "games" | "doubts">> {
  const { shape, expression } = reading.scenario;
  const check = ({ a, b }: Keyed): void => void [a, b].map(armyOf);
  // A roster beside the table is sought only for a shape that needs stats.
  const isOpen = expression == null && (shape == null || isSameName(String(shape), "list"));
  const beside = await reading.files.list(resolvePath(path, "."));
  const doubts: string[] = [];
  const reports = await readBattleReports(path, reading, {
    isOpen: isOpen || !beside.some((name) => /^roster\./i.test(name)),
    isAlone: true,
    mostMatchups: RECORD_LIMITS.matchups,
    check,
    warn: (doubt) => doubts.push(doubt),
  });
  const matchups = reports.map(
    ({ a, b, wins, losses, draws }) => ({ a: armyOf(a), b: armyOf(b), wins, losses, draws }) as RecordedMatchup<Entry>,
  );
  const entries = matchups.flatMap(({ a, b }) => [...a, ...b]);
  const isTyped = (card: Entry): boolean => !reading.scenario.roster && isBare(card);
  const spellings = spellingsOf(entries.filter(isTyped), reading.notes);
  const keyOf = (card: Entry): string =>
    isTyped(card) ? spellingKey(card.name) : JSON.stringify({ ...card, count: 0 });
  const nameOf = (card: Entry): string => spellings.get(keyOf(card)) ?? card.name;
  const records = recordsOf(matchups, keyOf, nameOf);
  const typedIn = (army: readonly Entry[]): Entry[] =>
    army.filter(isTyped).map((card) => ({ ...card, name: nameOf(card) }));
  doubts.push(...unreadCountDoubts(matchups.flatMap(({ a, b }) => [a, b].map(typedIn))));
  return doubts.length > 0 ? { ...records, doubts } : records;
}

export const readRecords: GameReader = async (value, reading) => {
  if (typeof value !== "string") return value;
  const path = resolvePath(reading.file, value);
  const document = isRecordsFile(path) ? await uncheckedRecords(path, reading) : undefined;
  // A kept file is long, and is checked with the scenario. It lists its own drawbacks, as an ability in it may be the
  // user's under the name of one of ours.
  if (document?.simulated === true && !placeOf(document, [])) return setOrigin(document, { file: path });
  const records: Pick<Records, "cards" | "simulated" | "drawbacks"> = document
    ? checkedRecords(document, path)
    : setOrigin(await recordsInTable(path, reading), { file: path });
  if (records.simulated || records.drawbacks) return records;
  const drawbacks = await shippedDrawbacksOn(records.cards, reading);
  return drawbacks.length > 0 ? Object.assign(records, { drawbacks }) : records;
};
