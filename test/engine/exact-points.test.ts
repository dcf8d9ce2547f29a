import { expect, test } from "vitest";
import { defineModel, run, z } from "../../src/index.ts";

test("a sweep whose distributions would fill the memory is refused", async () => {
  const wide = defineModel({
    kind: "wide",
    schema: z.object({ n: z.int() }),
    metrics: { x: { label: "X", type: "mean" } },
    exact: () => ({ metrics: { x: 0 }, distributions: { x: { points: new Array(1_000_000), tail: 0 } } }),
  });
  await expect(run({ kind: "wide", sweep: { n: [1, 2, 3, 4] } }, { models: [wide] })).rejects.toThrow(
    /limit of 3,000,000/,
  );
});
