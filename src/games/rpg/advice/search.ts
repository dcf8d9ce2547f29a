// Finds each hero's plan by successive halving (Karnin, Koren and Somekh 2013), for all heroes at once. A round deals
// the plans still in the running at random to many parties, so that each campaign played tells of every hero.

import { deriveSeed } from "../../../dice/rng.ts";
import { createSampler, type Sampler } from "../../../dice/sampler.ts";
import { answerRows } from "../../../engine/answer.ts";
import type { Host } from "../../../engine/host.ts";
import type { Settings } from "../../../engine/settings.ts";
import { campaign } from "../campaign.ts";
import type { CampaignParams } from "../campaign-params.ts";
import type { Buyer } from "./menu.ts";

const PARTIES_A_ROUND = 160;
const SWEEPS = 10;

/** `plans` has one for each buyer. */
export const spendOf = (buyers: readonly Buyer[], plans: readonly string[]): Record<string, string> =>
  Object.fromEntries(buyers.flatMap(({ names }, i) => names.map((name) => [name, plans[i]])));

/** For each factor, what each of its levels adds to `values`: least squares, by backfitting. */
function effectsOn(values: readonly number[], factors: readonly number[][]): number[][] {
  const rest = [...values];
  const effects = factors.map((levels) => new Array<number>(Math.max(...levels) + 1).fill(0));
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const [f, levels] of factors.entries()) {
      const [sums, counts] = [effects[f].map(() => 0), effects[f].map(() => 0)];
      for (const [i, level] of levels.entries()) {
        sums[level] += rest[i];
        counts[level]++;
      }
      for (const [i, level] of levels.entries()) rest[i] -= sums[level] / counts[level];
      for (const level of sums.keys()) effects[f][level] += sums[level] / counts[level];
    }
  }
  return effects;
}

/** `blocks` runs of `size` places among `choices`, each run having every choice and in an order of its own. */
function dealt(choices: number, size: number, blocks: number, sampler: Sampler): number[] {
  return Array.from({ length: blocks }, (_, block) =>
    Array.from({ length: size }, (_, i) => ({ choice: (block * size + i) % choices, lot: sampler.fraction() }))
      .sort((a, b) => a.lot - b.lot)
      .map(({ choice }) => choice),
  ).flat();
}

/** The plan for each buyer under which most heroes survive. Each round plays about `trials` campaigns. */
export async function searchPlans(
  params: CampaignParams,
  buyers: readonly Buyer[],
  trials: number,
  settings: Settings,
  host: Host,
): Promise<string[]> {
  const sampler = createSampler(deriveSeed(settings.seed, "plans"));
  let running = buyers.map(({ plans }) => plans.map((plan) => ({ plan, score: 0 })));
  for (let round = 1; running.some(({ length }) => length > 1); round++) {
    host.onStage?.(`Trying plans, round ${round}`);
    // The parties of a block share their dice.
    const size = Math.max(...running.map(({ length }) => length));
    const blocks = Math.ceil(PARTIES_A_ROUND / size);
    const blockOf = Array.from({ length: size * blocks }, (_, i) => Math.floor(i / size));
    const deals = running.map(({ length }) => dealt(length, size, blocks, sampler));
    const cases = blockOf.map((block, i) => {
      const plans = running.map((own, buyer) => own[deals[buyer][i]].plan);
      return {
        params: { ...params, spend: spendOf(buyers, plans) },
        seed: deriveSeed(settings.seed, `round ${round}, block ${block}`),
        trials: Math.ceil(trials / blockOf.length),
      };
    });
    const survival = (await answerRows(campaign, cases, settings, host)).map(({ metrics }) => metrics.survival.value);
    const [, ...effects] = effectsOn(survival, [blockOf, ...deals]);
    // A round counts by the trials that it gave each plan.
    running = running.map((own, buyer) =>
      own
        .map(({ plan, score }, k) => ({ plan, score: score + effects[buyer][k] / own.length }))
        .sort((a, b) => b.score - a.score)
        .slice(0, Math.ceil(own.length / 2)),
    );
  }
  return running.map(([{ plan }]) => plan);
}
