import * as z from "zod";
import { defineAnalysis } from "../../../engine/analysis.ts";
import { choice, oneOrMany } from "../../../engine/fields.ts";
import { exactRow, type Metric, type Row } from "../../../engine/result.ts";
import { describeRulings, rulingsSchema } from "../../../engine/rulings.ts";
import { ART_ATTRIBUTES, ARTS, ATTRIBUTES, type Family, familyOf, isArt } from "../arts.ts";
import { buildSchema, level } from "../build-schema.ts";
import { basicFighter, buildFighter, type Enemy, enemySchema, TOP_TIER } from "../fighters.ts";
import { waysOfDegrees } from "../opposed-roll.ts";
import { RULING_NAMES, RULINGS, type ThrumRulings } from "../rulings.ts";
import { type Choices, FIGURES, type Figure } from "../sheet.ts";
import { BOUT_REVISION, SOURCES } from "../sources.ts";
import { countBuilds, framesOf } from "./build-space.ts";
import { bestModifier, frontierOf, type Unbeaten } from "./frontier.ts";
import { raisingShares, wasteShares } from "./rounding.ts";
import {
  type Cohort,
  cohortsOf,
  contendersOf,
  meanWin,
  type Purchase,
  winChanceAgainst,
  withPoint,
} from "./win-chances.ts";

const MOST_GOALS = 4;

const schema = z.strictObject({
  level,
  goals: oneOrMany(choice("an attribute, a derived stat or an Art", FIGURES), 1, MOST_GOALS)
    .refine((goals) => new Set(goals).size === goals.length, "names a goal twice.")
    .default(["Dueling", "Evasion", "Fatigue Tolerance"])
    .describe("The figures on which builds are compared."),
  enemy: enemySchema.prefault({}).describe("With no tier, the one that is the most even match for these builds."),
  build: buildSchema.optional().describe("A build of your own, whose next point is valued too."),
  rulings: rulingsSchema(RULINGS),
});

export interface LevelDetails {
  level: number;
  builds: number;
  bestModifiers: Record<Family, number>;
  goals: Figure[];
  frontier: Unbeaten[];
  /** The share of builds that waste 0, 1, 2… training points. */
  wasted: number[];
  enemy: Enemy;
  meanWin: number;
  champion: { build: Choices; win: number };
}

const METRICS = {
  bout: { label: "Gain in the bout, mean of all builds", type: "value", unit: "%" },
  roll: { label: "Gain in an even roll of the Art, mean of all builds", type: "value", unit: "%" },
  own: { label: "Gain in the bout, your build", type: "value", unit: "%" },
} satisfies Record<string, Metric>;

/** The tier that the mean build comes nearest to beating half the time. Each tier is harder than the last. */
function evenTier(type: Enemy["type"], cohorts: readonly Cohort[], rulings: ThrumRulings): number {
  let easier = Infinity;
  for (let tier = 0; tier <= TOP_TIER; tier++) {
    const lead = meanWin(cohorts, winChanceAgainst({ type, tier }, rulings)) - 0.5;
    if (lead <= 0) return -lead < easier ? tier : tier - 1;
    easier = lead;
  }
  return TOP_TIER;
}

/** What +1 adds to an even roll: the ties, or the losses by 1, become wins. */
function stepOfModifier({ ties }: ThrumRulings): number {
  const ways = waysOfDegrees({ attack: ties === "attacker" ? 1 : 0, defense: 0, boons: 0 });
  return ways.tie / (ways.loss + ways.tie + ways.win + ways.critical);
}

/** Every legal build of one level: the best of them, what they waste, and what one more point would buy. */
export const thrumLevel = defineAnalysis({
  kind: "thrum-level",
  title: "All the Thrum builds of a level",
  schema,
  inputs: { build: "thrumBuild" },
  revision: BOUT_REVISION,
  rulings: ({ rulings }) => describeRulings(RULINGS, rulings, RULING_NAMES),
  async run({ level, goals, enemy: asked, build, rulings }) {
    const frames = framesOf(level);
    const cohortsWith = cohortsOf(frames);
    const cohorts = cohortsWith();
    const enemy = { type: asked.type, tier: asked.tier ?? evenTier(asked.type, cohorts, rulings) };
    const winChance = winChanceAgainst(enemy, rulings);
    const mean = meanWin(cohorts, winChance);
    const raising = raisingShares(frames);
    const gainOf = (bought: Purchase): number => meanWin(cohortsWith(bought), winChance) - mean;
    // The Combat Arts are all alike, so one stands for all.
    const gainOfTraining = { Utility: 0, Combat: gainOf("Dueling") };

    const worthOf = (bought: Purchase): Row => {
      const arts = isArt(bought) ? [bought] : ARTS.filter((art) => ART_ATTRIBUTES[art].includes(bought));
      const raised = arts.reduce((sum, art) => sum + raising[familyOf(art)], 0) / arts.length;
      return exactRow(
        { point: bought },
        {
          bout: isArt(bought) ? gainOfTraining[familyOf(bought)] : gainOf(bought),
          roll: raised * stepOfModifier(rulings),
          ...(build && {
            own: winChance(buildFighter(withPoint(build, bought), "")) - winChance(buildFighter(build, "")),
          }),
        },
      );
    };

    const details: LevelDetails = {
      level,
      builds: countBuilds(frames),
      bestModifiers: { Utility: bestModifier(frames, "Utility"), Combat: bestModifier(frames, "Combat") },
      goals,
      frontier: frontierOf(frames, goals),
      wasted: wasteShares(frames),
      enemy,
      meanWin: mean,
      champion: contendersOf(frames, rulings)
        .map((each) => ({ build: each, win: winChance(basicFighter(each)) }))
        .reduce((best, each) => (each.win > best.win ? each : best)),
    };
    return {
      metrics: build ? METRICS : { bout: METRICS.bout, roll: METRICS.roll },
      rows: [...ATTRIBUTES, ...ARTS].map(worthOf),
      details,
      notes: [
        "A build here is a choice of traits, attributes and training that spends every point. Each counts once in a mean; players will do better than that mean.",
        ...(build && build.level !== level
          ? [`Your build's gains are at its own level, ${build.level}. For level ${level}, give it that level.`]
          : []),
        ...Object.values(SOURCES),
      ],
    };
  },
});
