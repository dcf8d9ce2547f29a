import { expect, test } from "vitest";
import { describeEdit, pathEdits } from "../../../src/analyses/diff/edits.ts";

test.each([
  [{ a: { b: 1 / 3, c: 1 } }, { a: { b: 0.25, c: 1 } }, ["a.b 0.3333 → 0.25"]],
  [{ a: 0.123451 }, { a: 0.123452 }, ["a 0.123451 → 0.123452"]],
  [{}, { legal: { move: [2, 10] } }, ["legal.move none → [2, 10]"]],
  [{ a: 3 }, { a: { 1: 2 } }, ['a 3 → {"1":2}']],
  [
    { a: [{ name: "X" }, { name: "Y", n: 1 }] },
    { a: [{ name: "Y", n: 2 }, { name: "Z" }] },
    ["a.X removed", "a.Y.n 1 → 2", "a.Z added"],
  ],
  [{ a: [{ n: 1 }, { n: 2 }] }, { a: [{ n: 1 }, { n: 3 }] }, ["a.2.n 2 → 3"]],
  [{ a: 1, b: 2 }, { b: 2, a: 1 }, []],
  [{}, { constructor: 1 }, ["constructor none → 1"]],
])("from %j to %j", (before, after, changes) => {
  expect(pathEdits({ before, after }).map(describeEdit)).toEqual(changes);
});
