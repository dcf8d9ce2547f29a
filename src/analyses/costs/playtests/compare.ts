// Reported games against what the simulator and the points predict for the same warbands.

import { sum } from "simple-statistics";
import { deriveSeed } from "../../../dice/rng.ts";
import { halfWidth, Z95 } from "../../../engine/intervals.ts";
import type { Estimate } from "../../../engine/result.ts";
import type { Card } from "../../../games/skirmish/card.ts";
import type { Warband } from "../../../games/skirmish/warband.ts";
import { scoreInterval } from "../audit/matchups.ts";
import { describeCards } from "../audit/miniatures.ts";
import { winChance } from "../fitting/win-chance.ts";
import type { Referee } from "../pairs.ts";
import { outcomeOf, type Playtest } from "./schema.ts";

/** With fewer games than this, even a wide miss could be one player's form. */
export const FEWEST_GAMES = 20;
/** Agreement means little until the reported score is known to within this. */
const TELLING_WIDTH = 0.1;
/** The games that bring an even score's interval within that width. */
export const TELLING_GAMES = Math.ceil((Z95 / (2 * TELLING_WIDTH)) ** 2);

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
  matchups: PlaytestMatchup[];
}

function verdictOf(games: number, reported: Estimate, simulated: number): PlaytestCheck["verdict"] {
  if (games < FEWEST_GAMES) return "too few";
  if (simulated < reported.low || simulated > reported.high) return "disagrees";
  return halfWidth(reported) > TELLING_WIDTH ? "too few" : "agrees";
}

/** Which warband is written first is chance, so scores are pooled from the side that the simulator favours. */
export function judgePlaytests(matchups: PlaytestMatchup[]): PlaytestCheck {
  const games = sum(matchups.map((matchup) => matchup.games));
  const pooled = (scoreOf: (matchup: PlaytestMatchup) => number): number =>
    sum(matchups.map((each) => each.games * (each.simulated.value >= 0.5 ? scoreOf(each) : 1 - scoreOf(each)))) / games;
  const reported = scoreInterval({ score: pooled((each) => each.reported.value), games });
  const simulated = pooled((each) => each.simulated.value);
  const byPoints = pooled((each) => each.byPoints ?? Number.NaN);
  const verdict = verdictOf(games, reported, simulated);
  return { games, reported, simulated, ...(byPoints >= 0 && { byPoints }), verdict, matchups };
}

/** `costOf` gives Infinity for a card that has no price. */
export async function comparePlaytests(
  playtests: readonly Playtest[],
  costOf: (card: Card) => number,
  { games, seed, steepness }: { games: number; seed: number; steepness: number },
  referee: Referee,
): Promise<PlaytestCheck> {
  const reported = playtests.map(outcomeOf);
  const simulated = await referee(reported, games, deriveSeed(seed, "playtests"));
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
