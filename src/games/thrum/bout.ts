import * as z from "zod";
import { defineModel } from "../../engine/model.ts";
import { describeRulings, rulingsSchema } from "../../engine/rulings.ts";
import { solveBout } from "./bout-exact.ts";
import { type BoutPlan, planBout } from "./bout-plan.ts";
import { boutPlayer, narrateBout } from "./bout-trial.ts";
import { buildSchema } from "./build-schema.ts";
import { buildFighter, enemyFighter, enemySchema, type Fighter } from "./fighters.ts";
import { RULING_NAMES, RULINGS } from "./rulings.ts";
import { SOURCES } from "./sources.ts";

const schema = z
  .strictObject({
    build: buildSchema.describe("The character, with the keys of a thrum-build, or a file of one."),
    enemy: enemySchema.optional().describe("A Biffer or a Plinker, of tier 1 unless another is given."),
    rival: buildSchema.optional().describe("Another character, in place of an enemy."),
    rulings: rulingsSchema(RULINGS),
  })
  .refine(({ enemy, rival }) => !enemy !== !rival, {
    path: ["enemy"],
    error: "give either an enemy, such as { type: Biffer, tier: 1 }, or a rival build, and not both.",
  });

export interface BoutDetails {
  /** The build, then its opponent, each with the defence that it meets attacks with. */
  fighters: (Fighter & { defense: number })[];
}

function planOf({ build, enemy, rival, rulings }: z.output<typeof schema>): BoutPlan {
  const opponent = enemy
    ? enemyFighter({ type: enemy.type, tier: enemy.tier ?? 1 })
    : buildFighter(rival ?? build, "the rival");
  return planBout(buildFighter(build, "the build"), opponent, rulings);
}

/** A character trades basic attacks with an enemy or another character until one is out. */
export const thrumBout = defineModel({
  kind: "thrum-bout",
  title: "A Thrum bout",
  schema,
  inputs: { build: "thrumBuild", rival: "thrumBuild" },
  metrics: {
    win: { label: "The build wins", type: "probability" },
    loss: { label: "The build loses", type: "probability" },
    draw: { label: "Neither can hit", type: "probability" },
    rounds: { label: "Rounds", type: "mean" },
    fatigue: { label: "Fatigue taken", type: "mean" },
  },
  exact: (bout) => solveBout(planOf(bout)),
  prepare: (bout) => boutPlayer(planOf(bout)),
  narrate: (bout, rng) => narrateBout(planOf(bout), rng),
  details(bout): BoutDetails {
    const { sides } = planOf(bout);
    return { fighters: sides.map(({ fighter }, i) => ({ ...fighter, defense: sides[1 - i].roll.defense })) };
  },
  rulings: ({ rulings }) => describeRulings(RULINGS, rulings, RULING_NAMES),
  notes: ({ enemy }) => [SOURCES.roll, SOURCES.bout, SOURCES.boutAssumed, ...(enemy ? [SOURCES.enemy] : [])],
});
