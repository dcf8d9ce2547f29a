// Pairs for pricing abilities alone. Both sides have the same cards, so what the pinned numbers get wrong about those
// cancels, and is not charged to an ability.

import { sum } from "simple-statistics";
import type { Sampler } from "../../dice/sampler.ts";
import { drawWarband } from "../audit/field.ts";
import type { Card } from "../game/card.ts";
import type { Span } from "../game/game.ts";
import type { Pair } from "../pairs.ts";

/** How far the totals are meant to differ at most, as a logarithm. Unequal pairs show what a point is worth. */
const SPREAD = 0.25;

export interface Twinning {
  /** The card, perhaps with an ability. */
  vary(card: Card): Card;
  costOf(card: Card): number;
  size: Span;
  /** Miniatures that the rules allow. */
  most: number;
}

/** A warband with abilities against the same without, and further copies for whichever is short of points. */
export function twinPair(cards: readonly Card[], { vary, costOf, size, most }: Twinning, sampler: Sampler): Pair {
  const plain = drawWarband(cards, size, sampler);
  const [a, b] = [plain.map(vary), [...plain]];
  let gap = sum(a.map(costOf)) * Math.exp(SPREAD * (2 * sampler.fraction() - 1)) - sum(b.map(costOf));
  const short = gap > 0 ? b : a;
  gap = Math.abs(gap);
  for (let next = sampler.pick(plain); gap > costOf(next) / 2 && short.length < most; next = sampler.pick(plain)) {
    short.push(next);
    gap -= costOf(next);
  }
  return { a, b };
}
