// What a card costs under a formula.

import { hasCode, InputError } from "../../engine/errors.ts";
import type { Card } from "../game/card.ts";
import type { Game } from "../game/game.ts";
import type { Formula } from "./formula.ts";
import { ledgerOf, ratesOf, valueAt } from "./ledger.ts";
import { cardBreach } from "./legal.ts";
import { added, type Item } from "./shapes/shape.ts";

export const LEAST_COST = 1;

/** A number without the noise that binary arithmetic leaves in its last digits. */
export function tidy(value: number): number {
  return Math.round(value * 1e9) / 1e9;
}

/** The nearest multiple of `step`, with halves going up. */
export function roundTo(value: number, step: number): number {
  return tidy(step > 0 ? Math.round(tidy(value / step)) * step : value);
}

export interface Pricer {
  formula: Formula;
  /** Rounded as the formula says, and never under 1. Throws if the formula does not price the card. */
  costOf(card: Card): number;
  /** The same, with Infinity for a card that has no price. */
  costOrInfinity(card: Card): number;
  canPrice(card: Card): boolean;
  whyUnpriced(card: Card): string | undefined;
  /** A card's cost, and the lines that lead to it. */
  itemise(card: Card): { cost: number; items: Item[] };
}

export function pricerOf(game: Game, formula: Formula): Pricer {
  const ledger = ledgerOf(game, formula);
  const rates = ratesOf(ledger, (read) => valueAt(ledger.values, read));
  const least = ledger.shape.leastCost ?? LEAST_COST;
  const costOf = (card: Card, bill?: Item[]): number => {
    const breach = cardBreach(game, formula.legal, card);
    if (breach)
      throw new InputError(`it is not legal under ${formula.version}, which does not allow ${breach}.`, {
        code: "unpriced",
      });
    const exact = ledger.shape.price(card, rates, bill);
    if (!Number.isFinite(exact))
      throw new InputError(`${formula.version} gives a card a cost of ${exact}. Check its expression.`);
    const cost = Math.max(least, roundTo(exact, formula.rounding));
    if (bill && tidy(cost - exact) !== 0)
      bill.push(added("rounding", cost - exact, exact < least ? "up to the least cost" : "rounding"));
    return cost;
  };
  const attempt = (card: Card): { cost: number; whyNot?: string } => {
    try {
      return { cost: costOf(card) };
    } catch (error) {
      if (hasCode(error, "unpriced")) return { cost: Infinity, whyNot: error.reason };
      throw error;
    }
  };
  return {
    formula,
    costOf: (card) => costOf(card),
    costOrInfinity: (card) => attempt(card).cost,
    canPrice: (card) => attempt(card).cost < Infinity,
    whyUnpriced: (card) => attempt(card).whyNot,
    itemise(card) {
      const bill: Item[] = [];
      const cost = costOf(card, bill);
      return { cost, items: bill.map((line) => ({ ...line, amount: tidy(line.amount) })) };
    },
  };
}
