// Where the armies that meet have as many units as each other, prices can be spread out about any point, or drawn in,
// and the same armies are still even. The solver settles that by the shape of its curve, which says nothing of
// balance. So a list is spread as the earlier prices are, and can then be set against them card by card.

import { mean, median, min, sampleCorrelation, standardDeviation } from "simple-statistics";
import { type Card, miniatureCount } from "../game/card.ts";
import type { Pair } from "../pairs.ts";
import type { Estimated } from "./solve.ts";
import { dot, multiply } from "./symmetric.ts";
import { USUAL_STEEPNESS } from "./win-chance.ts";

/** So small a share of games between other sizes does not outweigh the curve. */
const STRAYS = 0.01;
/** Earlier prices that follow the games less closely than this are no guide to the spread. */
const LEAST_CORRELATION = 0.5;
/** Nor is one that lies so many times farther than the median from the line through the rest. */
const FAR_OFF = 4;
/** As a share of the mean. */
const LEAST_PRICE = 0.1;
/** In standard errors: how near to 0 a price starts to be kept above it, and how far below is as good as any. */
const FLOOR = { within: 0.5, deepest: 1.5 };
const NUDGE = 1e-6;

const isMixed = (army: readonly Card[]): boolean => army.some(({ name }) => name !== army[0].name);

export const isOneSize = (pairs: readonly Pair[]): boolean =>
  pairs.filter(({ a, b }) => miniatureCount(a) !== miniatureCount(b)).length < STRAYS * pairs.length;

/** Armies of one sort of card tell only an order of prices, which no spread would match to earlier ones. */
export const isSpreadFree = (pairs: readonly Pair[]): boolean =>
  isOneSize(pairs) && pairs.some(({ a, b }) => isMixed(a) || isMixed(b));

/** How far to spread prices about `centre` so that they come nearer the usual steepness, and none gets too low. */
export function usualStretch(prices: readonly number[], centre: number, steepness: number): number {
  const room = ((1 - LEAST_PRICE) * centre) / Math.max(centre - min([...prices]), NUDGE);
  return Math.max(1, Math.min(steepness / USUAL_STEEPNESS, room));
}

/** Those of some cards whose earlier prices can set the spread. The line is Theil and Sen's, which wrong prices do not bend. */
function guidesAmong(slots: readonly number[], prices: readonly number[], earlier: readonly number[]): number[] {
  const slopes = slots.flatMap((i) =>
    slots.flatMap((j) => (prices[j] > prices[i] ? (earlier[j] - earlier[i]) / (prices[j] - prices[i]) : [])),
  );
  const slope = slopes.length > 0 ? median(slopes) : 0;
  if (slope <= 0) return [];
  const offsets = slots.map((slot) => earlier[slot] - slope * prices[slot]);
  const usual = median(offsets);
  const misses = offsets.map((offset) => Math.abs(offset - usual));
  const most = FAR_OFF * median(misses) + NUDGE;
  const guides = slots.filter((_, i) => misses[i] <= most);
  const [found, before] = [prices, earlier].map((list) => guides.map((slot) => list[slot]));
  return sampleCorrelation(found, before) > LEAST_CORRELATION ? guides : [];
}

/** From a row of numbers to another. */
type Mapping = (from: readonly number[]) => number[];

/** For each number at `point`, how all that are mapped from it move with it. */
function slopesOf(map: Mapping, point: readonly number[]): number[][] {
  const there = map(point);
  return point.map((at, i) => map(point.with(i, at + NUDGE)).map((each, j) => (each - there[j]) / NUDGE));
}

/** The same fit in other terms, of which the last is the log of the steepness. Errors follow by the delta method. */
function errorsThrough(found: Estimated, slopes: number[][]): Pick<Estimated, "errorsOf" | "covariance"> {
  return {
    errorsOf: (sums) => found.errorsOf(sums.map((weights) => slopes.map((line) => dot(weights, line)))),
    covariance() {
      const lines = slopes.map((_, j) => slopes.map((line) => line[j]));
      const old = found.covariance().slice(0, slopes.length);
      return lines.map((line) =>
        multiply(
          lines,
          old.map((each) => dot(line, each)),
        ),
      );
    },
  };
}

/** For the logs of some prices. The `pinned` one keeps its price, or else those `among` them keep their mean. */
export function spreadLike(
  found: Estimated,
  earlier: readonly number[],
  among: readonly number[],
  pinned?: number,
): Estimated {
  const free = [...earlier.keys()].filter((slot) => slot !== pinned);
  const bySlot = (columns: readonly number[]): number[] =>
    pinned === undefined ? columns.slice(0, -1) : columns.slice(0, -1).toSpliced(pinned, 0, found.values[pinned]);
  const centreOf = (prices: number[]): number => mean((pinned === undefined ? among : [pinned]).map((i) => prices[i]));
  const point = [...free.map((slot) => found.values[slot]), Math.log(found.steepness)];
  const first = found.values.map(Math.exp);
  const guides = guidesAmong(among, first, earlier);
  const spreadOf = (prices: readonly number[]): number => standardDeviation(guides.map((slot) => prices[slot]));
  const chosen =
    guides.length > 0 ? spreadOf(earlier) / spreadOf(first) : usualStretch(first, centreOf(first), found.steepness);

  const spread: Mapping = (columns) => {
    const [prices, steepness] = [bySlot(columns).map(Math.exp), Math.exp(columns[free.length])];
    // Two guides would fit any games, and seem exact. Their errors are taken at a fixed steepness instead.
    const stretch = chosen * (guides.length > 2 ? spreadOf(first) / spreadOf(prices) : steepness / found.steepness);
    const centre = centreOf(prices);
    return [...free.map((slot) => centre + stretch * (prices[slot] - centre)), Math.log(steepness / stretch)];
  };
  const [unbounded, covariance] = [spread(point), errorsThrough(found, slopesOf(spread, point)).covariance()];
  /** A price may come out under 0. A smooth floor leaves it the doubt that it had. */
  const logOf = (price: number, column: number): number => {
    const error = Math.sqrt(Math.abs(covariance[column][column])) + NUDGE;
    const lift = Math.max(0, -FLOOR.deepest * error - unbounded[column]);
    const height = (price + lift) / (FLOOR.within * error);
    return Math.log(FLOOR.within * error * (Math.max(0, height) + Math.log1p(Math.exp(-Math.abs(height)))));
  };
  const logs: Mapping = (columns) => spread(columns).map((each, i) => (i < free.length ? logOf(each, i) : each));
  const values = logs(point);
  return {
    ...found,
    isSpreadChosen: true,
    values: bySlot(values),
    steepness: Math.exp(values[free.length]),
    ...errorsThrough(found, slopesOf(logs, point)),
  };
}
