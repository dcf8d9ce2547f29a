// Every mix of the game's tiers, each fought at its middle and at its mildest and worst corners.

import type { Findings } from "../../../engine/analysis.ts";
import type { Row } from "../../../engine/result.ts";
import { present } from "../hero.ts";
import { headcount, type Monster } from "../monster.ts";
import { ARMOR_TIERS, DAMAGE_TIERS, HP_TIERS, middleOf, type Tier } from "../tiers.ts";
import type { Arena } from "./arena.ts";
import { monsterMetrics, monsterRow, plainMonster } from "./monster-row.ts";

/** How far the chance of a death rises from the first tier to the last, averaged over the other number's tiers. */
export interface Sway {
  hp: number;
  damage: number;
}

/** Against an unarmored monster. `alone` is for the party's first hero, if there are several. */
export interface TierDetails {
  question: "tiers";
  sway: Sway;
  alone?: Sway;
}

/** A monster for each cell, with the number that `pick` takes from its HP and damage tiers. */
export function tierMonsters(pick: (tier: Tier) => number = middleOf): Monster[] {
  return ARMOR_TIERS.flatMap((armor) =>
    HP_TIERS.flatMap((hp) =>
      DAMAGE_TIERS.map((damage) =>
        plainMonster(`${hp.name}, ${damage.name}, ${armor.name}`, pick(hp), pick(damage), armor.from),
      ),
    ),
  );
}

/** `rows` start with the unarmored cells, HP tier by HP tier. */
function swayOf(rows: readonly Row[]): Sway {
  const death = (hp: number, damage: number): number => rows[hp * DAMAGE_TIERS.length + damage].metrics.death.value;
  const mean = (tiers: readonly Tier[], rise: (i: number) => number): number =>
    tiers.reduce((sum, _, i) => sum + rise(i), 0) / tiers.length;
  return {
    hp: mean(DAMAGE_TIERS, (damage) => death(HP_TIERS.length - 1, damage) - death(0, damage)),
    damage: mean(HP_TIERS, (hp) => death(hp, DAMAGE_TIERS.length - 1) - death(hp, 0)),
  };
}

export async function tierGrid(arena: Arena): Promise<Findings<TierDetails>> {
  const bouts = (monsters: Monster[]): { monsters: Monster[] }[] =>
    monsters.map((monster) => ({ monsters: [monster] }));
  const middles = tierMonsters();
  const played = await arena.play(bouts(middles));
  // More HP or damage never helps the party, so a tier's corners bound it. They are shown in whole points.
  const { rough } = arena;
  const least = await arena.play(bouts(tierMonsters(({ from }) => from)), rough);
  const most = await arena.play(bouts(tierMonsters(({ to }) => to)), rough);

  const details: TierDetails = { question: "tiers", sway: swayOf(played) };
  const { heroes } = arena.params;
  if (headcount(heroes) > 1) {
    const unarmored = bouts(middles.filter(({ armor }) => armor === 0));
    details.alone = swayOf(
      await arena.play(unarmored.map((bout) => ({ ...bout, heroes: [{ ...present(heroes)[0], count: 1 }] }))),
    );
  }
  return {
    metrics: {
      ...monsterMetrics(arena.params),
      deathLeast: { label: "A hero dies, bottom of the tiers", type: "probability" },
      deathMost: { label: "A hero dies, top of the tiers", type: "probability" },
    },
    rows: middles.map((monster, i) => {
      // A tier's top may be too large to solve where its middle is not.
      const { method, trials } = [played[i], most[i]].find((row) => row.method !== "exact") ?? played[i];
      const corners = { deathLeast: least[i].metrics.death, deathMost: most[i].metrics.death };
      return { ...monsterRow(monster, played[i], corners), method, trials };
    }),
    details,
  };
}
