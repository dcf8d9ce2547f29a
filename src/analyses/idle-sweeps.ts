// A swept value can reach a model that then has no use for it, as with an ability that no card has.

import { isSame } from "../engine/reach.ts";
import type { Row } from "../engine/result.ts";

/** Whether rows that differ in `path` alone have the same figures to the last digit. All rows play the same dice. */
function isIdle(path: string, rows: readonly Row[]): boolean {
  const firsts = new Map<string, Row>();
  for (const row of rows) {
    const others = JSON.stringify({ ...row.params, [path]: undefined });
    const first = firsts.get(others);
    if (!first) firsts.set(others, row);
    else if (!isSame({ ...first, params: row.params }, row)) return false;
  }
  return firsts.size < rows.length;
}

/** For a model's rows, whose `params` are what was swept. */
export function idleSweepNotes(rows: readonly Row[]): string[] {
  return Object.keys(rows[0]?.params ?? {})
    .filter((path) => isIdle(path, rows))
    .map(
      (path) =>
        `Every value of ${path} gave exactly the same figures. If you did not expect that, check that it comes into play.`,
    );
}
