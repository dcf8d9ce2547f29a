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
