// The cards that an audit looks at, and their costs.

import { sample } from "simple-statistics";
import { deriveSeed } from "../../../dice/rng.ts";
import { createSampler } from "../../../dice/sampler.ts";
import { InputError, type Path } from "../../../engine/errors.ts";
import type { Card } from "../../../games/skirmish/card.ts";
import { drawCards } from "../card-space.ts";
import type { Formula } from "../formula/formula.ts";
import { canPrice, priceCard, whyUnpriced } from "../formula/price.ts";
import type { AuditParams } from "./schema.ts";

const DRAWN_CARDS = 2000;
const MOST_NAMED = 12;

export interface AuditedCards {
  /** Those that every version in the audit prices. */
  cards: Card[];
  /** Those of them that get a fair price, and a place in the heat map. */
  pick(count: number): Card[];
  notes: string[];
}

/** A formula's costs, with Infinity for a card that it does not price. */
export function costUnder(formula: Formula): (card: Card) => number {
  return (card) => (canPrice(card, formula) ? priceCard(card, formula) : Infinity);
}

export function refuseUnpriced(
  cards: readonly Card[],
  formula: Formula,
  pathOf: (index: number) => Path,
  hint = "",
): void {
  for (const [i, card] of cards.entries()) {
    const reason = whyUnpriced(card, formula);
    if (reason) throw new InputError(`${card.name} has no cost: ${reason}${hint}`, { path: pathOf(i) });
  }
}

/** The audited version must price every card. An earlier one may not, as cards and abilities come later. */
export function auditedCards(params: AuditParams, seed: number): AuditedCards {
  const { formula, against, roster } = params;
  const all = drawCards(params, DRAWN_CARDS, createSampler(deriveSeed(seed, "audited cards")));
  if (roster) refuseUnpriced(all, formula, (i) => ["roster", i]);
  else refuseUnpriced(all, formula, () => ["formula"], " Give the roster or the limits that it was made for.");

  const isShared = (card: Card): boolean => !against || canPrice(card, against);
  const [cards, later] = [all.filter(isShared), all.filter((card) => !isShared(card))];
  if (against && cards.length < 2) refuseUnpriced(all, against, () => ["against"]);
  const names = later.slice(0, MOST_NAMED).map(({ name }) => name);
  const which = roster ? `: ${names.join(", ")}${later.length > MOST_NAMED ? ", …" : ""}` : "";
  return {
    cards,
    pick(count) {
      const picked = new Set(sample(cards, count, createSampler(deriveSeed(seed, "picked cards")).fraction));
      return cards.filter((card) => picked.has(card));
    },
    notes:
      later.length > 0
        ? [
            `${against?.version} does not price ${later.length} of the ${all.length} cards, so the audit leaves them out${which}.`,
          ]
        : [],
  };
}
