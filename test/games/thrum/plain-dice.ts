import { createSampler } from "../../../src/dice/sampler.ts";

/** Rolls 2d6 die by die, with `boons` more dice (Banes if negative), on a generator that trials do not use. */
export function plainDice(seed) {
  const sampler = createSampler(seed);
  return (boons = 0) => {
    const dice = Array.from({ length: 2 + Math.abs(boons) }, () => sampler.between(1, 6)).sort();
    const [a, b] = boons > 0 ? dice.slice(-2) : dice;
    return a + b;
  };
}
