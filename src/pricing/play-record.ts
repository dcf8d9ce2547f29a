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

/** `"ruins"` and `["ruins","open"]` without their marks, and any other value as it is. */
const namesIn = (value: string): string[] => value.match(/^\[?"(.*)"\]?$/)?.[1].split('","') ?? [value];

/** The values of each key of a record. */
export function valuesIn(play: unknown): Map<string, string[]> {
  const values = new Map<string, string[]>();
  for (const [, key, value] of String(play ?? "").matchAll(/(\S+) (.*?)(?:, |$)/g))
    values.set(key, [...(values.get(key) ?? []), ...namesIn(value)].sort());
  return values;
}

/** The missions and terrains that a version was fitted to, where the game can play them by those names. */
export function fittedMix(game: Game, { fittedOn }: Formula): Record<string, string[]> {
  const isPlayable = (key: string, name: string): boolean => z.safeParse(game.setting[key], name).success;
  return Object.fromEntries(
    [...valuesIn(fittedOn?.play)].filter(
      ([key, names]) => MIXED_KEYS.includes(key) && key in game.setting && names.every((name) => isPlayable(key, name)),
    ),
  );
}
