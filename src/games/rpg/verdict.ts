// The game's tiers describe stats, not danger. The verdict is oddsmith's own word for the danger.

import type { Estimate } from "../../engine/result.ts";

/** From the mildest to the worst. */
export const VERDICTS = ["safe", "risky", "perilous", "lethal", "dire", "hopeless"] as const;
export type Verdict = (typeof VERDICTS)[number];

export const VERDICT_RULE =
  "The verdict is ours, not the game's. By the chance of a wipe: hopeless from 50%, dire from 10%. Otherwise, by the chance that anyone dies: safe under 1%, risky under 10%, perilous under 33%, else lethal.";

/** `death` is the chance that any hero dies, `wipe` that all do. */
export function verdictOf(death: number, wipe: number): Verdict {
  if (wipe >= 0.5) return "hopeless";
  if (wipe >= 0.1) return "dire";
  if (death < 0.01) return "safe";
  if (death < 0.1) return "risky";
  return death < 0.33 ? "perilous" : "lethal";
}

/** The `labels` of a row with these metrics. */
export function verdictLabel({ death, wipe }: Record<"death" | "wipe", Estimate>): { verdict: Verdict } {
  return { verdict: verdictOf(death.value, wipe.value) };
}
