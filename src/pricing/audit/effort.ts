import { sum } from "simple-statistics";
import type { Game } from "../game/game.ts";
import { battlesToMeasure } from "../imbalance.ts";
import { fewerForLuck } from "../luck.ts";
import { forCards, type PricingGames } from "../pairs.ts";
import { battlesIn } from "../stages.ts";
import { battlesToSearch } from "./exploits.ts";
import type { AuditParams } from "./schema.ts";

/** How much an audit plays. Every figure is a count, so that the answer never depends on the machine. */
export interface Effort {
  /** For the imbalance. */
  yardstick: { pairs: number; games: number; glance?: number };
  /** The pairs are for so many cards. */
  fairPrices: PricingGames & { cards: number };
  /** For each step of each stat. */
  statStep: PricingGames;
  firstPlayer: { pairs: number; games: number };
  matchupGames: number;
  playtestGames: number;
  /** Battles for the min-maxer. */
  search: number;
}

const FULL: Effort = {
  yardstick: { pairs: 250, games: 200, glance: 20 },
  fairPrices: { cards: 80, pairs: 7700, games: 2 },
  statStep: { pairs: 145, games: 6 },
  firstPlayer: { pairs: 1200, games: 4 },
  matchupGames: 200,
  playtestGames: 1000,
  search: 28_000,
};

const QUICK: Effort = {
  yardstick: { pairs: 60, games: 100 },
  fairPrices: { cards: 30, pairs: 600, games: 5 },
  statStep: { pairs: 20, games: 20 },
  firstPlayer: { pairs: 40, games: 40 },
  matchupGames: 25,
  playtestGames: 200,
  search: 3000,
};

/** `trials` are the games of each of the imbalance's pairs, all of which then play them. */
export function effortOf(
  game: Game,
  params: Pick<AuditParams, "quick" | "roster" | "search">,
  trials?: number,
): Effort {
  const { yardstick, fairPrices, statStep, search, ...rest } = params.quick ? QUICK : FULL;
  return {
    ...rest,
    yardstick: trials ? { pairs: yardstick.pairs, games: trials } : yardstick,
    fairPrices: forCards(fewerForLuck(fairPrices, game, params), params),
    statStep: fewerForLuck(statStep, game, params),
    search: params.search ?? search,
  };
}

/** A retest's share of the pairs. It reports the typical move of a price, which needs fewer than the prices do. */
const RETEST_SHARE = { imbalance: 1 / 3, fairPrices: 0.85 };
/** A retest that must be cut short spends this share of its battles on the imbalance, on at least so many pairs. */
const SHORT_RETEST = { imbalance: 0.2, pairs: 10 };

/** A small roster gets as many games as a full sample, and so tighter prices. */
export function fairPriceGames({ fairPrices }: Effort, cards: number, share = 1): PricingGames {
  const { cards: usual, pairs, asTellingAs, ...rest } = fairPrices;
  const grown = (count: number): number => (share * Math.max(usual, cards) * count) / usual;
  return { ...rest, pairs: grown(pairs), asTellingAs: asTellingAs && grown(asTellingAs) };
}

export interface RetestEffort extends Pick<Effort, "yardstick"> {
  fairPrices: PricingGames;
}

/**
 * A retest of at most `most` battles. The imbalance gives up pairs, because fewer games to a pair would raise it.
 * The fair prices give up games, because which pairs meet matters more than their dice.
 */
export function retestEffort(effort: Effort, cards: number, most = Infinity): RetestEffort {
  const { pairs, games, glance } = effort.yardstick;
  const whole = {
    yardstick: { pairs: Math.ceil(pairs * RETEST_SHARE.imbalance), games, glance },
    fairPrices: fairPriceGames(effort, cards, RETEST_SHARE.fairPrices),
  };
  if (most === Infinity) return whole;
  // A limit holds only if the number of pairs is fixed.
  const { asTellingAs, ...fairPrices } = whole.fairPrices;
  fairPrices.pairs = Math.floor(asTellingAs ?? fairPrices.pairs);
  if (battlesToRetest({ ...whole, fairPrices }) <= most) return { ...whole, fairPrices };
  const within = (wanted: number, room: number): number => Math.max(1, Math.min(wanted, Math.floor(room)));
  const share = SHORT_RETEST.imbalance * most;
  const gamesEach = within(games, share / SHORT_RETEST.pairs);
  const yardstick = { pairs: within(whole.yardstick.pairs, share / gamesEach), games: gamesEach, glance: undefined };
  const rest = most - battlesIn(yardstick);
  const fairPairs = within(fairPrices.pairs, rest);
  return {
    yardstick,
    fairPrices: { ...fairPrices, pairs: fairPairs, games: within(fairPrices.games, rest / fairPairs) },
  };
}

export function battlesToRetest({ yardstick, fairPrices }: RetestEffort): number {
  return battlesToMeasure(yardstick) + battlesIn(fairPrices);
}

type Counts = Record<"priced" | "versions" | "steps" | "matched" | "playtests", number> & {
  retests: readonly RetestEffort[];
};

/** The stages of an audit, with about how many battles each plays. */
export function auditStages(effort: Effort, { priced, versions, steps, retests, matched, playtests }: Counts) {
  const [fairPrices, yardstick] = [battlesIn(fairPriceGames(effort, priced)), battlesToMeasure(effort.yardstick)];
  return {
    Auditing:
      fairPrices +
      versions * (yardstick + battlesToSearch(effort.search)) +
      battlesIn(effort.firstPlayer) +
      steps * battlesIn(effort.statStep) +
      sum(retests.map(battlesToRetest)),
    "Playing matchups": ((matched * (matched - 1)) / 2) * effort.matchupGames + playtests * effort.playtestGames,
  } satisfies Record<string, number>;
}
