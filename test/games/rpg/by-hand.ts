// What the tests that are worked by hand share. Of 36 rolls at +1, 10 miss, 16 are partials and 10 are better.
// Of 36 at +0, as a death save is, 15 miss, 15 are partials and 6 are better.

import { expect } from "vitest";
import { replay } from "../../../src/index.ts";
import { expectNear, rowOf } from "../../support/models.ts";

export const MISS = 10 / 36;
export const DIES = 15 / 36;
/** The mean number of rolls at +1 up to the first that does not miss. */
export const TO_HIT = 36 / 26;
/** Takes 1 from any blow, and outlasts any short fight. */
export const TANK = { name: "Tank", hp: 1000, armor: 20 };
/** Any blow that lands slays it. */
export const RAT = { name: "Rat", hp: 1 };

/** Asserts each figure, and that one of the first trials has a story that matches `told`. */
export async function expectByHand(scenario, figures, told) {
  const { metrics } = await rowOf({ method: "simulate", trials: 20_000, ...scenario });
  for (const [name, value] of Object.entries(figures)) expectNear(metrics[name], value, name);
  let story = "";
  for (let trial = 0; trial < 60 && !told.test(story); trial++)
    story = (await replay(scenario, trial, { threads: 1 })).details.replay.lines.join("\n");
  expect(story).toMatch(told);
}
