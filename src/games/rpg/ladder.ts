// A ladder is one fight that stands for several, whose monsters differ only in HP. On the same dice, the fight
// with a tougher monster is the fight with a frailer one until that one falls, so it need only be played on.

import type { Metric } from "../../engine/result.ts";
import { abilitiesOf } from "./ability.ts";
import { hasTwist, twistsOf } from "./combat/twists.ts";
import { FIGHT_METRICS } from "./fight-metrics.ts";
import { type FightParams, heroRisks } from "./fight-params.ts";
import { ENDING_METRICS, mayEndEarly, overrunMetric, usesMetrics } from "./fight-tallies.ts";
import { stanceNumber } from "./hero.ts";
import { dealtIn, Matchup, takenIn } from "./matchup.ts";
import { headcount } from "./monster.ts";

export const MOST_RUNGS = 16;

/** The fight itself is rung 0. No scenario has this key; only an analysis sets it. */
export interface LadderParams extends FightParams {
  /** The monster's HP on each further rung. None is less than the one before. */
  moreHp?: readonly number[];
}

/** With one monster and no twist, nothing but its fall depends on its HP. */
export function suitsLadder(params: FightParams): boolean {
  return headcount(params.monsters) === 1 && !hasTwist(twistsOf(params));
}

/**
 * Equal for fights that can share a ladder: all that their rounds read, but for the monster's HP. A blow that
 * drops a hero from full HP does no more for being greater, so the deadliest monsters come out alike.
 */
export function ladderKey({ heroes, monsters: [monster], abilities, rulings }: FightParams): string {
  const tables = heroes.map((hero) =>
    new Matchup(hero, monster, abilitiesOf(monster, abilities), rulings)
      .table(stanceNumber(hero.stance), 0, 0)
      .map((outcome) => dealtIn(outcome) * 1024 + Math.min(takenIn(outcome), hero.hp))
      .join(),
  );
  return JSON.stringify([heroes, rulings, tables]);
}

export const nameOnRung = (metric: string, rung: number): string => (rung === 0 ? metric : `${rung}/${metric}`);

/** For each party's risks, by the number of further rungs. */
const named = new WeakMap<object, Record<string, Metric>[]>();

/**
 * What follows a fight's own metrics: the same for each further rung, and then each rung's risks to each hero.
 * Routs, retreats, escapes and abilities' uses come last; a ladder has none, as they need a twist.
 */
export function extraFightMetrics(params: LadderParams): Record<string, Metric> {
  const { heroes, moreHp = [] } = params;
  const risks = heroRisks(heroes);
  const more = { ...(mayEndEarly(params) && ENDING_METRICS), ...overrunMetric(params), ...usesMetrics(params) };
  if (moreHp.length === 0) return Object.keys(more).length > 0 ? { ...risks, ...more } : risks;
  const further = (metrics: Record<string, Metric>): [string, Metric][] =>
    moreHp.flatMap((_, i) =>
      Object.entries(metrics).map(([name, metric]): [string, Metric] => [nameOnRung(name, i + 1), metric]),
    );
  const known = named.get(risks) ?? [];
  named.set(risks, known);
  known[moreHp.length] ??= Object.fromEntries([...further(FIGHT_METRICS), ...Object.entries(risks), ...further(risks)]);
  return known[moreHp.length];
}
