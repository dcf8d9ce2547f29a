// A count that is 1 in a few trials and otherwise 0 has a binomial sum, so every rate here is worked out in full.

import { expect, test } from "vitest";
import { atLevel, difference } from "../../src/engine/difference.ts";
import { meanInterval } from "../../src/engine/intervals.ts";
import { exactly } from "../../src/engine/result.ts";

const TRIALS = 5000;
const seen = (events) => ({ estimate: meanInterval(events, events, TRIALS), trials: TRIALS });
const isMove = ({ low, high }) => low > 0 || high < 0;

test.each([3, 6, 12, 40])(
  "a mean with %i events to expect is seldom taken to differ from its exact value",
  (expected) => {
    const [mean, alpha] = [expected / TRIALS, 0.001];
    let [chance, alarms] = [(1 - mean) ** TRIALS, 0];
    for (let events = 1; events < 200; events++) {
      chance *= ((TRIALS - events + 1) / events) * (mean / (1 - mean));
      if (isMove(difference(seen(events), { estimate: exactly(mean), trials: 0 }, "mean", alpha))) alarms += chance;
    }
    expect(alarms).toBeLessThan(alpha);
  },
);

test("but a rare mean that has really grown tenfold does", () => {
  expect(isMove(difference(seen(4), { estimate: exactly(40 / TRIALS), trials: 0 }, "mean", 0.001))).toBe(true);
  expect(isMove(difference(seen(4), seen(40), "mean", 0.001))).toBe(true);
});

// 5.841 is the tabled t for 99% and three degrees of freedom. The values are 1, 2, 3 and 6.
test("a mean of few trials keeps to Student's t at a stricter level", () => {
  const { high } = atLevel({ estimate: meanInterval(12, 50, 4), trials: 4 }, "mean", 0.01);
  expect(high - 3).toBeCloseTo(5.841 * Math.sqrt(14 / 12), 2);
});

// In logs the gap is 2.21 with a standard error of 0.46, or 4.8 of them; at a level of 0.001, 3.29 are needed.
test("a price whose interval is by ratio is judged by ratio", () => {
  const price = (value, times) => ({ estimate: { value, low: value / times, high: value * times }, trials: TRIALS });
  expect(isMove(difference(price(1.83, 1.73), price(16.61, 2.03), "value", 0.001))).toBe(true);
  // 2.4 standard errors.
  expect(isMove(difference(price(1.83, 1.73), price(5.5, 2.03), "value", 0.001))).toBe(false);
  expect(atLevel(price(10, 2), "value", 0.001).low).toBeCloseTo(10 / 2 ** (3.29 / 1.96), 2);
});
