// Pieces of schemas that accept what people type and normalise it once. A schema's output must be
// valid input that it leaves unchanged, because a Result's scenario can be run again.

import * as z from "zod";
import { absence, unknownWord } from "./suggest.ts";

/** A fragment of JSON Schema. */
export type Spelling = Record<string, unknown>;

// Kept by the step that reads the input, which the copies made by `refine` and `describe` share.
const spellings = new WeakMap<object, (normal: Spelling) => Spelling[]>();

/** The other spellings that a `lenient` schema takes, so that the JSON Schema for editors allows them too. */
export function spellingsOf(schema: z.core.$ZodType, normal: Spelling): Spelling[] {
  return (schema instanceof z.ZodPipe && spellings.get(schema.in)?.(normal)) || [];
}

/** Passes the input through `read` before `schema` checks it. `read` returns what it does not know unchanged. */
export function lenient<S extends z.ZodType>(
  read: (input: unknown, context?: z.RefinementCtx) => unknown,
  schema: S,
  also: Spelling[] | ((normal: Spelling) => Spelling[]) = [{ type: "string" }],
): z.ZodType<z.output<S>> {
  const field = z.preprocess(read, schema);
  spellings.set(field.in, typeof also === "function" ? also : () => also);
  return field;
}

/** Reads `"3"`, `"+3"`, `"−3"`, `"1_000"` and `"1,000,000"` as numbers. `"1,000"` could be 1.0, and stays text. */
export function readNumber(input: unknown): unknown {
  if (typeof input !== "string") return input;
  let text = input
    .trim()
    .replace(/^[−–]/, "-")
    .replace(/(?<=\d)_(?=\d)/g, "");
  if (/^[+-]?\d{1,3}(,\d{3}){2,}$/.test(text)) text = text.replaceAll(",", "");
  else if (/^[+-]?(0,\d+|\d+,(\d{1,2}|\d{4,}))$/.test(text)) text = text.replace(",", ".");
  return /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(text) ? Number(text) : input;
}

/** A whole number within bounds, typed as a number or as text. */
export function whole(min: number, max: number): z.ZodType<number> {
  return lenient(readNumber, z.int().min(min).max(max), []);
}

/** Any number within bounds, typed as a number or as text. */
export function decimal(min: number, max: number): z.ZodType<number> {
  return lenient(readNumber, z.number().min(min).max(max), []);
}

/** One of some words, in any letter case. `what` names it in the error: "a stance". */
export function choice<const W extends readonly [string, ...string[]]>(what: string, words: W): z.ZodType<W[number]> {
  const fold = (text: string): string => text.toLowerCase().replace(/[\s_-]/g, "");
  const byFolded = new Map(words.map((word) => [fold(word), word]));
  return lenient(
    (input) => (typeof input === "string" ? (byFolded.get(fold(input)) ?? input) : input),
    z.enum(words, { error: (issue) => (issue.input == null ? undefined : unknownWord(issue.input, what, words)) }),
    [],
  );
}

/** True or false, also typed as yes or no, or as the 1 or 0 of a table's cell. */
export function flag(): z.ZodType<boolean> {
  return lenient((input) => {
    if (typeof input !== "string") return input;
    if (/^(true|yes|y|on|1)$/i.test(input.trim())) return true;
    return /^(false|no|n|off|0)$/i.test(input.trim()) ? false : input;
  }, z.boolean());
}

/** A name or title. YAML reads `name: 300` as a number, which is taken as its digits. */
export function text(longest = 200): z.ZodType<string> {
  const read = (input: unknown): unknown => (typeof input === "number" ? String(input) : input);
  return lenient(read, z.string().trim().min(1).max(longest), [{ type: "number" }]);
}

/** A list, for which a single item may stand. */
export function oneOrMany<S extends z.ZodType>(item: S, min: number, max: number): z.ZodType<z.output<S>[]> {
  return lenient(
    (input) => (input == null || Array.isArray(input) ? input : [input]),
    z
      .array(item, { error: ({ input }) => absence(input, "one or a list") })
      .min(min)
      .max(max),
    (list) => [list.items as Spelling],
  );
}
