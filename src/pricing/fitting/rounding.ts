// Rounds fitted numbers to ones that people can add up.

import { slotsOf, termOf } from "../formula/ledger.ts";
import { roundTo, tidy } from "../formula/price.ts";
import { isOfDrawback, leastOf, mostOf } from "./formula-problem.ts";
import { inRank } from "./outranking.ts";
import { type FitPlan, pointStep } from "./plan.ts";
import type { Solution } from "./solve.ts";

/** Rounds the `chosen` slots, keeping each table in order with the numbers around them that are settled already. */
function rounded(
  plan: FitPlan,
  values: readonly number[],
  chosen: readonly number[],
  open: readonly number[],
  step: number | undefined,
): number[] {
  const result = [...values];
  for (const entry of plan.ledger.entries) {
    const slots = slotsOf(entry);
    for (const slot of slots.filter((each) => chosen.includes(each))) {
      const near = step ? roundTo(values[slot], step) : Number(values[slot].toPrecision(3));
      // An ability that cost nothing would be on every card.
      const isBoon = entry.group === "abilities" && !isOfDrawback(plan.ledger, entry);
      const least = tidy(leastOf(plan, entry) + (isBoon ? (step ?? 0) : 0));
      const below = slot > entry.first ? result[slot - 1] : least;
      const above = slots.find((other) => other > slot && !open.includes(other));
      result[slot] =
        Math.min(Math.max(near, below), above === undefined ? Infinity : values[above], mostOf(plan, entry)) + 0;
    }
  }
  return result;
}

/** Points are rounded first, and the factors fitted again to make up for that before they are rounded in turn. */
export function roundSolution(plan: FitPlan, solution: Solution): number[] {
  const { ledger, free, points } = plan;
  const inPoints = ledger.entries.filter((entry) => termOf(ledger, entry).unit === "points").flatMap(slotsOf);
  const [first, second] = [
    free.filter((slot) => inPoints.includes(slot)),
    free.filter((slot) => !inPoints.includes(slot)),
  ];
  const start = rounded(plan, solution.values, first, free, ledger.shape.steps.points * pointStep(points));
  // Making up takes prices to move in line with the numbers. An expression's may not: a small factor could pass 0.
  const isMadeUpFor = second.length > 0 && ledger.formula.shape !== "expression";
  const factors = isMadeUpFor ? solution.madeUpFor(start, second) : start;
  return inRank(rounded(plan, factors, second, second, ledger.shape.steps.factor), plan.outranking, free);
}
