// Heroes and monsters, wherever a scenario names a file of them.

import { InputError } from "../../../engine/errors.ts";
import { isKeyed } from "../../../engine/paths.ts";
import { unknownWord } from "../../../engine/suggest.ts";
import { loadDocument } from "../../../read/document.ts";
import { type EntryFile, readEntries } from "../../../read/entries.ts";
import { refuseNewer } from "../../../read/format-version.ts";
import { mergeKeyed, placeOf } from "../../../read/origins.ts";
import type { Reader } from "../../../read/reader.ts";
import { DEFAULT_HERO, DEFAULT_PARTY } from "../hero.ts";

const PARTY_FORMAT = 1;
const PARTY_KEYS = ["format", "name", "title", "heroes"];

/** A party file is one hero, a list of them, or has that list under `heroes`, as a scenario does. */
const readParty: EntryFile = async (path, { files, place }) => {
  const document = await loadDocument(files, path, place);
  refuseNewer(document, "party", PARTY_FORMAT, path);
  if (Array.isArray(document)) return document;
  if (!isKeyed(document)) {
    const reason = "This is not a party, which is a list of heroes such as - { name: Bran, armor: 1 }.";
    throw new InputError(reason, { place: { file: path, line: 1 } });
  }
  if (!("heroes" in document)) return [document];
  const stray = "kind" in document ? undefined : Object.keys(document).find((key) => !PARTY_KEYS.includes(key));
  if (stray === undefined) return Array.isArray(document.heroes) ? document.heroes : [document.heroes];
  throw new InputError(unknownWord(stray, "a key of a party", PARTY_KEYS), { place: placeOf(document, [stray]) });
};

const readMonsterFile: EntryFile = async (path, reading) =>
  (await import("../bestiary/read-bestiary.ts")).readBestiary(path, reading);

// The default is filled in here, before any sweep, so that `heroes.stance` sets the default party's.
export const readHeroes: Reader = (value, reading) => readEntries(value ?? DEFAULT_PARTY, reading, readParty);
export const readHero: Reader = (value, reading) => readEntries(value ?? DEFAULT_HERO, reading, readParty);

export const readMonsters: Reader = async (value, reading) =>
  value == null ? value : readEntries(value, reading, readMonsterFile);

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
