// How well some prices explain the games, and which way to move them. Only who won counts, less any luck that was
// measured. The margin of victory would not do in its place, as equal chances do not give equal margins: prices fitted
// to it were off by about 2%, with nothing in their intervals to say so.

import { logit } from "simple-statistics";
import { SCATTER_LEFT, scoreLessLuck } from "../luck.ts";
import type { Design, Prices } from "./design.ts";
import type { Evidence } from "./problem.ts";
import { addTo, Symmetric } from "./symmetric.ts";

/** Stands for the log-odds of a score of 0. */
const MOST_ODDS = 30;

/** Some prices, and how much a lead in points tells. */
export interface Guess {
  prices: Prices;
  /** At a size of 0. */
  steepness: number;
  growth: number;
}

const steepnessOf = ({ sizes }: Design, { steepness, growth }: Guess, pair: number): number =>
  sizes ? steepness * Math.exp(growth * sizes[pair]) : steepness;

export interface Likelihood {
  /** Minus the binomial log-likelihood. */
  negativeLog: number;
  /** The scores' scatter about their predictions, over what dice alone would make; at least 1, unless luck is taken off. */
  dispersion: number;
}

/** The log-odds that an outcome is judged by: one that is allowed more fits perfectly once it is within that. */
function judged(odds: number, { allowed, score }: Evidence): number {
  return allowed === undefined
    ? odds
    : Math.min(odds + logit(allowed), Math.max(-MOST_ODDS, Math.log(score / (1 - score))));
}

export function likelihoodAt(design: Design, guess: Guess): Likelihood {
  const [{ evidence }, { ofWarbands }] = [design, guess.prices];
  let negativeLog = 0;
  let scatter = 0;
  let expected = 0;
  let least = 1;
  for (let i = 0; i < evidence.length; i++) {
    const { games, weight, luck } = evidence[i];
    const score = scoreLessLuck(evidence[i]);
    if (luck !== undefined) least = SCATTER_LEFT.least;
    const steepness = steepnessOf(design, guess, i);
    const odds = judged(steepness * Math.log(ofWarbands[2 * i] / ofWarbands[2 * i + 1]), evidence[i]);
    const chance = 1 / (1 + Math.exp(-odds));
    negativeLog += games * (weight ?? 1) * (Math.max(0, odds) + Math.log1p(Math.exp(-Math.abs(odds))) - score * odds);
    if (weight !== undefined) continue;
    // A ratio of sums, as Pearson's mean of ratios would be ruled by a few upsets in lopsided pairs.
    scatter += games * (score - chance) ** 2;
    expected += chance * (1 - chance);
  }
  return { negativeLog, dispersion: Math.max(least, scatter / Math.max(expected, 1e-9)) };
}

/** How a pair's log-odds move with each column; the variance of its wins; and how far they were above their prediction. */
type Lesson = (row: Float64Array, variance: number, surprise: number, pair: Evidence) => void;

export function forEachLesson(design: Design, guess: Guess, learn: Lesson): void {
  const [{ size, sizes, free, evidence }, { prices }] = [design, guess];
  const row = new Float64Array(size);
  const learnFrom = (i: number): void => {
    const { games, weight = 1, allowed } = evidence[i];
    const score = scoreLessLuck(evidence[i]);
    const steepness = steepnessOf(design, guess, i);
    const odds = steepness * Math.log(prices.ofWarbands[2 * i] / prices.ofWarbands[2 * i + 1]);
    const chance = 1 / (1 + Math.exp(-odds - (allowed === undefined ? 0 : logit(allowed))));
    if (allowed !== undefined && chance >= score) return;
    row.fill(0);
    prices.addLogSlopes(row, 2 * i, steepness);
    prices.addLogSlopes(row, 2 * i + 1, -steepness);
    row[free.length] = odds;
    if (sizes) row[free.length + 1] = odds * sizes[i];
    learn(row, weight * games * chance * (1 - chance), weight * games * (score - chance), evidence[i]);
  };
  for (let i = 0; i < evidence.length; i++) learnFrom(i);
}

/** Of the binomial log-likelihood, by column. */
export interface Derivatives {
  gradient: Float64Array;
  /** Fisher's information. */
  information: Symmetric;
}

export function derivativesAt(design: Design, guess: Guess): Derivatives {
  const [gradient, information] = [new Float64Array(design.size), new Symmetric(design.size)];
  forEachLesson(design, guess, (row, variance, surprise) => {
    information.add(row, variance);
    addTo(gradient, row, surprise);
  });
  return { gradient, information };
}
