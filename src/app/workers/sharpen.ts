// Rough answers first: short runs of growing length, and then the scenario's own run, untouched.

import { trialsForPrecision } from "../../engine/blocks.ts";
import { isModel } from "../../engine/kind.ts";
import type { Scenario } from "../../engine/scenario.ts";

const FIRST_TRIALS = 256;
const MOST_GROWTH = 64;
const LEAST_GROWTH = 4;
/** The second draft should be on the screen about this long after the first. */
const DRAFT_MS = 80;
/** An exact answer with so few states comes as fast as a draft would. */
const INSTANT_STATES = 20_000;
/** Analyses whose `trials` buys only precision. A short fit or audit would be a different question. */
const DRAFTED_ANALYSES = ["lethality"];

function isWorthDrafting({ kind, points, settings }: Scenario): boolean {
  if (!isModel(kind)) return DRAFTED_ANALYSES.includes(kind.kind);
  if (!kind.prepare) return false;
  if (!kind.exact || settings.method === "simulate") return true;
  return points.some(({ params }) => (kind.states?.(params) ?? 1) > INSTANT_STATES);
}

/** The scenario with ever more trials. How many depends on the clock, which the final answer never does. */
export function* draftsOf<S extends Scenario>(scenario: S): Generator<S> {
  if (scenario.solve || !isWorthDrafting(scenario)) return;
  const { settings } = scenario;
  const finalTrials = settings.trials ?? trialsForPrecision(settings.precision);
  for (let trials = FIRST_TRIALS; trials * LEAST_GROWTH <= finalTrials; ) {
    const started = performance.now();
    yield { ...scenario, expect: [], settings: { ...settings, method: "simulate", trials } };
    const growth = DRAFT_MS / (performance.now() - started);
    trials *= Math.round(Math.min(MOST_GROWTH, Math.max(LEAST_GROWTH, growth)));
  }
}
