// An estimate of one hero's risk in a larger fight, from their HP and the HP that the monsters have left
// in all. It is the exact risk in a simpler game: the monsters are one creature, each exchange falls to a
// random hero, and comrades hit as the hero does.

import { abilitiesOf } from "../ability.ts";
import type { FightParams } from "../fight-params.ts";
import { type Hero, LOW } from "../hero.ts";
import { Matchup } from "../matchup.ts";
import { headcount, type Monster } from "../monster.ts";
import { SURPRISE_EDGES } from "../surprise.ts";
import { type Blows, blowsOf, chainOf } from "./chain.ts";
import { bestPolicy } from "./expectation.ts";

/** More HP than these count as these: the end is too far off to bear on a stance. */
export const MOST_HERO_HP = 50;
export const MOST_MONSTER_HP = 300;

export interface RiskTable {
  heroHp: number;
  monsterHp: number;
  /** The chance of death at monster HP m and hero HP h stands at m × (heroHp + 1) + h. */
  risks: Float64Array;
}

/** The chance of living through the fight after `taken` comes off `hp` and `dealt` off the monsters' `allHp`. */
export function survival(table: RiskTable, hp: number, taken: number, allHp: number, dealt: number): number {
  const { heroHp, monsterHp, risks } = table;
  const monster = Math.max(0, Math.min(allHp, monsterHp) - dealt);
  return 1 - risks[monster * (heroHp + 1) + Math.max(0, Math.min(hp, heroHp) - taken)];
}

interface Share {
  blows: Blows;
  weight: number;
  /** The most that a blow can take off the monsters. */
  reach: number;
  isFelt: boolean;
}

/** The outcomes of several sorts of exchange as one list, less those that change nothing. */
function mixed(shares: readonly Share[]): Blows {
  const weights = new Map<number, number>();
  let total = 0;
  for (const { blows, weight, reach, isFelt } of shares) {
    blows.chance.forEach((chance, i) => {
      const key = Math.min(reach, blows.dealt[i]) * 1024 + (isFelt ? blows.taken[i] : 0);
      if (key === 0 || weight === 0) return;
      weights.set(key, (weights.get(key) ?? 0) + chance * weight);
      total += chance * weight;
    });
  }
  return {
    chance: Float64Array.from(weights.values(), (weight) => weight / total),
    dealt: Int32Array.from(weights.keys(), (key) => key >> 10),
    taken: Int32Array.from(weights.keys(), (key) => key & 1023),
  };
}

/** The sort with the most HP between them, however they are listed, is fought longest, and so stands for all. */
function standIn(monsters: readonly Monster[]): Monster {
  const sortOf = ({ hp, damage, armor, size, traits, abilities }: Monster): string =>
    String([hp, damage, armor, size, traits, abilities]);
  const hpOf = new Map<string, number>();
  for (const each of monsters) hpOf.set(sortOf(each), (hpOf.get(sortOf(each)) ?? 0) + each.hp * each.count);
  const weightOf = (monster: Monster): number => hpOf.get(sortOf(monster)) ?? 0;
  return monsters.reduce((most, each) => (weightOf(each) > weightOf(most) ? each : most));
}

/** `fullHp` is the most HP that the hero may come to have. `penalty` is on their own rolls. */
export function riskTable(
  hero: Hero,
  fullHp: number,
  { heroes, monsters, surprise, abilities, rulings }: FightParams,
  penalty = 0,
): RiskTable {
  const monster = standIn(monsters);
  const edges = rulings.surprise === "fight" ? SURPRISE_EDGES[surprise] : 0;
  const matchup = new Matchup(hero, monster, abilitiesOf(monster, abilities), { ...rulings, deathSaves: "unlimited" });
  const allHp = monsters.reduce((sum, { hp, count }) => sum + hp * count, 0);
  const chain = chainOf(matchup, edges, Math.min(fullHp, MOST_HERO_HP), Math.min(allHp, MOST_MONSTER_HP));
  const party = headcount(heroes);
  // Over the fight, about half of the monsters beyond the party's number are alive and unengaged.
  const defences = rulings.outnumbered === "defend" ? Math.max(0, headcount(monsters) - party) / 2 / party : 0;
  const choices = chain.choices.map(({ stance, later }) => {
    const own = blowsOf(matchup.table(stance, edges, penalty));
    const guarded = hero.stance === "best" ? blowsOf(matchup.table(LOW, edges, penalty)) : own;
    const blows = mixed([
      { blows: own, weight: 1, reach: monster.hp, isFelt: true },
      { blows: later, weight: party - 1, reach: monster.hp, isFelt: false },
      { blows: guarded, weight: defences, reach: 0, isFelt: true },
    ]);
    return { stance, opening: blows, later: blows };
  });
  return { heroHp: chain.heroHp, monsterHp: chain.monsterHp, risks: bestPolicy({ ...chain, choices }).risks };
}
