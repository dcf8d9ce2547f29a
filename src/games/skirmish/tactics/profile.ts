// What a player reads off a card before the battle: how it fights, how far it reaches, how much it matters.

import { against } from "../attack.ts";
import type { Action, Kit, Strike } from "../kit.ts";

export interface Profile {
  /** Actions that move and do not attack, the longest first. */
  movers: Action[];
  /** Actions that attack: those made standing, the strongest first, and then charges. */
  attackers: Action[];
  /** Actions that heal or guard and do not attack. */
  supports: Action[];
  /** A heal that undoes more damage than its Attack would do, and so comes first. */
  firstAid: Action | undefined;
  /** The position, among its strikes, of the weapon that it manoeuvres for. */
  mainWeapon: number;
  /** That weapon's maximum range. */
  range: number;
  /** Whether it would rather keep its distance. An unarmed miniature would. */
  isShooter: boolean;
  /** How far away an enemy can stand and still be attacked with that weapon in one activation. */
  reach: number;
  /** The same with any weapon. */
  longestReach: number;
  /** The damage that it can expect to do in an activation: what the enemy gains by removing it. */
  threat: number;
}

/** A weapon that reaches farther than this is for shooting. */
export const ARMS_LENGTH = 3;
/** A shooter attacks in turns that a fighter spends walking. */
const WORTH_OF_RANGE = 1.5;
const TYPICAL_DEFENSE = 4;
/** Even a harmless miniature has to be removed, or can hold a marker. */
const LEAST_THREAT = 0.05;

function worthOf({ tables, pierce, damage, max, area }: Strike): number {
  const worth = against(tables, TYPICAL_DEFENSE + pierce).mean * damage * (1 + area / 10);
  return max > ARMS_LENGTH ? worth * WORTH_OF_RANGE : worth;
}

/** Filled in by `measureTravel`. */
export interface Travel {
  /** The farthest that a miniature can go and still attack, and the action that then attacks; −1 if none is left. */
  farthest: number;
  finisher: Action | undefined;
  /** How far it can go without spending an action on moving alone. */
  free: number;
  /** How many attacks it can make if it goes no farther than that. */
  attacks: number;
}

/** What can be done with `actionsLeft` of the actions in `unspent`. */
export function measureTravel(profile: Profile, unspent: number, actionsLeft: number, travel: Travel): void {
  const { attackers, movers } = profile;
  travel.farthest = -1;
  travel.free = travel.attacks = 0;
  travel.finisher = undefined;
  for (let i = 0; i < attackers.length; i++) {
    const attacker = attackers[i];
    if ((unspent & attacker.bit) === 0) continue;
    let inches = attacker.move;
    for (let j = 0, spare = actionsLeft - 1; j < movers.length && spare > 0; j++) {
      if ((unspent & ~attacker.spends & movers[j].bit) === 0) continue;
      inches += movers[j].move;
      spare--;
    }
    if (inches > travel.farthest) {
      travel.farthest = inches;
      travel.finisher = attacker;
    }
    travel.free = Math.max(travel.free, attacker.move);
    if (travel.attacks < actionsLeft) travel.attacks++;
  }
}

/** Healing counts as damage undone, at half its worth as it needs a wound and a spare action. */
function threatOf(kit: Kit, { attackers, supports, mainWeapon }: Profile): number {
  let threat = LEAST_THREAT;
  let unspent = ~0;
  let actionsLeft = kit.card.actions;
  for (const action of [...attackers, ...supports]) {
    if (actionsLeft === 0 || (unspent & action.bit) === 0) continue;
    threat += (action.strikes.length > 0 ? worthOf(action.strikes[mainWeapon]) : 0) + action.heal / 2;
    unspent &= ~action.spends;
    actionsLeft--;
  }
  return threat;
}

const fresh: Travel = { farthest: 0, finisher: undefined, free: 0, attacks: 0 };

export function profileOf(kit: Kit): Profile {
  const { strikes } = kit.attack;
  const mainWeapon = strikes.reduce((best, strike, i) => (worthOf(strike) > worthOf(strikes[best]) ? i : best), 0);
  const worth = (action: Action): number => worthOf(action.strikes[mainWeapon]);
  const peaceful = kit.actions.filter((action) => action.strikes.length === 0);
  const range = strikes.length > 0 ? strikes[mainWeapon].max : 0;
  const profile: Profile = {
    movers: peaceful.filter(({ move }) => move > 0).sort((a, b) => b.move - a.move),
    attackers: kit.actions
      .filter((action) => action.strikes.length > 0)
      .sort((a, b) => a.move - b.move || worth(b) - worth(a)),
    supports: peaceful.filter(({ heal, guard }) => heal > 0 || guard > 0).sort((a, b) => b.heal - a.heal),
    firstAid: undefined,
    mainWeapon,
    range,
    isShooter: strikes.length === 0 || range > ARMS_LENGTH,
    reach: 0,
    longestReach: 0,
    threat: 0,
  };
  measureTravel(profile, ~0, kit.card.actions, fresh);
  const travel = Math.max(0, fresh.farthest);
  profile.reach = travel + range;
  profile.longestReach = travel + strikes.reduce((longest, { max }) => Math.max(longest, max), 0);
  const attackWorth = strikes.length > 0 ? worth(kit.attack) : 0;
  profile.firstAid = profile.supports.find(({ heal }) => heal > attackWorth);
  profile.threat = threatOf(kit, profile);
  return profile;
}
