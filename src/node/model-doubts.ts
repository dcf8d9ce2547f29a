// Slips in a user's model that stop nothing, and so are told in its notes.

import { distance } from "fastest-levenshtein";
import { Rng } from "../dice/rng.ts";
import { attempt } from "../engine/errors.ts";
import { preparePlayer } from "../engine/job.ts";
import { type Model, metricsOf, type Player } from "../engine/model.ts";
import { checksThat, isRepeatable } from "./checked-trial.ts";

const OPTIONAL_STEPS = ["extraMetrics", "narrate", "labels", "details", "notes", "exact", "states"];

/** Only a distribution's metric can differ from row to row, so the rest is looked at once. */
function keyDoubtsOf(model: Model): (params: unknown) => string[] {
  const misspelt = Object.entries(model).flatMap(([key, value]) => {
    const fitting = typeof value === "function" ? OPTIONAL_STEPS : ["distributions"];
    const meant = fitting.find((each) => distance(key, each) === 1 && !(each in model));
    return meant ? `A model has no key "${key}". Did you mean "${meant}"?` : [];
  });
  return (params) => [
    ...misspelt,
    ...Object.entries(model.distributions ?? {}).flatMap(([name, metric]) =>
      metric in metricsOf(model, params)
        ? []
        : `The distribution "${name}" was not kept, as "${metric}" is not one of the metrics.`,
    ),
  ];
}

/** Plays some trials, and then the same backwards after another `prepare`. */
function rehearse(model: Model, params: unknown, trials: number): string[] {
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
  const start = (): ((trial: number) => string) => {
    const player = preparePlayer(model, params);
    return (trial) => outcomeOf(player, trial);
  };
  if (!isRepeatable(trials, start))
    doubts.add(
      "The same dice gave two results, so these figures may be wrong, and will not repeat. Take all chance from rng, not Math.random, and reset anything kept in prepare at the top of trial.",
    );
  return [...doubts];
}

/** For a model from a file. A trial that throws is for the run itself to report. */
export function doubtsOf(model: Model): Model["doubts"] {
  const keyDoubts = keyDoubtsOf(model);
  return (params, trials) => [
    ...keyDoubts(params),
    ...((trials > 0 && attempt(() => rehearse(model, params, trials))) || []),
  ];
}

/** That of the trial in play. With checks of its own, each run would add a class of dice and slow every later one. */
let onSlip: ((slip: string) => void) | undefined;
const NOTED_CHECKS = checksThat((slip) => onSlip?.(slip));

/**
 * A model that was handed over as an object. Its program may count on each trial being played once, and on a roll
 * being let through, so it is not rehearsed and a slip is only noted. One of a class is left alone.
 */
export function watchedModel(given: Model): Model {
  if (!given.prepare || Object.getPrototypeOf(given) !== Object.prototype) return given;
  const keyDoubts = keyDoubtsOf(given);
  const slips = new Map<unknown, string>();
  const steps = Object.entries(given).flatMap(([key, step]) =>
    typeof step === "function" ? [[key, step.bind(given)]] : [],
  );
  return {
    ...given,
    ...(Object.fromEntries(steps) as Partial<Model>),
    prepare(params) {
      const player = given.prepare?.(params) as Player;
      // The engine words that fault; and a `block` plays no `trial`.
      if (typeof player?.trial !== "function" || player.block) return player;
      const checked = NOTED_CHECKS.trialOf(player, Object.keys(given.metrics));
      const note = (slip: string): void => {
        if (!slips.has(params)) slips.set(params, `These figures may be wrong, because of a trial: ${slip}`);
      };
      return {
        trial(rng, out, extra) {
          onSlip = note;
          checked(rng, out, extra);
        },
      };
    },
    doubts: (params) => [...keyDoubts(params), slips.get(params) ?? []].flat(),
  };
}
