// What a fit found stands in its details. To be compared, each number has to be a figure of a row.

import { type Result, recordsRow } from "../../engine/result.ts";
import type { FitDetails } from "../fit-details.ts";
import type { RefitDetails } from "../records/findings.ts";
import { labelOf } from "../report/fit.ts";

const foundBy = ({ details }: Result): Partial<FitDetails & RefitDetails> => details ?? {};

/** Under another shape, a number of the same name means something else. A list's refit has its prices in rows already. */
export function withFittedRows(result: Result, other: Result): Result {
  if (result.kind !== "fit" || [result, other].some(({ metrics }) => "fair" in metrics)) return result;
  const [{ numbers = [], cards = [], formula, battles, records }, { formula: theirs }] = [result, other].map(foundBy);
  if (!formula || formula.shape !== theirs?.shape || formula.expression !== theirs.expression) return result;
  const trials = battles ?? records?.games ?? 0;
  const rows =
    formula.shape === "list"
      ? cards.map(({ card, fair }) => recordsRow({ card }, trials, { number: fair }))
      : numbers.map((each) => recordsRow({ coefficient: labelOf(each, undefined) }, trials, { number: each.estimate }));
  const number = { label: "As fitted", type: "mean" } as const;
  return { ...result, metrics: { ...result.metrics, number }, rows: [...result.rows, ...rows] };
}
