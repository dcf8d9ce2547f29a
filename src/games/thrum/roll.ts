import * as z from "zod";
import { whole } from "../../engine/fields.ts";
import { defineModel } from "../../engine/model.ts";
import { drawOutcome, type Outcome, playOutcomes, solveOutcomes } from "../../engine/outcome-table.ts";
import { describeRulings, rulingsSchema } from "../../engine/rulings.ts";
import { DEGREES, type Degree, type Opposed, succeeds, tellRoll, waysOfDegrees } from "./opposed-roll.ts";
import { RULINGS } from "./rulings.ts";
import { SOURCES } from "./sources.ts";

const schema = z.strictObject({
  attack: whole(-1000, 1000).default(0).describe("The attacker's modifier."),
  defense: whole(-1000, 1000).default(0).describe("The defender's modifier."),
  boons: whole(0, 100).default(0).describe("The attacker's Boons."),
  banes: whole(0, 100).default(0).describe("The attacker's Banes."),
  rulings: rulingsSchema({ ties: RULINGS.ties }),
});
export type Roll = z.output<typeof schema>;

const metrics = {
  win: { label: "Attacker wins", type: "probability" },
  tie: { label: "Totals tie", type: "probability" },
  critical: { label: "Critical", type: "probability" },
} as const;

/** Boons and Banes cancel. */
const opposedOf = ({ attack, defense, boons, banes }: Roll): Opposed => ({ attack, defense, boons: boons - banes });

function outcomesOf(roll: Roll): (Outcome<keyof typeof metrics> & { degree: Degree })[] {
  const ways = waysOfDegrees(opposedOf(roll));
  return DEGREES.map((degree) => ({
    degree,
    weight: ways[degree],
    metrics: {
      win: Number(succeeds(degree, roll.rulings.ties)),
      tie: Number(degree === "tie"),
      critical: Number(degree === "critical"),
    },
  }));
}

/** One opposed roll. Criticals count among the wins. */
export const thrumRoll = defineModel({
  kind: "thrum-roll",
  title: "An opposed roll in Thrum",
  schema,
  metrics,
  exact: (roll) => solveOutcomes(metrics, outcomesOf(roll)),
  prepare: (roll) => playOutcomes(metrics, outcomesOf(roll)),
  narrate(roll, rng) {
    const { degree } = drawOutcome(outcomesOf(roll), rng);
    const endings: Record<Degree, string> = {
      loss: "The defender wins.",
      tie: `A tie, which goes to the ${roll.rulings.ties}.`,
      win: "The attacker wins.",
      critical: "The attacker wins with a critical.",
    };
    return [`The attacker rolls ${tellRoll(opposedOf(roll), degree, rng.aside())}.`, endings[degree]];
  },
  rulings: ({ rulings }) => describeRulings({ ties: RULINGS.ties }, rulings, ["ties"]),
  notes: () => [SOURCES.roll],
});
