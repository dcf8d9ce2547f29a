// The field: ordinary legal warbands, drawn at random, that an exploit is measured against.

import { mean, quantile } from "simple-statistics";
import { createSampler, type Sampler } from "../../dice/sampler.ts";
import type { Legal } from "../formula/legal.ts";
import { tidy } from "../formula/price.ts";
import type { Card } from "../game/card.ts";
import type { Span } from "../game/game.ts";
import { costsOf, type Drawn, drawPlaces, EQUAL_WITHIN } from "../pairs.ts";
import { legalDrawOf } from "./legal-draw.ts";
import { HIGHEST_RATIO } from "./level-point.ts";

const MOST_DRAWS = 400;

export interface Field {
  /** The total of a warband of middling size and cards. */
  points: number;
  /** The least and the greatest such ratio that legal warbands reach. */
  reach: [number, number];
  /** Whether copies or factions bind its warbands. */
  isRuled: boolean;
  /** A warband of `ratio` times those points, with about that many times the miniatures. */
  draw(ratio: number, sampler: Sampler): Card[];
}

/** The nearest ratio at which the field has legal warbands. */
export function withinReach({ reach: [least, most] }: Field, ratio: number): number {
  return Math.min(most, Math.max(least, ratio));
}

export function drawWarband(cards: readonly Card[], size: Span, sampler: Sampler): Card[] {
  return Array.from({ length: sampler.between(...size) }, () => sampler.pick(cards));
}

export function fieldOf(
  cards: readonly Card[],
  costOf: (card: Card) => number,
  size: Span,
  sampler: Sampler,
  legal: Legal = {},
): Field {
  const costs = costsOf(cards, costOf);
  const byRules = legalDrawOf(cards, costs, legal);
  const drawAny = byRules ?? ((sized: Span, random: Sampler): Drawn => drawPlaces(costs, sized, random));

  /** The first warband whose total counts as equal to `points`; the nearest, if the cards make none. */
  const near = (points: number, sized: Span, random: Sampler): Drawn => {
    let nearest = drawAny(sized, random);
    for (let draws = 1; draws < MOST_DRAWS && Math.abs(nearest.total - points) > EQUAL_WITHIN * points; draws++) {
      const drawn = drawAny(sized, random);
      if (Math.abs(drawn.total - points) < Math.abs(nearest.total - points)) nearest = drawn;
    }
    return nearest;
  };

  // List rules may keep every warband under the total of so many middling cards.
  // They may also leave few warbands at each total, and then every seed must take the same.
  const chooser = byRules ? createSampler(0) : sampler;
  const middling = byRules
    ? mean(Array.from({ length: MOST_DRAWS }, () => byRules(size, chooser).total))
    : mean([...costs]) * mean(size);
  const points = tidy(near(middling, size, chooser).total);
  const [least, most] = legal.miniatures ?? [1, Infinity];
  const allowed = (count: number): number => Math.min(most, Math.max(least, count));
  const scaled = (ratio: number): Span => [allowed(Math.round(size[0] * ratio)), allowed(Math.ceil(size[1] * ratio))];
  // Only totals that one random warband in twenty reaches can be drawn at will.
  const ratioAt = (count: number, share: number): number =>
    quantile(
      Array.from({ length: MOST_DRAWS }, () => drawAny([count, count], sampler).total),
      share,
    ) / points;
  const reach: Field["reach"] =
    legal.miniatures || byRules
      ? [
          Math.min(1, ratioAt(least, 0.05)),
          Math.min(HIGHEST_RATIO, Math.max(1, ratioAt(Math.min(most, HIGHEST_RATIO * size[1]), 0.95))),
        ]
      : [1 / HIGHEST_RATIO, HIGHEST_RATIO];
  return {
    points,
    reach,
    isRuled: byRules !== undefined,
    draw: (ratio, random) => near(points * ratio, scaled(ratio), random).picks.map((pick) => cards[pick]),
  };
}
