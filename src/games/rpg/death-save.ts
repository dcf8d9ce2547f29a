import * as z from "zod";
import { defineModel } from "../../engine/model.ts";
import { drawOutcome, type Outcome, playOutcomes, solveOutcomes } from "../../engine/outcome-table.ts";
import { held, modifierField, rollsOf, tellRoll } from "./roll.ts";
import { rpgRulingsSchema } from "./rulings.ts";
import { hpAfter, injuriesIn, saveTable } from "./saves.ts";

const metrics = {
  death: { label: "Dead", type: "probability" },
  injured: { label: "Up with an injury", type: "probability" },
  recovered: { label: "Up unharmed", type: "probability" },
} as const;

type Fate = keyof typeof metrics;

function fateOf(outcome: number): Fate {
  if (hpAfter(outcome) === 0) return "death";
  return injuriesIn(outcome) > 0 ? "injured" : "recovered";
}

function outcomesOf(modifier: number): Outcome<Fate>[] {
  const fates = Array.from(saveTable(modifier), fateOf);
  return Object.keys(metrics).map((fate) => ({
    weight: fates.filter((each) => each === fate).length,
    metrics: { [fate]: 1 },
  }));
}

export const deathSave = defineModel({
  kind: "death-save",
  title: "A death save",
  schema: z.strictObject({
    modifier: modifierField.describe("Held to −3…+3."),
    rulings: rpgRulingsSchema.optional(),
  }),
  metrics,
  prepare: ({ modifier }) => playOutcomes(metrics, outcomesOf(modifier)),
  exact: ({ modifier }) => solveOutcomes(metrics, outcomesOf(modifier)),
  notes: ({ modifier }) => (held(modifier) === modifier ? [] : ["A modifier is held to −3…+3."]),
  narrate({ modifier }, rng) {
    // Rolls are listed fate by fate, so the bits that drew the trial's fate draw one of that fate's rolls.
    const saves = rollsOf("normal").map((roll, i) => ({ weight: 1, roll, outcome: saveTable(modifier)[i] }));
    const { roll, outcome } = drawOutcome(saves, rng);
    const told = { death: "dead", injured: "up with 1 HP and an injury", recovered: `up with ${hpAfter(outcome)} HP` };
    return [`The hero ${tellRoll(roll, modifier)}: ${told[fateOf(outcome)]}.`];
  },
});
