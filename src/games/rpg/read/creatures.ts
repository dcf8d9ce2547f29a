// Heroes and monsters, wherever a scenario names a file of them.

import { hasCode, InputError } from "../../../engine/errors.ts";
import { isKeyed, type Keyed } from "../../../engine/paths.ts";
import { unknownWord } from "../../../engine/suggest.ts";
import { loadDocument } from "../../../read/document.ts";
import { type EntryFile, readEntries } from "../../../read/entries.ts";
import { baseName, SHIPPED, sheetIn } from "../../../read/files.ts";
import { refuseNewer } from "../../../read/format-version.ts";
import { mergeKeyed, placeOf } from "../../../read/origins.ts";
import type { Reader, Reading } from "../../../read/reader.ts";
import { findAbility } from "../ability.ts";
import type { AcDirection } from "../bestiary/armor-class.ts";
import { DEFAULT_HERO, DEFAULT_PARTY } from "../hero.ts";
import { splitNames } from "../monster.ts";
import { MORALE_DOUBT } from "../morale.ts";

const PARTY_FORMAT = 1;
const PARTY_KEYS = ["format", "name", "title", "heroes", "abilities"];

export const isPartySheet = (path: string): boolean => /\.([ct]sv|xls[xm])$/i.test(sheetIn(path).file);

/** A party file is one hero, a list of them, or has that list under `heroes`, as a scenario does; or is a spreadsheet. */
const readParty: EntryFile = async (path, reading) => {
  if (isPartySheet(path)) return (await import("./party-sheet.ts")).readPartySheet(path, reading);
  const document = await loadDocument(reading.files, path, reading.place);
  refuseNewer(document, "party", PARTY_FORMAT, path);
  if (Array.isArray(document)) return document;
  if (!isKeyed(document)) {
    const reason = "This is not a party, which is a list of heroes such as - { name: Bran, armor: 1 }.";
    throw new InputError(reason, { place: { file: path, line: 1 } });
  }
  if (!("heroes" in document)) return [document];
  const stray = "kind" in document ? undefined : Object.keys(document).find((key) => !PARTY_KEYS.includes(key));
  if (stray !== undefined)
    throw new InputError(unknownWord(stray, "a key of a party", PARTY_KEYS), { place: placeOf(document, [stray]) });
  if (document.abilities != null && !("kind" in document)) {
    const { bringAbilities } = await import("./abilities.ts");
    await bringAbilities(document.abilities, { ...reading, file: path, place: placeOf(document, ["abilities"]) });
  }
  const unread = "kind" in document ? ["rulings", "abilities"].filter((key) => document[key] != null) : [];
  if (unread.length > 0)
    reading.notes.push(`Only the heroes of ${path} were taken. Its ${unread.join(" and ")} are not in use.`);
  return Array.isArray(document.heroes) ? document.heroes : [document.heroes];
};

const namesIn = (list: unknown): string[] => [splitNames(list) ?? []].flat().map((name) => String(name).trim());

/** A list beside `from` takes the place of the entry's own, where it may have been meant to add to it. */
function droppedFrom(entry: Keyed, picked: Keyed): string[] {
  return ["abilities", "traits", "skills"].flatMap((key) => {
    const kept = namesIn(picked[key]).map((name) => ({ name }));
    const lost = namesIn(entry[key]).filter((name) => !findAbility(kept, name));
    if (lost.length === 0) return [];
    return `${picked.name} plays without ${lost.join(", ")}: the ${key} given beside from replace those in the file. List them all to keep them.`;
  });
}

/** `example` shows how to pick one, to somebody who gave a creature's name where a file's belongs. */
function readCreatures(value: unknown, reading: Reading, readFile: EntryFile, example: string): Promise<unknown[]> {
  const readOrHint: EntryFile = (path, at) =>
    readFile(path, at).catch((error: unknown) => {
      const name = baseName(path);
      if (!hasCode(error, "no-file") || name.includes(".") || error.place !== at.place) throw error;
      const picks = name.split(/ *, */).map((each) => {
        const [, count, own] = each.match(/^(?:(\d+) (?:[x×] )?)?(.*)$/s) ?? [];
        return `{ from: ${example}, name: ${own}${count ? `, count: ${count}` : ""} }`;
      });
      const hint = `A bare word is a file's name. To pick from a file, write ${picks.length > 1 ? `[${picks.join(", ")}]` : picks[0]}.`;
      throw new InputError(`${error.reason} ${hint}`, error);
    });
  return readEntries(value, reading, readOrHint, (entry, picked) => {
    reading.notes.push(...droppedFrom(entry, picked));
    if (picked.morale !== entry.morale) Reflect.deleteProperty(picked, MORALE_DOUBT);
  });
}

const SHIPPED_HEROES = `"${SHIPPED}rpg/heroes.yaml"`;

/** Whether some row plays the ruling `morale: score`. */
function playsScores({ rulings, sweep, eachRuling }: Keyed): boolean {
  const swept = Object.entries(isKeyed(sweep) ? sweep : {}).filter(([path]) => path.startsWith("rulings"));
  return Boolean(eachRuling) || /\bscore\b/i.test(JSON.stringify([rulings, swept]));
}

/** `ac` is as for `readBestiary`. */
export async function readFoes(value: unknown, reading: Reading, ac?: AcDirection): Promise<unknown[]> {
  const readFile: EntryFile = async (path, at) =>
    (await import("../bestiary/read-bestiary.ts")).readBestiary(path, at, ac);
  const monsters = await readCreatures(value, reading, readFile, "bestiary.csv");
  if (playsScores(reading.scenario))
    reading.notes.push(...monsters.filter(isKeyed).flatMap((monster) => Reflect.get(monster, MORALE_DOUBT) ?? []));
  return monsters;
}

// The default is filled in here, before any sweep, so that `heroes.stance` sets the default party's.
export const readHeroes: Reader = (value, reading) =>
  readCreatures(value ?? DEFAULT_PARTY, reading, readParty, SHIPPED_HEROES);
export const readHero: Reader = (value, reading) =>
  readCreatures(value ?? DEFAULT_HERO, reading, readParty, SHIPPED_HEROES);

export const readMonsters: Reader = async (value, reading) => (value == null ? value : readFoes(value, reading));

/** Inlines the monsters of each encounter, or room. */
export const readEncounters: Reader = async (value, reading) => {
  if (value == null) return value;
  const encounters: unknown[] = [];
  for (const encounter of [value].flat()) {
    if (isKeyed(encounter) && "monsters" in encounter) {
      const place = placeOf(encounter, ["monsters"]) ?? reading.place;
      encounters.push(
        mergeKeyed(encounter, { monsters: await readMonsters(encounter.monsters, { ...reading, place }) }),
      );
    } else encounters.push(encounter);
  }
  return encounters;
};
