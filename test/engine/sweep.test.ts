import { expect, test } from "vitest";
import { setPath } from "../../src/engine/paths.ts";
import { stepsOf } from "../../src/engine/sweep.ts";
import { run } from "../../src/index.ts";
import { coin, runCoin } from "../support/coin.ts";

const values = (given) => stepsOf("x", given).map(({ value }) => value);
const party = { heroes: [{ name: "Bran" }, { name: "St. Ives", hp: 9 }] };

test("a sweep is the product of its paths, the last varying fastest", async () => {
  const { rows } = await runCoin({ sweep: { flips: [1, 2], chance: { from: 0.25, to: 0.5, step: 0.25 } } });
  expect(rows.map(({ params, metrics }) => [params.flips, params.chance, metrics.heads.value])).toEqual([
    [1, 0.25, 0.25],
    [1, 0.5, 0.5],
    [2, 0.25, 0.5],
    [2, 0.5, 1],
  ]);
});

test("ranges include their ends, go down as well as up, and show no rounding error", () => {
  expect(values({ from: 10, to: 19, step: 3 })).toEqual([10, 13, 16, 19]);
  expect(values({ from: 3, to: 1 })).toEqual([3, 2, 1]);
  expect(values({ from: 0, to: 0.3, step: 0.1 })).toEqual([0, 0.1, 0.2, 0.3]);
  expect(values({ from: -0.3, to: 0.1, step: 0.1 })).toEqual([-0.3, -0.2, -0.1, 0, 0.1]);
});

test.each([
  [{ flips: { from: 1, to: 5, step: 0 } }, /never gets from 1 to 5/],
  [{ flips: { from: 1, to: 1e9 } }, /past the limit of 50,000/],
  [{ flips: { from: 1, to: 400 }, chance: { from: 0, to: 1, step: 0.001 } }, /400,400 rows is past the limit/],
  [{ flips: [] }, /has no values/],
  [{ flips: [1, 0] }, /^sweep\.flips: 0 is too low/],
  [{ flops: [1] }, /Did you mean "flips"/],
  [{ seed: [1, 2] }, /cannot be swept/],
])("the sweep %j is refused", (sweep, message) => expect(runCoin({ sweep })).rejects.toThrow(message));

test("a path sets every entry of a list, or the one that it names", () => {
  expect(setPath(party, "heroes.hp", 5).heroes.map(({ hp }) => hp)).toEqual([5, 5]);
  expect(setPath(party, "heroes.bran.hp", 5).heroes.map(({ hp }) => hp)).toEqual([5, 9]);
  expect(setPath(party, "heroes.St. Ives.hp", 5).heroes.map(({ hp }) => hp)).toEqual([undefined, 5]);
  expect(setPath({ heroes: { name: "Bran" } }, "heroes.Bran.hp", 5)).toEqual({ heroes: { name: "Bran", hp: 5 } });
  expect(party.heroes[0]).toEqual({ name: "Bran" });
});

test("an ambiguous or unknown name is an error", () => {
  expect(() => setPath({ heroes: [{ name: "A" }, { name: "a" }] }, "heroes.A.hp", 5)).toThrow(/ambiguous/);
  expect(() => setPath(party, "heroes.Brann.hp", 5)).toThrow(/Did you mean "Bran"/);
});

test("a path never reaches an object's prototype", () => {
  setPath({}, "__proto__.polluted", 1);
  setPath({}, "constructor.prototype.polluted", 1);
  expect({}.polluted).toBeUndefined();
});

test("a Result's scenario, run again, gives the same Result", async () => {
  const result = await runCoin({ sweep: { flips: [1, 2] }, method: "simulate", trials: 100 });
  expect(await run(result.scenario, { models: [coin] })).toEqual(result);
});

test("an override takes the place of a sweep of the same path", async () => {
  const { rows } = await runCoin({ sweep: { flips: [1, 2] } }, { set: { flips: 4 } });
  expect(rows.map(({ metrics }) => metrics.heads.value)).toEqual([2]);
});
