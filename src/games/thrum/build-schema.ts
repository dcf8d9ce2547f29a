// A character as a player writes it down.

import * as z from "zod";
import { choice, lenient, oneOrMany, text, whole } from "../../engine/fields.ts";
import { isKeyed } from "../../engine/paths.ts";
import { ARTS, ATTRIBUTES, TRAIT_ALIASES, TRAIT_NAMES } from "./arts.ts";
import { TOP_LEVEL } from "./budgets.ts";
import { faultsOf } from "./legality.ts";

const MOST_POINTS = 100;
const MOST_ENTRIES = 50;

/** Points by name, where a name may be typed in any letter case and with or without its space. */
function pointsBy<Name extends string>(names: readonly Name[]): z.ZodType<Partial<Record<Name, number>>> {
  const fold = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, "");
  const byFolded = new Map(names.map((name) => [fold(name), name]));
  const respell = (input: unknown, context: z.RefinementCtx): unknown => {
    if (!isKeyed(input)) return input ?? {};
    const points = new Map<string, unknown>();
    for (const [key, spent] of Object.entries(input)) {
      const name = byFolded.get(fold(key)) ?? key;
      if (points.has(name)) context.addIssue({ code: "custom", path: [key], message: `${name} is listed twice.` });
      points.set(name, spent);
    }
    return Object.fromEntries(points);
  };
  const shape = Object.fromEntries(names.map((name) => [name, whole(0, MOST_POINTS).optional()]));
  const schema: z.ZodType = z.preprocess(respell, z.strictObject(shape));
  return schema as z.ZodType<Partial<Record<Name, number>>>;
}

const art = choice("an Art", ARTS);
const upgrades = whole(0, MOST_POINTS).default(0).describe("How many upgrades were bought for it.");
const trait = lenient(
  (input) => (typeof input === "string" ? (TRAIT_ALIASES.get(input.trim().toLowerCase()) ?? input) : input),
  choice("a trait", TRAIT_NAMES),
  [{ enum: ["Artist", "Weaver"] }],
);

/** Reads "Rake, Skirmisher" as two traits. */
const traits = lenient(
  (input) => (typeof input === "string" ? input.split(",") : (input ?? [])),
  z.array(trait).max(MOST_ENTRIES),
);

/** A key left empty, as on a blank sheet, lists nothing. */
function picks<S extends z.ZodType>(item: S): z.ZodType<z.output<S>[]> {
  return lenient((input) => input ?? [], oneOrMany(item, 0, MOST_ENTRIES), []).default([]);
}

const bonus = whole(0, 10).optional();
const effect = z
  .strictObject({ attack: bonus, boons: bonus, damage: bonus, defense: bonus, tolerance: bonus, initiative: bonus })
  .optional()
  .describe("What it adds in a bout, where it is always in effect.");

/** An Art's name alone stands for an unnamed pick in that Art. */
const pick = lenient(
  (input) => (typeof input === "string" ? { art: input } : input),
  z.strictObject({ name: text().optional(), art, upgrades, effect }),
);
const mastery = z.strictObject({ name: text().optional(), arts: oneOrMany(art, 1, 2), upgrades, effect });

export const level = whole(0, TOP_LEVEL).default(1).describe("The page's table runs from 0 to 12.");

const written = z.strictObject({
  name: text().optional(),
  level,
  traits: traits.default([]).describe("A trait named twice is upgraded."),
  attributes: pointsBy(ATTRIBUTES).default({}).describe("Attribute points spent, such as { FIN: 1 }."),
  training: pointsBy(ARTS).default({}).describe("Training points spent, such as { Dueling: 2 }."),
  abilities: picks(pick),
  novas: picks(pick),
  masteries: picks(mastery),
});

export type Build = z.output<typeof written>;

/** A legal build: one that breaks a budget or a prerequisite is refused. */
export const buildSchema: z.ZodType<Build> = written.superRefine((build, context) => {
  if (context.issues.length > 0) return;
  for (const { path, message } of faultsOf(build)) context.addIssue({ code: "custom", path, message });
});
