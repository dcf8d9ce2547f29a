// The mean of a figure that takes many games a pair, from a glance at every pair and a full look at a few. The full
// looks measure how far a glance is wrong on average, so the mean has no bias, whatever the game. This is two-phase
// sampling (Neyman 1938), with the correction of multilevel Monte Carlo (Giles 2008).

import { gammaln, mean } from "simple-statistics";
import { gamesIn, type Outcome, type Referee, resultsOf, type Tally, tallyOf, together } from "./pairs.ts";

/** A glance errs most where a pair is close, so more of those are followed up: one in `every`. */
const GROUPS = [
  { gapUpTo: 0.21, every: 13 },
  { gapUpTo: 0.5, every: 50 },
];

export interface Look {
  /** Its place in `GROUPS`. */
  group: number;
  glance: Outcome;
  /** All its games, those of the glance among them, if it was followed up. */
  full?: Outcome;
}

/** A figure of a pair's score over all its games. `spread` is how far the score that it is given may be from that one. */
export type Figure = (score: number, spread: number) => number;

const groupOf = ({ score }: Outcome): number => GROUPS.findIndex(({ gapUpTo }) => Math.abs(score - 0.5) <= gapUpTo);

const NO_GAMES = tallyOf(0, 0, 0);

const partsOf = (outcome: Outcome): Tally[] => outcome.parts ?? [outcome];

function joined(first: Outcome, rest: Outcome): Outcome {
  const parts = partsOf(first).map((part, s): Tally => {
    const both = [part, partsOf(rest)[s]];
    return { ...together(both), swapped: together(both.map(({ swapped = NO_GAMES }) => swapped)) };
  });
  return first.parts ? { ...first, ...together(parts), parts } : { ...first, ...parts[0] };
}

/** A pair's games under each setting, in each seat. Only those of one such kind are alike. */
export function kindsOf(outcome: Outcome): Tally[] {
  return partsOf(outcome).flatMap(({ swapped = NO_GAMES, ...part }) => {
    const [all, second] = [resultsOf(part), resultsOf(swapped)];
    return [tallyOf(part.games - swapped.games, all.wins - second.wins, all.draws - second.draws), swapped];
  });
}

/** The looks as they are under one setting of a mix. */
export function looksUnder(looks: readonly Look[], setting: number): Look[] {
  const partOf = ({ a, b, parts = [] }: Outcome): Outcome => ({ a, b, ...parts[setting] });
  return looks.map(({ group, glance, full }) => ({ group, glance: partOf(glance), full: full && partOf(full) }));
}

/** Plays some of the pairs on, to `games` in all. */
export async function followUp(
  glances: readonly Outcome[],
  games: number,
  seed: number,
  referee: Referee,
): Promise<Look[]> {
  const looks = glances.map((glance): Look => ({ group: groupOf(glance), glance }));
  const seen = GROUPS.map(() => 0);
  const chosen = looks.filter(({ group }) => seen[group]++ % GROUPS[group].every === 0);
  const rest = await referee(
    chosen.map(({ glance }) => glance),
    games - glances[0].games,
    seed,
  );
  for (const [i, look] of chosen.entries()) look.full = joined(look.glance, rest[i]);
  return looks;
}

const logChoose = (n: number, k: number): number => gammaln(n + 1) - gammaln(k + 1) - gammaln(n - k + 1);

/** The chance of each sum of half points, when `taken` of some games are chosen: a hypergeometric sum. */
function halfPointChances(all: Tally, taken: number): number[] {
  const { wins, losses, draws } = resultsOf(all);
  const chances = Array<number>(2 * taken + 1).fill(0);
  for (let drawn = 0; drawn <= Math.min(draws, taken); drawn++) {
    for (let won = Math.max(0, taken - drawn - losses); won <= Math.min(wins, taken - drawn); won++) {
      const ways = logChoose(wins, won) + logChoose(draws, drawn) + logChoose(losses, taken - drawn - won);
      chances[2 * won + drawn] += Math.exp(ways - logChoose(all.games, taken));
    }
  }
  return chances;
}

function convolved(a: readonly number[], b: readonly number[]): number[] {
  const sums = Array<number>(a.length + b.length - 1).fill(0);
  for (const [i, one] of a.entries()) for (const [j, other] of b.entries()) sums[i + j] += one * other;
  return sums;
}

/** The mean of `of` over the scores of every glance that could be taken from a pair's games, as many of each kind. */
export function meanOverGlances(full: Outcome, glance: Outcome, of: (score: number) => number): number {
  const [all, taken] = [full, glance].map(kindsOf);
  const chances = all.map((part, s) => halfPointChances(part, taken[s].games)).reduce(convolved);
  return chances.reduce((total, chance, halves) => total + chance * of(halves / 2 / glance.games), 0);
}

/** A value for each pair, whose mean estimates the figure's over `games` games, and whose scatter gives its interval. */
export function valuesOf(looks: readonly Look[], games: number, figure: Figure): number[] {
  const taken = gamesIn(looks.map(({ glance }) => glance)) / looks.length;
  const atGlance = (score: number): number => figure(score, Math.sqrt(0.25 / taken - 0.25 / games));
  const errors = looks.map(
    ({ glance, full }) => full && figure(full.score, 0) - meanOverGlances(full, glance, atGlance),
  );
  const groups = GROUPS.map((_, group) => {
    const own = errors.filter((_, i) => looks[i].group === group);
    const known = own.filter((error) => error !== undefined);
    return { usual: known.length > 0 ? mean(known) : 0, weight: own.length / known.length };
  });
  return looks.map(({ group, glance }, i) => {
    const { usual, weight } = groups[group];
    const error = errors[i];
    return atGlance(glance.score) + usual + (error === undefined ? 0 : weight * (error - usual));
  });
}
