// One hero against one monster as a Markov chain. A state is the hero's HP, the monster's HP, and a
// stage, which is all that the next death save remembers of earlier ones.

import { HIGH, LOW, NORMAL, stanceNumber } from "../hero.ts";
import { dealtIn, type Matchup, takenIn } from "../matchup.ts";
import { MOST_MODIFIER } from "../roll.ts";
import type { RpgRulings } from "../rulings.ts";
import { hpAfter, injuriesIn, saveModifier, saveTable } from "../saves.ts";

/** Of stances that are equally good, the first of these is chosen. */
export const STANCES_BY_PREFERENCE: readonly number[] = [NORMAL, LOW, HIGH];

/** The distinct outcomes of an exchange. */
export interface Blows {
  chance: Float64Array;
  dealt: Int32Array;
  taken: Int32Array;
}

/** A death save: the chance of death, and each way of getting up again. */
export interface Stage {
  isRolled: boolean;
  death: number;
  rises: { chance: number; hp: number; injuries: number; stage: number }[];
}

export interface Chain {
  /** The hero's full HP, and their HP as the fight starts. */
  heroHp: number;
  firstHp: number;
  monsterHp: number;
  isHeroFirst: boolean;
  /** The stances that the hero chooses among, and for each the first exchange's outcomes and any later one's. */
  choices: { stance: number; opening: Blows; later: Blows }[];
  stages: Stage[];
}

/** Where a state stands in an array that has a cell for each. */
export function stateIndex({ heroHp, monsterHp }: Chain, stage: number, monster: number, hero: number): number {
  return (stage * (monsterHp + 1) + monster) * (heroHp + 1) + hero;
}

export function stateCount(chain: Chain): number {
  return stateIndex(chain, chain.stages.length, 0, 0);
}

/** Each distinct key of a table, with its share of the table. */
function shares(table: Int32Array, keyOf: (outcome: number) => number): [outcome: number, chance: number][] {
  const counts = new Map<number, [number, number]>();
  for (const outcome of table) {
    const seen = counts.get(keyOf(outcome));
    if (seen) seen[1]++;
    else counts.set(keyOf(outcome), [outcome, 1]);
  }
  return [...counts.values()].map(([outcome, count]) => [outcome, count / table.length]);
}

export function blowsOf(table: Int32Array): Blows {
  const distinct = shares(table, (outcome) => dealtIn(outcome) * 1024 + takenIn(outcome));
  return {
    chance: new Float64Array(distinct.map(([, chance]) => chance)),
    dealt: new Int32Array(distinct.map(([outcome]) => dealtIn(outcome))),
    taken: new Int32Array(distinct.map(([outcome]) => takenIn(outcome))),
  };
}

const distinctBlows = new WeakMap<Int32Array, Blows>();

/** `blowsOf`, worked out once for each table. */
export function blowsIn(table: Int32Array): Blows {
  let blows = distinctBlows.get(table);
  if (!blows) {
    blows = blowsOf(table);
    distinctBlows.set(table, blows);
  }
  return blows;
}

export function stageCount(own: number, ruling: RpgRulings["deathSaves"]): number {
  if (ruling === "worsening") return 1 + Math.max(0, own + MOST_MODIFIER);
  return ruling === "once" ? 2 : 1;
}

/** The stage of a hero with this record. */
export function stageOf(injuries: number, saves: number, count: number, ruling: RpgRulings["deathSaves"]): number {
  return Math.min(count - 1, ruling === "worsening" ? injuries : saves);
}

function stagesOf({ hero, rulings: { deathSaves } }: Matchup, heroHp: number): Stage[] {
  const count = stageCount(hero.deathSaveModifier, deathSaves);
  return Array.from({ length: count }, (_, stage): Stage => {
    const modifier = saveModifier(hero.deathSaveModifier, stage, stage, deathSaves);
    if (modifier === undefined) return { isRolled: false, death: 1, rises: [] };
    const outcomes = shares(saveTable(modifier, heroHp), (outcome) => outcome).map(([outcome, chance]) => ({
      chance,
      hp: hpAfter(outcome),
      injuries: injuriesIn(outcome),
      stage: stageOf(stage + injuriesIn(outcome), stage + 1, count, deathSaves),
    }));
    const death = outcomes.find(({ hp }) => hp === 0)?.chance ?? 0;
    return { isRolled: true, death, rises: outcomes.filter(({ hp }) => hp > 0) };
  });
}

/** `surprise` is the edge that the hero has while a surprise lasts. */
export function chainOf(matchup: Matchup, surprise: number, heroHp: number, monsterHp: number): Chain {
  const { hero, rulings } = matchup;
  const stances = hero.stance === "best" ? STANCES_BY_PREFERENCE : [stanceNumber(hero.stance)];
  const choices = stances.map((stance) => {
    const opening = blowsOf(matchup.table(stance, surprise, 0));
    const isLasting = surprise === 0 || rulings.surprise === "fight";
    return { stance, opening, later: isLasting ? opening : blowsOf(matchup.table(stance, 0, 0)) };
  });
  return {
    heroHp,
    firstHp: Math.min(heroHp, hero.hp - (hero.hurt ?? 0)),
    monsterHp,
    isHeroFirst: rulings.partial === "heroFirst",
    choices,
    stages: stagesOf(matchup, heroHp),
  };
}
