// A count that is written in a creature's name, as a module keys a room: "3 Lizard men", "Area 12. Ghouls (3)".

import pluralize from "pluralize";
import { countIn, SEVERAL_IN_WORDS } from "./counts.ts";

/** What a number in a name may count, other than creatures. */
const MEASURES = String.raw`hd\b|head|hit\b|level|lvl|ft|foot|feet`;
/** "Area 12. ", "Level 1 ". */
const NUMBERED = String.raw`\D*\d+[a-z]?[.:] |(?:level|lvl) \d+ `;

/** "There are ", "It is guarded by ", "A pack of ". */
const LEAD_IN = String.raw`\D*\b(?:are|by|holds?|contains?|houses?|lurk|live|wait|(?:pack|group|band|patrol) of) `;

const COUNTED = [
  String.raw`^(?:${LEAD_IN})?(?<count>[1-9]\d?|${SEVERAL_IN_WORDS}) ?(?<times>[x×])? (?!${MEASURES})(?<name>\p{L}\D*)$`,
  String.raw`^(?<name>(?:${NUMBERED})?\D*\p{L}) (?:\((?=.*\)$)|(?=[x×]))(?<times>[x×])? ?(?<count>[1-9]\d?)\)?$`,
].map((pattern) => new RegExp(pattern, "iu"));

/** It takes a plural or an x: "Vampire (2)" is only another vampire. */
export function countInName(written: string): { name: string; count: number } | undefined {
  const found = COUNTED.map((pattern) => written.trim().match(pattern)?.groups).find(Boolean);
  if (!found || (!found.times && pluralize.isSingular(found.name))) return undefined;
  // "Four orcs" are a group, but "Nine Tails" is a name.
  if (Number.isNaN(Number(found.count)) && /^\p{Lu}/u.test(found.name)) return undefined;
  // "Unit X9" is a name too.
  if (/\p{Ll} X\d+$/u.test(written.trim()) && pluralize.isSingular(found.name)) return undefined;
  return { name: found.name, count: countIn(found.count.toLowerCase()) };
}

const MAY_COUNT = new RegExp(
  String.raw`(?:^|: |(?<!level|lvl|room|area|type) (?=\S+ [\p{L} ]+s$))(?:[2-9]|[1-9]\d|${SEVERAL_IN_WORDS}) ?[x×]? (?!\w+ed\b|${MEASURES})|\((?:[2-9]|[1-9]\d)\)|(?<!\p{L})[x×] ?(?:[2-9]|[1-9]\d)$`,
  "iu",
);

/** Whether a name has a number that could be a count: "8 Undead", "Four orcs". */
export const mayHoldCount = (name: string): boolean => MAY_COUNT.test(name);

/** "Orcs 3" may be three orcs, or the third band of them. */
export function endsInCount(name: string): boolean {
  const [, sort] = name.match(/^(\D+s) (?:[2-9]|[1-9]\d)$/) ?? [];
  return sort !== undefined && !pluralize.isSingular(sort);
}

const MANY = `${SEVERAL_IN_WORDS}|(?:thir|four|fif|six|seven|eigh|nine)teen|(?:twen|thir|for|fif|six)ty(?:-[a-z]+)?`;
const OPENS_WITH_MANY = new RegExp(`^(?:${MANY}) (?!\\w+ed\\b|${MEASURES})`, "i");
const GROUP = /^(?:(?:half )?a )?(?:dozen|(?:pair|couple|trio) of) |\dd\d|\bd\d+\b|^\d+[-–]\d+ |\(\d+[-–]\d+\)/i;

/** Whether a name surely speaks of several: "2d4 goblins", "A dozen kobolds", "Twenty rats", but not "Nine Tails". */
export const namesGroup = (name: string): boolean =>
  (GROUP.test(name) && !new RegExp(`\\d (?:${MEASURES})`, "i").test(name)) ||
  (OPENS_WITH_MANY.test(name) && /^\S+ \p{Ll}/u.test(name));
