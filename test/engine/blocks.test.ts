import { expect, test } from "vitest";
import { nextLook } from "../../src/engine/blocks.ts";

// Counted by hand: each look is the last times the growth, rounded up, and at least one step further.
test.each([
  [{ blocks: 10, blocksPerLook: 4 }, [4, 8, 10]],
  [{ blocks: 20, blocksPerLook: 1, lookGrowth: 1.5 }, [1, 2, 3, 5, 8, 12, 18, 20]],
])("the plan %j looks after blocks %j, wherever a job was cut", (plan, looks) => {
  for (let block = 0; block < plan.blocks; block++)
    expect(nextLook({ trials: 1000, ...plan }, block)).toBe(looks.find((look) => look > block));
});
