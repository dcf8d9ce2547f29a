// How a fight ends short of the last body, or goes on past it: morale, retreat and reinforcements.

import type { Rng } from "../../../dice/rng.ts";
import { RPG_LIMITS } from "../limits.ts";
import { USUAL_MORALE } from "../morale.ts";
import { rollsOf } from "../roll.ts";
import { useOpeners } from "./effects.ts";
import type { Encounter } from "./encounter.ts";
import { fight, foes, heroes } from "./field.ts";
import { leave } from "./line.ts";
import { firstTarget, slay } from "./pack.ts";

export type Ending = "win" | "rout" | "retreat" | "wipe";

/** 1 if every monster is dead and a hero is alive, and otherwise 0. */
export const heroesWon = (): number =>
  +((fight.living | fight.fled | fight.awaited) === 0) & +(fight.deaths < fight.heroes);

/** Of the fight on the field, which is over. */
export function endingOfFight(): Ending {
  if (fight.deaths === fight.heroes) return "wipe";
  if (fight.living + fight.awaited > 0) return "retreat";
  return fight.fled > 0 ? "rout" : "win";
}

/** What can shake the monsters. Each does so once. */
enum Shock {
  HalfDown = 1,
  Leaderless = 2,
}

function shocksNow({ twists, leaders, foes: all }: Encounter): number {
  const first = firstTarget(fight.rounds);
  const isHalfDown =
    fight.strength === 1 ? 2 * foes.hp[first] <= foes.fullHp[first] : 2 * fight.living <= fight.strength;
  let isLed = leaders.length === 0;
  for (let i = 0; i < leaders.length; i++) isLed ||= foes.hp[leaders[i]] > 0 || all[leaders[i]].arrives > fight.rounds;
  return (isHalfDown && twists.morale !== "leader" ? Shock.HalfDown : 0) | (isLed ? 0 : Shock.Leaderless);
}

/** After a hero's blow: one roll, if the ruling has one, serves for all the monsters. */
export function testMorale(encounter: Encounter, rng: Rng): void {
  if (fight.living === 0 || fight.standing === 0) return;
  const shocks = shocksNow(encounter) & ~fight.shocks;
  if (shocks === 0) return;
  fight.shocks |= shocks;
  const { twists, teller } = encounter;
  const rolls = rollsOf("normal");
  const roll = twists.morale === "check" || twists.morale === "score" ? rolls[rng.small(rolls.length)] : undefined;
  teller?.morale((shocks & Shock.Leaderless) !== 0, roll);
  for (let foe = 0; foe < fight.foes; foe++) {
    if (foes.hp[foe] === 0) continue;
    const { monster, isSteadfast, name } = encounter.foes[foe];
    const score = (twists.morale === "score" && monster.morale) || USUAL_MORALE;
    const holds = isSteadfast || (roll !== undefined && roll.sum <= score);
    teller?.say(2, `${name} ${holds ? "stands firm" : "flees or yields"}.`);
    if (holds) continue;
    slay(foe);
    fight.fled++;
  }
  // A leader who has just fled is no new shock.
  if (fight.living > 0) fight.shocks |= shocksNow(encounter);
}

/** Takes the reinforcements off the field, before the fight starts. */
export function holdBack({ foes: all }: Encounter): void {
  for (let foe = 0; foe < all.length; foe++) {
    if (all[foe].arrives === 1) continue;
    slay(foe);
    fight.awaited++;
  }
  fight.strength = fight.living;
}

/** Brings on those due in the next round or, if the field is empty, the next to come. */
export function reinforce(encounter: Encounter, rng: Rng): void {
  const { foes: all, teller } = encounter;
  let due: number = RPG_LIMITS.arrival;
  for (let foe = 0; foe < all.length; foe++) if (all[foe].arrives > fight.rounds) due = Math.min(due, all[foe].arrives);
  if (fight.living > 0 && due > fight.rounds + 1) return;
  fight.rounds = due - 1;
  for (let foe = 0; foe < all.length; foe++) {
    if (all[foe].arrives !== due) continue;
    foes.hp[foe] = foes.fullHp[foe];
    fight.living++;
  }
  fight.strength = fight.living;
  // Half down is counted afresh, and a leader who fell before they came is no shock to them.
  fight.shocks = (fight.shocks | shocksNow(encounter)) & Shock.Leaderless;
  for (let foe = 0; foe < all.length; foe++) {
    if (all[foe].arrives !== due) continue;
    fight.awaited--;
    teller?.say(0, `${all[foe].name} (${foes.hp[foe]} HP) arrives for round ${due}.`);
    useOpeners(encounter, foe, rng);
  }
}

function hasHadEnough({ twists, party }: Encounter): boolean {
  let hp = 0;
  let fullHp = 0;
  let lost = 0;
  for (let hero = 0; hero < fight.heroes; hero++) {
    if (heroes.firstHp[hero] === 0) continue;
    hp += heroes.hp[hero];
    fullHp += party.fighters[hero].fullHp;
    lost += +(heroes.hp[hero] === 0);
  }
  if (twists.retreat === "half") return 2 * hp <= fullHp;
  return twists.retreat === "death" ? lost > 0 : fight.saves > 0;
}

/** Settles who comes and who goes before the next round. */
export function endRound(encounter: Encounter, rng: Rng): void {
  const { twists, teller } = encounter;
  if (fight.living === 0 && fight.awaited > 0 && twists.latecomersStayAway) {
    teller?.say(0, "The reinforcements stay away.");
    fight.awaited = 0;
  }
  if (fight.standing === 0 || fight.living + fight.awaited === 0) return;
  if (fight.isRetreating === 0 && twists.retreat !== undefined && hasHadEnough(encounter)) {
    teller?.say(0, "The party breaks off.");
    fight.isRetreating = 1;
    // The next round is the cost.
    if (!twists.retreatsFreely && fight.living > 0) return;
  }
  if (fight.isRetreating === 1) while (fight.standing > 0) leave(heroes.line[0]);
  else if (fight.awaited > 0) reinforce(encounter, rng);
}
