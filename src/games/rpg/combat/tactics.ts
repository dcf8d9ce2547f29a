// How a hero whose stance is `best` chooses before an attack.

import type { FightParams } from "../fight-params.ts";
import { strikeBack } from "../matchup.ts";
import { type Blows, blowsOf, STANCES_BY_PREFERENCE, stageOf, stateIndex } from "../solve/chain.ts";
import { bestPolicy } from "../solve/expectation.ts";
import { chainOfFight, statesOf } from "../solve/one-on-one.ts";
import { type RiskTable, riskTable } from "../solve/party-risk.ts";
import type { Encounter } from "./encounter.ts";
import type { Foe } from "./pack.ts";
import type { Fighter } from "./party.ts";

/** `edges` and `penalty` are those of the roll about to be made. */
export type Tactics = (fighter: Fighter, foe: Foe, edges: number, penalty: number, encounter: Encounter) => number;

/** The solver's own choices, for one against one. */
function solvedTactics(params: FightParams): Tactics {
  const chain = chainOfFight(params);
  const { policy } = bestPolicy(chain);
  return ({ hp, injuries, saves }, foe, _edges, _penalty, { exchanges }) => {
    const stage = stageOf(injuries, saves, chain.stages.length, params.rulings.deathSaves);
    const choice = exchanges === 0 ? policy.opening : policy.later[stateIndex(chain, stage, foe.hp, hp)];
    return chain.choices[choice].stance;
  };
}

const distinctBlows = new WeakMap<Int32Array, Blows>();

function blowsIn(table: Int32Array): Blows {
  let blows = distinctBlows.get(table);
  if (!blows) {
    blows = blowsOf(table);
    distinctBlows.set(table, blows);
  }
  return blows;
}

/** The chance of living through the fight after `taken` comes off `hp` and `dealt` off the monsters' `packHp`. */
function survival(table: RiskTable, hp: number, taken: number, packHp: number, dealt: number): number {
  const { heroHp, monsterHp, risks } = table;
  const monster = Math.max(0, Math.min(packHp, monsterHp) - dealt);
  return 1 - risks[monster * (heroHp + 1) + Math.max(0, Math.min(hp, heroHp) - taken)];
}

/** Looks one exchange ahead, for the stance with the best estimated chance that no standing hero dies. */
function lookingAhead(params: FightParams, growth: number): Tactics {
  const tables = params.heroes.map((hero) => riskTable(hero, hero.hp + growth, params));
  const isHeroFirst = params.rulings.partial === "heroFirst";
  /** The comrades' chance after each size of blow, and the choice for which it was last worked out. */
  const comrades = new Float64Array(1024);
  const workedOutFor = new Float64Array(1024);
  let choices = 0;

  const noteComrades = (fighter: Fighter, dealt: number, { party, pack }: Encounter): void => {
    workedOutFor[dealt] = choices;
    comrades[dealt] = 1;
    for (let i = 0; i < party.standing; i++) {
      const other = party.fighters[party.line[i]];
      if (other !== fighter) comrades[dealt] *= survival(tables[other.entry], other.hp, 0, pack.hp, dealt);
    }
  };

  return (fighter, foe, edges, penalty, encounter) => {
    choices++;
    let best = STANCES_BY_PREFERENCE[0];
    let most = 0;
    for (let choice = 0; choice < STANCES_BY_PREFERENCE.length; choice++) {
      const stance = STANCES_BY_PREFERENCE[choice];
      const blows = blowsIn(fighter.matchups[foe.entry].table(stance, edges, penalty));
      let chance = 0;
      for (let i = 0; i < blows.chance.length; i++) {
        const dealt = Math.min(foe.hp, blows.dealt[i]);
        const taken = strikeBack(blows.taken[i], dealt, foe.hp, isHeroFirst);
        if (workedOutFor[dealt] !== choices) noteComrades(fighter, dealt, encounter);
        const own = survival(tables[fighter.entry], fighter.hp, taken, encounter.pack.hp, dealt);
        chance += blows.chance[i] * comrades[dealt] * own;
      }
      if (chance <= most * (1 + 1e-14)) continue;
      best = stance;
      most = chance;
    }
    return best;
  };
}

/** A row is prepared again for each job, and tactics can take longer to work out than a job to play. */
const recent = new Map<string, Tactics>();
const MOST_RECENT = 64;

/**
 * Tactics for the heroes whose stance is `best`, if there are any. `growth` is given where heroes do not
 * come fresh as the scenario wrote them: it is the HP that they may have gained.
 */
export function tacticsFor(params: FightParams, growth?: number): Tactics | undefined {
  if (params.heroes.every(({ stance }) => stance !== "best")) return undefined;
  const key = JSON.stringify([params, growth]);
  const isSolved = growth === undefined && statesOf(params) < Infinity;
  const tactics = recent.get(key) ?? (isSolved ? solvedTactics(params) : lookingAhead(params, growth ?? 0));
  if (recent.size >= MOST_RECENT) recent.clear();
  recent.set(key, tactics);
  return tactics;
}
