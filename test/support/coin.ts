import { defineModel, run, z } from "../../src/index.ts";

/** Flips of a weighted coin: every figure follows from the binomial distribution. */
export const coin = defineModel({
  kind: "coin",
  schema: z.object({
    flips: z.int().min(1).max(400).default(3),
    chance: z.number().min(0).max(1).default(0.5),
    colour: z.string().default("gold"),
  }),
  metrics: {
    any: { label: "Any head", type: "probability" },
    heads: { label: "Heads", type: "mean" },
  },
  distributions: { heads: "heads" },
  states: ({ flips }) => flips ** 3,
  exact: ({ flips, chance }) => ({ any: 1 - (1 - chance) ** flips, heads: flips * chance }),
  prepare: ({ flips, chance }) => ({
    trial(rng, out) {
      for (let i = 0; i < flips; i++) if (rng.chance(chance)) out.heads++;
      out.any = Number(out.heads > 0);
    },
  }),
});

export function runCoin(keys = {}, options = {}) {
  return run({ kind: "coin", ...keys }, { models: [coin], threads: 1, ...options });
}
