// The chance of a death if the whole party takes each stance.

import type { Metric, Row } from "../../engine/result.ts";
import { FIXED_STANCES, type FixedStance } from "../../games/rpg/hero.ts";
import type { Monster } from "../../games/rpg/monster.ts";
import type { Arena } from "./arena.ts";

export const STANCE_METRIC: Record<FixedStance, string> = {
  low: "deathLow",
  normal: "deathNormal",
  high: "deathHigh",
};

export const STANCE_METRICS: Record<string, Metric> = Object.fromEntries(
  FIXED_STANCES.map((stance) => [
    STANCE_METRIC[stance],
    { label: `A hero dies, ${stance} stance`, type: "probability" },
  ]),
);

/** The three metrics for each group. */
export async function deathByStance(arena: Arena, groups: readonly Monster[][]): Promise<Row["metrics"][]> {
  const parties = FIXED_STANCES.map((stance) => arena.params.heroes.map((hero) => ({ ...hero, stance })));
  const rows = await arena.play(groups.flatMap((monsters) => parties.map((heroes) => ({ monsters, heroes }))));
  return groups.map((_, group) =>
    Object.fromEntries(
      FIXED_STANCES.map((stance, i) => [STANCE_METRIC[stance], rows[group * parties.length + i].metrics.death]),
    ),
  );
}
