// The stats to which a fitted formula gives no price. That is often a slip in the game or the expression.

import { listed } from "../../report/figures.ts";
import { compileExpression } from "../formula/expression.ts";
import type { Formula } from "../formula/formula.ts";
import type { Game } from "../game/game.ts";
import type { FittedFormula } from "./formula-fit.ts";

/** Those whose better levels came out no dearer. In a game's own shapes, another coefficient may pay for them. */
export function flatStats(game: Game, { formula, numbers }: Pick<FittedFormula, "formula" | "numbers">): string[] {
  return Object.keys(game.definition.shapes ? {} : game.stats).filter((name) => {
    const table = formula.coefficients[name];
    const costs = typeof table === "object" ? Object.values(table) : [];
    const isFitted = numbers.some((number) => number.name === name);
    return isFitted && costs.length > 1 && costs.every((cost) => cost === costs[0]);
  });
}

export function unusedStatNotes(game: Game, { expression }: Formula): string[] {
  const used = expression === undefined ? undefined : compileExpression(game, expression).stats;
  const unused = Object.keys(game.stats).filter((name) => used && !used.has(name) && !name.includes(" "));
  return unused.length > 0
    ? [`The expression does not use ${listed(unused)}, so ${unused.length > 1 ? "they are" : "that is"} free.`]
    : [];
}
