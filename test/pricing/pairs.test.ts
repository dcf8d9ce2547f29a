import { expect, test } from "vitest";
import { meanScore } from "../../src/pricing/pairs.ts";

test("a mean over a few pairs has Student's interval", () => {
  // By hand: the mean is 0.5, the variance 0.01, and the tabled t for two degrees of freedom 4.303.
  const { value, low, high } = meanScore([0.4, 0.5, 0.6]);
  const half = (4.303 * 0.1) / Math.sqrt(3);
  expect([value, low, high]).toEqual([0.5, 0.5 - half, 0.5 + half].map((each) => expect.closeTo(each, 9)));
});
