// A plain `z.object` inside a model's schema, or under a `.transform`, drops the keys that it does not know, and so
// plays the default of a misspelt one. Scenarios with such keys have always run, so they get a note and are not refused.

import type { DeclaredKeys } from "./declared-keys.ts";
import { attempt } from "./errors.ts";
import { isKeyed, type Keyed } from "./paths.ts";
import { isSame } from "./reach.ts";
import { unknownWord } from "./suggest.ts";

/** A note of each key that was dropped on the way from `input` to `checked`, which is what `check` made of it. */
export function droppedKeyNotes(
  input: Keyed,
  keys: DeclaredKeys,
  checked: unknown,
  check: (input: Keyed) => unknown,
): string[] {
  const notes = new Set<string>();
  const trim = (value: unknown, own: DeclaredKeys, path: readonly string[]): unknown => {
    if (Array.isArray(value)) return value.map((item) => trim(item, own, path));
    if (!isKeyed(value) || !own.isKnown) return value;
    const kept = Object.entries(value).flatMap(([key, inner]) => {
      if (!own.drops(key)) return [[key, trim(inner, own.under(key), [...path, key])]];
      notes.add(`Left out of ${path.join(".") || "the scenario"}: ${unknownWord(key, "a known key", own.names)}`);
      return [];
    });
    return Object.fromEntries(kept);
  };
  const trimmed = trim(input, keys, []) as Keyed;
  if (notes.size === 0) return [];
  // A step before the object may have read the key under another name.
  const without = attempt(() => check(trimmed));
  return isSame(without, checked) ? [...notes] : [];
}
