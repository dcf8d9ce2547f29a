import mt19937 from "@stdlib/random-base-mt19937";
import { expect, test } from "vitest";
import { createSampler } from "../../src/dice/sampler.ts";

test.each([0, 1, 2 ** 32 + 5, 2 ** 53 - 1])("seed %i gives the fractions of @stdlib's Mersenne Twister", (seed) => {
  const theirs = mt19937.factory({ seed: [1, seed % 2 ** 32, Math.floor(seed / 2 ** 32)] });
  const [ours, length] = [createSampler(seed), 1000];
  expect(Array.from({ length }, ours.fraction)).toEqual(Array.from({ length }, () => theirs.normalized()));
});
