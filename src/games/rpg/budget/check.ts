// How often the sum is right, on fresh encounters and fresh dice, with each true verdict as common.

import { deriveSeed } from "../../../dice/rng.ts";
import { createSampler } from "../../../dice/sampler.ts";
import { wilson } from "../../../engine/intervals.ts";
import type { Estimate } from "../../../engine/result.ts";
import type { Arena } from "../lethality/arena.ts";
import { severityOf } from "../lethality/danger.ts";
import { VERDICTS, type Verdict } from "../verdict.ts";
import { bandOf, encounterDrawer, groupOf, type Picks, type StatLines, totalOf } from "./encounters.ts";
import type { Learned } from "./learn.ts";

const BATCH = 200;
/** For each encounter wanted, when a verdict is rare or no encounter earns it. */
const MOST_DRAWS = 200;
const MOST_PLAYED = 6;
/** Totals within this factor of a verdict's own are near it. */
const NEAR = 1.4;

export interface Score {
  encounters: number;
  right: Estimate;
}

export interface BudgetCheck extends Score {
  /** How many sums were wrong by two verdicts or more. */
  twoOff: number;
  /** The same for those that were not among the encounters fitted to. The smallest nearly all were. */
  unseen?: Score;
  /** For each verdict that fights earned, how many sums gave each verdict, from safe. */
  byVerdict: { verdict: Verdict; sums: number[] }[];
}

interface Checked {
  picks: Picks;
  said: number;
  truth: number;
}

function scoreOf(checked: readonly Checked[]): Score {
  const right = checked.filter(({ said, truth }) => said === truth).length;
  return { encounters: checked.length, right: wilson(right, checked.length) };
}

/** The first `quota` random encounters that earn each verdict. */
async function sample(
  arena: Arena,
  lines: StatLines,
  most: number,
  learned: Learned,
  quota: number,
): Promise<Checked[]> {
  const sampler = createSampler(deriveSeed(arena.settings.seed, "encounters to check"));
  const draw = encounterDrawer(lines, learned.points, most, sampler);
  const met = new Set(learned.played.map(({ danger }) => severityOf(danger)));
  const room = VERDICTS.map(() => quota);
  const isOpen = (at: number): boolean => room[at] > 0 && met.has(at);
  const checked: Checked[] = [];
  const played = new Set<string>();
  let drawsLeft = MOST_DRAWS * quota * met.size;
  while (drawsLeft > 0 && played.size < MOST_PLAYED * quota * met.size && [...met].some(isOpen)) {
    const batch: Omit<Checked, "truth">[] = [];
    while (batch.length < BATCH && drawsLeft-- > 0) {
      const picks = draw();
      const total = totalOf(picks, learned.points);
      const said = bandOf(total, learned.edges);
      // Once the common verdicts are full, only a total near an open one is worth playing.
      const [mildest, worst] = [total / NEAR, total * NEAR].map((each) => bandOf(each, learned.edges));
      if ([...met].some((at) => isOpen(at) && at >= mildest && at <= worst)) batch.push({ picks, said });
    }
    const dangers = await arena.settle(
      batch.map(({ picks }) => groupOf(picks, lines)),
      arena.mostTrials(arena.rough),
      "check",
    );
    for (const [i, each] of batch.entries()) {
      const truth = severityOf(dangers[i]);
      played.add(`${each.picks}`);
      if (room[truth]-- > 0) checked.push({ ...each, truth });
    }
  }
  return checked;
}

export async function checkPoints(
  arena: Arena,
  lines: StatLines,
  most: number,
  learned: Learned,
  quota: number,
): Promise<BudgetCheck> {
  arena.host.onStage?.("Checking the sums on fresh encounters");
  const checked = await sample(arena, lines, most, learned, quota);
  const fitted = new Set(learned.played.map(({ picks }) => `${picks}`));
  const unseen = checked.filter(({ picks }) => !fitted.has(`${picks}`));
  const byVerdict = VERDICTS.map((verdict, at) => ({
    verdict,
    sums: VERDICTS.map((_, band) => checked.filter(({ said, truth }) => truth === at && said === band).length),
  }));
  return {
    ...scoreOf(checked),
    twoOff: checked.filter(({ said, truth }) => Math.abs(said - truth) > 1).length,
    ...(unseen.length > 0 && { unseen: scoreOf(unseen) }),
    byVerdict: byVerdict.filter(({ sums }) => sums.some(Boolean)),
  };
}
