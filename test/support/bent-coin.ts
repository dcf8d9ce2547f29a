import { defineModel, z } from "../../src/index.ts";

/** A bent coin, whose true figures are its parameters. Heads wins `stake` × a d6. `name` changes nothing. */
export const coin = defineModel({
  kind: "coin",
  schema: z.object({ chance: z.number().default(0.5), stake: z.number().default(1), name: z.string().optional() }),
  metrics: { heads: { label: "Heads", type: "probability" }, prize: { label: "Prize", type: "mean" } },
  exact: ({ chance, stake }) => ({ heads: chance, prize: 3.5 * chance * stake }),
  prepare: ({ chance, stake }) => ({
    trial(rng, out) {
      out.heads = rng.die(10_000) <= chance * 10_000 ? 1 : 0;
      out.prize = out.heads * stake * rng.die(6);
    },
  }),
});
