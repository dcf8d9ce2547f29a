// Simulated fits of the skirmish game in which one pin sets the scale.

import { mean } from "simple-statistics";
import { expect, test } from "vitest";
import { render, run } from "../../../src/index.ts";

const fit = async (more) => (await run({ kind: "fit", quick: true, trials: 100, ...more }, { threads: 1 })).details;
const meanCost = ({ cards }) => mean(cards.map(({ cost }) => cost));

test("a sum's rebate keeps to about half of the mean cost that a pin sets, which its records keep too", async () => {
  const details = await fit({ shape: "sum", pin: "health=1", keep: true });
  expect(details.ownScale.mean).toBeLessThan(20);
  // One that was laid out for the default scale would be 15, which is more than the whole mean.
  expect(-details.formula.coefficients.base).toBeLessThan(0.75 * details.ownScale.mean);
  expect(details.kept.usualPoints).toBeCloseTo(details.ownScale.mean, 3);
});

test("the min-maxer does not inflate prices that only a small base holds", async () => {
  const asked = { shape: "roles", pin: "base=2", points: 50 };
  const [once, often] = await Promise.all([1, 4].map((exploits) => fit({ ...asked, exploits })));
  expect(Math.abs(meanCost(often) / meanCost(once) - 1)).toBeLessThan(0.15);
});

test("a hardened sum's base is rounded, although its bound is 4.4", async () => {
  const { base } = (await fit({ shape: "sum", points: 44, exploits: 1 })).formula.coefficients;
  expect(base).toBe(Math.round(base));
});

test("a report warns when an earlier version's rebate takes most of the mean cost", async () => {
  // v2's base is −15 for a mean of about 30, and it charges 9 for Charge.
  const result = await run({ kind: "fit", quick: true, trials: 100, from: "v2", pin: "Charge=3" }, { threads: 1 });
  const atOne = mean(result.details.cards.map(({ cost }) => Number(cost === 1)));
  expect(atOne).toBeGreaterThan(0.2);
  expect(await render(result, "md")).toMatch(/come to the least cost of 1.*greater fixed numbers/);
  expect((await fit({ shape: "sum" })).atLeastCost).toBeUndefined();
});
