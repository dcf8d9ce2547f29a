// A file of monsters in any format. A row that cannot be read is listed as a problem, and the rest go on.

import { formatPlace, InputError } from "../../../engine/errors.ts";
import { grouped } from "../../../engine/limits.ts";
import { isKeyed } from "../../../engine/paths.ts";
import type { Problem } from "../../../engine/result.ts";
import { alsoCalled } from "../../../read/entries.ts";
import { portablePath } from "../../../read/files.ts";
import { loadBytes } from "../../../read/load.ts";
import { setOrigin } from "../../../read/origins.ts";
import type { Reading } from "../../../read/reader.ts";
import { isTableFile, skippedRow } from "../../../read/table/read-table.ts";
import { MOST_IN_BESTIARY } from "../lethality/params.ts";
import { MORALE_DOUBT } from "../morale.ts";
import { DAMAGE_TIERS, tierValue } from "../tiers.ts";
import { type AcDirection, directionOf, hasAcAsArmor, withArmorAsAc } from "./armor-class.ts";
import { moraleDoubt } from "./conduct.ts";
import { CONVERSION_RULE } from "./conversion.ts";
import { isOldSchool } from "./convert.ts";
import { type Context, monsterOf, namesListed } from "./monster-of.ts";
import { countInName, namesGroup } from "./name-counts.ts";
import { distinctNames, doubtfulCounts, otherNames } from "./names.ts";
import { bonusOrCountNotes, countNotes, noAcNotes, notesOn, otherNameNotes, systemNotes } from "./notes.ts";
import type { Written } from "./stats.ts";
import { systemCalled, systemsOf } from "./systems.ts";
import { problemsOf, Unreadable } from "./unread.ts";
import { writtenBestiary } from "./written.ts";

async function abilitiesFor(monsters: readonly Written[], reading: Reading): Promise<Context["abilities"]> {
  const hasAny = ({ stats, others }: Written): boolean =>
    (stats.abilities ?? stats.traits) !== undefined || others.flatMap(namesListed).length > 0;
  if (!monsters.some(hasAny)) return [];
  const { readAllAbilities } = await import("../read/abilities.ts");
  const definitions = (await readAllAbilities(reading.scenario.abilities, reading)) as unknown[];
  return definitions
    .filter(isKeyed)
    .map(({ name, aliases = [] }) => ({ name: String(name), aliases: [aliases].flat().map(String) }));
}

/** What the damage of the file's other monsters says of how to read a doubtful one. */
function damageIn(monsters: readonly Written[], path: string): Pick<Context, "hasOnlyDice" | "hasModifiers"> {
  const blowsOf = (some: readonly Written[]): string[] =>
    some.map(({ stats }) => `${[stats.damageModifier ?? stats.damage ?? stats.attacks]}`).filter(Boolean);
  const own = blowsOf(monsters.filter(({ stats }) => !isOldSchool(stats)));
  // A list in JSON or YAML may mix the game's own monsters with old-school ones.
  const all = isTableFile(path) ? blowsOf(monsters) : own;
  return {
    hasOnlyDice: all.length > 0 && all.every((text) => /d\d/i.test(text)),
    hasModifiers: own.some((text) => /^\+?\d+$/.test(text) || tierValue(DAMAGE_TIERS, text)),
  };
}

function nothingRead(file: string, [first, ...rest]: Problem[]): InputError {
  const others = rest.length > 0 ? ` No other row could be read either.` : "";
  const reason = first ? first.reason + others : "The file has no monsters.";
  return new InputError(reason, { place: { file, line: first?.line ?? 1 } });
}

/** An `EntryFile` of monsters. `ac` says which way a bare armor class counts; without it, the file must show. */
export async function readBestiary(path: string, reading: Reading, ac?: AcDirection): Promise<unknown[]> {
  const {
    monsters: all,
    unread,
    notes,
  } = await writtenBestiary(await loadBytes(reading.files, path, reading.place), path);
  if (all.length > MOST_IN_BESTIARY) {
    const reason = `${grouped(all.length)} monsters is past the limit of ${grouped(MOST_IN_BESTIARY)}.`;
    throw new InputError(reason, { place: { file: path } });
  }
  const aliases = otherNames(all.filter((each) => "stats" in each));
  const monsters = all.filter((each) => "stats" in each).filter((each) => !aliases.has(each));
  notes.push(...otherNameNotes(portablePath(path), aliases));
  if (monsters.some(hasAcAsArmor)) {
    for (const monster of monsters) monster.stats = withArmorAsAc(monster.stats);
    notes.push(`Armor in ${portablePath(path)} was read as armor class, since it goes past 4 beside hit dice.`);
  }
  const counted = new Map<Written, string>();
  for (const monster of monsters) {
    const { name, count } = monster.stats;
    const group = count === undefined && typeof name === "string" ? countInName(name) : undefined;
    if (group) counted.set(monster, String(name));
    Object.assign(monster.stats, group);
  }
  const doubtful = doubtfulCounts(monsters);
  for (const { stats } of doubtful.filter((each) => namesGroup(`${each.stats.name}`)))
    stats.leftOut = [stats.leftOut ?? [], "the number in its name"].flat();
  notes.push(...countNotes([...counted.values()], doubtful), ...noAcNotes(monsters), ...bonusOrCountNotes(monsters));
  const systems = systemsOf(monsters);
  const isAscending = (monster: Written): boolean => systemCalled(systems.get(monster))?.isAscending === true;
  const bare = monsters.filter((monster) => monster.stats.aac === undefined && !isAscending(monster));
  const found = ac
    ? undefined
    : directionOf(bare.map(({ stats, place }) => ({ ac: [stats.ac].flat().join(", "), place })));
  const given = new Set(monsters.flatMap(({ stats }) => Object.keys(stats)));
  const context = { given, ...damageIn(monsters, path), abilities: await abilitiesFor(monsters, reading) };
  const { names, repeated } = distinctNames(monsters);

  const entries = all.flatMap((each) => {
    if ("reference" in each) return [each.reference];
    const name = names.get(each);
    if (name === undefined) return [];
    const direction = ac ?? (isAscending(each) ? "ascending" : found);
    try {
      const monster = monsterOf(each, name, { ...context, direction, system: systems.get(each) });
      const doubt = moraleDoubt(each.others);
      const problem = doubt && skippedRow(each.place, `${name}: ${doubt}`);
      if (problem) Object.assign(monster, { [MORALE_DOUBT]: `${formatPlace(problem)}: ${problem.reason}` });
      if (counted.has(each)) alsoCalled.set(monster, counted.get(each));
      return [setOrigin(monster, each.place)];
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      const short = each.stats.name ? name.slice(0, 60) : undefined;
      unread.push({
        cause: error.cause,
        name: short,
        problem: {
          ...skippedRow(each.place, short ? `${short}: ${error.message}` : error.message),
          ...(short && { name }),
        },
      });
      return [];
    }
  });
  const problems = problemsOf(unread);
  if (entries.length === 0) throw nothingRead(path, problems);
  for (const problem of problems) reading.problems.push(problem);
  if (entries.some((entry) => isKeyed(entry) && entry.conversion)) reading.notes.push(CONVERSION_RULE);
  reading.notes.push(
    ...systemNotes(portablePath(path), systems),
    ...notesOn(portablePath(path), monsters, repeated, found),
    ...notes,
  );
  return entries;
}
