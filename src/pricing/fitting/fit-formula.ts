// Fits a formula in rounds: draw warbands that the formula so far thinks about equal, play them, and fit again.

import { deriveSeed } from "../../dice/rng.ts";
import { createSampler } from "../../dice/sampler.ts";
import { drawCards } from "../card-space.ts";
import { pairsInRound, readingFor } from "../luck.ts";
import type { PricingGames, Referee } from "../pairs.ts";
import type { FittedFormula } from "./fitted.ts";
import { FormulaFit } from "./formula-fit.ts";
import { type ExploitSearch, minMaxerOf } from "./min-maxer.ts";
import { type FitSpec, planFit } from "./plan.ts";
import type { Evidence } from "./problem.ts";
import { trainingPairs } from "./training.ts";

/** Each round's share of the pairs, and how far their totals may differ. Unequal pairs show what a point is worth. */
const ROUNDS = [
  { share: 0.15, within: 0.3 },
  { share: 0.85, within: 0.25 },
];
const SCALE_CARDS = 1000;

export interface Training extends PricingGames {
  seed: number;
  /** Games from real tables. */
  playtests?: readonly Evidence[];
  /** The rounds against the min-maxer, which follow those. */
  exploits?: ExploitSearch;
}

/** A fitted formula, and the battles that were played for it. */
export type Trained = FittedFormula & { played: Evidence[] };

export async function fitFormula(spec: FitSpec, training: Training, referee: Referee): Promise<Trained> {
  const { games, asTellingAs, isInTwos, seed, playtests, exploits } = training;
  const plan = planFit(spec);
  const sampler = createSampler(deriveSeed(seed, "training pairs"));
  const draw = trainingPairs(plan, spec, spec.abilities, sampler);
  // The same cards on every seed, or all the numbers would move together by a few percent.
  let fit = new FormulaFit(spec, plan, drawCards(spec, SCALE_CARDS, createSampler(0), "fitting"), playtests);
  const hardening = exploits?.rounds ?? 0;
  // What the min-maxer is shown need only be within about a standard error of the best fit.
  const rough = (isShown: boolean): { tolerance?: number } => (isShown ? { tolerance: plan.free.length } : {});
  for (const [round, { share, within }] of ROUNDS.entries()) {
    const batches = draw(pairsInRound(share, training, fit.evidence, fit.chanceOf), fit.costOf, { within, isInTwos });
    const batchOf = batches.flatMap((batch, i) => batch.map(() => fit.evidence.length + i));
    const outcomes = await referee(batches.flat(), games, deriveSeed(seed, `training dice ${round}`), {
      reading: readingFor(asTellingAs),
    });
    fit.learn(
      outcomes.map((outcome, i) => ({ ...outcome, batch: batchOf[i] })),
      rough(hardening > 0),
    );
    fit = fit.onOwnScale();
  }
  if (exploits?.rounds) {
    const minMaxer = minMaxerOf(spec, plan, exploits, seed, referee);
    for (let round = 0; round < exploits.rounds; round++) {
      const found = await minMaxer(fit.formula, round);
      fit.learn(
        found.map((evidence, i) => ({ ...evidence, batch: fit.evidence.length + i })),
        rough(round + 1 < hardening),
      );
    }
  }
  return { ...fit.finish(), played: fit.evidence };
}
