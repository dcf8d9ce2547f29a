// What the monsters of a file are called.

import { HP_TIERS, tierValue } from "../tiers.ts";
import { wordsIn } from "./asides.ts";
import { endsInCount, mayHoldCount, namesGroup } from "./name-counts.ts";
import type { Written } from "./stats.ts";

/** Those with a number in their name that was not taken for a count, though it may be one. */
export function doubtfulCounts(monsters: readonly Written[]): Written[] {
  const names = new Set(monsters.map(({ stats }) => `${stats.name}`));
  return monsters.filter(({ stats }) => {
    const name = `${stats.name}`;
    const isNamesake = names.has(name.match(/^(.*?) ?\(\d+\)$/)?.[1] ?? "");
    return stats.count === undefined && (mayHoldCount(name) || namesGroup(name) || endsInCount(name)) && !isNamesake;
  });
}

/** A name for each monster. One that has been used gets a number: "Vampire", "Vampire (2)". */
export function distinctNames(monsters: readonly Written[]): { names: Map<Written, string>; repeated: string[] } {
  const given = monsters.map(({ stats, place }) =>
    typeof stats.name === "string" || typeof stats.name === "number"
      ? String(stats.name).trim()
      : `Monster${monsters.length > 1 ? ` on line ${place.line}` : ""}`,
  );
  const taken = new Set(given.map((name) => name.toLowerCase()));
  const lastNumber = new Map<string, number>();
  const repeated: string[] = [];
  const names = given.map((name) => {
    const key = name.toLowerCase();
    let number = (lastNumber.get(key) ?? 0) + 1;
    while (number > 1 && taken.has(`${key} (${number})`)) number++;
    lastNumber.set(key, number);
    if (number > 1) repeated.push(name);
    return number > 1 ? `${name} (${number})` : name;
  });
  return { names: new Map(monsters.map((monster, i) => [monster, names[i]])), repeated };
}

const hasFigures = ({ stats }: Written): boolean => /\d/.test(`${[stats.hp, stats.hitDice, stats.ac, stats.damage]}`);

/** A name, and each shorter start of it, which may be its family's: "Ridge Ox cow", "Ridge Ox", "Ridge". */
function startsOf(name: string): string[] {
  const whole = name.slice(0, 200).toLowerCase();
  return [whole, ...[...whole.matchAll(/,? /g)].map(({ index }) => whole.slice(0, index))];
}

/** Entries with no stats of their own that point to another of the file, as `see Wolf` does, with its name. */
export function otherNames(monsters: readonly Written[]): Map<Written, string> {
  const known = new Set(monsters.filter(hasFigures).flatMap(({ stats }) => startsOf(`${stats.name}`)));
  const found = new Map<Written, string>();
  for (const monster of monsters.filter((each) => !hasFigures(each))) {
    const { stats, others } = monster;
    const pointers = others.filter(({ label = "" }) => /target|redirect|see|alias|same|ref|note|desc/i.test(label));
    const meant = [stats.hp, stats.hitDice, stats.ac, ...pointers.map(({ value }) => value)]
      .map((value) => wordsIn(value).replace(/^(see( also)?|same as|as) |\.$/gi, ""))
      .find((name) => known.has(name.toLowerCase()));
    if (meant && tierValue(HP_TIERS, `${stats.hp}`) === undefined) found.set(monster, meant);
  }
  return found;
}
