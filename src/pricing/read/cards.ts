// Cards, rosters and warbands, from the scenario itself or from the files that it names.

import { hasCode, InputError } from "../../engine/errors.ts";
import { isKeyed, type Keyed } from "../../engine/paths.ts";
import { unknownWord } from "../../engine/suggest.ts";
import { loadDocument } from "../../read/document.ts";
import { readEntries } from "../../read/entries.ts";
import { resolvePath } from "../../read/files.ts";
import { refuseNewer } from "../../read/format-version.ts";
import { mergeKeyed, placeOf } from "../../read/origins.ts";
import { isTableFile } from "../../read/table/read-table.ts";
import { isSameVersion, isWarband } from "../game/warband.ts";
import type { GameReader, GameReading } from "./game-reader.ts";
import { withPointsRead } from "./own-points.ts";

const WARBAND_FORMAT = 1;
const WARBAND_KEYS = ["$schema", "format", "name", "formula", "cards"];

/** A file of cards as `{ name, formula, cards }`, however it was written. */
async function loadWarband(path: string, reading: GameReading): Promise<Keyed> {
  if (isTableFile(path)) {
    return reading.game.readSheet(path, reading).catch((error: unknown) => {
      if (!hasCode(error, "no-headings")) throw error;
      const hint = reading.game.module ? "" : " For another game, give its --model.";
      throw new InputError(`${error.reason} Those are the stats of ${reading.game.name}.${hint}`, error);
    });
  }
  const document = await loadDocument(reading.files, path, reading.place);
  if (typeof document !== "object") {
    throw new InputError("This is not a list of cards, nor a warband such as { formula: v2, cards: […] }.", {
      place: { file: path, line: 1 },
    });
  }
  refuseNewer(document, "warband or roster", WARBAND_FORMAT, path);
  if (!isKeyed(document) || !(isWarband(document) || "format" in document)) return { cards: document };
  const unknown = Object.keys(document).find((key) => !WARBAND_KEYS.includes(key));
  if (unknown !== undefined) {
    throw new InputError(unknownWord(unknown, "a key of a warband", WARBAND_KEYS.slice(1)), {
      place: placeOf(document, [unknown]),
    });
  }
  if (document.cards == null) throw new InputError("This warband lists no cards.", { place: placeOf(document) });
  const warband = mergeKeyed(document, {});
  delete warband.format;
  delete warband.$schema;
  return warband;
}

/** The cards that `value` stands for, and each file that they came from. */
async function readCards(
  value: unknown,
  reading: GameReading,
): Promise<{ cards: unknown[]; files: Map<string, Keyed> }> {
  const files = new Map<string, Keyed>();
  const cards = await readEntries(value, reading, async (path, at) => {
    const warband = await loadWarband(path, at);
    files.set(path, warband);
    return Array.isArray(warband.cards) ? warband.cards : [warband.cards];
  });
  return { cards: withPointsRead(cards, reading), files };
}

/** A list of cards. */
export const readRoster: GameReader = async (value, reading) => {
  if (value == null) return value;
  const { cards } = await readCards(isWarband(value) ? value.cards : value, reading);
  const squad = cards.filter(isKeyed).find(({ count, points }) => points !== undefined && Number(count) > 1);
  if (squad)
    reading.notes.push(
      `A roster's points are for one miniature, whatever its count: ${squad.name} was taken to cost ${squad.points} each, not for all ${squad.count}.`,
    );
  return cards;
};

/** Exactly one card. */
export const readCard: GameReader = async (value, reading) => {
  const cards = await readRoster(value, reading);
  if (!Array.isArray(cards)) return cards;
  if (cards.length === 1) return cards[0];
  throw new InputError(`One card is wanted here, not ${cards.length}. Pick one with { from: FILE, name: NAME }.`, {
    place: reading.place,
  });
};

/** The version that a warband and the whole files in it agree on. A card picked from a file brings no version. */
function agreedFormula(parts: readonly Keyed[]): unknown {
  const [first, ...others] = parts.filter(({ formula }) => formula != null);
  const other = others.find(({ formula }) => !isSameVersion(String(formula), String(first.formula)));
  if (!other) return first?.formula;
  throw new InputError(
    `This warband mixes formula versions ${first.formula} and ${other.formula}; all its cards must use the same version.`,
    { place: placeOf(other, ["formula"]) },
  );
}

/** `{ name, formula, cards }`. */
export const readWarband: GameReader = async (value, reading) => {
  const given: Keyed = isWarband(value) ? value : { cards: value };
  if (given.cards == null) return value;
  const { cards, files } = await readCards(given.cards, reading);
  const named = [given.cards].flat().filter((entry) => typeof entry === "string");
  const whole = named.map((path) => files.get(resolvePath(reading.file, path)) ?? {});
  const formula = agreedFormula([given, ...whole]);
  const own = typeof given.cards === "string" ? mergeKeyed(whole[0], given) : given;
  return mergeKeyed(own, formula === undefined ? { cards } : { formula, cards });
};
