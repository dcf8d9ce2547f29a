// Turns the min-maxer's finds into games that a fit can learn from.

import { deriveSeed } from "../../dice/rng.ts";
import { createSampler } from "../../dice/sampler.ts";
import { seekExploits } from "../audit/exploits.ts";
import { fieldOf } from "../audit/field.ts";
import { type CardSpace, drawCards, hasHeldOutCards, isHeldOut, limitsOf } from "../card-space.ts";
import type { Formula } from "../formula/formula.ts";
import { legalSize } from "../formula/legal.ts";
import { pricerOf } from "../formula/price.ts";
import { miniaturesOf } from "../game/card.ts";
import type { Pair, Referee } from "../pairs.ts";
import type { Evidence } from "./problem.ts";

const FIELD_CARDS = 1000;

export interface ExploitSearch {
  /** That the search may play. */
  battles: number;
  finds: number;
  /** For each find, and the games against each. */
  opponents: number;
  games: number;
  /** How many ordinary games each of these counts as. */
  weight: number;
}

/** Each exploit of `formula`, played against ordinary warbands with enough extra points to make the games close. */
export async function playExploits(
  formula: Formula,
  space: CardSpace,
  search: ExploitSearch,
  seed: number,
  referee: Referee,
): Promise<Evidence[]> {
  const costOf = pricerOf(space.game, formula).costOrInfinity;
  const found = await seekExploits(costOf, { space, battles: search.battles, seed }, referee);
  const sampler = createSampler(deriveSeed(seed, "opponents"));
  const field = fieldOf(
    drawCards(space, FIELD_CARDS, sampler, "fitting"),
    costOf,
    limitsOf(space).warband,
    sampler,
    legalSize(space.game, space.legal),
  );
  const isSplit = hasHeldOutCards(space);
  const pairs = found.ranked.slice(0, search.finds).flatMap((cards): Pair[] => {
    const a = miniaturesOf(cards).filter((card) => !(isSplit && isHeldOut(space.game, card)));
    const ratio = (found.ratio * a.reduce((sum, card) => sum + costOf(card), 0)) / field.points;
    return a.length > 0 ? Array.from({ length: search.opponents }, () => ({ a, b: field.draw(ratio, sampler) })) : [];
  });
  const outcomes = await referee(pairs, search.games, deriveSeed(seed, "exploit dice"));
  return outcomes.map((outcome) => ({ ...outcome, weight: search.weight }));
}
