import { expect, test } from "vitest";
import { wilson } from "../../src/engine/intervals.ts";
import { exactly } from "../../src/engine/result.ts";
import { formatBrief, formatEstimate } from "../../src/report/figures.ts";

const [chance, mean] = [{ type: "probability" }, { type: "mean" }];

// Half-widths by hand: 1.96 × √(p(1 − p) ÷ n); with no event, the upper end is 3.84 ÷ (n + 3.84).
test.each([
  [wilson(576, 1000), chance, "58% ± 3"],
  [wilson(144_000, 250_000), chance, "57.6% ± 0.2"],
  [wilson(576_000, 1_000_000), chance, "57.60% ± 0.10"],
  [wilson(0, 1000), chance, "under 0.4%"],
  [wilson(1000, 1000), chance, "over 99.6%"],
  [wilson(1, 1000), chance, "0.1% (0.02 to 0.6)"],
  [wilson(999, 1000), chance, "99.9% (99.4 to 99.98)"],
  [exactly(23 / 216), chance, "10.65%"],
  [exactly(0), chance, "0%"],
  [exactly(0.999999), chance, "99.9999%"],
  [exactly(6.02e-6), chance, "0.0006%"],
  [exactly(-10.5), mean, "-10.5"],
  [{ value: 4.1357, low: 4.1287, high: 4.1427 }, mean, "4.136 ± 0.007"],
])("%j reads as expected", (estimate, metric, text) => expect(formatEstimate(estimate, metric)).toBe(text));

test("one event in any number of trials never reads as 0%, nor one miss as 100%", () => {
  for (let trials = 10; trials < 2e9; trials *= 3) {
    for (const format of [formatEstimate, formatBrief]) {
      expect(Number.parseFloat(format(wilson(1, trials), chance))).toBeGreaterThan(0);
      expect(Number.parseFloat(format(wilson(trials - 1, trials), chance))).toBeLessThan(100);
    }
  }
});
