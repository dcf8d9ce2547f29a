// Two ends, as people type them: of a count, or of a stat.

import * as z from "zod";
import { lenient, whole } from "../../engine/fields.ts";
import type { Span } from "./game.ts";
import { type Level, levelSchema, type Stat } from "./stat.ts";

/** How many steps a limit may go past a stat's own levels. */
export const MOST_BEYOND = 100;

/** `1-3`, `[1, 3]`, `light to heavy`, or one level alone. */
export function limitSchema(stat: Stat): z.ZodType<Level[]> {
  const read = (input: unknown): unknown => {
    if (typeof input === "object") return input;
    const ends = stat.read(String(input)) === undefined ? String(input).split(/\.\.| to |(?<=[^\s.-]) ?[-–]/) : [];
    return ends.length > 1 ? ends.map((end) => end.trim()) : [input, input];
  };
  const isNear = (level: Level): boolean => Math.abs(stat.steps(level)) <= stat.levels.length + MOST_BEYOND;
  const end = levelSchema(stat).refine(isNear, `is more than ${MOST_BEYOND} steps past the game's own levels.`);
  return lenient(read, z.tuple([end, end], { error: "give the two ends, such as 1-3, or one level." }));
}

/** `4-8`, `[4, 8]`, `2+ to 5+`, or `6` alone. */
export function span(min: number, max: number): z.ZodType<Span> {
  const read = (input: unknown): unknown => {
    if (typeof input === "number") return [input, input];
    const ends = typeof input === "string" && input.replace(/[+"”\s]/g, "").match(/^(\d+)(?:(?:[-–]|\.\.|to)(\d+))?$/);
    return ends ? [ends[1], ends[2] ?? ends[1]] : input;
  };
  const ends = z.tuple([whole(min, max), whole(min, max)], { error: "give the lowest and the highest, such as 2-6." });
  return lenient(
    read,
    ends.refine(([low, high]) => low <= high, "give the lower number first."),
    [{ type: "string" }, { type: "integer" }],
  );
}
