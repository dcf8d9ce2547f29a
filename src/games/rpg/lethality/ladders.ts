// Answers many fights, playing those that differ only in the monster's HP as one ladder. Each rung ends at the
// look at which it would have ended alone, so its figures are those of its own `fight` row.

import { answerRows, statesToSolve } from "../../../engine/answer.ts";
import { fixedPlan, precisionPlan, trialsForPrecision } from "../../../engine/blocks.ts";
import type { Host } from "../../../engine/host.ts";
import { LIMITS } from "../../../engine/limits.ts";
import { type Model, metricsOf } from "../../../engine/model.ts";
import type { Row } from "../../../engine/result.ts";
import type { RowTotals } from "../../../engine/row-totals.ts";
import type { Settings } from "../../../engine/settings.ts";
import { simulate } from "../../../engine/simulate.ts";
import { fight } from "../fight.ts";
import type { FightParams } from "../fight-params.ts";
import { type LadderParams, ladderKey, MOST_RUNGS, nameOnRung, suitsLadder } from "../ladder.ts";
import { headcount } from "../monster.ts";

const model = fight as Model;

/** The `places` among `fights`, as ladders of rising HP. */
function laddersOf(fights: readonly FightParams[], places: readonly number[]): number[][] {
  const alike = new Map<string, number[][]>();
  for (const i of places.toSorted((a, b) => fights[a].monsters[0].hp - fights[b].monsters[0].hp)) {
    const key = ladderKey(fights[i]);
    const ladders = alike.get(key) ?? [[]];
    alike.set(key, ladders);
    if (ladders[0].length === MOST_RUNGS) ladders.unshift([]);
    ladders[0].push(i);
  }
  return [...alike.values()].flat();
}

/** A row for each fight, in order. Those from a ladder have no distributions. */
export async function answerFights(fights: readonly FightParams[], settings: Settings, host: Host): Promise<Row[]> {
  const { trials, precision, seed, method } = settings;
  const plan = trials ? fixedPlan(trials) : precisionPlan(precision);
  // At a limit it is for `answerRows` to refuse, or to say that a row was capped.
  const isWithinLimits =
    plan.trials * fights.length <= LIMITS.totalTrials && plan.trials >= (trials ?? trialsForPrecision(precision));
  // A lone hero's fight is solved, or has a faster loop.
  const suits = (params: FightParams): boolean =>
    headcount(params.heroes) > 1 && suitsLadder(params) && statesToSolve(model, params, method) === undefined;
  const places = [...fights.keys()];
  const ladders = laddersOf(fights, isWithinLimits && fights.length > 1 ? places.filter((i) => suits(fights[i])) : []);
  const rows = new Array<Row>(fights.length);

  /** Takes the rows of the rungs that are precise enough, or of all that are left. Returns whether none is left. */
  const takeRows = (played: RowTotals, isLast: boolean): boolean => {
    const ladder = ladders[played.number - 1];
    const declared = Object.entries(metricsOf(model, fights[ladder[0]]));
    for (const [rung, i] of ladder.entries()) {
      if (rows[i]) continue;
      const names = declared.map(([name]) => nameOnRung(name, rung));
      if (!isLast && !played.isWithin(precision, names)) continue;
      const estimates = played.estimates(names);
      const metrics = Object.fromEntries(declared.map(([name], m) => [name, estimates[names[m]]]));
      const labels = model.labels?.(metrics, fights[i]) ?? {};
      rows[i] = { params: {}, method: "simulate", trials: played.trials, metrics, labels, distributions: {} };
    }
    return ladder.every((i) => rows[i]);
  };

  const planned = ladders.map(([first, ...further], n) => {
    const params: LadderParams = { ...fights[first], moreHp: further.map((i) => fights[i].monsters[0].hp) };
    return { params, seed, plan, number: n + 1 };
  });
  await simulate(
    model,
    planned,
    (played) => takeRows(played, false),
    (played) => takeRows(played, true),
    host,
  );

  const others = places.filter((i) => !rows[i]);
  const answered = await answerRows(
    fight,
    others.map((i) => ({ params: fights[i] })),
    settings,
    host,
  );
  for (const [k, i] of others.entries()) rows[i] = answered[k];
  return rows;
}
