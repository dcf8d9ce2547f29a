// What a program does with a Result that it holds, or thinks that it holds.

import { expect, test } from "vitest";
import { charts, InputError, render, run, save } from "../../src/index.ts";

const DICE = { kind: "dice", expression: "2d6", method: "simulate", trials: 100 };

test("run takes a Result as it does a saved one: as it is, or played again under an override", async () => {
  const result = await run(DICE);
  expect(await run(result)).toEqual(result);
  expect((await run(result, { seed: 2 })).rows).toEqual((await run(DICE, { seed: 2 })).rows);
});

test.each([
  ["render", render],
  ["charts", charts],
  ["save", (given) => save(given, "out/never.md")],
])("%s refuses a scenario, and a run that was not awaited", async (_, use) => {
  for (const given of [DICE, run(DICE)]) await expect(use(given)).rejects.toThrow(InputError);
});
