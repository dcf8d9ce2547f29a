// A dungeon numbers its rooms, and a budget chooses its own scale. Neither may pass for a change in the figures.

import { keyedBy, paramsKey } from "../../../analyses/play-again.ts";
import { type Estimate, pointsOf, type Result, type ResultOf, type Row } from "../../../engine/result.ts";
import type { BudgetDetails } from "../budget/budget.ts";
import { type DungeonDetails, ROOM_METRICS } from "../dungeon/room-figures.ts";

/** The details of the point of a sweep that a row belongs to. */
function detailsOf<Details extends object>(result: Result, { params }: Row): Details | undefined {
  const isOwn = (point: Row["params"]): boolean => paramsKey(point) === paramsKey(params, Object.keys(point).sort());
  return pointsOf(result as ResultOf<Details>).find((point) => isOwn(point.params))?.details;
}

const renamed = <T>(byName: Record<string, T>, nameOf: (name: string) => string): Record<string, T> =>
  Object.fromEntries(Object.entries(byName).map(([name, each]) => [nameOf(name), each]));

/** Rooms are known by name. One whose name has gone is the room now at its number, if that one's name is new. */
function withNewRoomNumbers(before: Result, after: Result): Result {
  const [olds, news] = [before, after].map((result) => [
    ...keyedBy(detailsOf<DungeonDetails>(result, result.rows[0])?.rooms ?? [], ({ name }) => name).keys(),
  ]);
  const nameOf = (name: string): string => {
    const [metric, number] = name.split(":");
    const room = Object.hasOwn(ROOM_METRICS, metric) && olds[Number(number) - 1];
    if (!room) return name;
    if (news.includes(room)) return `${metric}:${news.indexOf(room) + 1}`;
    const inItsPlace = news[Number(number) - 1];
    return inItsPlace && olds.includes(inItsPlace) ? `${metric}:${number} (old)` : name;
  };
  const rows = before.rows.map((row) => ({ ...row, metrics: renamed(row.metrics, nameOf) }));
  return { ...before, metrics: renamed(before.metrics, nameOf), rows };
}

function onNewScale(before: Result, after: Result): Result {
  const rows = before.rows.map((row) => {
    const [old, fresh] = [before, after].map((result) => detailsOf<BudgetDetails>(result, row)?.scale);
    if (!old || !fresh || old === fresh) return row;
    const { value, low, high } = row.metrics.fair;
    const fair: Estimate = { value: (value * fresh) / old, low: (low * fresh) / old, high: (high * fresh) / old };
    return { ...row, metrics: { ...row.metrics, fair } };
  });
  return { ...before, rows };
}

export function align(before: Result, after: Result): Result {
  if (after.kind === "dungeon") return withNewRoomNumbers(before, after);
  return after.kind === "budget" ? onNewScale(before, after) : before;
}
