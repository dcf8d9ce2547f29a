// How far a fitted formula's predictions, and its baseline's, miss the recorded scores.

import { grouped } from "../../engine/limits.ts";
import type { Estimate } from "../../engine/result.ts";
import { counted } from "../../report/figures.ts";
import { type Evidence, type PricedCard, unstacked } from "../fitting/problem.ts";
import { solve } from "../fitting/solve.ts";
import { predictedScore, USUAL_STEEPNESS } from "../fitting/win-chance.ts";
import type { Card } from "../game/card.ts";
import { scoreLessLuck } from "../luck.ts";
import { gamesIn, meanScore } from "../pairs.ts";
import type { Games } from "./findings.ts";

/** Few games leave a flat ridge, along which the solver must go on long after its steps gain little. */
export const TOLERANCE = 1e-3;
const FEWEST_COMPARED = 30;
/** With fewer, a fit flatters itself by over a tenth of the miss. */
const MATCHUPS_A_NUMBER = 10;

export interface Baseline {
  name: string;
  /** If so, it is compared even where it lacks some prices, on the matchups that it has them for. */
  isAsked: boolean;
}

interface Miss {
  name: string;
  games: number;
  miss: Estimate;
}

/**
 * The root mean square of score − prediction over the matchups, with the steepness that suits these costs best. The true
 * chances make that least (Brier 1950). A plain mean would favour saying 50% of any matchup of two games.
 */
function missUnder(costs: ReadonlyMap<Card, number | undefined>, evidence: readonly Evidence[]): Estimate {
  const costOf = (card: Card): number => costs.get(unstacked(card)) ?? 0;
  const priceOf = (card: Card): PricedCard => ({ slots: [], price: () => costOf(card) });
  const { steepness } = solve({
    start: [],
    steepness: USUAL_STEEPNESS,
    free: [],
    priceOf,
    evidence,
    bounds: [],
    priors: [],
    tolerance: TOLERANCE,
  });
  const { value, low, high } = meanScore(
    evidence.map((outcome) => (scoreLessLuck(outcome) - predictedScore(outcome, costOf, steepness)) ** 2),
  );
  return { value: Math.sqrt(value), low: Math.sqrt(low), high: Math.sqrt(high) };
}

/** It goes on from "But". */
export function overfitWarnings(matchups: number, numbers: number): string[] {
  if (matchups >= MATCHUPS_A_NUMBER * numbers) return [];
  return [
    `with only ${counted(matchups, "matchup")} for ${counted(numbers, "number")}, the formula has fitted their luck too, and would miss new games by more. Its numbers also lean on their starting guesses, which their intervals take on trust.`,
  ];
}

/** The baseline's miss, if it can be had, and then that of the fitted `costs`, on the same matchups. */
export function compareMisses(
  { cards, evidence, before }: Games,
  costs: readonly number[],
  { name, isAsked }: Baseline,
): { misses: Miss[]; notes: string[] } {
  const missOf = (name: string, each: readonly (number | undefined)[], on: readonly Evidence[]): Miss => ({
    name,
    games: gamesIn(on),
    miss: missUnder(new Map(cards.map((card, i) => [card, each[i]])), on),
  });
  const both = (on: readonly Evidence[]): Miss[] => [missOf(name, before, on), missOf("fitted", costs, on)];
  const unpriced = new Set(cards.filter((_, i) => before[i] === undefined));
  if (unpriced.size === 0) return { misses: both(evidence), notes: [] };
  const isPriced = ({ a, b }: Evidence): boolean => !a.concat(b).some((card) => unpriced.has(unstacked(card)));
  const shared = isAsked ? evidence.filter(isPriced) : [];
  const why = `${name} has no price for ${grouped(unpriced.size)} of the cards (${[...unpriced][0].name}${unpriced.size > 1 ? ", …" : ""})`;
  if (shared.length >= FEWEST_COMPARED)
    return {
      misses: both(shared),
      notes: [`${why}, so both misses are of the ${grouped(shared.length)} matchups without them.`],
    };
  const notes = isAsked ? [`${why}, which leaves too few matchups to compare it on.`] : [];
  return { misses: [missOf("fitted", costs, evidence)], notes };
}
