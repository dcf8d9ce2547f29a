// Where a fight stands among the verdicts, and how surely.

import { logit } from "simple-statistics";
import type { Estimate } from "../../../engine/result.ts";
import { VERDICT_EDGES, VERDICTS, type Verdict, verdictOf, wipeIn } from "../verdict.ts";

/** What a verdict is read from. */
export interface Danger {
  death: Estimate;
  /** With escapes, where a hero can make one. */
  wipe: Estimate;
  trials: number;
}

export const risksIn = (metrics: Record<string, Estimate>): Pick<Danger, "death" | "wipe"> => ({
  death: metrics.death,
  wipe: metrics[wipeIn(metrics)],
});

/** A verdict's place, from 0 for safe. */
export const severity = (verdict: string): number => VERDICTS.indexOf(verdict as Verdict);

export const HOPELESS = severity("hopeless");

export const severityOf = ({ death, wipe }: Danger): number => severity(verdictOf(death.value, wipe.value));

/** Whether the verdict is the same at both ends of the intervals, when they are made `widening` times as wide. */
export function isPlain({ death, wipe }: Pick<Danger, "death" | "wipe">, widening = 1): boolean {
  const reach = (estimate: Estimate, end: "low" | "high"): number =>
    estimate.value + widening * (estimate[end] - estimate.value);
  return verdictOf(reach(death, "low"), reach(wipe, "low")) === verdictOf(reach(death, "high"), reach(wipe, "high"));
}

/** For each verdict from risky up, how far the fight is past its edge, in log-odds. It is negative if the fight is milder. */
export function marginsOf({ death, wipe, trials }: Danger): number[] {
  // The empirical logit, which stays finite when no trial saw the event or all did.
  const past = ({ value }: Estimate, edge: number): number =>
    logit((value * trials + 0.5) / (trials + 1)) - logit(edge);
  const { risky, perilous, lethal, dire, hopeless } = VERDICT_EDGES;
  const byDeath = [risky, perilous, lethal].map((edge) => Math.max(past(death, edge), past(wipe, dire)));
  return [...byDeath, past(wipe, dire), past(wipe, hopeless)];
}
