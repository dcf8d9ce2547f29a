// What a fit found stands in its details. To be compared, each number has to be a figure of a row.

import { paramsKey } from "../../analyses/play-again.ts";
import { pointsOf, type Result, type ResultOf, type Row, recordsRow } from "../../engine/result.ts";
import type { FitDetails } from "../fit-details.ts";
import type { RefitDetails } from "../records/findings.ts";
import { labelOf } from "../report/fit.ts";

type Found = Partial<FitDetails & RefitDetails>;

function rowsOf(params: Row["params"], { numbers = [], cards = [], formula, battles, records }: Found): Row[] {
  const trials = battles ?? records?.games ?? 0;
  return formula?.shape === "list"
    ? cards.map(({ card, fair }) => recordsRow({ ...params, card }, trials, { number: fair }))
    : numbers.map((each) =>
        recordsRow({ ...params, coefficient: labelOf(each, undefined) }, trials, { number: each.estimate }),
      );
}

/** Under another shape, a number of the same name means something else. A list's refit has its prices in rows already. */
export function withFittedRows(result: Result, other: Result): Result {
  if (result.kind !== "fit" || [result, other].some(({ metrics }) => "fair" in metrics)) return result;
  const [fits, others] = [result, other].map((each) => pointsOf(each as ResultOf<Found>));
  const theirs = new Map(others.map(({ params, details }) => [paramsKey(params), details.formula]));
  const rows = fits.flatMap(({ params, details }) => {
    const [own, their] = [details.formula, theirs.get(paramsKey(params))];
    return own && own.shape === their?.shape && own.expression === their.expression ? rowsOf(params, details) : [];
  });
  if (rows.length === 0) return result;
  const number = { label: "As fitted", type: "mean" } as const;
  return { ...result, metrics: { ...result.metrics, number }, rows: [...result.rows, ...rows] };
}
