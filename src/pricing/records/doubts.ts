// What recorded games leave open about a list's prices. Two cards that always come together are confounded, as are
// two groups that never meet; their intervals are then the prior's. For a card that never lost or never won, only
// one end comes from the games. More of the same games would help none of these, so `more` leaves them out.

import { median, probit, sum } from "simple-statistics";
import { Z95 } from "../../engine/intervals.ts";
import { costsIn, type PriceSpec, solvePrices } from "../fitting/free-prices.ts";
import { type Evidence, unstacked } from "../fitting/problem.ts";
import type { Estimated } from "../fitting/solve.ts";
import { Symmetric } from "../fitting/symmetric.ts";
import { predictedScore } from "../fitting/win-chance.ts";
import type { Card } from "../game/card.ts";
import { scoreLessLuck } from "../luck.ts";
import { gamesIn } from "../pairs.ts";
import { nullVectors } from "./null-vectors.ts";

/** A price is settled when its interval is within this share of it. */
export const SETTLED_WITHIN = 0.1;
/**
 * Past this standard error of its log, the steepness is more our assumption than the games' finding. If every game
 * is at even points, small price errors and a steep curve look like large errors and a shallow one.
 */
const VAGUE_STEEPNESS = 0.35;

export interface CardRecord {
  games: number;
  wins: number;
  losses: number;
}

export interface Doubts {
  /** Cards whose prices could be changed, against those of the rest, without changing any prediction. */
  confounded: string[];
  /** Neighbours in price that the games do not put in order. */
  tied: [string, string][];
  neverLost: string[];
  neverWon: string[];
  /** About how many more games like these would settle the other prices, and the card that needs most. */
  more: { games: number; card?: string };
  /** The games hardly show how much more points help, and so how far apart the prices are. */
  isSteepnessVague: boolean;
  /** Pinned cards whose prices, against those of the others pinned, the games plainly deny. */
  denied?: string[];
  /** Side a's score, and what the prices predict for it, if luck cannot explain the gap. */
  seat?: { score: number; predicted: number };
}

/** How many more of each card side a has than side b. */
export function leadsIn({ a, b }: Evidence): Map<Card, number> {
  const leads = new Map<Card, number>();
  for (const [sign, army] of [
    [1, a],
    [-1, b],
  ] as const)
    for (const stack of army) leads.set(unstacked(stack), (leads.get(unstacked(stack)) ?? 0) + sign * stack.count);
  return leads;
}

/** How the armies that had more of a card than their opponents fared. */
export function recordsByCard(cards: readonly Card[], evidence: readonly Evidence[]): CardRecord[] {
  const records = new Map(cards.map((card) => [card, { games: 0, wins: 0, losses: 0 }]));
  for (const outcome of evidence) {
    const { games, score, draws } = outcome;
    const [wins, losses] = [score, 1 - score].map((share) => Math.round(games * (share - draws / 2)));
    for (const [card, more] of leadsIn(outcome)) {
      const record = records.get(card) as CardRecord;
      record.games += games;
      if (more === 0) continue;
      record.wins += more > 0 ? wins : losses;
      record.losses += more > 0 ? losses : wins;
    }
  }
  return [...records.values()];
}

/**
 * The largest group of cards whose ratios the games fix. A change of log prices and steepness that no game notices is a
 * null vector of the design matrix; two cards are in one group if every such vector moves them alike.
 */
function identified({ cards, held = [] }: PriceSpec, evidence: readonly Evidence[], logs: readonly number[]): number[] {
  const slots = new Map(cards.map((card, slot) => [card, slot]));
  const gram = new Symmetric(cards.length + 1);
  for (const { a, b } of evidence) {
    const row = new Float64Array(cards.length + 1);
    for (const [sign, army] of [
      [1, a],
      [-1, b],
    ] as const) {
      const own = army.map((stack) => slots.get(unstacked(stack)) ?? 0);
      const costs = army.map(({ count }, i) => count * Math.exp(logs[own[i]]));
      const total = sum(costs);
      for (const [i, slot] of own.entries()) row[slot] += (sign * costs[i]) / total;
      row[cards.length] += sign * Math.log(total);
    }
    gram.add(row);
  }
  const lines = gram.lines();
  for (const slot of held) lines[slot][slot] += 1;
  const unseen = nullVectors(lines, (eigenvalues) => 1e-11 * Math.max(1, ...eigenvalues));
  const groups = cards.map((_, i) =>
    [...cards.keys()].filter((j) => unseen.every((vector) => Math.abs(vector[i] - vector[j]) < 1e-5)),
  );
  const largest =
    held.length > 0 ? groups[held[0]] : groups.reduce((best, group) => (group.length > best.length ? group : best));
  return largest.length > 1 ? largest : [...held];
}

export function seatEdge(
  evidence: readonly Evidence[],
  costOf: (card: Card) => number,
  { steepness, dispersion }: Pick<Estimated, "steepness" | "dispersion">,
): Doubts["seat"] {
  let [scored, predicted, variance] = [0, 0, 0];
  for (const outcome of evidence) {
    const { games } = outcome;
    const chance = predictedScore(outcome, costOf, steepness);
    scored += games * scoreLessLuck(outcome);
    predicted += games * chance;
    variance += games * chance * (1 - chance) * dispersion;
  }
  const games = gamesIn(evidence);
  return Math.abs(scored - predicted) > 3 * Math.sqrt(variance) + 1
    ? { score: scored / games, predicted: predicted / games }
    : undefined;
}

/** Two pins clash only if their ratio is this many times beyond the interval that the games give it. */
const DENIED_PAST = 1.2;

/** The pins with most clashes are blamed until none is left, so that one wrong pin does not make all look wrong. */
function deniedPins(spec: PriceSpec, evidence: readonly Evidence[]): number[] {
  const { held = [], start } = spec;
  if (held.length < 2) return [];
  const solution = solvePrices({ ...spec, held: [], among: held }, evidence);
  const cov = solution.covariance();
  const offs = start.map((price, slot) => solution.values[slot] - Math.log(price));
  // Any one pair that clashed by luck would raise the alarm.
  const z = probit(1 - 0.025 / ((held.length * (held.length - 1)) / 2));
  const clash = (i: number, j: number): boolean => {
    const error = Math.sqrt(cov[i][i] + cov[j][j] - 2 * cov[i][j]);
    return Math.abs(offs[i] - offs[j]) > Math.max(z * error, Z95 * error + Math.log(DENIED_PAST));
  };
  for (let trusted = held; ; ) {
    const clashes = trusted.map((i) => trusted.filter((j) => clash(i, j)).length);
    const most = Math.max(0, ...clashes);
    if (most === 0) return held.filter((slot) => !trusted.includes(slot));
    const suspects = trusted.filter((_, at) => clashes[at] === most);
    const others = trusted.filter((slot) => !suspects.includes(slot)).map((slot) => offs[slot]);
    // Several other pins can say which of those is the farthest out.
    const gaps = suspects.map((slot) => (others.length > 1 ? Math.abs(offs[slot] - median(others)) : 0));
    const blamed = suspects.filter((_, at) => gaps[at] === Math.max(...gaps));
    trusted = trusted.filter((slot) => !blamed.includes(slot));
  }
}

export function doubtsOf(
  spec: PriceSpec,
  evidence: readonly Evidence[],
  solution: Estimated,
  records: readonly CardRecord[],
): Doubts {
  const { cards, held = [], spread } = spec;
  const logs = solution.values;
  const free = [...cards.keys()].filter((slot) => !held.includes(slot));
  const covariance = solution.covariance();
  const columns = cards.map((_, slot) => free.indexOf(slot));
  const cov = (i: number, j: number): number => covariance[columns[i]]?.[columns[j]] ?? 0;
  const named = (slots: readonly number[]): string[] => slots.map((slot) => cards[slot].name);

  const group = identified(spec, evidence, logs);
  const neverLost = free.filter((slot) => records[slot].wins > 0 && records[slot].losses === 0);
  const neverWon = free.filter((slot) => records[slot].losses > 0 && records[slot].wins === 0);
  const ranked = group
    .filter((slot) => !neverLost.includes(slot) && !neverWon.includes(slot))
    .sort((i, j) => logs[i] - logs[j]);
  const tied = ranked.slice(1).flatMap((j, at): Doubts["tied"] => {
    const i = ranked[at];
    return logs[j] - logs[i] < Z95 * Math.sqrt(cov(i, i) + cov(j, j) - 2 * cov(i, j))
      ? [[cards[i].name, cards[j].name]]
      : [];
  });

  // Each price is taken against the mean of these, so that the doubt about the others does not count.
  const total = sum(ranked.map((slot) => Math.exp(logs[slot])));
  const weights = ranked.map((slot) => (held.length > 0 ? 0 : Math.exp(logs[slot]) / total));
  const withMean = ranked.map((i) => sum(ranked.map((j, at) => weights[at] * cov(i, j))));
  const ofMean = sum(withMean.map((each, at) => weights[at] * each));
  const withSteepness = (slot: number): number => covariance[columns[slot]]?.[free.length] ?? 0;
  const meanWithSteepness = sum(ranked.map((slot, at) => weights[at] * withSteepness(slot)));
  const [settled, ofSteepness] = [Math.log1p(SETTLED_WITHIN), covariance[free.length][free.length]];
  const needs = ranked.map((slot, at) => {
    const plain = Math.max(0, cov(slot, slot) - 2 * withMean[at] + ofMean);
    // That of the steepness times the gap, at the farther end of an interval that is just narrow enough.
    const variance =
      plain + 2 * settled * Math.abs(withSteepness(slot) - meanWithSteepness) + settled ** 2 * ofSteepness;
    // Only the games' share of the precision grows with more of them.
    const fromGames = Math.max(1 / variance - 1 / spread ** 2, 0.1 / variance);
    return (Z95 / settled) ** 2 / fromGames - 1;
  });
  const most = Math.max(0, ...needs);
  const games = Number(Math.ceil(most * gamesIn(evidence)).toPrecision(2));
  const seat = seatEdge(evidence, costsIn(spec, logs), solution);
  const denied = named(deniedPins(spec, evidence));
  return {
    confounded: named(free.filter((slot) => !group.includes(slot))),
    tied,
    neverLost: named(neverLost),
    neverWon: named(neverWon),
    more: games > 0 ? { games, card: cards[ranked[needs.indexOf(most)]].name } : { games },
    isSteepnessVague: Math.sqrt(ofSteepness) > VAGUE_STEEPNESS,
    ...(denied.length > 0 && { denied }),
    ...(seat && { seat }),
  };
}
