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

export interface Likelihood {
  /** Minus the binomial log-likelihood. */
  negativeLog: number;
  /** How many times more the scores scatter about their predictions than dice alone would make them; at least 1, unless luck is taken off. */
  dispersion: number;
}

/** The log-odds that an outcome is judged by: one that is allowed more fits perfectly once it is within that. */
function judged(odds: number, { allowed, score }: Evidence): number {
  return allowed === undefined
    ? odds
    : Math.min(odds + logit(allowed), Math.max(-MOST_ODDS, Math.log(score / (1 - score))));
}

export function likelihoodAt({ evidence }: Design, { ofWarbands }: Prices, steepness: number): Likelihood {
  let negativeLog = 0;
  let scatter = 0;
  let expected = 0;
  let least = 1;
  for (let i = 0; i < evidence.length; i++) {
    const { games, weight, luck } = evidence[i];
    const score = scoreLessLuck(evidence[i]);
    if (luck !== undefined) least = SCATTER_LEFT.least;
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

/** Of the binomial log-likelihood, by column. */
export interface Derivatives {
  gradient: Float64Array;
  /** Fisher's information. */
  information: Symmetric;
  /** Each batch's share of the gradient. */
  batches: Float64Array[];
}

export function derivativesAt(design: Design, prices: Prices, steepness: number): Derivatives {
  const { size, evidence } = design;
  const gradient = new Float64Array(size);
  const row = new Float64Array(size);
  const information = new Symmetric(size);
  const batches = new Map<number | undefined, Float64Array>();
  const learnFrom = (i: number): void => {
    const { games, batch, weight = 1, allowed } = evidence[i];
    const score = scoreLessLuck(evidence[i]);
    const odds = steepness * Math.log(prices.ofWarbands[2 * i] / prices.ofWarbands[2 * i + 1]);
    const chance = 1 / (1 + Math.exp(-odds - (allowed === undefined ? 0 : logit(allowed))));
    if (allowed !== undefined && chance >= score) return;
    row.fill(0);
    prices.addLogSlopes(row, 2 * i, steepness);
    prices.addLogSlopes(row, 2 * i + 1, -steepness);
    row[size - 1] = odds;
    information.add(row, weight * games * chance * (1 - chance));
    if (!batches.has(batch)) batches.set(batch, new Float64Array(size));
    addTo(batches.get(batch) as Float64Array, row, weight * games * (score - chance));
  };
  for (let i = 0; i < evidence.length; i++) learnFrom(i);
  for (const share of batches.values()) addTo(gradient, share, 1);
  batches.delete(undefined);
  return { gradient, information, batches: [...batches.values()] };
}
