// The keys that every kind of scenario has.

import * as z from "zod";
import { choice, decimal, flag, lenient, oneOrMany, readNumber, text, whole } from "./fields.ts";
import { LIMITS } from "./limits.ts";

/** How a question is answered. `trials`, where given, takes the place of `precision`. */
export interface Settings {
  method: "auto" | "exact" | "simulate";
  trials?: number;
  precision: number;
  seed: number;
}

export const DEFAULT_SETTINGS: Settings = { method: "auto", precision: 0.002, seed: 1 };

/** The version of the scenario format that this release reads. A scenario need not state it. */
export const SCENARIO_FORMAT = 1;

const readShare = (input: unknown): unknown => {
  const percent = typeof input === "string" && input.trim().endsWith("%") && readNumber(input.trim().slice(0, -1));
  return typeof percent === "number" ? percent / 100 : readNumber(input);
};

/** A number, where `10%` means 0.1. */
export const share: z.ZodType<number> = lenient(readShare, z.number());

const bound = z
  .strictObject({
    metric: text(),
    min: share.optional(),
    max: share.optional(),
    where: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])).optional(),
  })
  .refine(({ min, max }) => min !== undefined || max !== undefined, "give a min, a max or both.")
  .refine(({ min, max }) => (min ?? -Infinity) <= (max ?? Infinity), "min is above max, so nothing could pass.");

/** One entry of `expect`. */
export type Bound = z.output<typeof bound>;

/** An end or the step of a range. */
export const rangeFigure: z.ZodType<number> = lenient(readShare, z.number().min(-1e12).max(1e12));

const figure = rangeFigure.optional();
const goal = z.strictObject({
  for: text().describe("The path of the number to find, such as monsters.hp."),
  metric: text().optional().describe("By default the kind's first probability."),
  target: share.default(0.1),
  from: figure,
  to: figure,
  step: figure,
});

/** What `solve` asks for. */
export type Goal = z.output<typeof goal>;

export const commonSchema = z.object({
  $schema: z.string().optional(),
  format: whole(1, SCENARIO_FORMAT).optional().describe("The version of the scenario format."),
  kind: z.string().describe("Which question the scenario asks."),
  title: text(300).optional(),
  sweep: z.record(z.string(), z.unknown()).optional().describe("Values to try for each path; every mix is a row."),
  method: choice("a method", ["auto", "exact", "simulate"]).optional(),
  trials: whole(1, LIMITS.trials).optional().describe("Play exactly this many trials a row."),
  precision: decimal(1e-9, 0.5).optional().describe("Play until each probability's 95% half-width is within this."),
  seed: whole(0, Number.MAX_SAFE_INTEGER).optional(),
  solve: goal.optional().describe("Find the value of one number that brings a metric to a target."),
  eachRuling: flag().optional().describe("Run again under each alternative ruling, and rank them by effect."),
  expect: oneOrMany(bound, 0, 1000).optional().describe("Bounds that make the scenario a test."),
});

export const COMMON_KEYS: readonly string[] = Object.keys(commonSchema.shape);
