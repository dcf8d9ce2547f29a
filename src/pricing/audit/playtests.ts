// Reported games against what the simulator and the points predict for the same warbands.

import { probit, sum } from "simple-statistics";
import { deriveSeed } from "../../dice/rng.ts";
import { halfWidth, wilson, Z95 } from "../../engine/intervals.ts";
import type { Estimate } from "../../engine/result.ts";
import { sideBySide } from "../../engine/side-by-side.ts";
import { winChance } from "../fitting/win-chance.ts";
import { type Card, describeCards } from "../game/card.ts";
import type { Warband } from "../game/warband.ts";
import type { Outcome, Referee } from "../pairs.ts";
import { outcomeOf, type Playtest } from "../records/playtests.ts";
import { scoreInterval } from "./matchups.ts";

/** With fewer games than this, even a wide miss could be one player's form. */
const FEWEST_GAMES = 20;
/** Agreement means little with fewer games than pin an even score to within 10 percentage points. */
export const TELLING_GAMES = Math.ceil((Z95 / (2 * 0.1)) ** 2);
/** Past this many matchups, each is simulated less, so that their total stays the same. */
const FULLY_PLAYED = 200;
/** A card that was in fewer cannot be told from its companions. */
const FEWEST_MATCHUPS = 10;
/** The games that pick each favourite, as a share of those that measure it. */
const TO_PICK = 0.25;

export interface PlaytestMatchup {
  a: string;
  b: string;
  version?: string;
  games: number;
  /** Each is the score of `a`. There is none `byPoints` where the formula does not price a card. */
  reported: Estimate;
  simulated: Estimate;
  byPoints?: number;
}

export interface PlaytestCheck {
  games: number;
  /** Each is the score of the sides that the simulator favours. */
  reported: Estimate;
  simulated: number;
  byPoints?: number;
  verdict: "too few" | "agrees" | "disagrees";
  /** How many matchups disagree by themselves, if any do. Their errors may cancel in the pooled score. */
  misfits?: number;
  /** The card that did most unlike its simulated self, if luck cannot explain that. */
  stray?: { card: string; isBetter: boolean };
  matchups: PlaytestMatchup[];
}

/** The gap between two scores, as a multiple of what their intervals allow. `margin` is the simulated one's. */
function gapOf(reported: Estimate, simulated: number, margin: number): number {
  const reach = simulated < reported.value ? reported.value - reported.low : reported.high - reported.value;
  return Math.abs(simulated - reported.value) / Math.hypot(reach, margin);
}

/** Each matchup with its reverse, since the winner may always be written first. */
function eitherWayRound(matchups: readonly PlaytestMatchup[]): (PlaytestMatchup & { wins: number })[] {
  const joined = new Map<string, PlaytestMatchup & { wins: number }>();
  for (const [i, each] of matchups.entries()) {
    const { a, b, version, games, reported } = each;
    const reverse = joined.get(JSON.stringify([b, a, version]));
    const key = JSON.stringify([a, b, version]);
    if (reverse)
      Object.assign(reverse, { games: reverse.games + games, wins: reverse.wins + games * (1 - reported.value) });
    else joined.set(joined.has(key) ? String(i) : key, { ...each, wins: games * reported.value });
  }
  return [...joined.values()];
}

/** Luck makes a misfit in at most one report in a hundred (Bonferroni). */
function misfitsAmong(matchups: readonly PlaytestMatchup[]): number {
  const tested = eitherWayRound(matchups).filter(({ games }) => games >= FEWEST_GAMES);
  return tested.filter(({ games, wins, simulated }) => {
    const z = probit(1 - 0.005 / tested.length);
    return gapOf(wilson(wins, games, z), simulated.value, (halfWidth(simulated) * z) / Z95) > 1;
  }).length;
}

interface Suspect {
  card: string;
  /** In standard errors; above 0 if it did better at the table. */
  z: number;
}

/** A score test of each card's lead in numbers against the misses. Luck finds one in at most one report in a hundred. */
function suspectAmong(reported: readonly Outcome[], simulated: readonly Outcome[]): Suspect | undefined {
  const tests = new Map<string, { miss: number; variance: number; matchups: number }>();
  for (const [i, { a, b, games, score }] of reported.entries()) {
    const chance = scoreInterval(simulated[i]);
    const middle = (chance.low + chance.high) / 2;
    const variance = games * middle * (1 - middle) * (1 + games / simulated[i].games);
    for (const card of new Set([...a, ...b].map(({ name }) => name))) {
      const [inA, inB] = [a, b].map((army) => sum(army.map(({ name, count }) => (name === card ? count : 0))));
      const test = tests.get(card) ?? { miss: 0, variance: 0, matchups: 0 };
      test.miss += (inA - inB) * games * (score - simulated[i].score);
      test.variance += (inA - inB) ** 2 * variance;
      test.matchups += +(inA !== inB);
      tests.set(card, test);
    }
  }
  const [worst] = [...tests]
    .flatMap(([card, { miss, variance, matchups }]) =>
      matchups > 0 ? { card, matchups, z: miss / Math.sqrt(variance) } : [],
    )
    .sort((one, other) => Math.abs(other.z) - Math.abs(one.z));
  return worst?.matchups >= FEWEST_MATCHUPS && Math.abs(worst.z) > probit(1 - 0.005 / tests.size) ? worst : undefined;
}

/** Which warband is written first is chance, so scores are pooled from the side that the simulator favours. */
function judgePlaytests(
  matchups: PlaytestMatchup[],
  isAFavoured: readonly boolean[],
  suspect: Suspect | undefined,
): PlaytestCheck {
  const games = sum(matchups.map((matchup) => matchup.games));
  const pooled = (scoreOf: (matchup: PlaytestMatchup) => number): number =>
    sum(matchups.map((each, i) => each.games * (isAFavoured[i] ? scoreOf(each) : 1 - scoreOf(each)))) / games;
  const reported = scoreInterval({ score: pooled((each) => each.reported.value), games });
  const simulated = pooled((each) => each.simulated.value);
  const byPoints = pooled((each) => each.byPoints ?? Number.NaN);
  const margin = Math.hypot(...matchups.map((each) => each.games * halfWidth(each.simulated))) / games;
  const misfits = misfitsAmong(matchups);
  const gap = gapOf(reported, simulated, margin);
  // Where all favourites miss alike, as at a table with more luck, no one card is the cause.
  const isStray = suspect && games >= FEWEST_GAMES && Math.abs(suspect.z) > Z95 * gap;
  const isOff = misfits > 0 || isStray || (games >= FEWEST_GAMES && gap > 1);
  const verdict = isOff ? "disagrees" : games < TELLING_GAMES ? "too few" : "agrees";
  return {
    games,
    reported,
    simulated,
    ...(byPoints >= 0 && { byPoints }),
    verdict,
    ...(misfits > 0 && { misfits }),
    ...(isStray && { stray: { card: suspect.card, isBetter: suspect.z > 0 } }),
    matchups,
  };
}

/** `costOf` gives Infinity for a card that has no price. */
export async function comparePlaytests(
  playtests: readonly Playtest[],
  costOf: (card: Card) => number,
  { games, seed, steepness }: { games: number; seed: number; steepness: number },
  referee: Referee,
): Promise<PlaytestCheck> {
  const reported = playtests.map(outcomeOf);
  const each = Math.ceil(games * Math.min(1, FULLY_PLAYED / playtests.length));
  // A favourite that was picked on the dice that measure it would seem stronger than it is.
  const [simulated, picking] = await sideBySide([
    referee(reported, each, deriveSeed(seed, "playtests")),
    referee(reported, Math.ceil(TO_PICK * each), deriveSeed(seed, "playtests' favourites")),
  ]);
  const nameOf = ({ name, cards }: Warband): string => name ?? describeCards(cards);
  return judgePlaytests(
    playtests.map(({ a, b, version }, i) => {
      const [totalA, totalB] = [reported[i].a, reported[i].b].map((cards) => sum(cards.map(costOf)));
      return {
        a: nameOf(a),
        b: nameOf(b),
        ...(version && { version }),
        games: reported[i].games,
        reported: scoreInterval(reported[i]),
        simulated: scoreInterval(simulated[i]),
        ...(Number.isFinite(totalA + totalB) && { byPoints: winChance(totalA, totalB, steepness) }),
      };
    }),
    picking.map(({ score }) => score >= 0.5),
    suspectAmong(reported, simulated),
  );
}
