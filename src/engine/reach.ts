// What was set is what is played. A value can be lost on its way to the model: dropped by a schema, set in an
// empty list, replaced by a later one, or left out of the question. So other values are put in its place, and
// if none of them makes any difference to what the model is given, it is refused. Nothing is played for this.

import { attempt, InputError, type Path } from "./errors.ts";
import type { Kind, PlayedPart, Question } from "./kind.ts";
import { isKeyed } from "./paths.ts";

/** One path with its value in one row, and where the user wrote it. */
export interface Assignment {
  path: string;
  value: unknown;
  at: Path;
  /** Set where the readers of files saw the value too, and so may have used it already. */
  wasRead?: boolean;
}

/** Checks the scenario with these assignments made in order, and gives its parameters. */
export type ParamsOf = (assignments: readonly Assignment[]) => unknown;

const STAND_INS = ["\0", undefined, 0, 1, 2, true, false];

/** A set of keys stays one, so that it counts as lost if each of its keys is. */
function replaced(value: unknown, standIn: unknown): unknown {
  const entries = isKeyed(value) ? Object.entries(value) : [];
  return entries.length > 0
    ? Object.fromEntries(entries.map(([key, inner]) => [key, replaced(inner, standIn)]))
    : standIn;
}

const isData = (value: unknown): value is Record<string, unknown> =>
  Array.isArray(value) || (isKeyed(value) && Object.getPrototypeOf(value) === Object.prototype);

/** What is not plain data, such as a function that a schema made, is taken to differ. */
export function isSame(a: unknown, b: unknown): boolean {
  if (Object.is(a, b)) return true;
  return isData(a) && isData(b) && Object.keys({ ...a, ...b }).every((key) => isSame(a[key], b[key]));
}

/** Whether `after` has lost or changed anything that `before` held. */
export function isOverwritten(before: unknown, after: unknown): boolean {
  if (!isData(before) || !isData(after)) return before != null && !Object.is(before, after);
  return Object.keys(before).some((key) => isOverwritten(before[key], after[key]));
}

export const playedParts = <Params>(kind: Pick<Question<Params>, "played">, params: Params): PlayedPart[] =>
  [kind.played?.(params) ?? []].flat();

/** Why the assignment at `index` is lost in this row; undefined if it is not. */
function whyLost(kind: Kind, row: readonly Assignment[], index: number, paramsOf: ParamsOf): string | undefined {
  const { path, value, wasRead } = row[index];
  const params = paramsOf(row);
  const played = wasRead ? [] : playedParts(kind, params);
  let isChecked = false;
  let leftOutOf: PlayedPart | undefined;
  for (const standIn of STAND_INS) {
    try {
      const other = paramsOf(row.with(index, { ...row[index], value: replaced(value, standIn) }));
      if (isSame(other, params)) continue;
      leftOutOf = played.find(({ part }, i) => isSame(playedParts(kind, other)[i].part, part));
      if (!leftOutOf) return undefined;
    } catch {
      // A schema that objects has seen the value.
      if (played.length === 0) return undefined;
      isChecked = true;
    }
  }
  if (leftOutOf) return leftOutOf.reason;
  if (isChecked) return undefined;
  const later = row.slice(index + 1).findLast((other) => other.path.split(".")[0] === path.split(".")[0]);
  if (!later || attempt(() => whyLost(kind, row.slice(0, index + 1), index, paramsOf)))
    return `this ${kind.kind} reads nothing at that path. Check its spelling.`;
  return `${later.path} is set after it and takes its place. Drop one of the two, or sweep the narrower path last.`;
}

/** Refuses an assignment that is lost in every one of `rows`, which have the same paths in the same order. */
export function checkReached(kind: Kind, rows: readonly Assignment[][], paramsOf: ParamsOf): void {
  for (const [index, { at }] of rows[0].entries()) {
    const tried: Assignment[][] = [];
    const isAlike = (a: Assignment[], b: Assignment[]): boolean =>
      a.every(({ value }, i) => value === b[i].value || (i === index && !isKeyed(value) && !isKeyed(b[i].value)));
    let reason: string | undefined;
    for (const row of rows) {
      if (tried.some((other) => isAlike(row, other))) continue;
      tried.push(row);
      reason = whyLost(kind, row, index, paramsOf);
      if (!reason) break;
    }
    if (reason) throw new InputError(`would never be played: ${reason}`, { path: at, code: "unplayed" });
  }
}
