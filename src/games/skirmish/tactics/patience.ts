// When to let the enemy come. Without this, whoever is faster arrives first, is struck first, and is the worse for its speed.

import type { Battlefield, Miniature, Side } from "../battlefield.ts";
import type { Action } from "../kit.ts";
import { between } from "../table.ts";
import { measureTo, plan } from "./plan.ts";

/** How far outside an enemy's reach counts as safe. */
export const CLEARANCE = 0.25;
/** After this turn nobody waits, so that patience cannot stall a battle. */
const LAST_PATIENT_TURN = 9;

/** Whether `foe` will come to a miniature that waits. Of two that must both walk into the other's range, the slower does. */
function willCome(foe: Miniature, me: Miniature): boolean {
  const { range, reach } = foe.profile;
  const { move } = foe.kit.move;
  if (move === 0 || range > me.profile.range || (foe.isFighting && !me.profile.isShooter)) return false;
  return range < me.profile.range || reach > range || move < me.kit.move.move;
}

/**
 * One that cannot both move and attack gives up the first blow by stepping into an enemy's reach. This raises
 * `plan.keep`, its distance from the quarry last measured, so that it stops short of those that will come to it.
 */
export function stopShort(field: Battlefield, { enemy }: Side, me: Miniature): void {
  if (me.profile.reach > me.profile.range || field.turn > LAST_PATIENT_TURN) return;
  for (let i = 0; i < enemy.living; i++) {
    const foe = enemy.line[i];
    const room = between(me, foe).inches - foe.profile.reach;
    if (room > 0 && willCome(foe, me)) plan.keep = Math.max(plan.keep, plan.distance - room + CLEARANCE);
  }
}

/**
 * A second move towards the enemy leaves the rest of the warband behind. This raises `plan.keep` so that it is
 * taken only to run down a shooter that is already firing, or to come within reach of a fight that has begun.
 */
export function keepPace(me: Miniature, quarry: Miniature, mover: Action): void {
  const { movers, isShooter, reach } = me.profile;
  if (mover === movers[0] || plan.toSight > 0) return;
  if (!quarry.isFighting) plan.keep = plan.distance;
  else if (isShooter || !quarry.profile.isShooter) plan.keep = Math.max(plan.keep, reach - CLEARANCE);
}

/**
 * Whether a fighter should let an attack go: one that takes it alone across the table in the first turn, or that
 * spends one of its two attacks on reaching a slower fighter, which would answer with both of its own.
 */
export function isRash(field: Battlefield, me: Miniature, target: Miniature): boolean {
  const { isShooter, movers } = me.profile;
  if (isShooter || me.post || movers.length === 0 || field.turn > LAST_PATIENT_TURN) return false;
  const maySprint = field.turn === 1 && movers.length > 1;
  const mayLoseAttack = plan.attacks > 1 && plan.attacks === me.actionsLeft && !target.isFighting;
  if (!maySprint && !mayLoseAttack) return false;
  measureTo(field, me, target, me.kit.attack.strikes[plan.weapon]);
  if (maySprint && plan.toAttack > plan.free + movers[0].move) return true;
  const other = target.profile;
  if (!mayLoseAttack || other.isShooter || other.attackers.length < 2) return false;
  return plan.toAttack > plan.free && plan.toSight === 0 && plan.distance >= other.reach + CLEARANCE;
}
