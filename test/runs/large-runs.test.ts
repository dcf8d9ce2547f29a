// What is past a limit is refused before the work is done, and what is not shows how long it will take.

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { progressLine } from "../../src/cli/progress-line.ts";
import { Forecast, spreadOrder } from "../../src/engine/forecast.ts";
import { watcherFor } from "../../src/engine/progress.ts";
import { defineModel, replay, run, z } from "../../src/index.ts";

const FIXTURES = "test/runs/fixtures";

describe("limits", () => {
  test.each([
    // 400 rows of the 9,901 totals from 100 to 10,000.
    ["late-refusal", /about 3,960,000 values in their distributions, past the limit of 3,000,000/],
    ["exact-sweep", /exact-sweep\.yaml:5.*states to solve, past the limit/],
    // 50,000 rows of 8 metrics and 50 heroes' risks.
    ["sweep-party", /about 2,900,000 figures, past the limit of 1,000,000/],
  ])("%s is refused", (name, message) => expect(run(`${FIXTURES}/${name}.yaml`)).rejects.toThrow(message));

  const wide = (seen, more = {}) =>
    defineModel({
      kind: "wide",
      schema: z.object({ n: z.int() }),
      metrics: { x: { label: "X", type: "mean" } },
      distributions: { x: "x" },
      prepare({ n }) {
        seen.add(n);
        return {
          trial(rng, out) {
            out.x = rng.below(1e9);
          },
        };
      },
      ...more,
    });
  const sweep = { n: { from: 1, to: 5000 } };

  test("simulated distributions that would fill the memory are refused after a few rows", async () => {
    const seen = new Set();
    await expect(run({ kind: "wide", trials: 5000, sweep }, { models: [wide(seen)] })).rejects.toThrow(/6,000,000/);
    expect(seen.size).toBeLessThan(100);
  });

  test("so are scenarios that would", async () => {
    const schema = z.object({ n: z.int(), table: z.array(z.int()) });
    const scenario = { kind: "wide", table: new Array(20_000).fill(1), sweep };
    await expect(run(scenario, { models: [wide(new Set(), { schema })] })).rejects.toThrow(/limit of 30,000,000/);
  });

  test("one row of a sweep that is too large to run can still be replayed", async () => {
    const extraMetrics = () =>
      Object.fromEntries(Array.from({ length: 999 }, (_, i) => [`m${i}`, { label: "M", type: "mean" }]));
    const models = [wide(new Set(), { extraMetrics })];
    await expect(run({ kind: "wide", sweep }, { models })).rejects.toThrow(/figures/);
    expect((await replay({ kind: "wide", sweep }, 0, { models, row: 7 })).rows[0].params).toEqual({ n: 7 });
  });

  test("a forecast refuses a grid of rows just if their sum is past the limit", () =>
    fc.assert(
      fc.property(
        fc.integer({ min: 1, max: 40 }),
        fc.integer({ min: 1, max: 40 }),
        fc.integer({ min: -2, max: 3 }),
        (across, down, power) => {
          const sizes = Array.from(
            { length: across * down },
            (_, i) => Math.ceil(1000 * (1 + (i % across)) ** power) * (1 + Math.floor(i / across)),
          );
          const sum = sizes.reduce((a, b) => a + b);
          const addAll = (limit) => {
            const forecast = new Forecast(sizes.length, limit, "things");
            for (const i of spreadOrder(sizes.length)) forecast.add(sizes[i]);
          };
          addAll(sum);
          expect(() => addAll(sum - 1)).toThrow(/past the limit/);
        },
      ),
    ));
});

describe("progress", () => {
  test("is told from inside the first block of an enormous battle", async () => {
    // The block has 938 trials, and would take minutes.
    const onProgress = (done, total) => {
      throw new Error(`${done} of ${total}`);
    };
    await expect(run(`${FIXTURES}/big-battle.yaml`, { onProgress })).rejects.toThrow(/^\d of 240128$/);
  });

  function watched() {
    const state = { now: 0, line: () => progressLine(state.progress, state.now) };
    const show = (progress) => Object.assign(state, { progress });
    return Object.assign(
      state,
      watcherFor(show, () => state.now),
    );
  }

  test("gives a bound while the first trial runs, and then an estimate", () => {
    const meter = watched();
    meter.onCount("Playing", "trials", 86_401);
    meter.now = 3000;
    expect(meter.line()).toMatch(/^Playing: over 3 days left/);
    meter.now = 4000;
    meter.onProgress(1, 86_401);
    expect(meter.line()).toMatch(/^Playing: about 4 days left .* 1 of 86,401 trials/);
  });

  test("an analysis names its stage, and with the trials to come gets the time left in all its points", () => {
    const meter = watched();
    meter.onPoint(0, 3);
    meter.onCount("Playing", "trials", 100);
    meter.now = 1000;
    meter.onProgress(10, 100);
    expect(meter.line()).toMatch(/^Playing \(1 of 3\): about 9 s left in this step/);
    meter.onStage("Fitting", 200);
    meter.onCount("Playing", "trials", 100);
    meter.now = 2000;
    meter.onProgress(10, 100);
    // 19 s of this point, which will have taken 21, and two more like it.
    expect(meter.line()).toMatch(/^Fitting \(1 of 3\): about 61 s left /);
  });

  test("an analysis has one bar for all its counts, and its time left goes by its recent pace", () => {
    const meter = watched();
    meter.onStage("Auditing", 10_000);
    const play = (trials, milliseconds) => {
      meter.onCount("Playing", "trials", trials);
      meter.now += milliseconds;
      meter.onProgress(trials, trials);
    };
    play(1, 500);
    expect(meter.line()).toMatch(/^Auditing: 1 s so far/);
    play(7999, 1500);
    for (let round = 0; round < 10; round++) play(100, 1000);
    // 1,000 are left, at 100 a second.
    expect(meter.line()).toMatch(/^Auditing: about 10 s left .* 90% {2}9,000 of 10,000 trials/);
  });
});
