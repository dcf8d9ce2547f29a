// The two keys of a lethality scenario whose reading depends on a third.

import { attempt, InputError } from "../../../engine/errors.ts";
import { flag } from "../../../engine/fields.ts";
import { isKeyed } from "../../../engine/paths.ts";
import { validate } from "../../../engine/validate.ts";
import { eachSkipped, wasSkipped } from "../../../read/entries.ts";
import type { Reader, Reading } from "../../../read/reader.ts";
import { encounterGroup } from "../lethality/encounter-text.ts";
import { plainMonster } from "../lethality/monster-row.ts";
import { acField } from "../lethality/params.ts";
import type { Monster } from "../monster.ts";
import { readAbilitiesInUse, readAbilitiesToTry } from "../read/abilities.ts";
import { readFoes } from "../read/creatures.ts";

/** An encounter may name a monster whose row could not be read. */
function refuseSkipped(monsters: readonly unknown[], { scenario, problems }: Reading): void {
  const { encounter } = scenario;
  const skipped = eachSkipped(problems).filter(({ name }) => name);
  if (typeof encounter !== "string" || skipped.length === 0) return;
  const named = (entries: readonly unknown[]): Monster[] =>
    entries.filter(isKeyed).map(({ name }) => plainMonster(String(name), 1, 0, 0));
  if (attempt(() => encounterGroup(encounter, named(monsters)))) return;
  const group = attempt(() => encounterGroup(encounter, named([...monsters, ...skipped])));
  const row = skipped.find((each) => group?.some(({ name }) => name === each.name));
  if (row) throw new InputError(wasSkipped(row), { path: ["encounter"] });
}

export const readRankedMonsters: Reader = async (value, reading) => {
  if (value == null) return value;
  const ac = validate(acField, reading.scenario.ac, ["ac"]);
  const monsters = await readFoes(value, reading, ac);
  refuseSkipped(monsters, reading);
  return monsters;
};

/** `worth` prices every ability, whether or not a monster names it. */
export const readLethalityAbilities: Reader = (value, reading) =>
  (flag().safeParse(reading.scenario.worth).data ? readAbilitiesToTry : readAbilitiesInUse)(value, reading);
