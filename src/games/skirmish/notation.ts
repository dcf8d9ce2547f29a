// Figures as they are printed on cards: 4+, 6", 1-12, melee.

import * as z from "zod";
import { lenient, readNumber } from "../../engine/fields.ts";
import { quoted } from "../../engine/suggest.ts";
import { SKIRMISH_LIMITS } from "./limits.ts";

export type Range = [min: number, max: number];

export const MELEE: Readonly<Range> = [0, 1];

/** `read(text)` if that is a number; otherwise the input, so that an error quotes what was typed. */
function readWithout(mark: RegExp, input: unknown): unknown {
  const figure = typeof input === "string" ? readNumber(input.trim().replace(mark, "")) : input;
  return typeof figure === "number" ? figure : input;
}

export const readInches = (input: unknown): unknown => readWithout(/(["”“″]|''|’’|in\.?|inch|inches)$/i, input);

export const inches: z.ZodType<number> = lenient(readInches, z.number().min(0).max(SKIRMISH_LIMITS.inches));

export const readTarget = (input: unknown): unknown => readWithout(/\+$/, input);

const notATarget = ({ input }: { input?: unknown }): string | undefined =>
  typeof input === "string" ? `${quoted(input)} is not a roll to reach, such as 4+.` : undefined;

/** The roll that a die must reach. */
export const target: z.ZodType<number> = lenient(
  readTarget,
  z.int({ error: notATarget }).min(0).max(SKIRMISH_LIMITS.target),
);

export const isMelee = (text: string): boolean => /^(m[eê]l[eé]e|close combat|cc)$/i.test(text.trim());

function readRange(input: unknown): unknown {
  if (typeof input === "string" && isMelee(input)) return [...MELEE];
  const single = readInches(input);
  // A lone figure is the maximum. Beyond melee the minimum is 1", as on the game's typical ranged weapon.
  if (typeof single === "number") return [single > MELEE[1] ? MELEE[1] : MELEE[0], single];
  const ends = typeof input === "string" ? input.replace(/^\s*\[|\]\s*$/g, "").split(/[-–—−]|\.\.|to|, /i) : [];
  const figures = ends.map(readInches);
  return figures.length === 2 && figures.every((end) => typeof end === "number") ? figures : input;
}

const DATE_LIKE = /^\d+[/.-]\d+[/.-]\d+|\b(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)/i;

function notARange({ input }: { input?: unknown }): string {
  const forms = 'melee, 1-12, 12" or [1, 12]';
  if (input == null) return `is missing; give a range such as ${forms}.`;
  if (DATE_LIKE.test(String(input)))
    return `${quoted(input)} is a date, which is what a spreadsheet makes of 1-12. Format the column as text, or write 1-12".`;
  return `${quoted(input)} is not a range such as ${forms}.`;
}

export const range: z.ZodType<Range> = lenient(
  readRange,
  z
    .tuple([inches, inches], { error: notARange })
    .refine(([min, max]) => min <= max, "the minimum is above the maximum; give the minimum first."),
  [{ type: "string" }, { type: "number" }],
);
