// What the solver is given: card prices that depend on some unknown values, and games between those cards.

import { altered, type Card } from "../game/card.ts";
import type { Outcome } from "../pairs.ts";

export interface PricedCard {
  /** The values that its price depends on. */
  slots: number[];
  /** Above 0. */
  price(values: ArrayLike<number>): number;
}

/** An outcome, as evidence. Those of one `batch` share cards, so they err together. */
export interface Evidence extends Outcome {
  batch?: number;
  /** How many ordinary games each of these counts as. Weighted games have no say in how widely scores are taken to scatter. */
  weight?: number;
  /** Side a may score up to this at equal points. The games then only ever ask for its price to rise. */
  allowed?: number;
}

/** A weighted sum of values, and a number to compare it with. */
export interface LinearForm {
  terms: [slot: number, weight: number][];
  level: number;
}

/** Its sum is expected to be within about 1 of its level. */
export interface Prior extends LinearForm {
  /** For a guess that may be far out: the gap at which it starts to give way. */
  givesWayAt?: number;
}

export interface Problem {
  start: number[];
  steepness: number;
  /** Where the steepness is a matter of choice, the one to keep. */
  heldSteepness?: number;
  /**
   * If given, the steepness goes as a power of a pair's points at the start, and that power is found too, from this one.
   * A lead tells less in a small battle, which has fewer dice, and small battles say most about a cheap card. Under one
   * steepness for all, its price would cling to the one that its pairs were matched by. It comes from an earlier
   * solution, as a first guess at the prices is too rough to tell a pair's points.
   */
  growth?: number;
  /** The slots of the values to find; the others keep their start. */
  free: number[];
  /** For one miniature. */
  priceOf(card: Card): PricedCard;
  evidence: readonly Evidence[];

  /** Each sum must be at least its level. */
  bounds: LinearForm[];
  priors: Prior[];
  /** The solver stops after a step that gains less log-likelihood than this. */
  tolerance?: number;
  /** Games tell only the ratios of prices. Where nothing else sets their scale, or it `isHeld`, these cards get this mean price. */
  scale?: { cards: readonly Card[]; mean: number; isHeld?: boolean };
}

export function sumOf({ terms }: LinearForm, values: ArrayLike<number>): number {
  return terms.reduce((sum, [slot, weight]) => sum + weight * values[slot], 0);
}

const stacked = new WeakMap<Card, Card>();

/** `count` miniatures of a card as one entry of a warband, which keeps large armies cheap to fit to. */
export function stackOf(card: Card, count: number): Card {
  const stack = altered(card, { count });
  stacked.set(stack, card);
  return stack;
}

export const unstacked = (card: Card): Card => stacked.get(card) ?? card;
