// How a hero whose stance is `best` chooses before an attack.

import type { FightParams } from "../fight-params.ts";
import { stageOf, stateIndex } from "../solve/chain.ts";
import { bestPolicy } from "../solve/expectation.ts";
import { chainOfFight } from "../solve/one-on-one.ts";
import type { Encounter } from "./encounter.ts";
import type { Foe } from "./pack.ts";
import type { Fighter } from "./party.ts";

export type Tactics = (fighter: Fighter, foe: Foe, encounter: Encounter) => number;

/** The solver's own choices for the first hero against the first monster. */
function solvedTactics(params: FightParams): Tactics {
  const chain = chainOfFight(params);
  const { policy } = bestPolicy(chain);
  return ({ hp, injuries, saves }, foe, { exchanges }) => {
    const stage = stageOf(injuries, saves, chain.stages.length, params.rulings.deathSaves);
    const state = stateIndex(chain, stage, Math.min(foe.hp, chain.monsterHp), Math.min(hp, chain.heroHp));
    return chain.choices[exchanges === 0 ? policy.opening : policy.later[state]].stance;
  };
}

export function tacticsFor(params: FightParams): Tactics | undefined {
  return params.heroes.some(({ stance }) => stance === "best") ? solvedTactics(params) : undefined;
}
