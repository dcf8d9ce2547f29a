// Rough answers first: short runs of growing length, and then the scenario's own run, untouched.

import { trialsForPrecision } from "../../engine/blocks.ts";
import { isModel } from "../../engine/kind.ts";
import type { Result } from "../../engine/result.ts";
import type { Scenario } from "../../engine/scenario.ts";

const FIRST_TRIALS = 32;
/** A first draft that takes less than this is too rough to show: the second is nearly there. */
const PROBE_MS = 25;
const MOST_GROWTH = 64;
const LEAST_GROWTH = 4;
/** The second draft should be on the screen about this long after the first. */
const DRAFT_MS = 50;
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

/**
 * Results from ever more trials. How many depends on the clock, which the final answer never does.
 * They end at any fault: what cannot be simulated may yet be solved, so only the real run may refuse.
 */
export async function* draftsOf<S extends Scenario>(
  scenario: S,
  answer: (draft: S) => Promise<Result>,
): AsyncGenerator<Result> {
  if (scenario.solve || !isWorthDrafting(scenario)) return;
  const { settings } = scenario;
  const finalTrials = settings.trials ?? trialsForPrecision(settings.precision);
  for (let trials = FIRST_TRIALS; trials * LEAST_GROWTH <= finalTrials; ) {
    const started = performance.now();
    const draft = await answer({
      ...scenario,
      expect: [],
      settings: { ...settings, method: "simulate", trials },
    }).catch(() => undefined);
    if (!draft) return;
    const took = performance.now() - started;
    if (trials > FIRST_TRIALS || took > PROBE_MS) yield draft;
    trials *= Math.round(Math.min(MOST_GROWTH, Math.max(LEAST_GROWTH, DRAFT_MS / took)));
  }
}
