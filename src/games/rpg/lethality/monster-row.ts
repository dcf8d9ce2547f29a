// What every lethality row says of its monster: the fight's figures, its three numbers and their tiers.

import { exactly, type Metric, type Row } from "../../../engine/result.ts";
import { someOf } from "../../../report/figures.ts";
import { FIGHT_METRICS } from "../fight-metrics.ts";
import { creatureNotes } from "../fight-params.ts";
import { ENDING_METRICS, endingMetrics } from "../fight-tallies.ts";
import { type Monster, monsterSchema } from "../monster.ts";
import { ARMOR_TIERS, DAMAGE_TIERS, HP_TIERS, tierName } from "../tiers.ts";
import { wipeIn } from "../verdict.ts";
import { fightOf } from "./arena.ts";
import type { ArenaParams } from "./params.ts";

export const monsterMetrics = (params: ArenaParams): Record<string, Metric> => ({
  ...FIGHT_METRICS,
  ...endingMetrics({ ...params, monsters: [] }),
  hp: { label: "HP", type: "value" },
  damage: { label: "Damage", type: "value" },
  armor: { label: "Armor", type: "value" },
});

export function plainMonster(name: string, hp: number, damage: number, armor: number): Monster {
  return monsterSchema.parse({ name, hp, damage, armor });
}

/** "Ogre", "3 × Goblin". */
export function groupName({ name, count }: Monster): string {
  return count > 1 ? `${count} × ${name}` : name;
}

/** `played` is the monster's row from `fight`; `more` are further metrics. */
export function monsterRow(monster: Monster, played: Row, more: Row["metrics"] = {}): Row {
  const { name, hp, damage, armor, conversion } = monster;
  const kept = [...Object.keys({ ...FIGHT_METRICS, ...ENDING_METRICS }), wipeIn(played.metrics)];
  const fought = Object.fromEntries(
    kept.filter((key) => key in played.metrics).map((key) => [key, played.metrics[key]]),
  );
  return {
    ...played,
    params: { monster: name },
    metrics: { ...fought, hp: exactly(hp), damage: exactly(damage), armor: exactly(armor), ...more },
    labels: {
      ...played.labels,
      hpTier: tierName(HP_TIERS, hp),
      damageTier: tierName(DAMAGE_TIERS, damage),
      armorTier: tierName(ARMOR_TIERS, armor),
      ...(conversion && { conversion }),
    },
    distributions: {},
  };
}

/** For a report's notes, since conversions and omissions are shown beside the monsters. */
export const bare = (monster: Monster): Monster => ({ ...monster, conversion: undefined, leftOut: undefined });

/** The notes of a report on many monsters, whose rows do not show when each arrives. */
export function surveyNotes(params: ArenaParams, monsters: readonly Monster[]): string[] {
  const late = monsters.flatMap(({ name, arrives = 1 }) => (arrives > 1 ? `${name} in round ${arrives}` : []));
  return [
    ...creatureNotes(fightOf(params, { monsters: monsters.map(bare) })),
    ...(late.length > 0 ? [`Some monsters were played as arriving late: ${someOf(late)}.`] : []),
  ];
}
