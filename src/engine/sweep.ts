// Expands a scenario's `sweep` into the mixes of values that become its rows.

import * as z from "zod";
import { InputError } from "./errors.ts";
import { checkLimit, LIMITS } from "./limits.ts";
import { isKeyed, type Keyed } from "./paths.ts";
import type { Assignment } from "./reach.ts";
import type { Scalar } from "./result.ts";
import { COMMON_KEYS, rangeFigure } from "./settings.ts";
import { validate } from "./validate.ts";

/** One value of a swept path, and how a row's `params` shows it. */
export interface SweptValue {
  label: Scalar;
  value: unknown;
}

/** One mix of the swept values: how a row's `params` shows them, and what to set. */
export interface Mix {
  labels: Record<string, Scalar>;
  row: Assignment[];
}

const rangeSchema = z.strictObject({ from: rangeFigure, to: rangeFigure, step: rangeFigure.optional() });

function rangeSteps(given: Keyed, path: string): SweptValue[] {
  const { from, to, step = to < from ? -1 : 1 } = validate(rangeSchema, given, ["sweep", path]);
  if (step === 0 || (to - from) / step < 0) {
    throw new InputError(`a step of ${step} never gets from ${from} to ${to}.`, { path: ["sweep", path, "step"] });
  }
  const count = Math.floor((to - from) / step + 1e-9) + 1;
  checkLimit(count, LIMITS.sweepRows, "rows", ["sweep", path]);
  const places = Math.max(0, 13 - Math.ceil(Math.log10(Math.max(1, Math.abs(from), Math.abs(to)))));
  return Array.from({ length: count }, (_, i) => {
    // Rounded, so that steps of 0.1 give 0.3 and not 0.30000000000000004.
    const value = Number((from + i * step).toFixed(places)) + 0;
    return { label: value, value };
  });
}

function labelOf(value: unknown): Scalar {
  if (Array.isArray(value)) return value.map(labelOf).join(", ") || "none";
  if (!isKeyed(value)) return value === null ? "none" : (value as Scalar);
  if (value.name != null) return `${value.count == null ? "" : `${value.count} × `}${value.name}`;
  return Object.entries(value)
    .map(([key, inner]) => `${key} ${labelOf(inner)}`)
    .join(", ");
}

/** The values of one swept path: a list, a range `{ from, to, step }`, or values by name `{ Elves: …, Dwarves: … }`. */
export function stepsOf(path: string, given: unknown): SweptValue[] {
  if (isKeyed(given) && ("from" in given || "to" in given)) return rangeSteps(given, path);
  if (isKeyed(given)) return Object.entries(given).map(([label, value]) => ({ label, value }));
  const seen = new Map<Scalar, number>();
  return (Array.isArray(given) ? given : given == null ? [] : [given]).map((value) => {
    const label = labelOf(value);
    const times = (seen.get(label) ?? 0) + 1;
    seen.set(label, times);
    return { label: times > 1 && typeof value === "object" ? `${label} (${times})` : label, value };
  });
}

/** Every mix of the swept values; the last path varies fastest. With no sweep there is one. */
export function expandSweep(sweep: Keyed): Mix[] {
  const axes = Object.entries(sweep).map(([path, given]) => {
    const where = { path: ["sweep", path] };
    if (COMMON_KEYS.includes(path))
      throw new InputError(`${path} is the same for every row and cannot be swept.`, where);
    const steps = stepsOf(path, given);
    if (steps.length === 0) throw new InputError("has no values; give a list, or { from, to, step }.", where);
    return { path, steps };
  });
  checkLimit(
    axes.reduce((rows, { steps }) => rows * steps.length, 1),
    LIMITS.sweepRows,
    "rows",
    ["sweep"],
  );
  return axes.reduce<Mix[]>(
    (mixes, { path, steps }) => {
      const assignments = steps.map(({ value }) => ({ path, value, at: ["sweep", path] }));
      return mixes.flatMap(({ labels, row }) =>
        steps.map(({ label }, i) => ({ labels: { ...labels, [path]: label }, row: [...row, assignments[i]] })),
      );
    },
    [{ labels: {}, row: [] }],
  );
}
