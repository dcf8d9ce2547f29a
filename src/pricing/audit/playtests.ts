// Reported games against what the simulator and the points predict for the same warbands.

import { probit, sum } from "simple-statistics";
import { deriveSeed } from "../../dice/rng.ts";
import { halfWidth, wilson, Z95 } from "../../engine/intervals.ts";
import type { Estimate } from "../../engine/result.ts";
import { winChance } from "../fitting/win-chance.ts";
import { type Card, describeCards } from "../game/card.ts";
import type { Warband } from "../game/warband.ts";
import type { Referee } from "../pairs.ts";
import { outcomeOf, type Playtest } from "../records/playtests.ts";
import { scoreInterval } from "./matchups.ts";

/** With fewer games than this, even a wide miss could be one player's form. */
const FEWEST_GAMES = 20;
/** Agreement means little with fewer games than pin an even score to within 10 percentage points. */
export const TELLING_GAMES = Math.ceil((Z95 / (2 * 0.1)) ** 2);
/** Past this many matchups, each is simulated less, so that their total stays the same. */
const FULLY_PLAYED = 200;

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
  matchups: PlaytestMatchup[];
}

/** The gap between two scores, as a multiple of what their intervals allow. `margin` is the simulated one's. */
function gapOf(reported: Estimate, simulated: number, margin: number): number {
  const reach = simulated < reported.value ? reported.value - reported.low : reported.high - reported.value;
  return Math.abs(simulated - reported.value) / Math.hypot(reach, margin);
}

/** Luck makes a misfit in at most one report in a hundred (Bonferroni). */
function misfitsAmong(matchups: readonly PlaytestMatchup[]): number {
  const tested = matchups.filter(({ games }) => games >= FEWEST_GAMES);
  return tested.filter(({ games, reported, simulated }) => {
    const z = probit(1 - 0.005 / tested.length);
    return gapOf(wilson(reported.value * games, games, z), simulated.value, (halfWidth(simulated) * z) / Z95) > 1;
  }).length;
}

/** Which warband is written first is chance, so scores are pooled from the side that the simulator favours. */
export function judgePlaytests(matchups: PlaytestMatchup[]): PlaytestCheck {
  const games = sum(matchups.map((matchup) => matchup.games));
  const pooled = (scoreOf: (matchup: PlaytestMatchup) => number): number =>
    sum(matchups.map((each) => each.games * (each.simulated.value >= 0.5 ? scoreOf(each) : 1 - scoreOf(each)))) / games;
  const reported = scoreInterval({ score: pooled((each) => each.reported.value), games });
  const simulated = pooled((each) => each.simulated.value);
  const byPoints = pooled((each) => each.byPoints ?? Number.NaN);
  const margin = Math.hypot(...matchups.map((each) => each.games * halfWidth(each.simulated))) / games;
  const misfits = misfitsAmong(matchups);
  const isOff = misfits > 0 || (games >= FEWEST_GAMES && gapOf(reported, simulated, margin) > 1);
  const verdict = isOff ? "disagrees" : games < TELLING_GAMES ? "too few" : "agrees";
  return {
    games,
    reported,
    simulated,
    ...(byPoints >= 0 && { byPoints }),
    verdict,
    ...(misfits > 0 && { misfits }),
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
  const simulated = await referee(reported, each, deriveSeed(seed, "playtests"));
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
  );
}
