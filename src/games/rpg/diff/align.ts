// Rooms and fights are numbered, and a budget chooses its own scale. Neither may pass for a change in the figures.

import { keyedBy, keyedRows, paramsKey } from "../../../analyses/play-again.ts";
import { pointsOf, type Result, type ResultOf, type Row } from "../../../engine/result.ts";
import { namedLike } from "../../../read/swept-names.ts";
import type { BudgetDetails } from "../budget/budget.ts";
import type { DungeonDetails } from "../dungeon/room-figures.ts";

/** The details of the point of a sweep that a row belongs to. */
function detailsOf<Details extends object>(result: Result, { params }: Row): Details | undefined {
  const isOwn = (point: Row["params"]): boolean =>
    paramsKey(point) === paramsKey(namedLike(params, point), Object.keys(point));
  return pointsOf(result as ResultOf<Details>).find((point) => isOwn(point.params))?.details;
}

const renamed = <T>(byName: Record<string, T>, nameOf: (name: string) => string): Record<string, T> =>
  Object.fromEntries(Object.entries(byName).map(([name, each]) => [nameOf(name), each]));

/**
 * How the label of a figure for one room or fight ends. Its metric's name ends with the same number. A day that was
 * saved in format 1 has only these labels to say which fight is which.
 */
const NUMBERED = / (?:room|fight) (\d+) \((.*)\)$/s;

/** The names of a row's rooms or fights. The labels give them, unless a sweep has several lists. */
function stopsOf(result: Result, row: Row | undefined): string[] {
  const rooms = row && detailsOf<Partial<DungeonDetails>>(result, row)?.rooms;
  const names = rooms?.map(({ name }) => name) ?? [];
  if (!rooms && row && !("rooms" in row.params || "encounters" in row.params))
    for (const { label } of Object.values(result.metrics)) {
      const [, number, name] = label.match(NUMBERED) ?? [];
      if (number) names[Number(number) - 1] = name;
    }
  return [...keyedBy(names, String).keys()];
}

/** Each is known by its name. One whose name has gone is the one now at its number, if that one's name is new. */
function withNewNumbers(before: Result, after: Result): Result {
  const counterparts = keyedRows(after.rows);
  const namers = [...keyedRows(before.rows, after.rows)].map(([key, row]) => {
    const [olds, news] = [stopsOf(before, row), stopsOf(after, counterparts.get(key) ?? after.rows[0])];
    return (name: string): string => {
      const at = Number(before.metrics[name]?.label.match(NUMBERED)?.[1]) - 1;
      if (news.includes(olds[at])) return name.replace(/\d+$/, String(news.indexOf(olds[at]) + 1));
      return olds.includes(news[at]) ? `${name} (old)` : name;
    };
  });
  const rows = before.rows.map((row, i) => ({ ...row, metrics: renamed(row.metrics, namers[i]) }));
  const names = new Set(rows.flatMap(({ metrics }) => Object.keys(metrics)));
  const metrics = Object.fromEntries(
    [...names].map((name) => [name, after.metrics[name] ?? before.metrics[name.replace(" (old)", "")]]),
  );
  return { ...before, metrics, rows };
}

function onNewScale(before: Result, after: Result): Result {
  const rows = before.rows.map((row) => {
    const [old, fresh] = [before, after].map((result) => detailsOf<BudgetDetails>(result, row)?.scale);
    if (!old || !fresh || old === fresh) return row;
    const [points, fair] = [row.metrics.points, row.metrics.fair].map(({ value, low, high }) => ({
      value: (value * fresh) / old,
      low: (low * fresh) / old,
      high: (high * fresh) / old,
    }));
    return { ...row, metrics: { ...row.metrics, points, fair } };
  });
  return { ...before, rows };
}

export function align(before: Result, after: Result): Result {
  if (after.kind === "dungeon" || after.kind === "day") return withNewNumbers(before, after);
  return after.kind === "budget" ? onNewScale(before, after) : before;
}
