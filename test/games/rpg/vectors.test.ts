// The expected values are the reference cases in test/vectors.

import { describe, expect, test } from "vitest";
import { expectNear, rowOf, vectors } from "../../support/models.ts";

describe.each(["check", "death-save", "exchange", "fight", "best-stance"])("%s", (name) => {
  test("is solved to 1e-9", async () => {
    for (const { scenario, metrics } of vectors(name)) {
      const row = await rowOf(scenario);
      expect(row.method).toBe("exact");
      for (const [metric, value] of Object.entries(metrics))
        expect(Math.abs(row.metrics[metric].value - value), JSON.stringify(scenario)).toBeLessThan(1e-9);
    }
  });
});

test.each(["check", "death-save", "exchange", "fight", "best-stance", "party-fight"])(
  "%s is simulated to within 4.5 standard errors",
  async (name) => {
    for (const { scenario, metrics } of vectors(name)) {
      const row = await rowOf({ ...scenario, method: "simulate", trials: 30_000 });
      for (const [metric, value] of Object.entries(metrics))
        expectNear(row.metrics[metric], value, `${metric} of ${JSON.stringify(scenario)}`);
    }
  },
);
