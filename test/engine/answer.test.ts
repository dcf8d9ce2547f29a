import { expect, test } from "vitest";
import { Rng } from "../../src/dice/rng.ts";
import { precisionPlan } from "../../src/engine/blocks.ts";
import { Histogram } from "../../src/engine/histogram.ts";
import { halfWidth } from "../../src/engine/intervals.ts";
import { LIMITS } from "../../src/engine/limits.ts";
import { defineModel, replay, run, z } from "../../src/index.ts";
import { coin, runCoin } from "../support/coin.ts";
import { expectNear } from "../support/models.ts";

const simulated = async (keys) => (await runCoin({ method: "simulate", ...keys })).rows[0];
const tiny = (parts) => defineModel({ kind: "tiny", schema: z.object({}), ...parts });

test("auto is exact up to a count of states and simulates past it, row by row", async () => {
  const { rows } = await runCoin({ sweep: { flips: [100, 101] }, trials: 50 });
  expect(rows.map(({ method, trials }) => [method, trials])).toEqual([
    ["exact", 0],
    ["simulate", 50],
  ]);
  expect(rows[0].metrics.heads).toEqual({ value: 50, low: 50, high: 50 });
  await expect(runCoin({ flips: 300, method: "exact" })).rejects.toThrow(/27,000,000 states, past the limit/);
});

test.each([1, 31, 32, 33, 1000, 524_289])("trials: %i plays each of those trials once", async (trials) => {
  let heads = 0;
  const rng = new Rng(4);
  for (let trial = 0; trial < trials; trial++) {
    rng.start(trial);
    heads += Number(rng.chance(0.5));
  }
  const row = await simulated({ flips: 1, trials, seed: 4 });
  expect(row.trials).toBe(trials);
  expect(row.metrics.heads.value).toBe(heads / trials);
});

test("precision is reached, and sooner for a rare event", async () => {
  const [even, rare] = [await simulated({ flips: 1 }), await simulated({ flips: 1, chance: 0.01 })];
  for (const row of [even, rare]) expect(halfWidth(row.metrics.any)).toBeLessThanOrEqual(0.002);
  // 1.96² × ¼ ÷ 0.002² is 240,091.
  expect(even.trials).toBeGreaterThanOrEqual(240_091);
  expect(even.trials).toBeLessThan(241_000);
  expect(rare.trials).toBeLessThan(even.trials / 4);
});

test("a kind with only means gets the trials that a 50% probability would need", async () => {
  const model = tiny({
    metrics: { one: { label: "One", type: "mean" } },
    prepare: () => ({
      trial: (_, out) => {
        out.one = 1;
      },
    }),
  });
  const { rows } = await run({ kind: "tiny", precision: 0.01 }, { models: [model] });
  expect(rows[0].trials).toBeGreaterThanOrEqual(9604);
  expect(rows[0].trials).toBeLessThan(9900);
});

test("the Result says when the limit on trials came before the precision", async () => {
  const model = tiny({
    metrics: { half: { label: "Half", type: "probability" } },
    prepare: () => ({ trial() {}, block: (_rng, _from, count, tally) => tally.add(0, 1, count >> 1) }),
  });
  const { rows, notes } = await run({ kind: "tiny", precision: 1e-6 }, { models: [model] });
  expect(precisionPlan(1e-6).trials).toBe(LIMITS.trials);
  expect(rows[0]).toMatchObject({ trials: LIMITS.trials, capped: true });
  expect(notes.join()).toMatch(/came before the precision/);
});

test("rows play the same trials, so a change that cannot matter shows exactly none", async () => {
  const { rows } = await runCoin({ method: "simulate", trials: 5000, sweep: { colour: ["gold", "tin"] } });
  expect(rows[1].metrics).toEqual(rows[0].metrics);
});

test("three fair flips show 0, 1, 2 and 3 heads as 1 : 3 : 3 : 1", async () => {
  const { distributions, metrics } = await simulated({ trials: 80_000 });
  expect(distributions.heads.points.map(([heads, chance]) => [heads, Math.round(chance * 80)])).toEqual([
    [0, 10],
    [1, 30],
    [2, 30],
    [3, 10],
  ]);
  expect(distributions.heads.tail).toBe(0);
  expectNear(metrics.any, 7 / 8);
});

test("a histogram keeps its lowest values in any order of arrival, and the rest is tail", () => {
  const values = Array.from({ length: 50_000 }, (_, i) => i - 100.5);
  const [rising, falling] = [values, values.toReversed()].map((order) => {
    const histogram = new Histogram();
    for (const value of order) histogram.add(value, 1);
    return histogram.distribution(values.length);
  });
  expect(falling).toEqual(rising);
  expect([rising.points[0][0], rising.points.length, rising.tail]).toEqual([-100.5, 10_000, 0.8]);
});

test("replays add up to the run", async () => {
  let heads = 0;
  for (let trial = 0; trial < 40; trial++) {
    heads += (await replay({ kind: "coin", seed: 8 }, trial, { models: [coin] })).rows[0].metrics.heads.value;
  }
  expect((await simulated({ trials: 40, seed: 8 })).metrics.heads.value).toBe(heads / 40);
});

test("a probability that is neither 0 nor 1 is an error, not a figure", async () => {
  const model = tiny({
    metrics: { win: { label: "Win", type: "probability" } },
    prepare: () => ({
      trial: (_, out) => {
        out.win = 2;
      },
    }),
  });
  await expect(run({ kind: "tiny" }, { models: [model] })).rejects.toThrow(/"win" to 2, not to 0 or 1/);
});

test("progress rises to its total, and aborting ends a run", async () => {
  const seen = [];
  await runCoin({ method: "simulate", trials: 100_000 }, { onProgress: (done, total) => seen.push([done, total]) });
  expect(seen.length).toBeGreaterThan(1);
  expect(seen.at(-1)).toEqual([100_000, 100_000]);
  const control = new AbortController();
  const options = { signal: control.signal, onProgress: () => control.abort() };
  await expect(runCoin({ method: "simulate", trials: 2e9 }, options)).rejects.toThrow(/aborted/);
});
