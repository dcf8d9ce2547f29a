// The two keys of a lethality scenario whose reading depends on a third.

import { flag } from "../../../engine/fields.ts";
import { validate } from "../../../engine/validate.ts";
import { readEntries } from "../../../read/entries.ts";
import type { Reader } from "../../../read/reader.ts";
import { acField } from "../lethality/params.ts";
import { readAbilitiesInUse, readAbilitiesToTry } from "../read/abilities.ts";

export const readRankedMonsters: Reader = async (value, reading) => {
  if (value == null) return value;
  const ac = validate(acField, reading.scenario.ac, ["ac"]);
  return readEntries(value, reading, async (path, at) =>
    (await import("./read-bestiary.ts")).readBestiary(path, at, ac),
  );
};

/** `worth` prices every ability, whether or not a monster names it. */
export const readLethalityAbilities: Reader = (value, reading) =>
  (flag().safeParse(reading.scenario.worth).data ? readAbilitiesToTry : readAbilitiesInUse)(value, reading);
