// What a `solve` found stands in its details. To be compared, it has to be a figure of a row.

import { exactRow, type Result } from "../../engine/result.ts";
import type { SolveDetails } from "../what-if/solve-for.ts";

const solveIn = ({ scenario, details }: Result): SolveDetails["solve"] | undefined =>
  scenario.solve ? (details as Partial<SolveDetails>).solve : undefined;

/** How far other dice could move an answer: over all the values that may be on the target, and one step more. */
export function answerSlack(result: Result): number | undefined {
  const solve = solveIn(result);
  if (!solve) return undefined;
  if (result.rows.every(({ method }) => method === "exact")) return 0;
  const tried = [...new Set(result.rows.flatMap(({ params }) => params[solve.for] ?? []))].map(Number);
  const steps = tried.sort((a, b) => a - b).map((value, i) => value - (tried[i - 1] ?? value));
  const widths = solve.answers.flatMap(({ meetings }) =>
    meetings.map(({ how, from, to }) => (how === "at" ? to - from : 0)),
  );
  return Math.max(0, ...steps) + Math.max(0, ...widths);
}

export function withAnswerRows(result: Result): Result {
  const solve = solveIn(result);
  if (!solve) return result;
  const rows = solve.answers.map(({ params, nearest }) =>
    exactRow({ ...params, solve: solve.for }, { answer: nearest }),
  );
  const answer = { label: "The value nearest the target", type: "value" } as const;
  return { ...result, metrics: { ...result.metrics, answer }, rows: [...result.rows, ...rows] };
}
