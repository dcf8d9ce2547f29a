// Judges a scenario's `expect`. A bound inside its interval earns more trials, at fixed looks that
// share one error rate (Bonferroni), so that looking again cannot turn luck into a verdict.

import { atLevel } from "../../engine/difference.ts";
import type { Host } from "../../engine/host.ts";
import { halfWidth, isFlat } from "../../engine/intervals.ts";
import { isModel } from "../../engine/kind.ts";
import { LIMITS } from "../../engine/limits.ts";
import type { Expectation, Result, Row } from "../../engine/result.ts";
import type { Scenario } from "../../engine/scenario.ts";
import type { Settings } from "../../engine/settings.ts";
import { playAgain } from "../play-again.ts";
import { type Check, checksOf } from "./checks.ts";
import { expectationOf } from "./expectation.ts";

/** The trials at each look, as a multiple of the first. */
const LOOKS = [1, 4, 16];
/** The most often that any of a scenario's bounds is wrongly passed or failed. */
const ERROR_RATE = 0.01;

/** A mean that has not varied in fewer trials than this is looked at again. */
const FLAT_TRIALS = 30_000;

/** Settings that play `times` the trials of these rows. An analysis has its own idea of what a trial is. */
function multiplied({ kind, settings }: Scenario, rows: readonly Row[], times: number): Settings {
  const trials = isModel(kind) ? rows.reduce((most, row) => Math.max(most, row.trials), 0) : settings.trials;
  if (!trials) return { ...settings, precision: settings.precision / Math.sqrt(times) };
  return { ...settings, trials: Math.min(trials * times, LIMITS.trials, Math.floor(LIMITS.totalTrials / rows.length)) };
}

/** An expectation for each bound on each row that it applies to. The Result's rows keep the trials asked for. */
export async function judgeExpectations(scenario: Scenario, result: Result, host: Host): Promise<Expectation[]> {
  const checks = checksOf(scenario, result);
  const mayVary = ({ bound, row }: Check, rows: readonly Row[]): boolean =>
    isModel(scenario.kind) && isFlat(rows[row], bound.metric) && rows[row].trials < FLAT_TRIALS;
  const uncertain = checks.filter(
    (check) => halfWidth(result.rows[check.row].metrics[check.bound.metric]) > 0 || mayVary(check, result.rows),
  );
  const alpha = ERROR_RATE / (LOOKS.length * Math.max(1, uncertain.length));
  const judge = ({ bound, row }: Check, rows: readonly Row[]): Expectation => {
    const metric = result.metrics[bound.metric];
    const estimate = rows[row].metrics[bound.metric] ?? result.rows[row].metrics[bound.metric];
    return expectationOf(bound, rows[row], atLevel({ estimate, trials: rows[row].trials }, metric.type, alpha), metric);
  };

  const expectations = checks.map((check) => judge(check, result.rows));
  let open = [...checks.keys()].filter(
    (i) => expectations[i].status === "undecided" || mayVary(checks[i], result.rows),
  );
  for (const times of LOOKS.slice(1)) {
    if (open.length === 0) break;
    const wanted = new Set(open.map((i) => result.rows[checks[i].row]));
    const settings = multiplied(scenario, [...wanted], times);
    host.onStage?.(`Settling expect with ${times} times the trials`);
    const rows = await playAgain({ ...scenario, settings }, result.rows, wanted, host);
    open = open.filter((i) => {
      const earlier = expectations[i];
      expectations[i] = judge(checks[i], rows);
      // An analysis may owe its interval to something other than dice, such as the warbands that it drew.
      const isNarrowing = isModel(scenario.kind) || halfWidth(expectations[i]) < 0.8 * halfWidth(earlier);
      return (expectations[i].status === "undecided" && isNarrowing) || mayVary(checks[i], rows);
    });
  }
  return expectations;
}
