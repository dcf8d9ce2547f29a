// The exact answer to a fight of one against one.

import { LIMITS } from "../../../engine/limits.ts";
import type { FullSolution } from "../../../engine/model.ts";
import { abilitiesOf } from "../ability.ts";
import type { FightParams } from "../fight-params.ts";
import { FIXED_STANCES, type FixedStance } from "../hero.ts";
import { Matchup } from "../matchup.ts";
import { headcount } from "../monster.ts";
import { SURPRISE_EDGES } from "../surprise.ts";
import { type Chain, chainOf, stageCount, stateIndex } from "./chain.ts";
import { bestPolicy, expectedTotal } from "./expectation.ts";
import { lengthDistribution } from "./length.ts";

/** The most hero HP and monster HP that a stance chart shows. */
const CHART_HERO_HP = 40;
const CHART_MONSTER_HP = 100;

/** The best stance by HP: in `rows[h - 1]`, letter `m - 1` is l, n or h for a hero at h HP and a monster at m. */
export interface StanceChart {
  hero: string;
  monster: string;
  rows: string[];
  /** The stance for the first exchange, which a surprise can set apart from the chart's. */
  opening: FixedStance;
}

/** The states of the fight's chain. Infinity where there are more creatures, or abilities that need a memory. */
export function statesOf({ heroes, monsters, abilities, rulings }: FightParams): number {
  if (headcount(heroes) + headcount(monsters) > 2) return Infinity;
  if (abilitiesOf(monsters[0], abilities).some(({ when }) => when !== "always")) return Infinity;
  const states = heroes[0].hp * monsters[0].hp * stageCount(heroes[0].deathSaveModifier, rulings.deathSaves);
  // A simulation must take the stances that the solver would, and has no time to solve more than this.
  return heroes[0].stance === "best" && states > LIMITS.autoStates ? Infinity : states;
}

export function matchupOf({ heroes, monsters, abilities, rulings }: FightParams): Matchup {
  return new Matchup(heroes[0], monsters[0], abilitiesOf(monsters[0], abilities), rulings);
}

export function chainOfFight(params: FightParams): Chain {
  return chainOf(matchupOf(params), SURPRISE_EDGES[params.surprise], params.heroes[0].hp, params.monsters[0].hp);
}

export function solveFight(params: FightParams): FullSolution {
  const chain = chainOfFight(params);
  const { policy, death: risk } = bestPolicy(chain);
  const death = Math.min(1, risk);
  const exchanges = expectedTotal(chain, policy, { exchange: 1 });
  const deathSaves = expectedTotal(chain, policy, { save: 1 });
  const injuries = expectedTotal(chain, policy, { injury: 1 });
  const points: [number, number][] = [
    [0, 1 - death],
    [1, death],
  ];
  return {
    metrics: { death, deaths: death, wipe: death, win: 1 - death, rounds: exchanges, exchanges, deathSaves, injuries },
    distributions: { rounds: lengthDistribution(chain, policy), deaths: { points, tail: 0 } },
  };
}

/** The best stances of a hero who has not yet made a death save. */
export function stanceChart(params: FightParams): StanceChart {
  const chain = chainOfFight(params);
  const { policy } = bestPolicy(chain);
  const nameOf = (choice: number): FixedStance => FIXED_STANCES[chain.choices[choice].stance];
  const rowOf = (hero: number): string =>
    Array.from(
      { length: Math.min(chain.monsterHp, CHART_MONSTER_HP) },
      (_, i) => nameOf(policy.later[stateIndex(chain, 0, i + 1, hero)])[0],
    ).join("");
  return {
    hero: params.heroes[0].name,
    monster: params.monsters[0].name,
    rows: Array.from({ length: Math.min(chain.heroHp, CHART_HERO_HP) }, (_, i) => rowOf(i + 1)),
    opening: nameOf(policy.opening),
  };
}
