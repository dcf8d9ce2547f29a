import fc from "fast-check";
import { expect, test } from "vitest";
import { draw, drawTable, drawUnguided } from "../../src/dice/draw-table.ts";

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

test("without the guide, a draw gives the first outcome whose limit it does not pass", () => {
  const lists = fc.tuple(
    fc.integer({ min: 1, max: 1e6 }),
    fc.array(fc.constantFrom(0, 1, 1000, 1e6), { maxLength: 40 }),
  );
  fc.assert(
    fc.property(lists, ([first, rest]) => {
      const { limits } = drawTable([first, ...rest]);
      for (const bits of [-(2 ** 31), ...limits, ...Array.from(limits, (limit) => Math.min(limit + 1, 2 ** 31 - 1))])
        expect(drawUnguided(limits, bits)).toBe(limits.findIndex((limit) => bits <= limit));
    }),
  );
});
