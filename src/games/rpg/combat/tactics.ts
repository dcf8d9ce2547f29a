// How a hero whose stance is `best` chooses before an attack.

import type { FightParams } from "../fight-params.ts";
import { NORMAL, present } from "../hero.ts";
import { strikeBack } from "../matchup.ts";
import { blowsIn, STANCES_BY_PREFERENCE, stageOf, stateIndex } from "../solve/chain.ts";
import { bestPolicy } from "../solve/expectation.ts";
import { chainOfFight, statesOf } from "../solve/one-on-one.ts";
import { type RiskTable, riskTable, survival } from "../solve/party-risk.ts";
import type { Encounter } from "./encounter.ts";
import { fight, foes, heroes } from "./field.ts";
import { packHp } from "./pack.ts";
import { remembering } from "./remembering.ts";
import { byWave } from "./waves.ts";

/** `edges` and `penalty` are those of the roll about to be made. */
export type Tactics = (encounter: Encounter, hero: number, foe: number, edges: number, penalty: number) => number;

/** The solver's own choices, for one against one. */
function solvedTactics(params: FightParams): Tactics {
  const chain = chainOfFight(params);
  const { policy } = bestPolicy(chain);
  return (_encounter, hero, foe) => {
    const stage = stageOf(fight.injuries, fight.saves, chain.stages.length, params.rulings.deathSaves);
    const state = stateIndex(chain, stage, foes.hp[foe], heroes.hp[hero]);
    const choice = fight.rounds === 1 ? policy.opening : policy.later[state];
    return chain.choices[choice].stance;
  };
}

/** Looks one exchange ahead, for the stance with the best estimated chance that no standing hero dies. */
function lookingAhead(params: FightParams, growth: number): Tactics {
  /** By where a hero's matchups start, which tells their entry and the proficiency that they have bought. */
  const tables: (RiskTable | undefined)[] = [];
  const tableOf = (encounter: Encounter, hero: number): RiskTable => {
    const known = tables[heroes.matchupsAt[hero]];
    if (known) return known;
    const grown = encounter.matchup(hero, 0).hero;
    const table = riskTable(grown, grown.hp + growth, params);
    tables[heroes.matchupsAt[hero]] = table;
    return table;
  };
  const isHeroFirst = params.rulings.partial === "heroFirst";
  /** The comrades' chance after each size of blow, and the choice for which it was last worked out. */
  const comrades = new Float64Array(1024);
  const workedOutFor = new Float64Array(1024);
  let choices = 0;

  const noteComrades = (encounter: Encounter, hero: number, allHp: number, dealt: number): void => {
    workedOutFor[dealt] = choices;
    comrades[dealt] = 1;
    for (let i = 0; i < fight.standing; i++) {
      const other = heroes.line[i];
      if (other !== hero) comrades[dealt] *= survival(tableOf(encounter, other), heroes.hp[other], 0, allHp, dealt);
    }
  };

  return (encounter, hero, foe, edges, penalty) => {
    const risks = tableOf(encounter, hero);
    const allHp = packHp();
    choices++;
    let best = STANCES_BY_PREFERENCE[0];
    let most = 0;
    for (let choice = 0; choice < STANCES_BY_PREFERENCE.length; choice++) {
      const stance = STANCES_BY_PREFERENCE[choice];
      const blows = blowsIn(encounter.matchup(hero, foe).table(stance, edges, penalty));
      let chance = 0;
      for (let i = 0; i < blows.chance.length; i++) {
        const dealt = Math.min(foes.hp[foe], blows.dealt[i]);
        const taken = strikeBack(blows.taken[i], dealt, foes.hp[foe], isHeroFirst);
        if (workedOutFor[dealt] !== choices) noteComrades(encounter, hero, allHp, dealt);
        const own = survival(risks, heroes.hp[hero], taken, allHp, dealt);
        chance += blows.chance[i] * comrades[dealt] * own;
      }
      if (chance <= most * (1 + 1e-14)) continue;
      best = stance;
      most = chance;
    }
    return best;
  };
}

const NEVER_ASKED: Tactics = () => NORMAL;

/**
 * Tactics for the heroes whose stance is `best`. `growth` is given where heroes do not
 * come fresh as the scenario wrote them: it is the HP that they may have gained.
 */
export function tacticsFor(params: FightParams, growth?: number): Tactics {
  return present(params.heroes).some(({ stance }) => stance === "best") ? workedOut(params, growth) : NEVER_ASKED;
}

const workedOut = remembering((params, growth: number | undefined): Tactics => {
  if (growth === undefined && statesOf(params) < Infinity) return solvedTactics(params);
  const now = byWave(params, (wave) => lookingAhead(wave, growth ?? 0));
  return (encounter, hero, foe, edges, penalty) => now()(encounter, hero, foe, edges, penalty);
});
