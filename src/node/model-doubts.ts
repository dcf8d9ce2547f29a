// Slips in a user's model that stop nothing, and so are told in its notes.

import { Rng } from "../dice/rng.ts";
import { attempt } from "../engine/errors.ts";
import { preparePlayer } from "../engine/job.ts";
import { type Model, metricsOf, type Player } from "../engine/model.ts";
import { nearest } from "../engine/suggest.ts";
import { checksThat } from "./checked-trial.ts";

const OPTIONAL_KEYS = ["distributions", "extraMetrics", "narrate", "labels", "details", "notes", "exact", "states"];

/** A shorter run is someone debugging, whom more trials would confuse. */
const LEAST_TRIALS = 100;
const MOST_REPEATED = 2000;
/** For all the rows of a run. A sound model gets no note however many trials fit in, so its bytes keep. */
const REHEARSAL_MS = 40;

function keyDoubts(model: Model, params: unknown): string[] {
  const metrics = metricsOf(model, params);
  return [
    ...Object.keys(model).flatMap((key) => {
      const meant = nearest(key, OPTIONAL_KEYS);
      return meant && !(meant in model) ? `The model's key "${key}" was not used. Did you mean "${meant}"?` : [];
    }),
    ...Object.entries(model.distributions ?? {}).flatMap(([name, metric]) =>
      metric in metrics ? [] : `The distribution "${name}" was not kept, as "${metric}" is not one of the metrics.`,
    ),
  ];
}

/** Plays some trials, and then the same backwards after another `prepare`. */
function rehearse(model: Model, params: unknown, most: number, until: number): string[] {
  const own = Object.keys(model.metrics);
  const extras = Object.keys(metricsOf(model, params)).length - own.length;
  const doubts = new Set<string>();
  const outcomeOf = (player: Player, trial: number): string => {
    const [out, extra] = [Object.fromEntries(own.map((name) => [name, 0])), new Float64Array(extras)];
    player.trial(new Rng(0, trial), out, extra);
    for (const name of own)
      if (out[name] === null)
        doubts.add(`A trial set "${name}" to null, which counts as 0. A metric is over all trials.`);
    return String([...Object.values(out).map(Number), ...extra]);
  };
  const first = preparePlayer(model, params);
  const outcomes: string[] = [];
  do outcomes.push(outcomeOf(first, outcomes.length));
  while (outcomes.length < most && performance.now() < until);
  const second = preparePlayer(model, params);
  if (outcomes.findLastIndex((outcome, trial) => outcomeOf(second, trial) !== outcome) >= 0)
    doubts.add(
      "The same dice gave two results, so these figures may be wrong, and will not repeat. Take all chance from rng, not Math.random, and reset anything kept in prepare at the top of trial.",
    );
  return [...doubts];
}

/** The `notes` of a model from a file. */
export function notesWithDoubts(model: Model): NonNullable<Model["notes"]> {
  let until: number | undefined;
  return (params, row) => {
    const all = [...(model.notes?.(params, row) ?? []), ...keyDoubts(model, params)];
    if (!row || row.trials < LEAST_TRIALS || performance.now() > (until ?? Infinity)) return all;
    until ??= performance.now() + REHEARSAL_MS;
    const [most, end] = [Math.min(row.trials, MOST_REPEATED), until];
    // A trial that throws is for the run itself to report.
    return [...all, ...(attempt(() => rehearse(model, params, most, end)) ?? [])];
  };
}

/**
 * A model that was handed over as an object. Its program may count on each trial being played once, and on a roll
 * being let through, so it is not rehearsed and its first slip is only noted.
 */
export function watchedModel(given: Model): Model {
  if (!given.prepare) return given;
  let first: string | undefined;
  const checks = checksThat((slip) => {
    first ??= `These figures may be wrong, because of a trial: ${slip}`;
  });
  const watched: Model = {
    ...given,
    prepare(params) {
      const player = given.prepare?.(params) as Player;
      // The engine words that fault; and a `block` plays no `trial`.
      if (typeof player?.trial !== "function" || player.block) return player;
      return { trial: checks.trialOf(player, Object.keys(given.metrics)) };
    },
    notes: (params, row) => [
      ...(given.notes?.(params, row) ?? []),
      ...keyDoubts(given, params),
      ...(first ? [first] : []),
    ],
  };
  return Object.setPrototypeOf(watched, Object.getPrototypeOf(given));
}
