// The exact answer to a fight of one against one.

import { LIMITS } from "../../../engine/limits.ts";
import type { FullSolution } from "../../../engine/model.ts";
import { abilitiesOf } from "../ability.ts";
import { hasTwist, IDLE_AGAINST_ONE, type Twists, twistsOf } from "../combat/twists.ts";
import type { FightParams } from "../fight-params.ts";
import { FIXED_STANCES, type FixedStance, type Hero, present } from "../hero.ts";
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

/** The twists that the chain plays, and then those that can change nothing for one against one. */
const SOLVED: (keyof Twists)[] = [
  ...(["surprise", "surpriseLasts", "choosesStances", "isHeroFirst", "harderSaves"] as const),
  ...(["actsAsListed", "withdraws"] as const),
  ...IDLE_AGAINST_ONE,
];

const heroOf = ({ heroes }: FightParams): Hero => present(heroes)[0];

/** The states of the fight's chain. Infinity where there are more creatures, or a rule that the chain lacks. */
export function statesOf(params: FightParams): number {
  const { heroes, monsters, rulings } = params;
  if (headcount(heroes) + headcount(monsters) > 2 || hasTwist(twistsOf(params), SOLVED)) return Infinity;
  const hero = heroOf(params);
  const states = hero.hp * monsters[0].hp * stageCount(hero.deathSaveModifier, rulings.deathSaves);
  // A simulation must take the stances that the solver would, and has no time to solve more than this.
  return hero.stance === "best" && states > LIMITS.autoStates ? Infinity : states;
}

export function matchupOf(params: FightParams): Matchup {
  const { monsters, abilities, rulings } = params;
  return new Matchup(heroOf(params), monsters[0], abilitiesOf(monsters[0], abilities), rulings);
}

export function chainOfFight(params: FightParams): Chain {
  return chainOf(matchupOf(params), SURPRISE_EDGES[params.surprise], heroOf(params).hp, params.monsters[0].hp);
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
    hero: heroOf(params).name,
    monster: params.monsters[0].name,
    rows: Array.from({ length: Math.min(chain.heroHp, CHART_HERO_HP) }, (_, i) => rowOf(i + 1)),
    opening: nameOf(policy.opening),
  };
}
