// What the changed cards should cost, on the scale of those that were not edited.

import { sample } from "simple-statistics";
import { unlessRefused } from "../../analyses/diff/revisions.ts";
import { deriveSeed } from "../../dice/rng.ts";
import { createSampler } from "../../dice/sampler.ts";
import type { Estimate } from "../../engine/result.ts";
import { learnPrices, PRIOR_SPREAD } from "../fair-prices.ts";
import { pricesOf } from "../fitting/free-prices.ts";
import { type Arena, canPlay, fieldCards } from "./arena.ts";
import { type ChangedCard, isOnlyRepriced } from "./changed-cards.ts";

/** The other cards that play, and the pairs of warbands. These place a price within about 5%. */
const EFFORT = { peers: 24, pairsACard: 120, leastPairs: 2400, games: 2 };

/** A card that cannot be played gets none, nor do cards too few to make two warbands of equal points. */
export async function fairPricesIn(arena: Arena, changes: readonly ChangedCard[]): Promise<Map<ChangedCard, Estimate>> {
  const { after: table, size } = arena;
  const seed = deriveSeed(arena.seed, "fair prices");
  const priced = changes.filter(({ after }) => canPlay(table, after));
  if (priced.length === 0) return new Map();
  const names = new Set(priced.map(({ after }) => after.name));
  const unchanged = fieldCards(arena).cards.flatMap(({ after }) => (names.has(after.name) ? [] : after));
  const cards = [...priced.map(({ after }) => after), ...sample(unchanged, EFFORT.peers, createSampler(seed).fraction)];
  const unedited = [...cards.keys()].filter((i) => i >= priced.length || isOnlyRepriced(priced[i]));
  const spec = {
    cards,
    start: cards.map(table.costOf),
    spread: PRIOR_SPREAD,
    ...(unedited.length > 0 && { among: unedited }),
  };
  const pairs = Math.max(EFFORT.leastPairs, EFFORT.pairsACard * cards.length);
  const learnt = await unlessRefused(learnPrices(spec, { pairs, games: EFFORT.games, seed, size }, table.referee));
  const prices = learnt ? pricesOf(spec, learnt.solution) : [];
  return new Map(prices.slice(0, priced.length).map((fair, i) => [priced[i], fair]));
}
