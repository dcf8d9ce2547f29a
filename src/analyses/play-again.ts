// Finds a row again in another run, and plays some of a Result's rows again with more trials.

import { answerScenario } from "../engine/answer-scenario.ts";
import type { Host } from "../engine/host.ts";
import type { Row } from "../engine/result.ts";
import type { Scenario } from "../engine/scenario.ts";
import { namedLike } from "../read/swept-names.ts";

export function paramsKey(params: Row["params"], keys: readonly string[] = Object.keys(params)): string {
  return JSON.stringify(keys.toSorted().map((key) => [key, String(params[key])]));
}

/** Items by a key that another list would give them too. Those with the same `keyOf` are told apart by their order. */
export function keyedBy<T>(items: readonly T[], keyOf: (item: T) => string): Map<string, T> {
  const seen = new Map<string, number>();
  return new Map(
    items.map((item) => {
      const key = keyOf(item);
      seen.set(key, (seen.get(key) ?? 0) + 1);
      return [`${key} ${seen.get(key)}`, item];
    }),
  );
}

/** By the keys that the rows of another run have, if that is given. */
export function keyedRows(rows: readonly Row[], others: readonly Row[] = []): Map<string, Row> {
  return keyedBy(rows, ({ params }) => paramsKey(namedLike(params, others[0]?.params)));
}

/** `rows` with the `wanted` ones answered afresh under the scenario's settings. Other points of a sweep are not played. */
export async function playAgain(
  scenario: Scenario,
  rows: readonly Row[],
  wanted: ReadonlySet<Row>,
  host: Host,
): Promise<Row[]> {
  const swept = Object.keys(scenario.points[0].labels);
  const wantedPoints = new Set([...wanted].map(({ params }) => paramsKey(params, swept)));
  const points = scenario.points.filter(({ labels }) => wantedPoints.has(paramsKey(labels, swept)));
  const fresh = keyedRows((await answerScenario({ ...scenario, points }, host)).rows);
  return [...keyedRows(rows)].map(([key, row]) => (wanted.has(row) && fresh.get(key)) || row);
}
