import { expect, test } from "vitest";
import { run } from "../../src/index.ts";

test.each([
  ["fit", { kind: "fit", quick: true }],
  ["audit", { kind: "audit", quick: true, roster: "scenarios/skirmish/roster.csv" }],
])("the %s foretells its battles to within a tenth", async (_, scenario) => {
  const foretold = [];
  let [played, counted] = [0, 0];
  await run(scenario, {
    threads: 1,
    onStage: (_name, left) => foretold.push(left),
    onCount() {
      counted = 0;
    },
    onProgress(done) {
      [played, counted] = [played + done - counted, done];
    },
  });
  expect(foretold).toEqual(foretold.toSorted((a, b) => b - a));
  expect(Math.abs(foretold[0] / played - 1)).toBeLessThan(0.1);
});
