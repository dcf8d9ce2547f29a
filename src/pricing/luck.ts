// A game may measure the luck in each of its battles. With that taken off, a score has the same mean and scatters less,
// so prices are settled by fewer pairs.

import { sampleCovariance, sampleVariance, sum } from "simple-statistics";
import type { Game } from "./game/game.ts";
import type { Manner, Outcome, Pair, PricingGames } from "./pairs.ts";

/**
 * The share of the scatter that is left when luck is taken off: what is planned for, and the ends of what is believed.
 * Where games are seldom in doubt, it may be more than there was.
 */
export const SCATTER_LEFT = { usual: 0.6, least: 0.4, most: 1.5 };

/** Luck is measured for games that were planned to be `asTellingAs` more. */
export const readingFor = (asTellingAs?: number): Manner["reading"] => (asTellingAs ? "luck" : undefined);

export const scoreLessLuck = ({ score, luck = 0 }: Outcome): number => score - luck;

/** Scores less as much of their luck as explains them best. That is none where all the games are foregone. */
export function scoresLessLuck(outcomes: readonly Outcome[]): number[] {
  const [scores, lucks] = [outcomes.map(({ score }) => score), outcomes.map(({ luck = 0 }) => luck)];
  const share = lucks.some((luck) => luck !== lucks[0]) ? sampleCovariance(scores, lucks) / sampleVariance(lucks) : 0;
  return scores.map((score, i) => score - share * lucks[i]);
}

/** The pairs that tell as much as so many would without luck, where this share of the scatter is `left`. */
export function pairsAsTelling(pairs: number, left: number): number {
  // Nothing scatters where every game is drawn.
  return pairs * Math.min(SCATTER_LEFT.most, Math.max(SCATTER_LEFT.least, left || 1));
}

/** About the games that are as telling as these, if the game measures luck. A quick run does not. */
export function fewerForLuck<G extends PricingGames>(effort: G, { prepareWithLuck }: Game, { quick = false } = {}): G {
  if (quick || !prepareWithLuck) return effort;
  return { ...effort, pairs: Math.round(SCATTER_LEFT.usual * effort.pairs), asTellingAs: effort.pairs };
}

/**
 * The pairs for the first or the last of two rounds, which is meant to have `share` of them. The first shows how much
 * luck explains in this setting, and so how many the last needs.
 */
export function pairsInRound(
  share: number,
  { pairs, asTellingAs }: PricingGames,
  played: readonly Outcome[],
  chanceOf: (pair: Pair) => number,
): number {
  if (!asTellingAs || played.length === 0) return share * pairs;
  const chances = played.map(chanceOf);
  const scatterOf = (scores: number[]): number => sum(scores.map((score, i) => (score - chances[i]) ** 2));
  const left = scatterOf(played.map(scoreLessLuck)) / scatterOf(played.map(({ score }) => score));
  return pairsAsTelling(asTellingAs, left) - played.length;
}
