// What a report says of how a bestiary was read: each guess, and what was not used.

import { grouped } from "../../../engine/limits.ts";
import type { AcDirection } from "./armor-class.ts";
import { conductIn } from "./conduct.ts";
import { isOldSchool } from "./convert.ts";
import type { Written } from "./stats.ts";
import { SYSTEMS, type SystemName } from "./systems.ts";

const MOST_LISTED = 20;

function some(items: Iterable<string>): string {
  const all = [...new Set(items)];
  return all.slice(0, MOST_LISTED).join(", ") + (all.length > MOST_LISTED ? ", …" : "");
}

const nameOf = ({ stats, place }: Written): string => `${stats.name ?? `line ${place.line}`}`;

export function notesOn(file: string, monsters: readonly Written[], repeated: string[], found?: AcDirection): string[] {
  const read = new Set(monsters.flatMap(({ others }) => others.filter(conductIn).map(({ label }) => label)));
  const unread = monsters.flatMap(({ others }) =>
    others.flatMap(({ label, form }) =>
      form || label === undefined || read.has(label) || /^(actions?|act)$/i.test(label) ? [] : label || "(no heading)",
    ),
  );
  const unused = some(unread);
  const advice = unread.some((label) => /^(special|powers)$/i.test(label))
    ? " The game's own abilities are played only from a column headed Abilities."
    : "";
  return [
    found &&
      `Bare ACs in ${file} were read as ${found}, since none is ${found === "ascending" ? "below" : "above"} 10.`,
    repeated.length > 0 && `Names that ${file} repeats are numbered in its order: ${some(repeated)}.`,
    unused && `Not used from ${file}: ${unused}.${advice}`,
  ].filter((note): note is string => Boolean(note));
}

export function systemNotes(file: string, systems: ReadonlyMap<Written, SystemName | undefined>): string[] {
  const all = [...systems.values()];
  return [...new Set(all)].flatMap((system) => {
    const count = all.filter((each) => each === system).length;
    const which =
      count === all.length
        ? `${file} was`
        : `${grouped(count)} of the monsters in ${file} ${count > 1 ? "were" : "was"}`;
    return system ? `${which} read as ${SYSTEMS[system].reading}.` : [];
  });
}

export function otherNameNotes(file: string, aliases: ReadonlyMap<Written, string>): string[] {
  const pairs = [...aliases].map(([{ stats }, meant]) => `${stats.name} is another name for ${meant}`);
  return pairs.length > 0 ? [`In ${file}, ${some(pairs)}.`] : [];
}

export function countNotes(counted: readonly string[], doubtful: readonly Written[]): string[] {
  return [
    counted.length > 0 && `The number in each of these names was read as its count: ${some(counted)}.`,
    doubtful.length > 0 &&
      `Each of these was read as one monster: ${some(doubtful.map(nameOf))}. For a group, write 3 x Name.`,
  ].filter((note) => note !== false);
}

/** A file may mix the game's own monsters with old-school ones, but a forgotten AC looks the same. */
export function noAcNotes(monsters: readonly Written[]): string[] {
  const hasAc = ({ stats }: Written): boolean => (stats.ac ?? stats.aac ?? stats.dac) !== undefined;
  const bare = monsters.filter(
    ({ stats }) => !isOldSchool(stats) && stats.hp !== undefined && stats.armor === undefined,
  );
  if (bare.length === 0 || !monsters.some(hasAc)) return [];
  return [
    `These have no AC, though others in the file have, so their armor is 0 and a bare number for damage is their modifier: ${some(bare.map(nameOf))}.`,
  ];
}

/** A spreadsheet, JSON or YAML drops the sign of a bonus to hit, which then reads as so many attacks. Monsters with hit dice mostly do have a count. */
export function bonusOrCountNotes(monsters: readonly Written[]): string[] {
  const unclear = monsters.filter(({ attacksLabel = "" }) => /^(attack|atk)$/i.test(attacksLabel));
  const having = (figure: RegExp): Written[] => unclear.filter(({ stats }) => figure.test(`${stats.attacks}`));
  // Nothing that has no attack has dice for its damage.
  const hasDice = ({ stats }: Written): boolean => /^\d*d[\d +-]+$/i.test(`${stats.damage}`);
  const isSigned = having(/^[+-]\d+$/).length > 0 || having(/^0$/).some(hasDice);
  if (!isSigned && having(/^1$/).length > 0) return [];
  const bare = having(/^(?!1$)\d+$/).filter((each) => (isSigned || each.stats.hitDice === undefined) && hasDice(each));
  if (bare.length === 0) return [];
  return [
    `These were given so many attacks a round: ${some(bare.map((each) => `${nameOf(each)} ${each.stats.attacks}`))}. If those are bonuses to hit, call them To hit.`,
  ];
}
