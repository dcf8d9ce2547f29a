// The warband that a cell of a battle report stands for: a file, the name of one, or a list of a roster's cards.

import { attempt, InputError } from "../../engine/errors.ts";
import { gathered } from "../../engine/groups.ts";
import { isKeyed, type Keyed } from "../../engine/paths.ts";
import { quoted, unknownWord } from "../../engine/suggest.ts";
import { baseName, resolvePath, sheetIn } from "../../read/files.ts";
import { mergeKeyed } from "../../read/origins.ts";
import { foldName, spellingKey } from "../game/spelling.ts";
import { readRoster, readWarband } from "./cards.ts";
import type { GameReading } from "./game-reader.ts";

const CARD_FILE = /\.(ya?ml|json|csv|tsv|xls[xm])$/i;

const unbroken = (cell: string): string => cell.replaceAll("\n", " ");

/** Finds a roster's card by any spelling of its name. */
const likeKey = (name: string): string => `like ${spellingKey(name)}`;

const TRAILING_COUNT = /^(?<name>.+?)(?:\s*[×*(]|\sx)\s*(?<count>\d+)\)?$/i;

/** "3 Archer", "3x Archers", "3 × Archer", "Archer x3", "Archer (3)" or "Archer". */
function pickCard(entry: string, roster: ReadonlyMap<string, Keyed[]>, names: readonly string[]): Keyed {
  const leading = entry.match(/^(?<count>\d+)\s*(?:[×*]|x(?=\s)|(?<=\d)x)?\s*(?<name>.+)$/i);
  const readings = [{ name: entry, count: "1" }, leading?.groups, entry.match(TRAILING_COUNT)?.groups].filter(
    (each) => each !== undefined,
  );
  for (const { name, count } of readings) {
    const singulars = [name, name.replace(/s$/i, ""), name.replace(/ies$/i, "y"), name.replace(/men$/i, "man")];
    const cards = [...singulars.map(foldName), likeKey(name)].map((key) => roster.get(key)).find(Boolean);
    if (cards && cards.length > 1) throw new InputError(`The roster has ${cards.length} cards named ${quoted(name)}.`);
    if (cards) return mergeKeyed(cards[0], { count: Number(count) });
  }
  throw new InputError(
    unknownWord(readings[readings.length - 1].name, "a warband file or a card of the roster", names),
  );
}

const EMPTY_SLOT = /^(none|n\/a)$/i;
const NO_ARMY = /^(bye|same( as above)?|as above|ditto|n\/a|none|tb[acd]|unknown|forfeit|no.?show)$/i;

/** The same with no roster to go by, where "88mm Gun" is a name. */
function namedEntry(entry: string): Keyed {
  const leading = entry.match(
    /^(?<count>\d+)(?:\s*[×*]\s*|\s*[xX]\s+|x(?=\p{Lu})|\s+|(?=\p{Lu}\p{Ll}))(?<name>\S.*)$/u,
  );
  const { name, count } = (leading ?? entry.match(TRAILING_COUNT))?.groups ?? { name: entry, count: "1" };
  if (!/\p{L}/u.test(name) || /^[-−]?\d[\d.,]*\s/.test(entry) !== /^\d+\s/.test(entry))
    throw new InputError(`${quoted(entry)} is not a whole number and a name, such as 3 Archers.`);
  return { name: name.trim(), count: Number(count) };
}

/** That of "Marine+", which no card follows. */
const ENDING_PLUS = /(?<=[^\s\d)])\+\s*(?:[x×*(]\s*\d+\)?\s*)?(?:$|[,;|+])/;

/** A line's bullet, and an army's total: neither is a card. */
const BULLET = /^\s*[-–•*]\s+/;
const TOTAL = /^[([]?(?:total:?\s*)?\d+\s*(?:pts?|points)\.?[)\]]?$/i;

/** Splits a cell at its marks, and at an "and" or a " / " before a count. A mark inside a name, as in "Sword & Board", separates nothing. */
function splitter(names: readonly string[] | undefined): RegExp {
  const isFree = (mark: string): boolean => (names ? !names.some((name) => name.includes(mark)) : mark !== "&");
  const marks = [...",;+|&"].filter(isFree);
  const slash = isFree("/") ? String.raw`|\s/\s(?=\s*\d+[x×]?\s)` : "";
  return new RegExp(
    `${names ? "" : `(?!${ENDING_PLUS.source})`}[${marks.join("")}]|(?:&|\\band\\b)(?=\\s*\\d)${slash}`,
    "i",
  );
}

function cardLister(roster: readonly Keyed[] | undefined): (cell: string) => Keyed[] {
  const names = roster?.map(({ name }) => String(name));
  const keysOf = ({ name }: Keyed): string[] => [foldName(name), likeKey(String(name))];
  const byKey = gathered((roster ?? []).flatMap((card) => keysOf(card).map((key) => [key, card] as const)));
  const marks = splitter(names);
  const cardsIn = (line: string): Keyed[] =>
    line
      .split(marks)
      .map((entry) => entry.trim())
      .filter((entry) => entry && (names || !EMPTY_SLOT.test(entry)))
      .filter((entry) => !TOTAL.test(entry) || byKey.has(likeKey("points")))
      .map((entry) => (names ? pickCard(entry, byKey, names) : namedEntry(entry)));
  // A line break separates cards, unless the roster shows that it falls inside a name.
  return (cell) =>
    (names && attempt(() => cardsIn(unbroken(cell)))) ??
    cell.split("\n").flatMap((line) => cardsIn(line.replace(BULLET, "")));
}

/**
 * `reading.file` is the file of reports. Cards are those of the scenario's roster. Without one they are known by name
 * alone if the reading `isOpen`, and otherwise come from a file named roster beside the reports.
 */
export async function warbandFinder(reading: GameReading, isOpen: boolean): Promise<(cell: string) => Promise<Keyed>> {
  const beside = (await reading.files.list(resolvePath(reading.file, ".")))
    .filter((name) => CARD_FILE.test(name))
    .sort();
  const fileNamed = (name: string): string | undefined =>
    beside.find((file) => foldName(file.replace(CARD_FILE, "")) === foldName(name) && file !== baseName(reading.file));
  let list: ((cell: string) => Keyed[]) | undefined;

  return async (cell) => {
    const file = CARD_FILE.test(sheetIn(cell).file) ? unbroken(cell) : fileNamed(cell);
    if (file)
      return mergeKeyed(
        { name: sheetIn(file).sheet ?? baseName(unbroken(cell)).replace(CARD_FILE, "") },
        (await readWarband(file, reading)) as Keyed,
      );
    if (!list) {
      const roster = reading.scenario.roster ?? (isOpen ? undefined : await readRoster(fileNamed("roster"), reading));
      if (!Array.isArray(roster) && !isOpen)
        throw new InputError(
          `${quoted(cell)} is not a warband file. To list cards by name, give a roster with their stats as well.`,
        );
      list = cardLister(Array.isArray(roster) ? roster.filter(isKeyed) : undefined);
    }
    if (NO_ARMY.test(cell) && !reading.scenario.roster)
      throw new InputError(`${quoted(cell)} names no army. Write its cards, such as 3 Archers.`);
    return { cards: list(cell) };
  };
}
