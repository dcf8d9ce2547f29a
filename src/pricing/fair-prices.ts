// What each card is really worth: a free price for every card, fitted to battles between them.

import { deriveSeed } from "../dice/rng.ts";
import { createSampler } from "../dice/sampler.ts";
import type { Estimate } from "../engine/result.ts";
import { costsIn, type PriceSpec, pricesOf, solvePrices } from "./fitting/free-prices.ts";
import type { Evidence } from "./fitting/problem.ts";
import type { Estimated } from "./fitting/solve.ts";
import { predictedScore } from "./fitting/win-chance.ts";
import type { Card } from "./game/card.ts";
import type { Yardstick } from "./imbalance.ts";
import { pairsInRound, readingFor } from "./luck.ts";
import { drawPairs, gamesIn, type Outcome, type PricingGames, type Referee } from "./pairs.ts";

/**
 * The share of the pairs, and how far their totals may differ, in each round. The second uses what the first found.
 * Closer pairs give no truer prices, but intervals that are too narrow.
 */
const ROUNDS = [
  { share: 0.35, within: 0.25 },
  { share: 0.65, within: 0.22 },
];
/** Before any game, a card is taken to be worth its cost to within a factor of e. */
export const PRIOR_SPREAD = 1;

type PriceHunt = PricingGames & Pick<Yardstick, "seed" | "size">;

export interface FairPrice {
  card: Card;
  cost: number;
  fair: Estimate;
}

export interface FairPrices {
  /** In the order of the cards, and with the same mean as their costs. */
  prices: FairPrice[];
  /** For `winChance`. */
  steepness: number;
  battles: number;
}

/** Plays rounds of pairs that the prices so far think about equal, and fits the prices again after each. */
export async function learnPrices(
  spec: PriceSpec,
  hunt: PriceHunt,
  referee: Referee,
  playtests: readonly Evidence[] = [],
): Promise<{ solution: Estimated; played: Outcome[] }> {
  const { cards } = spec;
  const { games, asTellingAs, isInTwos, seed, size } = hunt;
  const sampler = createSampler(deriveSeed(seed, "fair pairs"));
  const solutions: Estimated[] = [];
  let played: Outcome[] = [];
  for (const [round, { share, within }] of ROUNDS.entries()) {
    const priceOf = costsIn(spec, solutions.at(-1)?.values ?? spec.start.map(Math.log));
    const count = pairsInRound(share, hunt, played, (pair) => predictedScore(pair, priceOf, solutions[0].steepness));
    const drawn = drawPairs(cards, priceOf, Math.ceil(count), sampler, { within, size, isInTwos });
    played = played.concat(
      await referee(drawn, games, deriveSeed(seed, `fair dice ${round}`), { reading: readingFor(asTellingAs) }),
    );
    solutions.push(solvePrices(spec, [...played, ...playtests], solutions.at(-1)));
  }
  return { solution: solutions[solutions.length - 1], played };
}

/** About 40 pairs a card, in twos and of 2 games each, give prices to within 5 to 10%. */
export async function estimateFairPrices(
  cards: readonly Card[],
  costOf: (card: Card) => number,
  hunt: PriceHunt,
  referee: Referee,
): Promise<FairPrices> {
  const spec = { cards, start: cards.map(costOf), spread: PRIOR_SPREAD };
  const { solution, played } = await learnPrices(spec, hunt, referee);
  const prices = pricesOf(spec, solution).map((fair, slot) => ({ card: cards[slot], cost: spec.start[slot], fair }));
  return { prices, steepness: solution.steepness, battles: gamesIn(played) };
}
