// Draws pairs of mixed warbands of about equal points.

import { sum } from "simple-statistics";
import type { Sampler } from "../dice/sampler.ts";
import { InputError } from "../engine/errors.ts";
import { meanInterval, t95 } from "../engine/intervals.ts";
import type { Estimate } from "../engine/result.ts";
import type { Card } from "./game/card.ts";
import type { Span } from "./game/game.ts";

/** Two warbands, with one card for each miniature. */
export interface Pair {
  a: Card[];
  b: Card[];
}

/** Totals that agree within this share count as equal. */
export const EQUAL_WITHIN = 0.02;

const MOST_WAITING = 400;
const MOST_DRAWS_A_PAIR = 2000;

export interface Pairing {
  /** How far the totals may differ, as a share of the smaller. */
  within?: number;
  /** How many cards make a warband. */
  size: Span;
  /** Whether each card drawn is taken twice, as far as there is room. A game then tells twice as much about it. */
  isInTwos?: boolean;
}

/** A warband, as places in a list of cards. */
export interface Drawn {
  picks: number[];
  total: number;
}

/** The costs of some cards, in one layout whether or not they are whole. */
export const costsOf = (cards: readonly Card[], costOf: (card: Card) => number): Float64Array =>
  new Float64Array(cards.map((card) => costOf(card)));

export function drawPlaces(costs: Float64Array, size: Span, sampler: Sampler, isInTwos = false): Drawn {
  const picks: number[] = [];
  let total = 0;
  for (let i = 0, length = sampler.between(size[0], size[1]); i < length; i++) {
    const pick = isInTwos && i % 2 === 1 ? picks[i - 1] : sampler.between(0, costs.length - 1);
    picks.push(pick);
    total += costs[pick];
  }
  return { picks, total };
}

const inOrder = ({ picks }: Drawn): string => String(picks.toSorted((one, other) => one - other));

function isMirror(a: Drawn, b: Drawn): boolean {
  return Math.abs(a.total - b.total) < 1e-9 * a.total && inOrder(a) === inOrder(b);
}

function firstMatch(waiting: readonly Drawn[], drawn: Drawn, within: number): number {
  for (let i = 0; i < waiting.length; i++) {
    const { total } = waiting[i];
    if (Math.abs(total - drawn.total) <= within * Math.min(total, drawn.total) && !isMirror(waiting[i], drawn))
      return i;
  }
  return -1;
}

/**
 * Warbands are drawn at random, and each waits for the first later one of the same total. No warband
 * is built to fit a total, which would favour cheap cards as filler. Mirror matches say nothing, and are left out.
 */
export function drawPairs(
  cards: readonly Card[],
  costOf: (card: Card) => number,
  count: number,
  sampler: Sampler,
  { within = EQUAL_WITHIN, size, isInTwos }: Pairing,
): Pair[] {
  const costs = costsOf(cards, costOf);
  const waiting: Drawn[] = [];
  const pairs: Pair[] = [];
  for (let draws = 0; pairs.length < count; draws++) {
    if (cards.length === 0 || draws > MOST_DRAWS_A_PAIR * (pairs.length + 1)) {
      const remedy =
        size[1] === 1
          ? "An army is one unit, so two cards must cost about the same. Give more cards, or compare these with oddsmith metagame."
          : "Give more cards.";
      throw new InputError(`These cards make no two different warbands of equal points. ${remedy}`, {
        path: ["roster"],
      });
    }
    const drawn = drawPlaces(costs, size, sampler, isInTwos);
    const match = firstMatch(waiting, drawn, within);
    if (match < 0) {
      if (waiting.push(drawn) > MOST_WAITING) waiting.shift();
      continue;
    }
    const other = waiting.splice(match, 1)[0];
    pairs.push({ a: other.picks.map((pick) => cards[pick]), b: drawn.picks.map((pick) => cards[pick]) });
  }
  return pairs;
}

/** How some games went. */
export interface Tally {
  games: number;
  /** The mean score of `a`: 1 for a win, ½ for a draw. */
  score: number;
  /** The share of games drawn. */
  draws: number;
  /** Those of them in which `a` had the second seat, if they are all of one setting. */
  swapped?: Tally;
}

/** A pair, and how its games went. */
export interface Outcome extends Pair, Tally {
  /** Under each setting of a mix. */
  parts?: Tally[];
  /** How much of the score was luck, if that was measured. */
  luck?: number;
  /** ½ and the mean edge, if that was measured. It is no chance of winning, and serves only to rank warbands. */
  grade?: number;
}

/** Some games, counted for `a`. */
export function resultsOf({ games, score, draws: share }: Tally): Record<"wins" | "losses" | "draws", number> {
  const draws = Math.round(share * games);
  const wins = Math.round(score * games - draws / 2);
  return { wins, losses: games - wins - draws, draws };
}

/** No games count as even. */
export function tallyOf(games: number, wins: number, draws: number): Tally {
  return games > 0 ? { games, score: (wins + draws / 2) / games, draws: draws / games } : { games, score: 0.5, draws };
}

export function together(tallies: readonly Tally[]): Tally {
  let [games, wins, draws] = [0, 0, 0];
  for (const tally of tallies) {
    const results = resultsOf(tally);
    [games, wins, draws] = [games + tally.games, wins + results.wins, draws + results.draws];
  }
  return tallyOf(games, wins, draws);
}

export interface Manner {
  /** What to read from the game's meter, if it has one. */
  reading?: "luck" | "edge";
  /** The games come in twos: the same dice, with the seats swapped. Two warbands that play alike then score exactly ½. */
  isDuplicate?: boolean;
  /** Side a plays every game from the first seat. */
  keepsSeats?: boolean;
}

/** Plays each pair `games` times, each on dice of its own that follow from `seed`. */
export type Referee = (pairs: readonly Pair[], games: number, seed: number, manner?: Manner) => Promise<Outcome[]>;

export function gamesIn(outcomes: readonly Tally[]): number {
  return outcomes.reduce((sum, { games }) => sum + games, 0);
}

/** The mean of a share that each of several pairs has. Its interval is over pairs, as who is met matters more than the dice. */
export function meanScore(scores: readonly number[]): Estimate {
  const [squares, t] = [sum(scores.map((each) => each * each)), t95(Math.max(1, scores.length - 1))];
  const { value, low, high } = meanInterval(sum([...scores]), squares, scores.length, t);
  const held = (share: number): number => Math.min(1, Math.max(0, share));
  return { value: held(value), low: held(low), high: held(high) };
}

/** The games from which prices are learnt. */
export interface PricingGames extends Pick<Pairing, "isInTwos"> {
  pairs: number;
  /** For each pair. */
  games: number;
  /** If given, luck is measured, and `pairs` is only a guess at how many then tell as much as these would without. */
  asTellingAs?: number;
}

/**
 * Random cards are fielded in twos. A roster's already meet their like by chance, and more of that would underprice
 * any whose gift does not add up, such as a banner; so a roster plays more games instead.
 */
export function forCards<G extends Omit<PricingGames, "pairs">>(effort: G, { roster }: { roster?: unknown }): G {
  return roster ? { ...effort, games: 2 * effort.games } : { ...effort, isInTwos: true };
}
