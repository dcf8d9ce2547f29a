// Which rows each bound of an `expect` applies to. A bound that applies to none is a fault, never a pass.

import { InputError } from "../../engine/errors.ts";
import { checkLimit, LIMITS } from "../../engine/limits.ts";
import type { Result, Row, Scalar } from "../../engine/result.ts";
import type { Scenario } from "../../engine/scenario.ts";
import type { Bound } from "../../engine/settings.ts";
import { unknownWord } from "../../engine/suggest.ts";
import { columnFor } from "../../read/swept-names.ts";
import { describeRow } from "../../report/charts/rows-chart.ts";
import { someOf } from "../../report/figures.ts";

/** One bound on one row, which is given by its position. */
export interface Check {
  bound: Bound;
  row: number;
}

const folded = (value: Scalar): string => String(value).trim().toLowerCase();

function matches({ params }: Row, where: Row["params"]): boolean {
  return Object.entries(where).every(([given, value]) => {
    const key = columnFor(given, Object.keys(params));
    return Object.hasOwn(params, key) && folded(params[key]) === folded(value);
  });
}

function whyNoRow(rows: readonly Row[], { metric, where = {} }: Bound, at: number): InputError {
  const keys = [...new Set(rows.flatMap(({ params }) => Object.keys(params)))];
  for (const [given, value] of Object.entries(where)) {
    const [key, path] = [columnFor(given, keys), ["expect", at, "where", given]];
    if (keys.length === 0) return new InputError("nothing is swept, so there are no rows to choose from.", { path });
    if (!keys.includes(key)) return new InputError(unknownWord(key, "a key that the rows have", keys), { path });
    if (rows.some((row) => matches(row, { [key]: value }))) continue;
    const values = new Set(rows.flatMap(({ params }) => (key in params ? String(params[key]) : [])));
    return new InputError(unknownWord(value, "its value in any row", [...values]), { path });
  }
  return new InputError(`it matches no row that has "${metric}".`, { path: ["expect", at, "where"] });
}

function checkBound({ metrics }: Result, bound: Bound, at: number, isUsers = false): void {
  if (!Object.hasOwn(metrics, bound.metric)) {
    const reason = unknownWord(bound.metric, "a metric of this scenario", Object.keys(metrics));
    throw new InputError(reason, { path: ["expect", at, "metric"] });
  }
  // `max: 10` for ten percent would pass whatever happened. A user's own model does not say how high its figures go.
  const { type, unit, isRatio } = metrics[bound.metric];
  const isShare = unit === "%" && !isRatio && !isUsers;
  for (const side of ["min", "max"] as const) {
    const limit = bound[side] ?? 0;
    if (type === "probability" ? limit < 0 || limit > 1 : isShare && Math.abs(limit) > 1) {
      const reason = `${limit} is ${type === "probability" ? "not a probability" : "over 100%"}. Give a share from 0 to 1, or a percentage such as 10%.`;
      throw new InputError(reason, { path: ["expect", at, side] });
    }
  }
}

/** Rows need not all have a metric, as there is no rout without morale. */
export function uncheckedNotes(bounds: readonly Bound[], { rows }: Result): string[] {
  const notes = bounds.flatMap(({ metric, where = {} }) => {
    const lacking = rows.filter((row) => !(metric in row.metrics) && matches(row, where));
    if (lacking.length === 0) return [];
    return `The bound on ${metric} was not checked in rows that have no such figure: ${someOf(lacking.map((row) => describeRow(row)))}.`;
  });
  return [...new Set(notes)];
}

export function checksOf({ expect: bounds, kind }: Scenario, result: Result): Check[] {
  let count = 0;
  return bounds.flatMap((bound, at) => {
    checkBound(result, bound, at, kind.isUsers);
    const checks = result.rows.flatMap((row, i) =>
      bound.metric in row.metrics && matches(row, bound.where ?? {}) ? { bound, row: i } : [],
    );
    if (checks.length === 0) throw whyNoRow(result.rows, bound, at);
    count += checks.length;
    checkLimit(count, LIMITS.values, "bounds on rows", ["expect"]);
    return checks;
  });
}
