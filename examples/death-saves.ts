// Death saves in fifth edition. A dying character rolls a d20 each turn: 10 or more succeeds, a 1 is two
// failures, and a 20 brings them round at once. Three successes are survival, three failures death.
import { defineModel, z } from "oddsmith";

export default defineModel({
  kind: "death-saves",
  schema: z.object({
    bonus: z.int().min(-10).max(10).default(0),
    failures: z.int().min(0).max(2).default(0).describe("Failures marked before the first roll."),
  }),
  metrics: {
    survives: { label: "Survives", type: "probability" },
    wakes: { label: "Wakes on a 20", type: "probability" },
    turns: { label: "Turns spent dying", type: "mean", unit: "turns" },
  },
  prepare: ({ bonus, failures }) => ({
    trial(rng, out) {
      let succeeded = 0;
      let failed = failures;
      while (succeeded < 3 && failed < 3 && !out.wakes) {
        const roll = rng.die(20);
        out.turns++;
        if (roll === 20) out.wakes = 1;
        else if (roll === 1) failed += 2;
        else if (roll + bonus >= 10) succeeded++;
        else failed++;
      }
      out.survives = failed < 3 ? 1 : 0;
    },
  }),
});
