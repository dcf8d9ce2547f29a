// What solve-for and each-ruling share: the metric that they follow, and the rows that they vary.

import type { Result, Row } from "../../engine/result.ts";
import { paramsKey } from "../play-again.ts";

/** The metric that a kind is mostly about: its first probability, or failing that its first estimate. */
export function leadingMetric({ metrics }: Result): string {
  const names = Object.keys(metrics);
  const firstOf = (type: string): string | undefined => names.find((name) => metrics[name].type === type);
  return firstOf("probability") ?? firstOf("mean") ?? names[0];
}

/** Rows that differ only in the param `varied`. */
export interface Subject {
  params: Row["params"];
  rows: Row[];
}

export function subjectsOf(rows: readonly Row[], varied: string): Subject[] {
  const subjects = new Map<string, Subject>();
  for (const row of rows) {
    const { [varied]: _, ...params } = row.params;
    const key = paramsKey(params);
    if (!subjects.has(key)) subjects.set(key, { params, rows: [] });
    subjects.get(key)?.rows.push(row);
  }
  return [...subjects.values()];
}
