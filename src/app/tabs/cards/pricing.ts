// A card's price for the screen: a few sums, so it is worked out on the page's own thread.

import { InputError } from "../../../engine/errors.ts";
import type { Ability } from "../../../games/skirmish/abilities/schema.ts";
import type { Card } from "../../../games/skirmish/card.ts";
import { game } from "../../../games/skirmish/game.ts";
import { type Formula, listFormula, OWN_POINTS } from "../../../pricing/formula/formula.ts";
import { type Pricer, pricerOf } from "../../../pricing/formula/price.ts";
import type { Item } from "../../../pricing/formula/shapes/shape.ts";
import { findAbility } from "../../../pricing/game/abilities.ts";
import { isSameName } from "../../../pricing/game/card.ts";
import { formatNumber } from "../../../report/figures.ts";
import { allOf } from "../../work/documents.ts";
import type { Armoury } from "../../workers/catalogue.ts";
import { abilitiesOf, type Entry, FORMULA, type Roster } from "./cards-work.ts";

/** The shipped formulas and abilities, with the user's own. */
export interface Rulebook {
  /** By a shipped one's version, or the id of the user's own. */
  formulas: Map<string, { label: string; formula: Formula }>;
  /** The chosen one, or if that is gone, the newest that ships. */
  chosen: Formula;
  /** What the cards cost: the chosen one, or `BY_POINTS`. */
  formula: Formula;
  abilities: Ability[];
  /** The shipped abilities, even those that the user's replace. */
  examples: readonly Ability[];
}

/** Stands for the cards' own points. */
export const BY_POINTS: Formula = listFormula(OWN_POINTS, game.name, {});

/** For a sentence, or a card's back. */
export const versionOf = (formula: Formula): string => (formula === BY_POINTS ? "own points" : formula.version);

export function rulebookOf(shipped: Armoury, roster: Roster): Rulebook {
  const formulas = new Map<string, { label: string; formula: Formula }>([
    ...shipped.formulas.map((formula) => [formula.version, { label: formula.version, formula }] as const),
    ...allOf(FORMULA).map(({ id, name, content }) => [id, { label: `${name} (yours)`, formula: content }] as const),
  ]);
  const chosen = formulas.get(roster.formula)?.formula ?? shipped.formulas[shipped.formulas.length - 1];
  const own = abilitiesOf(roster);
  const abilities = [...shipped.abilities.filter(({ name }) => !findAbility(name, own)), ...own];
  return { formulas, chosen, formula: roster.isByPoints ? BY_POINTS : chosen, abilities, examples: shipped.abilities };
}

export type Price = { cost: number; items: Item[] } | { cost?: undefined; whyNot: string };

// Every card's price is shown in three places, at every change.
const pricers = new WeakMap<Formula, Pricer>();
const prices = new WeakMap<Card, { formula: Formula; price: Price }>();

function itemise(card: Card, formula: Formula): Price {
  try {
    const pricer = pricers.get(formula) ?? pricerOf(game, formula);
    pricers.set(formula, pricer);
    return pricer.itemise(card);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const priced = Object.keys(formula.abilities);
    const unpriced = card.abilities.find((name) => !priced.some((other) => isSameName(other, name)));
    if (!unpriced || error.code !== "unpriced" || error.path[0] !== "abilities") return { whyNot: error.reason };
    // The error's own remedy is a command.
    const remedy = "Use a version that does, or fit one on the Balance tab.";
    return { whyNot: `${formula.version} does not price the ability "${unpriced}". ${remedy}` };
  }
}

export function priceOf(card: Card, formula: Formula): Price {
  if (formula === BY_POINTS)
    return card.points ? { cost: card.points, items: [] } : { whyNot: `${card.name} has no points of its own yet.` };
  const last = prices.get(card);
  const price = last?.formula === formula ? last.price : itemise(card, formula);
  prices.set(card, { formula, price });
  return price;
}

/** What a fit added to a card's own points, unless they have been changed since. */
export const standingRaise = ({ card, raised }: Entry): Entry["raised"] =>
  raised?.to === card.points ? raised : undefined;

export const costText = (cost: number | undefined): string => (cost === undefined ? "no price" : formatNumber(cost));
