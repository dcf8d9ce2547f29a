// Keys that name heroes. A name stands for one hero ("Guard 2"), or for all of an entry ("Guard").

import * as z from "zod";
import type { Path } from "../../engine/errors.ts";
import { nameOr } from "../../engine/name-or.ts";
import { unknownWord } from "../../engine/suggest.ts";
import type { Hero } from "./hero.ts";
import { creatureNames, entryOfEach } from "./monster.ts";

/** One value for everyone, or one for each name. */
export type ByHero<T> = T | Record<string, T>;

export function byHero<T extends string | number>(value: z.ZodType<T>): z.ZodType<ByHero<T>> {
  return nameOr(value, z.record(z.string(), value));
}

/** For each hero, the one of `names` that means them, if any. Their own comes before their entry's, and a later spelling before an earlier. */
export function nameOfEach(heroes: readonly Hero[], names: readonly string[]): (string | undefined)[] {
  const entries = entryOfEach(heroes);
  const given = (name: string): string | undefined =>
    names.findLast((each) => each.toLowerCase() === name.toLowerCase());
  return creatureNames(heroes).map((own, i) => given(own) ?? given(heroes[entries[i]].name));
}

export const namesIn = (given: ByHero<string | number>): string[] =>
  typeof given === "object" ? Object.keys(given) : [];

export function valueOfEach<T extends string | number>(heroes: readonly Hero[], given: ByHero<T>, unnamed: T): T[] {
  return nameOfEach(heroes, namesIn(given)).map((name) => {
    if (typeof given !== "object") return given;
    return name === undefined ? unnamed : given[name];
  });
}

/** Every name that may stand for a hero here: each entry's, and then each hero's own. */
export const heroNames = (heroes: readonly Hero[]): string[] => [
  ...heroes.map(({ name }) => name),
  ...creatureNames(heroes),
];

/** For a schema's `superRefine`. `words` may stand in place of a name. */
export function checkHeroNames(
  heroes: readonly Hero[],
  names: readonly string[],
  context: z.RefinementCtx,
  path: Path,
  words: readonly string[] = [],
): void {
  if (names.length === 0) return;
  const known = [...new Set(heroNames(heroes))];
  const stranger = names.find((name) => !known.some((each) => each.toLowerCase() === name.toLowerCase()));
  if (stranger === undefined) return;
  const message = unknownWord(stranger, ["one of the heroes", ...words].join(" or "), [...known, ...words]);
  context.addIssue({ code: "custom", path: [...path], message });
}
