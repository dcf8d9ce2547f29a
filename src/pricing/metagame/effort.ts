import type { Resampling } from "./equilibrium.ts";

/** How much a metagame plays. Every figure is a count, so that the answer never depends on the machine. */
export interface Effort {
  cards: number;
  /** Battles between random lists. */
  opening: number;
  rounds: number;
  /** Steps of each hill-climb. */
  climb: number;
  /** The meetings that the predictor learns from. */
  memory: number;
  /** In a round, for each new list and for each list of the field. */
  candidateGames: number;
  fieldGames: number;
  /** The last rounds, in which each list of the field plays `finalGames`. */
  finalRounds: number;
  finalGames: number;
  /** The lists of the last table, and the fewest games that each two of them play. */
  finalists: number;
  pairGames: number;
  resampling: Resampling;
  /** For each list in the running to be a card's best. */
  raceGames: number;
  /** On fresh dice, for each card's best list. */
  confirmGames: number;
  /** Of a rebalance: the changes of prices that get a round each, and those after them that get `closeRounds`. */
  roughSteps: number;
  closeSteps: number;
  closeRounds: number;
}

const FULL = {
  rounds: 10,
  climb: 120,
  candidateGames: 64,
  fieldGames: 96,
  finalRounds: 3,
  finalGames: 480,
  pairGames: 40,
  resampling: { resamples: 200, iterations: 500 },
  raceGames: 240,
  confirmGames: 1200,
  roughSteps: 21,
  closeRounds: 2,
};

const QUICK: typeof FULL = {
  rounds: 3,
  climb: 40,
  candidateGames: 16,
  fieldGames: 24,
  finalRounds: 1,
  finalGames: 80,
  pairGames: 16,
  resampling: { resamples: 40, iterations: 200 },
  raceGames: 32,
  confirmGames: 200,
  roughSteps: 8,
  closeRounds: 1,
};

const MOST_FINALISTS = 80;

/** `trials` are the games that confirm each card's score. */
export function effortOf(cards: number, quick: boolean, trials?: number): Effort {
  const effort = quick ? QUICK : FULL;
  return {
    ...effort,
    cards,
    opening: cards * (quick ? 100 : 500),
    memory: 700 * Math.max(cards, 10),
    finalists: Math.min(MOST_FINALISTS, quick ? Math.max(10, Math.ceil(cards / 2)) : Math.max(24, 2 * cards + 6)),
    // The rounds of a small roster are short.
    closeSteps: quick ? 2 : Math.min(14, Math.max(5, Math.round(150 / cards))),
    confirmGames: trials ?? effort.confirmGames,
  };
}

/** About how many battles a round plays. */
export function battlesInRound({ cards, finalists, candidateGames }: Effort, fieldGames: number): number {
  return (3 * cards + 15) * candidateGames + 0.8 * finalists * fieldGames;
}

/** About how many battles each part of a metagame plays. */
export function battlesToSolve(effort: Effort): Record<"search" | "settle" | "confirm", number> {
  const { cards, finalists, finalGames } = effort;
  return {
    search: effort.opening + effort.rounds * battlesInRound(effort, effort.fieldGames),
    settle: (effort.finalRounds + 1) * battlesInRound(effort, finalGames) + (finalists ** 2 / 4) * effort.pairGames,
    confirm:
      2 * battlesInRound(effort, 0) +
      (4 * cards + 2 * finalists) * effort.raceGames +
      1.4 * cards * effort.confirmGames,
  };
}

export function battlesToRebalance(effort: Effort): number {
  const { roughSteps, closeSteps, closeRounds, fieldGames, finalGames } = effort;
  return (
    roughSteps * battlesInRound(effort, fieldGames) + closeSteps * closeRounds * battlesInRound(effort, finalGames / 2)
  );
}
