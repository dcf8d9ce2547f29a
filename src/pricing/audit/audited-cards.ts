// The cards that an audit looks at, and their costs.

import { sample } from "simple-statistics";
import { deriveSeed } from "../../dice/rng.ts";
import { createSampler } from "../../dice/sampler.ts";
import { InputError } from "../../engine/errors.ts";
import { numberedApart } from "../../engine/names.ts";
import { drawCards } from "../card-space.ts";
import { checkNamesApart } from "../fitting/fit-list.ts";
import { type Pricer, pricerOf } from "../formula/price.ts";
import { refuseUnpriced, someNames } from "../formula/refusals.ts";
import type { Card } from "../game/card.ts";
import type { Game } from "../game/game.ts";
import type { AuditParams } from "./schema.ts";

const DRAWN_CARDS = 2000;

export interface AuditedCards {
  /** Those that every version in the audit prices. */
  cards: Card[];
  /** Those of them that get a fair price, and a place in the heat map. */
  pick(count: number): Card[];
  notes: string[];
}

/** Drawn cards stand on no line of a file, so the fault is laid at the version's key. */
function refuseSpace(cards: readonly Card[], { formula, canPrice, whyUnpriced }: Pricer, key: string): void {
  const card = cards.find((each) => !canPrice(each));
  if (!card) return;
  const advice = `Give the roster or the limits that ${formula.version} was made for.`;
  throw new InputError(`${advice} The card ${card.name} has no cost: ${whyUnpriced(card)}`, { path: [key] });
}

/** Tables and charts know a card by its name, so a second Archer becomes "Archer (2)". */
function namedApart(cards: readonly Card[]): Card[] {
  const names = numberedApart(cards.map(({ name }) => name));
  return cards.map((card, i) => ({ ...card, name: names[i] }));
}

/** The audited version must price every card. An earlier one may not, as cards and abilities come later. */
export function auditedCards(game: Game, params: AuditParams, seed: number): AuditedCards {
  const { roster } = params;
  const [formula, against] = [pricerOf(game, params.formula), params.against && pricerOf(game, params.against)];
  const drawn = drawCards(
    { ...params, game, legal: params.formula.legal },
    DRAWN_CARDS,
    createSampler(deriveSeed(seed, "audited cards")),
  );
  const list = [formula, against].find((each) => each?.formula.shape === "list");
  if (list && !roster)
    throw new InputError(`${list.formula.version} is a list of named cards. Give them with --roster.`, {
      path: [list === formula ? "formula" : "against"],
    });
  if (list) checkNamesApart(drawn);
  const all = roster ? namedApart(drawn) : [...new Set(drawn)];
  const advice = "An audit needs every card priced; only the version given as --against may leave some out.";
  if (roster) refuseUnpriced(all, formula, ["roster"], advice);
  else refuseSpace(all, formula, "formula");

  const isShared = (card: Card): boolean => !against || against.canPrice(card);
  const [cards, later] = [all.filter(isShared), all.filter((card) => !isShared(card))];
  if (against && cards.length < 2) refuseSpace(all, against, "against");
  const which = roster ? `: ${someNames(later)}` : "";
  return {
    cards,
    pick(count) {
      const picked = new Set(sample(cards, count, createSampler(deriveSeed(seed, "picked cards")).fraction));
      return cards.filter((card) => picked.has(card));
    },
    notes:
      later.length > 0
        ? [
            `${against?.formula.version} does not price ${later.length} of the ${all.length} cards, so the audit leaves them out${which}.`,
          ]
        : [],
  };
}
