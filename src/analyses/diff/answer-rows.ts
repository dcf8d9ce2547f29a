// What a `solve` found stands in its details. To be compared, it has to be a figure of a row.

import { exactRow, type Result } from "../../engine/result.ts";
import type { SolveDetails } from "../what-if/solve-for.ts";

export function withAnswerRows(result: Result): Result {
  const solve = result.scenario.solve ? (result.details as Partial<SolveDetails>).solve : undefined;
  if (!solve) return result;
  const rows = solve.answers.map(({ params, nearest }) =>
    exactRow({ ...params, solve: solve.for }, { answer: nearest }),
  );
  const answer = { label: "The value nearest the target", type: "value" } as const;
  return { ...result, metrics: { ...result.metrics, answer }, rows: [...result.rows, ...rows] };
}
