// Unions that, unlike a plain one, report the fault of the form that was meant.

import * as z from "zod";
import { InputError } from "./errors.ts";
import { validate } from "./validate.ts";

function either<Short, Long>(
  short: z.ZodType<Short>,
  long: z.ZodType<Long>,
  isLong: (given: unknown) => boolean,
): z.ZodType<Short | Long> {
  const checkMeant = (given: unknown, context: z.RefinementCtx): unknown => {
    try {
      return validate<Short | Long>(isLong(given) ? long : short, given);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      context.addIssue({ code: "custom", path: [...error.path], message: error.reason });
      return z.NEVER;
    }
  };
  return z.preprocess(checkMeant, z.union([short, long]));
}

/** A name, or something longer in its place. */
export function nameOr<Name extends string | number | boolean, Other>(
  name: z.ZodType<Name>,
  other: z.ZodType<Other>,
): z.ZodType<Name | Other> {
  return either(name, other, (given) => typeof given === "object" && given !== null);
}

/** Unlike `oneOrMany`, it leaves a single item as it is. */
export function oneOrList<Item>(item: z.ZodType<Item>, most: number): z.ZodType<Item | Item[]> {
  return either(item, z.array(item).min(1).max(most), Array.isArray);
}
