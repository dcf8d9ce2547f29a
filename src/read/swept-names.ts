// The names that two runs of one sweep give its columns.

import type { Row } from "../engine/result.ts";

/** A saved Result sweeps the whole key where its scenario swept the name of a pick: `a` for `a.name`. */
const asSaved = (path: string): string => path.replace(/\.(.*\.)?name$/, "");

/** Which of another run's `columns` stands for a swept path. */
export function columnFor(path: string, columns: readonly string[]): string {
  const isSame = (column: string): boolean => column === asSaved(path) || asSaved(column) === path;
  return columns.includes(path) ? path : (columns.find(isSame) ?? path);
}

/** A row's params, under the names that a row of another run gives them. */
export function namedLike(params: Row["params"], other: Row["params"] = {}): Row["params"] {
  const columns = Object.keys(other).filter((column) => !(column in params));
  return Object.fromEntries(
    Object.entries(params).map(([path, value]) => [path in other ? path : columnFor(path, columns), value]),
  );
}
