import fc from "fast-check";
import { expect, test } from "vitest";
import { draw, drawTable } from "../../src/dice/draw-table.ts";

/** How many of the 2^32 draws give an outcome before `outcome`, by bisection on `draw` itself. */
function drawsBefore(table, outcome) {
  let [low, high] = [-(2 ** 31), 2 ** 31];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (draw(table, middle) < outcome) low = middle + 1;
    else high = middle;
  }
  return low + 2 ** 31;
}

test("each outcome's chance is within 2^-32 of its share, and one of no weight is never drawn", () => {
  const weight = fc.oneof(fc.constant(0), fc.integer({ min: 1, max: 1e6 }));
  const lists = fc.array(weight, { minLength: 1, maxLength: 40 }).filter((weights) => weights.some(Boolean));
  fc.assert(
    fc.property(lists, (weights) => {
      const table = drawTable(weights);
      const total = weights.reduce((a, b) => a + b);
      weights.forEach((each, i) => {
        const chance = (drawsBefore(table, i + 1) - drawsBefore(table, i)) / 2 ** 32;
        expect(Math.abs(chance - each / total)).toBeLessThanOrEqual(each && 2 ** -32);
      });
    }),
  );
});
