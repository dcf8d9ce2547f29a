// How should each hero spend their XP? The plan that a search finds, beside the plain ones, on fresh dice.

import { defineAnalysis } from "../../../engine/analysis.ts";
import { answerRows } from "../../../engine/answer.ts";
import { trialsForPrecision } from "../../../engine/blocks.ts";
import { difference } from "../../../engine/difference.ts";
import { LIMITS } from "../../../engine/limits.ts";
import { type Model, metricsOf } from "../../../engine/model.ts";
import type { Row } from "../../../engine/result.ts";
import { type ByHero, valueOfEach } from "../by-hero.ts";
import { campaign } from "../campaign.ts";
import { type CampaignParams, campaignNotes, campaignSchema } from "../campaign-params.ts";
import { DAY_INPUTS } from "../day-params.ts";
import { creatureNames } from "../monster.ts";
import { buyersOf } from "./menu.ts";
import { searchPlans, spendOf } from "./search.ts";

/** The `params.plan` of each row. `yours` is the scenario's `spend`, where it is none of the others. */
export type PlanName = "searched" | "hp" | "proficiency" | "yours";

export interface AdviceDetails {
  /** The row with the most survivors. The search's may be beaten, by a little. */
  best: PlanName;
  /** That row's plan for each hero, as a campaign's `spend` takes it. */
  spend: Record<string, string>;
  /** How many plans the search tried besides all on HP, over all heroes. */
  tried: number;
}

export const advice = defineAnalysis<CampaignParams, AdviceDetails>({
  kind: "advice",
  title: "How should each hero spend their XP?",
  schema: campaignSchema,
  inputs: DAY_INPUTS,
  defaults: () => ({ precision: 0.005 }),
  rulings: (params) => campaign.rulings?.({ ...params, spend: "compare" }) ?? [],
  async run(params, settings, host) {
    const { heroes, spend: given } = params;
    const { trials = Math.min(trialsForPrecision(settings.precision), LIMITS.trials) } = settings;
    const buyers = buyersOf(params);
    const found = await searchPlans(params, buyers, trials, settings, host);

    host.onStage?.("Confirming the plan");
    const plans: [PlanName, ByHero<string>][] = [
      ["hp", "hp"],
      ["proficiency", "proficiency"],
    ];
    if (!["compare", "hp", "proficiency"].some((word) => word === given)) plans.push(["yours", given]);
    plans.push(["searched", spendOf(buyers, found)]);
    const cases = plans.map(([, spend]) => ({ params: { ...params, spend }, trials }));
    const played = await answerRows(campaign, cases, settings, host);

    const survival = played.map(({ metrics }) => metrics.survival);
    // On a tie, the plainer plan.
    const best = survival.reduce((most, { value }, i) => (value > survival[most].value ? i : most), 0);
    const rows = played.map((row, i): Row => {
      const { value, low, high } = difference(
        { estimate: survival[i], trials },
        { estimate: survival[best], trials },
        "mean",
      );
      return { ...row, params: { plan: plans[i][0] }, metrics: { ...row.metrics, behind: { value, low, high } } };
    });
    const chosen = valueOfEach(heroes, plans[best][1], "hp");
    return {
      metrics: {
        ...metricsOf(campaign as Model, cases[0].params),
        behind: { label: "Behind the best", type: "mean", unit: "%" },
      },
      rows: rows.sort((a, b) => a.metrics.behind.value - b.metrics.behind.value),
      details: {
        best: plans[best][0],
        spend: Object.fromEntries(creatureNames(heroes).map((name, i) => [name, chosen[i]])),
        tried: buyers.reduce((sum, buyer) => sum + buyer.plans.length - 1, 0),
      },
      notes: campaignNotes(params),
    };
  },
});
