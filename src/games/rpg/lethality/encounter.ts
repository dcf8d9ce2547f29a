// One fight against a mixed group, with each hero's own risk.

import type { Findings } from "../../../engine/analysis.ts";
import { FIGHT_METRICS } from "../fight-metrics.ts";
import { extraFightMetrics } from "../fight-params.ts";
import type { Monster } from "../monster.ts";
import { type Arena, fightOf } from "./arena.ts";
import { groupName } from "./monster-row.ts";
import { deathByStance, STANCE_METRICS } from "./stances.ts";

export interface EncounterDetails {
  question: "encounter";
  group: Monster[];
}

export async function judgeEncounter(arena: Arena, group: Monster[]): Promise<Findings<EncounterDetails>> {
  const [played] = await arena.play([{ monsters: group }]);
  const [stances] = await deathByStance(arena, [group]);
  const details: EncounterDetails = { question: "encounter", group };
  return {
    metrics: { ...FIGHT_METRICS, ...extraFightMetrics(fightOf(arena.params, { monsters: group })), ...STANCE_METRICS },
    rows: [
      { ...played, params: { monster: group.map(groupName).join(", ") }, metrics: { ...played.metrics, ...stances } },
    ],
    details,
  };
}
