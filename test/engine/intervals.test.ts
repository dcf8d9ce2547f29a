import tQuantile from "@stdlib/stats-base-dists-t-quantile";
import { expect, test } from "vitest";
import { meanInterval, t95, wilson } from "../../src/engine/intervals.ts";
import { runCoin } from "../support/coin.ts";

// Newcombe (1998), "Two-sided confidence intervals for the single proportion", the score method's examples.
test.each([
  [81, 263, 0.2553, 0.3662],
  [15, 148, 0.0624, 0.1605],
  [0, 20, 0, 0.1611],
  [1, 29, 0.0061, 0.1718],
])("%i of %i has Wilson's interval", (events, trials, low, high) => {
  expect(wilson(events, trials).low).toBeCloseTo(low, 4);
  expect(wilson(events, trials).high).toBeCloseTo(high, 4);
});

// 3.182 is the tabled t for three degrees of freedom.
test("the mean of 1, 2, 3 and 6 is 3 ± 3.182 × √(14/3 ÷ 4)", () => {
  const { value, high } = meanInterval(12, 50, 4);
  expect(value).toBe(3);
  expect(high - 3).toBeCloseTo(3.182 * Math.sqrt(14 / 12), 3);
});

// Of 1,000 seeds, 950 ± 7 should cover. Intervals of 90% or of 99% would fail.
test.each([{ trials: 1500 }, { precision: 0.02 }])(
  "with %o, about 95 intervals in 100 cover the truth",
  async (settings) => {
    const truth = { any: 1 - 0.9 ** 3, heads: 0.3 };
    const covered = { any: 0, heads: 0 };
    for (let seed = 0; seed < 1000; seed++) {
      const { metrics } = (await runCoin({ chance: 0.1, method: "simulate", seed, ...settings })).rows[0];
      for (const name in truth)
        if (metrics[name].low <= truth[name] && truth[name] <= metrics[name].high) covered[name]++;
    }
    for (const count of Object.values(covered)) expect(Math.abs(count - 950)).toBeLessThan(25);
  },
);

// The heads in 40 flips are close to normal. A normal interval would cover 878 ± 10, by t's table for 4 degrees.
test("a mean of five trials is covered about 95 times in 100", async () => {
  let covered = 0;
  for (let seed = 0; seed < 1000; seed++) {
    const { low, high } = (await runCoin({ flips: 40, method: "simulate", trials: 5, seed })).rows[0].metrics.heads;
    if (low <= 20 && 20 <= high) covered++;
  }
  expect(Math.abs(covered - 950)).toBeLessThan(25);
});

test("Student's t agrees with @stdlib's quantile", () => {
  for (let degrees = 1; degrees <= 500; degrees++)
    expect(Math.abs(t95(degrees) - tQuantile(0.975, degrees))).toBeLessThan(0.002);
});
