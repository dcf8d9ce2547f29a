// A free price for each card, as a problem for the solver. Its values are the logarithms of the prices.

import { geometricMean, mean } from "simple-statistics";
import { InputError } from "../../engine/errors.ts";
import { Z95 } from "../../engine/intervals.ts";
import { grouped } from "../../engine/limits.ts";
import type { Estimate } from "../../engine/result.ts";
import { quoted } from "../../engine/suggest.ts";
import { roundTo } from "../formula/price.ts";
import type { Card } from "../game/card.ts";
import { isSpreadFree, spreadLike } from "./one-size.ts";
import { readPins } from "./pins.ts";
import { pointStep } from "./plan.ts";
import { type Evidence, type Problem, unstacked } from "./problem.ts";
import { type Estimated, solve } from "./solve.ts";
import { onlyColumn } from "./standard-errors.ts";
import { USUAL_STEEPNESS } from "./win-chance.ts";

/** The solver's work grows as the cube of the number of prices. */
export const MOST_PRICES = 400;

export interface PriceSpec {
  cards: readonly Card[];
  /** What each card is taken to be worth before any game. Their mean is that of the prices found. */
  start: readonly number[];
  /** How far the log of a price may be from its start. */
  spread: number;
  /** The places of the cards that keep their start, and then set the scale. */
  held?: readonly number[];
  /** The places of the cards that keep their mean, if not all do. */
  among?: readonly number[];
  tolerance?: number;
}

export type Earlier = Pick<Estimated, "values" | "steepness"> & Pick<Problem, "growth">;

export function solvePrices(
  { cards, start, spread, held = [], among = [...cards.keys()], tolerance }: PriceSpec,
  evidence: readonly Evidence[],
  earlier?: Earlier,
): Estimated {
  const slots = new Map(cards.map((card, slot) => [card, slot]));
  const solution = solve({
    start: earlier?.values ?? start.map(Math.log),
    steepness: earlier?.steepness ?? USUAL_STEEPNESS,
    free: [...cards.keys()].filter((slot) => !held.includes(slot)),
    priceOf: (card) => {
      const slot = slots.get(card) ?? 0;
      return { slots: [slot], price: (values) => Math.exp(values[slot]) };
    },
    evidence,
    growth: earlier?.growth,
    bounds: [],
    priors: start.map((cost, slot) => ({ terms: [[slot, 1 / spread]], level: Math.log(cost) / spread })),
    scale: { cards: among.map((slot) => cards[slot]), mean: mean(among.map((slot) => start[slot])) },
    tolerance,
  });
  return held.length < 2 && isSpreadFree(evidence) ? spreadLike(solution, start, among, held[0]) : solution;
}

/** The cost of one miniature of a card, from the logs of the prices. */
export function costsIn({ cards }: PriceSpec, logs: readonly number[]): (card: Card) => number {
  const prices = new Map(cards.map((card, slot) => [card, Math.exp(logs[slot])]));
  return (card) => prices.get(unstacked(card)) ?? 0;
}

/** For each card, the weights that pick out the log of its price. The last is that of the steepness. */
function columnsOf({ start, held = [] }: PriceSpec): number[][] {
  const free = [...start.keys()].filter((slot) => !held.includes(slot));
  return start.map((_, slot) => onlyColumn(free.indexOf(slot), free.length + 1));
}

/** Each card's price, with an interval that is even on a log scale. */
export function pricesOf(spec: PriceSpec, { values, errorsOf }: Estimated): Estimate[] {
  const { start, held = [], among = [...start.keys()] } = spec;
  const toScale =
    held.length > 0 ? 1 : mean(among.map((slot) => start[slot])) / mean(among.map((slot) => Math.exp(values[slot])));
  return errorsOf(columnsOf(spec)).map((error, slot) => {
    const [value, margin] = [
      held.includes(slot) ? start[slot] : toScale * Math.exp(values[slot]),
      Math.exp(Z95 * error),
    ];
    return { value, low: value / margin, high: value * margin };
  });
}

/**
 * For each of these gaps between the log of a price and of another, the 95% margin of a test that it is 0. Games at even
 * points tell only the gap times the steepness, so that is what is tested: its sign can be sure when its size is not.
 */
export function marginsOf(spec: PriceSpec, { errorsOf }: Estimated, gaps: readonly number[]): number[] {
  return errorsOf(columnsOf(spec).map((weights, slot) => weights.with(-1, gaps[slot]))).map((error) => Z95 * error);
}

/** What a fit of a list is asked for. */
export interface ListRequest {
  /** The mean price, unless some are pinned. */
  points: number;
  pin: readonly string[];
  free: readonly string[];
  /** The earlier prices, where there are any. */
  earlier: readonly (number | undefined)[];
}

/** Starts from the earlier prices, put on the scale that was asked for. */
export function listSpec(
  cards: readonly Card[],
  { points, pin, free, earlier }: ListRequest,
  spread: number,
): PriceSpec {
  if (cards.length > MOST_PRICES) {
    const reason = `${grouped(cards.length)} different cards is past the limit of ${MOST_PRICES} for a list. Check their names (the last is ${quoted(cards[cards.length - 1].name)}), or fit a shape that goes by their stats.`;
    throw new InputError(reason, { path: ["shape"] });
  }
  const names = cards.map(({ name }) => name);
  const known = names.flatMap((name, i) => (earlier[i] === undefined ? [] : { name, price: earlier[i] }));
  const inherited =
    known.length > 0 ? { version: "the earlier list", names: known.map(({ name }) => name) } : undefined;
  const pins = readPins(pin, free, inherited, names);
  const usual = known.length > 0 ? mean(known.map(({ price }) => price)) : 1;
  const guesses = names.map((_, i) => earlier[i] ?? usual);
  const held = [...names.keys()].filter((i) => pins.isPinned(names[i]));
  const pinnedAt = (i: number): number => pins.given(names[i]) ?? guesses[i];
  if (held.some((i) => pinnedAt(i) <= 0)) throw new InputError("a price must be more than 0.", { path: ["pin"] });
  if (held.length === names.length)
    throw new InputError("Every price is pinned. Add a card, or refit one with --free NAME.", { path: ["pin"] });
  const scale = held.length > 0 ? geometricMean(held.map((i) => pinnedAt(i) / guesses[i])) : points / mean(guesses);
  return { cards, start: guesses.map((guess, i) => (held.includes(i) ? pinnedAt(i) : scale * guess)), spread, held };
}

/** Prices as people can add them up: as a formula's costs are rounded, but to at least two digits. */
export function roundedPrices(
  { cards, start, held = [] }: PriceSpec,
  prices: readonly Estimate[],
): Record<string, number> {
  const step = pointStep(mean([...start]));
  const rounded = (price: number): number => (price < 10 * step ? Number(price.toPrecision(2)) : roundTo(price, step));
  return Object.fromEntries(cards.map(({ name }, i) => [name, held.includes(i) ? start[i] : rounded(prices[i].value)]));
}

/** Whether the prices found will be on the scale of some earlier ones, so that the two can be compared card by card. */
export function isOnScale({ start }: Pick<PriceSpec, "start">, earlier: readonly (number | undefined)[]): boolean {
  const shared = earlier.flatMap((price, slot) => (price === undefined ? [] : { price, slot }));
  return (
    shared.length > 0 &&
    Math.abs(mean(shared.map(({ slot }) => start[slot])) / mean(shared.map(({ price }) => price)) - 1) < 0.01
  );
}
