import { Rng } from "../dice/rng.ts";
import { assembleResult } from "./answer-scenario.ts";
import { blaming } from "./blame.ts";
import { InputError } from "./errors.ts";
import { preparePlayer } from "./job.ts";
import { isModel } from "./kind.ts";
import { grouped, LIMITS } from "./limits.ts";
import { metricsOf, type Narration } from "./model.ts";
import { exactRow, type Metric, type Result } from "./result.ts";
import type { Scenario } from "./scenario.ts";
import { Tally } from "./tally.ts";
import { trialLoop } from "./trial-loop.ts";

export interface ReplayDetails<Told extends Narration = Narration> {
  replay: Told & { trial: number };
}

const ONLY_AS_ASKED = "A replay counts only the rows as asked. For another ruling, add --set rulings.NAME=WORD.";

/** Plays one trial (they count from 0) of one row (from 1) again, and tells it. */
export function replayTrial(scenario: Scenario, trial: number, rowNumber = 1): Result {
  const { kind: model, settings, points } = scenario;
  if (!isModel(model)) {
    throw new InputError(
      `the kind ${model.kind} plays many different games; replay one of them, such as a fight or a battle.`,
      { path: ["kind"] },
    );
  }
  if (!Number.isInteger(trial) || trial < 0 || trial > LIMITS.trials) {
    throw new InputError(`The trial must be a whole number from 0 to ${grouped(LIMITS.trials)}.`);
  }
  const notes = scenario.eachRuling ? [ONLY_AS_ASKED] : [];
  const point = points[rowNumber - 1];
  if (!point)
    throw new InputError([`There is no row ${rowNumber}: rows count from 1 to ${points.length}.`, ...notes].join(" "));

  const { params } = point;
  const declared = Object.entries(metricsOf(model, params));
  const tally = new Tally(
    declared.map(([name]) => name),
    [],
  );
  const play = trialLoop(model, params, preparePlayer(model, params), settings.seed, point);
  play(new Rng(settings.seed), trial, 1, tally);
  const told =
    blaming(
      model,
      () => "in narrate",
      () => model.narrate?.(params, new Rng(settings.seed, trial)),
    ) ?? [];

  const figures = Object.fromEntries(declared.map(([name], i) => [name, tally.totals[2 * i]]));
  const metrics = Object.fromEntries(
    declared.map(([name, metric]): [string, Metric] => [name, { ...metric, type: "value" }]),
  );
  const details: ReplayDetails = { replay: { trial, ...(Array.isArray(told) ? { lines: told } : told) } };
  const rows = [{ ...exactRow({}, figures), method: "simulate" as const, trials: 1 }];
  return assembleResult({ ...scenario, points: [point] }, [{ metrics, rows, details, notes }]);
}
