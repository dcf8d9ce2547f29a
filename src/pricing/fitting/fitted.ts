// What a fit reports of the formula that it found.

import { mean } from "simple-statistics";
import { Z95 } from "../../engine/intervals.ts";
import type { Estimate } from "../../engine/result.ts";
import type { Formula } from "../formula/formula.ts";
import { type Entry, slotsOf } from "../formula/ledger.ts";
import type { Card } from "../game/card.ts";
import type { Level } from "../game/stat.ts";
import type { Outcome } from "../pairs.ts";
import { leastOf, mostOf } from "./formula-problem.ts";
import type { FitPlan } from "./plan.ts";
import type { Solution } from "./solve.ts";
import { predictedScore } from "./win-chance.ts";

export interface FittedNumber extends Pick<Entry, "group" | "name" | "effect"> {
  stat?: string;
  level?: Level;
  /** Before rounding. */
  estimate: Estimate;
  /** As the formula has it. */
  rounded: number;
}

export interface FittedFormula {
  formula: Formula;
  /** The numbers that were found; those pinned or held as a table's anchor are not among them. */
  numbers: FittedNumber[];
  /** Levels that the games rate below the one before them, if there are any. */
  outOfOrder?: string[];
  /** New worst levels that would have to be priced under 0, if there are any. */
  tooLow?: string[];
  /** Set if the solver was still gaining when it had to stop. */
  isUnsettled?: true;
  /** The share of the cards that come to the least cost, if that is enough to bend the other prices. */
  atLeastCost?: number;
  /** The mean cost of a card, if pins or an expression's own numbers moved it; and the one that the user `asked` for. */
  ownScale?: { mean: number; asked?: number };
  steepness: number;
  dispersion: number;
  /** That it learnt from, without the playtests. */
  pairs: number;
  battles: number;
  /** The mean of |score − prediction| before and after rounding, and the mean share by which it moves a card's cost. */
  rounding: { before: number; after: number; moved: number };
}

export function numbersOf(plan: FitPlan, solution: Solution, rounded: readonly number[]): FittedNumber[] {
  const [values, errors] = [solution.values, solution.errors()];
  return plan.ledger.entries.flatMap((entry) =>
    slotsOf(entry).flatMap((slot, i) => {
      if (!plan.free.includes(slot)) return [];
      const { group, name, effect, stat, levels } = entry;
      const [least, most] = [leastOf(plan, entry), mostOf(plan, entry)];
      const [value, margin] = [Math.min(most, Math.max(least, values[slot])), Z95 * errors[slot]];
      const estimate = { value, low: Math.max(least, value - margin), high: Math.min(most, value + margin) };
      return {
        group,
        name,
        ...(effect && { effect }),
        ...(levels && { stat: stat?.name, level: levels[i] }),
        estimate,
        rounded: rounded[slot],
      };
    }),
  );
}

/** Enough to tell what rounding does. */
const ROUNDING_PAIRS = 1000;

export function roundingLoss(
  played: readonly Outcome[],
  steepness: number,
  exact: (card: Card) => number,
  rounded: (card: Card) => number,
): FittedFormula["rounding"] {
  const evidence = played.filter((_, i) => i % Math.ceil(played.length / ROUNDING_PAIRS) === 0);
  const cards = [...new Set(evidence.flatMap(({ a, b }) => a.concat(b)))];
  const [before, after] = [exact, rounded].map((costOf) => new Map(cards.map((card) => [card, costOf(card)])));
  const miss = (costs: Map<Card, number>): number =>
    mean(
      evidence.map((outcome) =>
        Math.abs(outcome.score - predictedScore(outcome, (card) => costs.get(card) ?? 0, steepness)),
      ),
    );
  const moved = mean([...before].map(([card, cost]) => Math.abs((after.get(card) ?? 0) / cost - 1)));
  return { before: miss(before), after: miss(after), moved };
}
