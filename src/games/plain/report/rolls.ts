// The rows of a `dice` Result, each with its name and details.

import { fraction, fractionText } from "../../../dice/exact/fraction.ts";
import { wilson } from "../../../engine/intervals.ts";
import { type Estimate, exactly, type Result, type Row } from "../../../engine/result.ts";
import { describeRow } from "../../../report/charts/rows-chart.ts";
import type { DiceDetails, Fractions } from "../dice.ts";
import type { OtherReading } from "../reading.ts";
import { type Chances, chancesOf, type Summary } from "../summary.ts";

export interface Roll {
  /** What tells it from the other rows: its expression, or the values that were swept. */
  name: string;
  expression: string;
  row: Row;
  reading: string;
  otherReadings: OtherReading[];
  chances: Chances[];
  summary?: Summary;
  fractions?: Fractions;
}

export function rollsOf({ rows, scenario, details }: Result): Roll[] {
  const sweep = details.sweep as { details: DiceDetails }[] | undefined;
  return rows.map((row, i) => {
    const {
      reading = "",
      otherReadings = [],
      summary,
      fractions,
    }: Partial<DiceDetails> = sweep ? (sweep[i]?.details ?? {}) : details;
    const others = describeRow(
      row,
      Object.keys(row.params).filter((key) => key !== "expression"),
    );
    const expression = String(row.params.expression ?? scenario.expression);
    const name = !others ? expression : "expression" in row.params ? `${expression} (${others})` : others;
    const { total } = row.distributions;
    return {
      name,
      expression,
      row,
      reading,
      otherReadings,
      chances: chancesOf(total),
      summary,
      fractions,
    };
  });
}

/** A chance in a row's distribution, with its interval if the row was simulated. */
export function estimateOf({ method, trials }: Row, chance: number): Estimate {
  return method === "exact" ? exactly(chance) : wilson(Math.round(chance * trials), trials);
}

/** A weight as a chance in lowest terms. */
export function chanceFraction(weight: string, { outOf }: Fractions): string {
  return fractionText(fraction(BigInt(weight), BigInt(outOf)));
}

/** A simulation may not have met every total, so it has no weight to put beside each. */
export const weightsOf = ({ row, fractions }: Roll): Fractions | undefined =>
  row.method === "exact" ? fractions : undefined;
