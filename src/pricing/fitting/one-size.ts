// Where the armies that meet always have as many units as each other, prices can be spread out about their mean, or
// drawn in, and the same armies are still even. The solver settles that by the shape of its curve, which says nothing
// of balance. So a list is spread as the earlier prices are, and can then be set against them card by card.

import { mean, sampleCorrelation, standardDeviation } from "simple-statistics";
import type { Card } from "../game/card.ts";
import type { Pair } from "../pairs.ts";
import type { Estimated } from "./solve.ts";
import { dot, multiply } from "./symmetric.ts";
import { USUAL_STEEPNESS } from "./win-chance.ts";

/** Earlier prices that follow the games less closely than this are no guide to the spread. */
const LEAST_CORRELATION = 0.5;
/** As a share of the mean. */
const LEAST_PRICE = 0.05;
const NUDGE = 1e-6;

interface Stretch {
  centre: number;
  wanted: number;
  most: number;
}

const unitsIn = (army: readonly Card[]): number => army.reduce((sum, { count }) => sum + count, 0);

export const isOneSize = (pairs: readonly Pair[]): boolean =>
  pairs.length > 0 && pairs.every(({ a, b }) => unitsIn(a) === unitsIn(b));

const isMixed = (army: readonly Card[]): boolean => army.some(({ name }) => name !== army[0].name);

/** Armies of one sort of card tell only an order of prices, which no spread would match to earlier ones. */
export const isSpreadFree = (pairs: readonly Pair[]): boolean =>
  isOneSize(pairs) && pairs.some(({ a, b }) => isMixed(a) || isMixed(b));

/** How far to spread the prices about the mean of those `among` them. The last of the logs is that of the steepness. */
function stretchOf(logs: readonly number[], earlier: readonly number[], among: readonly number[]): Stretch {
  const prices = logs.map(Math.exp);
  const steepness = prices.pop() as number;
  const [found, before] = [prices, earlier].map((list) => among.map((slot) => list[slot]));
  const [centre, cheapest] = [mean(found), Math.min(...prices)];
  const isGuide = new Set(before).size > 1 && sampleCorrelation(found, before) > LEAST_CORRELATION;
  return {
    centre,
    wanted: isGuide ? standardDeviation(before) / standardDeviation(found) : Math.max(1, steepness / USUAL_STEEPNESS),
    most: (centre - Math.min(cheapest, LEAST_PRICE * centre, ...earlier)) / Math.max(centre - cheapest, NUDGE),
  };
}

/** For the logs of prices that were all free. Those `among` them keep their mean. Errors follow by the delta method. */
export function spreadLike(found: Estimated, earlier: readonly number[], among: readonly number[]): Estimated {
  const logs = [...found.values, Math.log(found.steepness)];
  const { wanted, most } = stretchOf(logs, earlier, among);
  // This share counts as fixed, or a price that had met the floor would seem to be known exactly.
  const share = Math.min(1, most / wanted);
  const spreadOut = (from: readonly number[]): number[] => {
    const { centre, wanted } = stretchOf(from, earlier, among);
    const prices = from.slice(0, -1).map((log) => Math.log(centre + share * wanted * (Math.exp(log) - centre)));
    return [...prices, from[from.length - 1] - Math.log(share * wanted)];
  };
  const spread = spreadOut(logs);
  /** For each of the old logs, how all the new move with it. */
  const slopes = logs.map((log, i) =>
    spreadOut(logs.with(i, log + NUDGE)).map((each, j) => (each - spread[j]) / NUDGE),
  );
  return {
    ...found,
    values: spread.slice(0, -1),
    steepness: Math.exp(spread[spread.length - 1]),
    errorsOf: (sums) => found.errorsOf(sums.map((weights) => slopes.map((line) => dot(weights, line)))),
    covariance() {
      const lines = logs.map((_, j) => slopes.map((line) => line[j]));
      const old = found.covariance().slice(0, logs.length);
      return lines.map((line) =>
        multiply(
          lines,
          old.map((each) => dot(line, each)),
        ),
      );
    },
  };
}
