// The yardstick for formulas: how far from an even game two warbands of equal points are.

import { cumulativeStdLogisticProbability as logistic, mean, variance } from "simple-statistics";
import { deriveSeed } from "../dice/rng.ts";
import { createSampler } from "../dice/sampler.ts";
import { wilson } from "../engine/intervals.ts";
import type { Estimate, Metric, Row } from "../engine/result.ts";
import { type Figure, followUp, type Look, looksUnder, valuesOf } from "./follow-up.ts";
import type { Card } from "./game/card.ts";
import type { Span } from "./game/game.ts";
import { drawPairs, gamesIn, meanScore, type Outcome, type Referee } from "./pairs.ts";

export const IMBALANCE_METRICS = {
  imbalance: { label: "Imbalance", type: "mean", unit: "%" },
  even: { label: "Pairs within 40–60%", type: "probability" },
  draws: { label: "Draws", type: "mean", unit: "%" },
} as const satisfies Record<string, Metric>;

export interface Yardstick {
  /** The cards that warbands are drawn from. */
  cards: readonly Card[];
  pairs: number;
  /** For each pair. */
  games: number;
  /** If given, most pairs play only so many games, and there are as many more pairs as make up for that. */
  glance?: number;
  seed: number;
  size: Span;
}

export interface Imbalance {
  metrics: Record<keyof typeof IMBALANCE_METRICS, Estimate>;
  /** The most that a perfect formula would show, from the luck of so few games a pair. */
  noise: number;
  /** The imbalance under each setting of a mix. */
  parts: Estimate[];
  outcomes: Outcome[];
}

/** What a Result says of how an imbalance was measured. */
export interface YardstickSize extends Pick<Yardstick, "pairs" | "games" | "glance">, Pick<Imbalance, "noise"> {
  /** With a `glance`, the pairs that played all their games. */
  followedUp?: number;
}

/** A measurement by glances takes at most this many times the pairs, and about this many glances' battles for each. */
const GLANCING = { mostPairs: 4, cost: 2.3 };

// At a glance each figure is a guess, which the follow-up corrects: any guess would do, and a good one saves battles.
/** Luck adds to a small gap and hardly to a wide one. */
const gap: Figure = (score, spread) =>
  Math.abs(score - 0.5) - (spread && 0.6 * spread * Math.exp(-(((score - 0.5) / (0.6 * spread)) ** 2) / 2));
const squaredGap: Figure = (score, spread) => (score - 0.5) ** 2 - 4 * score * (1 - score) * spread ** 2;
const isEven: Figure = (score, spread) => {
  const distance = Math.abs(score - 0.5);
  if (spread === 0) return Number(distance <= 0.1 + 1e-9);
  // Luck takes many an even pair out of the band, so those that are left in it count for more.
  return 1.4 * logistic((10 * (0.08 - distance)) / spread);
};

/** Wilson's interval, widened to the values' own where they are guesses and corrections, not all 0 or 1. */
function shareOverPairs(values: readonly number[]): Estimate {
  const own = meanScore(values);
  const value = Math.min(1, own.value);
  const { low, high } = wilson(value * values.length, values.length);
  if (values.every((each) => each === 0 || each === 1)) return { value, low, high };
  return { value, low: Math.min(low, own.low), high: Math.min(1, Math.max(high, own.high)) };
}

interface Measured {
  outcomes: Outcome[];
  /** Each pair's share of draws. */
  draws: number[];
  valuesOf(figure: Figure): number[];
  /** Each pair's gap under one setting of a mix. */
  gapsUnder(setting: number): number[];
}

type PlayMore = (pairs: number, games: number, label: string) => Promise<Outcome[]>;

async function inFull(play: PlayMore, { pairs, games }: Yardstick): Promise<Measured> {
  const outcomes = await play(pairs, games, "yardstick");
  return {
    outcomes,
    draws: outcomes.map(({ draws }) => draws),
    valuesOf: (figure) => outcomes.map(({ score }) => figure(score, 0)),
    gapsUnder: (setting) =>
      outcomes.flatMap(({ parts = [] }) => (parts[setting].games > 0 ? gap(parts[setting].score, 0) : [])),
  };
}

/** A first wave says how many pairs are needed to be as exact as `pairs` played in full, and a second plays the rest. */
async function byGlances(
  play: PlayMore,
  { pairs, games, seed }: Yardstick,
  glance: number,
  referee: Referee,
): Promise<Measured> {
  const wave = async (count: number, label: string): Promise<Look[]> =>
    followUp(await play(count, glance, label), games, deriveSeed(seed, `${label} follow-up`), referee);
  const looks = await wave(pairs, "yardstick");
  const gaps = valuesOf(looks, games, gap);
  const ofFullPairs = Math.max(1e-9, mean(valuesOf(looks, games, squaredGap)) - mean(gaps) ** 2);
  const more = Math.round(pairs * (Math.min(GLANCING.mostPairs, variance(gaps) / ofFullPairs) - 1));
  if (more > 0) looks.push(...(await wave(more, "second wave")));
  return {
    outcomes: looks.map((look) => look.full ?? look.glance),
    draws: looks.map((look) => look.glance.draws),
    valuesOf: (figure) => valuesOf(looks, games, figure),
    gapsUnder: (setting) => valuesOf(looksUnder(looks, setting), games / (looks[0].glance.parts?.length ?? 1), gap),
  };
}

/** The mean of |score − ½| over pairs of equal points, from 0 (every game even) to 0.5 (every game foregone). */
export async function measureImbalance(
  costOf: (card: Card) => number,
  yardstick: Yardstick,
  referee: Referee,
): Promise<Imbalance> {
  const { cards, games, glance, seed, size } = yardstick;
  const play: PlayMore = (pairs, gamesEach, label) => {
    const drawn = drawPairs(cards, costOf, pairs, createSampler(deriveSeed(seed, `${label} pairs`)), { size });
    return referee(drawn, gamesEach, deriveSeed(seed, `${label} dice`));
  };
  const measured = await (glance ? byGlances(play, yardstick, glance, referee) : inFull(play, yardstick));
  const metrics = {
    imbalance: meanScore(measured.valuesOf(gap)),
    even: shareOverPairs(measured.valuesOf(isEven)),
    draws: meanScore(measured.draws),
  };
  const { outcomes } = measured;
  const parts = (outcomes[0].parts ?? []).map((_, setting) => meanScore(measured.gapsUnder(setting)));
  // The mean absolute value of a normal variable is its standard deviation × √(2/π).
  return {
    metrics,
    noise: Math.sqrt((0.25 * (1 - metrics.draws.value)) / games) * Math.sqrt(2 / Math.PI),
    parts,
    outcomes,
  };
}

/** About how many battles a measurement plays. */
export function battlesToMeasure({ pairs, games, glance }: Pick<Yardstick, "pairs" | "games" | "glance">): number {
  return pairs * (glance ? GLANCING.cost * glance : games);
}

export function sizeOf({ games, glance }: Yardstick, { outcomes, noise }: Imbalance): YardstickSize {
  const followedUp = outcomes.filter((outcome) => outcome.games === games).length;
  return { pairs: outcomes.length, games, noise, ...(glance && { glance, followedUp }) };
}

export function imbalanceRow(params: Row["params"], { metrics, outcomes }: Imbalance): Row {
  const trials = gamesIn(outcomes);
  return { params, method: "simulate", trials, metrics, labels: {}, distributions: {} };
}
