// One roll in Risk. Each side sorts its dice, the highest are compared in pairs, and ties go to the defender.
import { defineModel, type Rng, z } from "oddsmith";

/** Rolls `count` dice and leaves the two highest in `best`. */
function rollBest(rng: Rng, count: number, best: Int32Array): void {
  best[0] = best[1] = 0;
  for (let i = 0; i < count; i++) {
    const die = rng.die(6);
    best[1] = Math.max(best[1], Math.min(best[0], die));
    best[0] = Math.max(best[0], die);
  }
}

export default defineModel({
  kind: "risk",
  schema: z.object({ attackers: z.int().min(1).max(3).default(3), defenders: z.int().min(1).max(2).default(2) }),
  metrics: {
    attacker: { label: "Attacker wins every pair", type: "probability" },
    split: { label: "Each loses one", type: "probability" },
    defender: { label: "Defender wins every pair", type: "probability" },
  },
  prepare({ attackers, defenders }) {
    const [attack, defence] = [new Int32Array(2), new Int32Array(2)];
    const pairs = Math.min(attackers, defenders);
    return {
      trial(rng, out) {
        rollBest(rng, attackers, attack);
        rollBest(rng, defenders, defence);
        let won = 0;
        for (let i = 0; i < pairs; i++) if (attack[i] > defence[i]) won++;
        if (won === pairs) out.attacker = 1;
        else if (won === 0) out.defender = 1;
        else out.split = 1;
      },
    };
  },
});
