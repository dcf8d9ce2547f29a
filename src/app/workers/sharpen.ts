// Rough answers first: short runs of growing length, and then the scenario's own run, untouched.

import { trialsForPrecision } from "../../engine/blocks.ts";
import { isModel } from "../../engine/kind.ts";
import type { Result } from "../../engine/result.ts";
import type { Scenario } from "../../engine/scenario.ts";

/** So few that even a battle of large warbands plays them at once. */
const FIRST_TRIALS = 8;
/** The first draft to be shown is the best that fits in this time. */
const FIRST_MS = 30;
const MOST_GROWTH = 64;
const LEAST_GROWTH = 4;
/** The next draft should follow about this long after, unless it would be too little better. */
const DRAFT_MS = 50;
/** An exact answer with so few states comes as fast as a draft would. */
const INSTANT_STATES = 20_000;
/** Analyses whose `trials` buys only precision. A short fit or audit would be a different question. */
const DRAFTED_ANALYSES = ["lethality"];
/** Those may solve at once what their drafts play, so a slow draft of this many trials is their last. */
const FAIR_TRIALS = 300;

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
  const due = performance.now() + FIRST_MS;
  for (let trials = FIRST_TRIALS; trials * LEAST_GROWTH <= finalTrials; ) {
    const started = performance.now();
    const draft = await answer({
      ...scenario,
      expect: [],
      settings: { ...settings, method: "simulate", trials },
    }).catch(() => undefined);
    if (!draft) return;
    const took = performance.now() - started;
    const left = due - performance.now();
    const isRoomForBetter = LEAST_GROWTH * took < left;
    const isLast = !isModel(scenario.kind) && trials >= FAIR_TRIALS && took > DRAFT_MS;
    const growth = (isRoomForBetter ? left : DRAFT_MS) / took;
    trials *= Math.floor(Math.min(MOST_GROWTH, Math.max(LEAST_GROWTH, growth)));
    // The real run may take far longer than a draft, as when it is solved, so the last draft is always shown.
    if (!isRoomForBetter || trials * LEAST_GROWTH > finalTrials) yield draft;
    if (isLast) return;
  }
}
