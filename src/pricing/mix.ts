// A mix of missions and terrains: the games of a fit, an audit or a metagame are shared evenly among its settings.

import * as z from "zod";
import { InputError } from "../engine/errors.ts";
import { lenient } from "../engine/fields.ts";
import type { Keyed } from "../engine/paths.ts";
import type { Estimate, OpenRuling } from "../engine/result.ts";
import { validate } from "../engine/validate.ts";
import { forbiddenCardNotes } from "./formula/legal.ts";
import type { Card } from "./game/card.ts";
import { type Game, settingIn } from "./game/game.ts";

/** The keys of a setting that may be given as a list. */
export const MIXED_KEYS = ["mission", "terrain"];
const MOST_NAMES = 12;

/** The names in `a,b` or `[a, b]`. A value that the game itself takes, such as a list of terrain pieces, is no mix. */
function namesIn(value: unknown, own: z.core.$ZodType): unknown[] | undefined {
  const items = [value].flat();
  if (items.some((item) => typeof item === "object") || z.safeParse(own, value).success) return undefined;
  const names = items.flatMap((item) => (typeof item === "string" ? item.split(/[,;]/).map((n) => n.trim()) : item));
  return Array.isArray(value) || names.length > 1 ? names.filter((name) => name !== "") : undefined;
}

function mixable(own: z.ZodType): z.ZodType {
  const list = z
    .array(own)
    .min(1)
    .max(MOST_NAMES)
    .refine((names) => new Set(names).size === names.length, "names one twice. The games are shared evenly.");
  const read = (given: unknown, context?: z.RefinementCtx): unknown => {
    const names = namesIn(given, own);
    try {
      if (!names) return validate(own, given);
      const all = validate(list, names);
      return all.length > 1 ? all : all[0];
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      context?.addIssue({ code: "custom", path: names ? [] : [...error.path], message: error.reason });
      return z.NEVER;
    }
  };
  const mixed = lenient(read, z.union([own, list]));
  const { success, data } = own.safeParse(undefined);
  const described = `${own.description ?? ""} A list of names shares the games evenly among them.`.trim();
  return (success ? (data === undefined ? mixed.optional() : mixed.default(data)) : mixed).describe(described);
}

/** The setting's keys, to spread into the schema of a kind that takes a mix. */
export function mixKeys({ setting }: Game): Record<never, never> {
  const keys = MIXED_KEYS.filter((key) => key in setting);
  return { ...setting, ...Object.fromEntries(keys.map((key) => [key, mixable(setting[key] as z.ZodType)])) };
}

function mixedKeysIn(game: Game, params: Keyed): string[] {
  return MIXED_KEYS.filter((key) => key in game.setting && namesIn(params[key], game.setting[key]));
}

/** Every mission on every terrain, out of a scenario's parameters; just one, where nothing is mixed. */
export function settingsIn(game: Game, params: Keyed): Keyed[] {
  return mixedKeysIn(game, params).reduce(
    (so, key) => so.flatMap((setting) => (params[key] as unknown[]).map((name) => ({ ...setting, [key]: name }))),
    [settingIn(game, params)],
  );
}

/** What tells each of those settings from the others: "objectives", or "objectives, ruins". */
export function settingNames(game: Game, params: Keyed): string[] {
  const keys = mixedKeysIn(game, params);
  return settingsIn(game, params).map((setting) => keys.map((key) => setting[key]).join(", "));
}

/** A formula's own figures under one of a mix's settings. */
export interface SettingFigures {
  setting: string;
  formula: string;
  imbalance: Estimate;
  /** The score there of the best exploit over the whole mix. */
  exploit?: Estimate;
}

/** The rulings of all the settings, each once. */
export function rulingsOfMix(game: Game, params: Keyed): OpenRuling[] {
  const all = settingsIn(game, params).flatMap((setting) => game.rulings?.(setting) ?? []);
  const names = all.map(({ name }) => name);
  const distinct = [...new Map(all.map((ruling) => [`${ruling.name} ${ruling.value}`, ruling])).values()];
  return distinct.sort((a, b) => names.indexOf(a.name) - names.indexOf(b.name));
}

/** The game's notes under any of the settings, that they are mixed, and any card that it forbids. */
export function notesOfMix(game: Game, cards: Card[], params: Keyed): string[] {
  const settings = settingsIn(game, params);
  const notes = [...new Set(settings.flatMap((setting) => game.notes?.(cards, setting) ?? []))];
  const mixed = `The games are shared evenly among: ${settingNames(game, params).join("; ")}. A score is the mean over them.`;
  return [...(settings.length > 1 ? [mixed] : []), ...notes, ...forbiddenCardNotes(game, cards)];
}
