import type { Metric } from "../../engine/result.ts";

export const FIGHT_METRICS = {
  death: { label: "A hero dies", type: "probability" },
  deaths: { label: "Deaths", type: "mean" },
  wipe: { label: "Wipe", type: "probability" },
  win: { label: "Win", type: "probability" },
  rounds: { label: "Rounds", type: "mean" },
  exchanges: { label: "Exchanges", type: "mean" },
  deathSaves: { label: "Death saves", type: "mean" },
  injuries: { label: "Injuries", type: "mean" },
} as const satisfies Record<string, Metric>;

export type FightMetric = keyof typeof FIGHT_METRICS;

/** Those of a day or a dungeon. */
export const HP_LEFT = { label: "Party's HP left", type: "mean", unit: "HP" } as const;
export const DAY_ENDINGS = {
  routs: { label: "Routs", type: "mean" },
  retreat: { label: "The party retreats", type: "probability" },
} as const;

/** What the names of a day's metrics for each fight start with: `deathBy:2`. */
export const DEATH_BY = "deathBy:";
/** What the names of a campaign's metrics for each session start with: `alive:5`. */
export const ALIVE_AFTER = "alive:";
