// What a fit found stands in its details. To be compared, each number has to be a figure of a row.

import type { Result, Row } from "../../engine/result.ts";
import type { FitDetails } from "../fit-details.ts";
import { labelOf } from "../report/fit.ts";

export function withFittedRows(result: Result): Result {
  if (result.kind !== "fit" || "fair" in result.metrics) return result;
  const { numbers = [], cards = [], formula } = (result.details ?? {}) as Partial<FitDetails>;
  const rowOf = (params: Row["params"], number: Row["metrics"][string]): Row => ({
    params,
    method: "records",
    trials: 0,
    metrics: { number },
    labels: {},
    distributions: {},
  });
  const rows =
    formula?.shape === "list"
      ? cards.map(({ card, fair }) => rowOf({ card }, fair))
      : numbers.map((each) => rowOf({ coefficient: labelOf(each, undefined) }, each.estimate));
  const number = { label: "As fitted", type: "mean" } as const;
  return { ...result, metrics: { ...result.metrics, number }, rows: [...result.rows, ...rows] };
}
