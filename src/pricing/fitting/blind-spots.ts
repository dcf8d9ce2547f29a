// The stats to which a fitted formula gives no price or whose order the games deny, and the cards that it cannot tell
// apart. That is often a slip in the game or the expression.

import { mean } from "simple-statistics";
import { listed } from "../../report/figures.ts";
import { compileExpression } from "../formula/expression.ts";
import type { Formula } from "../formula/formula.ts";
import { LEAST_COST } from "../formula/price.ts";
import type { Card } from "../game/card.ts";
import type { Game } from "../game/game.ts";
import type { FittedFormula } from "./fitted.ts";
import { leastOf } from "./formula-problem.ts";
import type { FitPlan } from "./plan.ts";
import type { Solution } from "./solve.ts";

/** Those whose better levels came out no dearer. In a game's own shapes, another coefficient may pay for them. */
export function flatStats(game: Game, { formula, numbers }: Pick<FittedFormula, "formula" | "numbers">): string[] {
  return Object.keys(game.definition.shapes ? {} : game.stats).filter((name) => {
    const table = formula.coefficients[name];
    const costs = typeof table === "object" ? Object.values(table) : [];
    const isFitted = numbers.some((number) => number.name === name);
    return isFitted && costs.length > 1 && costs.every((cost) => cost === costs[0]);
  });
}

/** Standard errors. Many levels are tested, and these errors do not allow for pairs that share cards. */
const PLAINLY = 5;

/** The levels that the games rate plainly below the one before, such as "armor medium". Only their bound holds them up. */
export function levelsOutOfOrder(game: Game, { ledger, free }: FitPlan, solution: Solution): string[] {
  if (game.definition.shapes) return [];
  const [values, covariance] = [solution.unbounded(), solution.covariance()];
  const cov = (i: number, j: number): number => covariance[free.indexOf(i)]?.[free.indexOf(j)] ?? 0;
  const isBelow = (i: number, j: number): boolean =>
    (free.includes(i) || free.includes(j)) &&
    values[j] - values[i] > PLAINLY * Math.sqrt(cov(i, i) + cov(j, j) - 2 * cov(i, j));
  return ledger.entries.flatMap(({ name, stat, first, levels = [] }) =>
    levels.flatMap((level, i) =>
      i > 0 && isBelow(first + i, first + i - 1) ? `${name} ${stat?.print(level) ?? level}` : [],
    ),
  );
}

/** New worst levels, beside pinned ones, that the games rate plainly below the least that a table may hold. */
export function levelsTooLow(plan: FitPlan, solution: Solution): string[] {
  const [values, covariance] = [solution.unbounded(), solution.covariance()];
  return plan.ledger.entries.flatMap((entry) => {
    const { name, stat, first, levels = [] } = entry;
    const column = plan.free.indexOf(first);
    if (!stat || levels.length === 0 || column < 0 || entry.group !== "coefficients") return [];
    const isTooLow = leastOf(plan, entry) - values[first] > PLAINLY * Math.sqrt(covariance[column][column]);
    return isTooLow ? `${name} ${stat.print(levels[0])}` : [];
  });
}

/** A rebate puts some cards at the least cost on any scale. */
const MOST_AT_LEAST_COST = { plain: 0.05, withRebate: 0.15 };
const SAMPLE = 500;

/** The share of the cards that come to the least cost, if it is large. */
export function shareAtLeastCost(
  { ledger }: FitPlan,
  cards: readonly Card[],
  costOf: (card: Card) => number,
): number | undefined {
  const hasRebate = Object.values(ledger.shape.terms).some(({ lowest }) => lowest);
  const share = mean(cards.slice(0, SAMPLE).map((card) => Number(costOf(card) === LEAST_COST)));
  return share > MOST_AT_LEAST_COST[hasRebate ? "withRebate" : "plain"] ? share : undefined;
}

export function unusedStatNotes(game: Game, { expression }: Formula): string[] {
  const used = expression === undefined ? undefined : compileExpression(game, expression).stats;
  const unused = Object.keys(game.stats).filter((name) => used && !used.has(name) && !name.includes(" "));
  return unused.length > 0
    ? [`The expression does not use ${listed(unused)}, so ${unused.length > 1 ? "they are" : "that is"} free.`]
    : [];
}
