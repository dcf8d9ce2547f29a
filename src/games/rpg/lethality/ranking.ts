// A bestiary ranked from its deadliest monster to its mildest.

import type { Findings } from "../../../engine/analysis.ts";
import { grouped } from "../../../engine/limits.ts";
import { exactly, type Row } from "../../../engine/result.ts";
import type { Monster } from "../monster.ts";
import { wipeIn } from "../verdict.ts";
import type { Arena } from "./arena.ts";
import { severity } from "./danger.ts";
import { headroomOf, MOST_AT, MOST_AT_METRICS } from "./headroom.ts";
import { monsterMetrics, monsterRow } from "./monster-row.ts";
import { deathByStance, STANCE_METRICS } from "./stances.ts";

/** Past this many monsters the other stances are played roughly, since they would take two thirds of the time. */
const LONG_BESTIARY = 50;

function byDanger(a: Row, b: Row): number {
  const gap = (metric: string): number => b.metrics[metric].value - a.metrics[metric].value;
  return gap("death") || severity(b.labels.verdict) - severity(a.labels.verdict) || gap(wipeIn(a.metrics)) || gap("hp");
}

const countsNote = (arena: Arena): string =>
  `How many monsters earn each verdict is simulated, even in an exact row: up to ${grouped(arena.mostTrials())} trials of each number, seed ${arena.settings.seed}.`;

export async function rank(arena: Arena, monsters: readonly Monster[]): Promise<Findings> {
  const groups = monsters.map((monster) => [monster]);
  const isLong = monsters.length > LONG_BESTIARY;
  arena.host.onStage?.("Playing each monster");
  const played = await arena.play(groups.map((group) => ({ monsters: group })));
  const stances = await deathByStance(arena, groups, isLong);
  const verdicts = played.map(({ labels }) => labels.verdict);
  const headroom = await headroomOf(arena, monsters, verdicts);
  const rows = monsters.map((monster, i) => {
    const { canFace, next, most } = headroom[i];
    const row = monsterRow(monster, played[i], {
      count: exactly(monster.count),
      canFace: exactly(canFace),
      ...stances[i],
      ...Object.fromEntries(MOST_AT.map(({ metric }, k) => [metric, exactly(most[k])])),
    });
    if (row.method === "exact") row.seeded = true;
    return next ? { ...row, labels: { ...row.labels, nextVerdict: next } } : row;
  });
  return {
    metrics: {
      ...monsterMetrics(arena.params),
      count: { label: "Count", type: "value" },
      canFace: { label: "Most at its own verdict", type: "value" },
      ...STANCE_METRICS,
      ...MOST_AT_METRICS,
    },
    rows: rows.sort(byDanger),
    notes: played.some(({ method }) => method === "exact") ? [countsNote(arena)] : [],
  };
}
