// Catches the slips in a user's trial that would otherwise hang it or quietly give wrong numbers.
// The built-in games are tested instead, and keep the bare dice.

import { Rng } from "../dice/rng.ts";
import type { Player } from "../engine/model.ts";
import { isKeyed } from "../engine/paths.ts";

/** A sum of chances may stray this far from 0 or 1 by rounding. */
const ROUNDING = 1e-9;

const isCount = (n: number): boolean => (n | 0) === n && n > 0;

const shown = (given: unknown): string => (typeof given === "string" ? JSON.stringify(given) : String(given));

/** Whether some trials end the same when they are played again, backwards. `start` begins each of the two passes. */
export function isRepeatable(trials: number, start: () => (trial: number) => unknown): boolean {
  const first = start();
  const outcomes = Array.from({ length: trials }, (_, trial) => first(trial));
  const second = start();
  return outcomes.findLastIndex((outcome, trial) => second(trial) !== outcome) < 0;
}

export interface Checks {
  /** The engine goes on starting the very generator that it passed, so that gains the checks in place. */
  addTo(rng: Rng): void;
  /** The player's trial, on the same dice. */
  trialOf(player: Player, metrics: readonly string[]): Player["trial"];
}

/** `complain` hears of an impossible roll, and of a trial that returns its metrics or a promise. */
export function checksThat(complain: (slip: string) => void): Checks {
  const misused = (method: string, given: unknown, wanted: string): void =>
    complain(`rng.${method} was given ${shown(given)}; it needs ${wanted}.`);
  // `map` passes a third argument too.
  const checkAlone = (method: string, given: number, second: unknown, third: unknown): void => {
    if (third === undefined) complain(`rng.${method} was given ${given} and ${shown(second)}; it takes one argument.`);
  };

  class CheckedRng extends Rng {
    override die(sides: number, second?: unknown, third?: unknown): number {
      if (!isCount(sides)) misused("die", sides, "a whole number of sides, 1 or more");
      if (second !== undefined) checkAlone("die", sides, second, third);
      return super.die(sides);
    }

    override below(n: number, second?: unknown, third?: unknown): number {
      if (!isCount(n)) misused("below", n, "a whole number, 1 or more");
      if (second !== undefined) checkAlone("below", n, second, third);
      return super.below(n);
    }

    override chance(probability: number, second?: unknown, third?: unknown): boolean {
      const isChance = probability >= -ROUNDING && probability <= 1 + ROUNDING;
      if (!isChance) misused("chance", probability, "a probability from 0 to 1");
      if (second !== undefined) checkAlone("chance", probability, second, third);
      return super.chance(probability);
    }
  }

  const addTo = (rng: Rng): void => {
    if (!(rng instanceof CheckedRng)) Object.setPrototypeOf(rng, CheckedRng.prototype);
  };
  const checkReturned = (returned: unknown, metrics: readonly string[]): void => {
    if (returned instanceof Promise) {
      returned.catch(() => {});
      complain("it returned a promise, which nothing waits for. A trial must be synchronous.");
    }
    const name = isKeyed(returned) && metrics.find((metric) => metric in returned);
    if (name) complain(`it returned "${name}", which would be lost. Write it: out.${name} = …`);
  };
  return {
    addTo,
    trialOf: (player, metrics) => (rng, out, extra) => {
      addTo(rng);
      const returned: unknown = player.trial(rng, out, extra);
      if (returned !== undefined && returned !== out) checkReturned(returned, metrics);
    },
  };
}

export const STRICT_CHECKS: Checks = checksThat((slip) => {
  throw new Error(slip);
});
