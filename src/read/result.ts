// Checks a saved Result before it is drawn or compared.

import * as z from "zod";
import { InputError } from "../engine/errors.ts";
import { RESULT_FORMAT, type Result } from "../engine/result.ts";
import { validate } from "../engine/validate.ts";
import { refuseNewer } from "./format-version.ts";

const byName = <S extends z.ZodType>(value: S): z.ZodRecord<z.ZodString, S> => z.record(z.string(), value);
const params = byName(z.union([z.string(), z.number(), z.boolean()]));
const figures = { value: z.number(), low: z.number(), high: z.number() };

// Loose objects throughout: fields that a later release adds to this format are kept.
const resultSchema = z.looseObject({
  format: z.literal(RESULT_FORMAT),
  kind: z.string(),
  ownKind: z.literal(true).optional(),
  title: z.string(),
  scenario: byName(z.unknown()),
  metrics: byName(
    z.looseObject({ label: z.string(), type: z.enum(["probability", "mean", "value"]), unit: z.string().optional() }),
  ),
  rows: z.array(
    z.looseObject({
      params: params.default({}),
      method: z.enum(["exact", "simulate", "records"]),
      trials: z.number().min(0).default(0),
      capped: z.literal(true).optional(),
      metrics: byName(z.looseObject(figures)),
      labels: byName(z.string()).default({}),
      distributions: byName(
        z.looseObject({ points: z.array(z.tuple([z.number(), z.number()])), tail: z.number() }),
      ).default({}),
    }),
  ),
  details: byName(z.unknown()).default({}),
  expectations: z
    .array(z.looseObject({ status: z.enum(["passed", "failed", "undecided"]), message: z.string() }))
    .default([]),
  problems: z.array(z.looseObject({ file: z.string(), line: z.number(), reason: z.string() })).default([]),
  notes: z.array(z.string()).default([]),
  rulings: z
    .array(z.looseObject({ name: z.string(), value: z.string(), meaning: z.string(), revision: z.number().optional() }))
    .default([]),
  revision: z.number().optional(),
  revised: z.array(z.string()).optional(),
  reading: byName(z.looseObject({ skippedIn: z.array(z.string()), notes: z.array(z.string()) })).optional(),
  source: z.string().optional(),
  command: z.string().optional(),
});

export function checkResult(document: unknown, file: string): Result {
  refuseNewer(document, "Result", RESULT_FORMAT, file);
  try {
    const checked = validate(resultSchema, document);
    // The saved expectations are kept as they are, so that writing the Result again gives the same bytes.
    return { ...checked, expectations: (document as Partial<Result>).expectations ?? [] };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`${error.reason} This saved Result is damaged: run its scenario again.`, {
      path: error.path,
      place: { file },
    });
  }
}
