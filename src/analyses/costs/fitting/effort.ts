// How many battles each part of a fit plays. These are counts, never a clock, so that a seed always gives the same formula.

import type { Settings } from "../../../engine/settings.ts";

interface Games {
  pairs: number;
  /** For each pair. */
  games: number;
}

export interface Effort {
  training: Games;
  /** For each formula that is measured. */
  yardstick: Games;
  fairPrices: Games & { cards: number };
}

const QUICK: Effort = {
  training: { pairs: 1600, games: 6 },
  yardstick: { pairs: 100, games: 60 },
  fairPrices: { cards: 30, pairs: 400, games: 8 },
};

const FULL: Effort = {
  training: { pairs: 12_000, games: 16 },
  yardstick: { pairs: 400, games: 400 },
  fairPrices: { cards: 100, pairs: 3000, games: 16 },
};

/** `trials`, which are the battles behind each row, shared between pairs and their games. */
function yardstickOf(trials: number): Games {
  const games = Math.min(FULL.yardstick.games, Math.ceil(Math.sqrt(trials)));
  return { pairs: Math.max(2, Math.ceil(trials / games)), games };
}

export function effortOf({ quick, pairs }: { quick: boolean; pairs?: number }, { trials }: Settings): Effort {
  const { training, yardstick, fairPrices } = quick ? QUICK : FULL;
  return {
    training: { ...training, pairs: pairs ?? training.pairs },
    yardstick: trials ? yardstickOf(trials) : yardstick,
    fairPrices,
  };
}
