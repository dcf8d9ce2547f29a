import { sampleCorrelation } from "simple-statistics";
import { expect, test } from "vitest";
import { deriveSeed, Rng } from "../../src/dice/rng.ts";
import { LIMITS } from "../../src/engine/limits.ts";

const draws = (rng, count) => Array.from({ length: count }, () => rng.next());

/** How many standard deviations Pearson's statistic for equally likely cells lies from its mean. */
function chiSquareScore(counts) {
  const expected = counts.reduce((a, b) => a + b) / counts.length;
  const statistic = counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
  return Math.abs(statistic - (counts.length - 1)) / Math.sqrt(2 * (counts.length - 1));
}

test("the generator gives sfc32's published output", () => {
  // PractRand 0.94's sfc32, as recorded in Apache Commons RNG's DotyHumphreySmallFastCounting32Test:
  // three seed words, a counter of 1, and 15 outputs discarded.
  const rng = Rng.fromState(0xbb3c4104, 0x02294965, 0xda1ce2a9, 1);
  expect(
    draws(rng, 23)
      .slice(15)
      .map((bits) => bits >>> 0),
  ).toEqual([0x89b5c414, 0x7ee57639, 0xdbe18f7b, 0x94aa0162, 0xa22bff0a, 0x21c91fb8, 0x2c6fd6fe, 0xcda90d13]);
});

test("a trial's dice depend only on the seed and its number", () => {
  const used = new Rng(7);
  draws(used, 100);
  used.start(41);
  expect(draws(used, 5)).toEqual(draws(new Rng(7, 41), 5));
  expect(used.first(41)).toBe(new Rng(7, 41).next());
});

const NEIGHBOURS = [
  ...[1, 2, 3, 32, 4096, 65_536].map((lag) => [`trials ${lag} apart`, (i) => [new Rng(1, i), new Rng(1, i + lag)]]),
  ["the same trial of the next seed", (i) => [new Rng(1, i), new Rng(2, i)]],
  ["trial 0 of neighbouring seeds", (i) => [new Rng(2 * i), new Rng(2 * i + 1)]],
  ["seeds 2^32 apart", (i) => [new Rng(i), new Rng(i + 2 ** 32)]],
  ["the next seed and the previous trial", (i) => [new Rng(5, i + 1), new Rng(6, i)]],
  ["derived seeds", (i) => [new Rng(deriveSeed(1, 2 * i)), new Rng(deriveSeed(1, 2 * i + 1))]],
];

test.each(NEIGHBOURS)("%s are independent in each of their first draws", (_, pairAt) => {
  const pairs = Array.from({ length: 30_000 }, (_, i) => pairAt(i).map((rng) => draws(rng, 4)));
  for (let j = 0; j < 4; j++) {
    const correlation = sampleCorrelation(
      pairs.map(([a]) => a[j]),
      pairs.map(([, b]) => b[j]),
    );
    expect(Math.abs(correlation) * Math.sqrt(pairs.length)).toBeLessThan(4.5);
    for (const shift of [28, 0]) {
      const cells = new Array(256).fill(0);
      for (const [a, b] of pairs) cells[((a[j] >>> shift) & 15) * 16 + ((b[j] >>> shift) & 15)]++;
      expect(chiSquareScore(cells)).toBeLessThan(4.5);
    }
  }
});

test("a trial's first five dice fall evenly over all 7,776 rolls", () => {
  const rng = new Rng(3);
  const cells = new Array(6 ** 5).fill(0);
  for (let trial = 0; trial < 2_000_000; trial++) {
    rng.start(trial);
    let cell = 0;
    for (let i = 0; i < 5; i++) cell = 6 * cell + rng.die(6) - 1;
    cells[cell]++;
  }
  expect(chiSquareScore(cells)).toBeLessThan(4.5);
});

test("no stretch of a stream comes again, anywhere up to the limit on trials", () => {
  // Starts at every power of two would expose a trial number cut to fewer bits.
  const starts = [0, ...Array.from({ length: 20 }, (_, i) => 2 ** (i + 11)), LIMITS.trials - 2000];
  const seen = new Set();
  for (const start of starts) {
    for (let trial = start; trial < start + 2000; trial++) {
      const stream = draws(new Rng(1, trial), 9);
      for (let i = 0; i < 8; i++) seen.add(stream[i] * 2 ** 21 + (stream[i + 1] >>> 11));
    }
  }
  expect(seen.size).toBe(starts.length * 2000 * 8);
});

test("small(n) is the exact product of the bits and n, rounded down", () => {
  for (const n of [1, 2, 6, 36, 216, 1296, 32_768]) {
    const [rng, twin] = [new Rng(n), new Rng(n)];
    for (let i = 0; i < 2000; i++) expect(rng.small(n)).toBe(Number((BigInt(twin.next() >>> 0) * BigInt(n)) >> 32n));
  }
});

test("below(n) is even where a plain remainder would favour low numbers two to one", () => {
  const rng = new Rng(9);
  const n = 3 * 2 ** 29;
  const thirds = [0, 0, 0];
  for (let i = 0; i < 30_000; i++) thirds[Math.floor((3 * rng.below(n)) / n)]++;
  expect(chiSquareScore(thirds)).toBeLessThan(4.5);
});

test.each([0, undefined, Number.NaN, 2 ** 40])("below(%s) throws, where it could draw for ever", (n) => {
  expect(() => new Rng(1).below(n)).toThrow(RangeError);
});

test("a stream aside leaves the trial's own untouched", () => {
  const rng = new Rng(1, 2);
  const aside = draws(rng.aside(), 3);
  expect(draws(rng, 3)).toEqual(draws(new Rng(1, 2), 3));
  expect(aside).not.toEqual(draws(new Rng(1, 2), 3));
});
