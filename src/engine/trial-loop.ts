// Plays a block through a model's `trial`, for models that give no `block` of their own.

import { blaming } from "./blame.ts";
import { type Model, metricsOf, type Player } from "./model.ts";

interface Slate {
  out: Record<string, number>;
  values: Float64Array;
}

const slates = new WeakMap<Model, Slate>();

/**
 * The `out` that a trial writes to. Its properties are accessors over a typed array, which V8 inlines
 * into the trial, so that the engine reads metrics by number and no value is boxed. It takes no new
 * keys, so a misspelt metric throws.
 */
function slateOf(model: Model): Slate {
  let slate = slates.get(model);
  if (!slate) {
    const names = Object.keys(model.metrics);
    const values = new Float64Array(names.length);
    const accessors = {};
    names.forEach((name, i) => {
      Object.defineProperty(accessors, name, {
        get: () => values[i],
        set: (value: number) => {
          values[i] = value;
        },
      });
    });
    slate = { out: Object.preventExtensions(Object.create(accessors)), values };
    slates.set(model, slate);
  }
  return slate;
}

export function trialLoop(model: Model, params: unknown, player: Player, seed: number): NonNullable<Player["block"]> {
  const { out, values } = slateOf(model);
  const metrics = Object.entries(metricsOf(model, params));
  const extra = new Float64Array(metrics.length - values.length);
  const isProbability = Uint8Array.from(metrics, ([, { type }]) => Number(type === "probability"));
  let current = 0;
  const doing = (): string => `in trial ${current} (repeat it with: replay --trial ${current} --seed ${seed})`;

  const play: NonNullable<Player["block"]> = (rng, from, count, { totals, histograms }) => {
    const own = values.length;
    for (let trial = from; trial < from + count; trial++) {
      current = trial;
      rng.start(trial);
      for (let i = 0; i < own; i++) values[i] = 0;
      for (let i = 0; i < extra.length; i++) extra[i] = 0;
      player.trial(rng, out, extra);
      for (let i = 0; i < isProbability.length; i++) {
        const value = i < own ? values[i] : extra[i - own];
        const square = value * value;
        // One test without a branch on the value: only 0 and 1 are their own squares, and NaN fails any comparison.
        if (isProbability[i] ? square !== value : !(square < Infinity)) {
          throw new Error(`it set "${metrics[i][0]}" to ${value}, not to ${isProbability[i] ? "0 or 1" : "a number"}.`);
        }
        totals[2 * i] += value;
        totals[2 * i + 1] += square;
        histograms[i]?.add(value, 1);
      }
    }
  };
  return (rng, from, count, tally) => blaming(model, doing, () => play(rng, from, count, tally));
}
