import type { Result, Scalar } from "../../engine/result.ts";
import { estimateOf, rollsOf, weightsOf } from "./rolls.ts";

/** A `dice` Result for a spreadsheet: a header, then a line for each total of each row, with that row's own figures. */
export function distributionLines(result: Result): Scalar[][] {
  const records = rollsOf(result).flatMap((roll) => {
    const { row, chances, summary } = roll;
    const fractions = weightsOf(roll);
    const isSimulated = row.method === "simulate";
    const metrics = Object.entries(row.metrics).flatMap(([name, { value, low, high }]): [string, Scalar][] => {
      const column = name === "mean" ? name : `band_${name}`;
      return isSimulated
        ? [
            [column, value],
            [`${column}_low`, low],
            [`${column}_high`, high],
          ]
        : [[column, value]];
    });
    return chances.map(({ total, exactly, atLeast, atMost }, i): Record<string, Scalar> => {
      const { low, high } = estimateOf(row, exactly);
      return {
        expression: String(result.scenario.expression),
        ...row.params,
        total,
        probability: exactly,
        ...(isSimulated && { probability_low: low, probability_high: high }),
        at_least: atLeast,
        at_most: atMost,
        ...(fractions && { weight: fractions.weights[i][1], out_of: fractions.outOf }),
        ...Object.fromEntries(metrics),
        ...(summary && { spread: summary.spread, median: summary.percentiles[50] }),
        method: row.method,
        ...(isSimulated && { trials: row.trials, seed: Number(result.scenario.seed) }),
      };
    });
  });
  const columns = new Set<string>();
  for (const record of records) for (const column of Object.keys(record)) columns.add(column);
  const header = [...columns];
  return [header, ...records.map((record) => header.map((column) => record[column] ?? ""))];
}
