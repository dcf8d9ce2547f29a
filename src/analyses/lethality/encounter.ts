// One fight against a mixed group, with each hero's own risk.

import type { Findings } from "../../engine/analysis.ts";
import { FIGHT_METRICS } from "../../games/rpg/fight-metrics.ts";
import { heroRisks } from "../../games/rpg/fight-params.ts";
import type { Monster } from "../../games/rpg/monster.ts";
import type { Arena } from "./arena.ts";
import { groupName } from "./monster-row.ts";
import { deathByStance, STANCE_METRICS } from "./stances.ts";

export interface EncounterDetails {
  group: Monster[];
}

export async function judgeEncounter(arena: Arena, group: Monster[]): Promise<Findings> {
  const [played] = await arena.play([{ monsters: group }]);
  const [stances] = await deathByStance(arena, [group]);
  const details: EncounterDetails = { group };
  return {
    metrics: { ...FIGHT_METRICS, ...heroRisks(arena.params.heroes), ...STANCE_METRICS },
    rows: [
      { ...played, params: { monster: group.map(groupName).join(", ") }, metrics: { ...played.metrics, ...stances } },
    ],
    details,
  };
}
