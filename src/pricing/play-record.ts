// How games were played, as a version records it under `fittedOn.play`: "mission objectives, turns 12".

import * as z from "zod";
import type { Keyed } from "../engine/paths.ts";
import type { Formula } from "./formula/formula.ts";
import { type Game, settingIn } from "./game/game.ts";
import { MIXED_KEYS, rulingsOfMix } from "./mix.ts";

/** A game's rulings, where a mix has a name more than once; or if it has none, its setting as JSON. */
export function playRecord(game: Game, params: Keyed): { play?: string } {
  const parts = game.rulings
    ? rulingsOfMix(game, params).map(({ name, value }) => `${name} ${value}`)
    : Object.entries(settingIn(game, params)).map(([key, value]) => `${key} ${JSON.stringify(value)}`);
  return parts.length > 0 ? { play: parts.join(", ") } : {};
}

/** `"ruins"`, `2` and `["ruins","open"]` as what they stand for; anything else as it is. */
function namesIn(text: string): unknown[] {
  try {
    const names = [JSON.parse(text)].flat();
    return names.some((name) => typeof name === "object") ? [text] : names;
  } catch {
    return [text];
  }
}

/** The values of each key of a record. */
export function valuesIn(play: unknown): Map<string, unknown[]> {
  const values = new Map<string, unknown[]>();
  for (const [, key, value] of String(play ?? "").matchAll(/(\S+) (.*?)(?:, |$)/g))
    values.set(key, [...(values.get(key) ?? []), ...namesIn(value)].sort());
  return values;
}

/**
 * The keys that would give a setting the missions and terrains that a version was fitted to. A ruling may print a value
 * in other words, so one counts only if the game takes it, and then records the same.
 */
export function changesToFitted(game: Game, setting: Keyed, { fittedOn }: Formula): Keyed {
  const recorded = (key: string, changes: Keyed): string =>
    String(valuesIn(playRecord(game, { ...setting, ...changes }).play).get(key));
  const changes = [...valuesIn(fittedOn?.play)].flatMap(([key, names]) => {
    if (!MIXED_KEYS.includes(key) || !(key in game.setting) || recorded(key, {}) === String(names)) return [];
    const value = names.length > 1 ? names : names[0];
    const isTaken = names.every((name) => z.safeParse(game.setting[key], name).success);
    return isTaken && recorded(key, { [key]: value }) === String(names) ? [[key, value]] : [];
  });
  return Object.fromEntries(changes);
}
