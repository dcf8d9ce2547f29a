// Getting to a target and attacking it.

import { canAttack, landingOf, mayTake, perform } from "../actions.ts";
import type { Battlefield, Miniature, Side } from "../battlefield.ts";
import { type Action, isCharge, type Strike } from "../kit.ts";
import { goAway, goNear, goTo, nextMover } from "./goals.ts";
import { isRash } from "./patience.ts";
import { measureTo, plan } from "./plan.ts";
import { ARMS_LENGTH } from "./profile.ts";
import { chooseTarget } from "./targets.ts";

/** A shooter keeps its full range. A fighter presses closer than it must, to get inside a shooter's minimum range. */
export function keepRangeOf({ min, max }: Strike): void {
  plan.keep = Math.max(min, Math.min(max > ARMS_LENGTH ? max : max / 2, plan.distance - plan.toSight));
}

/** Sets the goal from which to attack the target last measured. */
function goToAttack(field: Battlefield, side: Side, me: Miniature, target: Miniature, action: Action): void {
  const strike = me.kit.attack.strikes[plan.weapon];
  if (plan.distance >= strike.min) {
    keepRangeOf(strike);
    goNear(me, target);
    return;
  }
  plan.keep = strike.max;
  if (!me.post) goAway(side, me, target, action);
  if (!me.post && canAttack(field, plan.goal, target, strike)) return;
  plan.keep = strike.min;
  goAway(side, me, target, action);
}

/** The first attack that the miniature may still make whose own move, if any, brings the target into range. */
function nextAttacker(me: Miniature): Action | undefined {
  const { attackers } = me.profile;
  for (let i = 0; i < attackers.length; i++) {
    if (mayTake(me, attackers[i]) && attackers[i].move >= plan.toAttack) return attackers[i];
  }
  return undefined;
}

/** Moves and attacks until the target is removed or no attack is left. Returns whether it was removed. */
function engage(field: Battlefield, side: Side, me: Miniature, target: Miniature): boolean {
  const strike = me.kit.attack.strikes[plan.weapon];
  const finisher = plan.finisher as Action;
  while (target.health > 0 && me.actionsLeft > 0) {
    measureTo(field, me, target, strike);
    const canGoOn = plan.toAttack > 0 && me.actionsLeft > 1 && mayTake(me, finisher);
    const action = nextAttacker(me) ?? (canGoOn ? nextMover(me, finisher.spends) : undefined);
    if (!action) break;
    if (action.move > 0) goToAttack(field, side, me, target, action);
    if (isCharge(action) && !canAttack(field, landingOf(me, action, plan.goal), target, strike)) {
      // The table's edge or its terrain is in the way: attack standing, or not at all.
      if (plan.toAttack > 0) break;
      goTo(me);
    }
    perform(field, side, me, action, plan);
  }
  return target.health === 0;
}

/**
 * Makes every attack that the miniature can, turning to a new target whenever one falls.
 * `plan.target` is left as the enemy that it should keep after.
 */
export function attackAll(field: Battlefield, side: Side, me: Miniature): void {
  while (me.actionsLeft > 0 && chooseTarget(field, side, me)) {
    const target = plan.target as Miniature;
    if (isRash(field, me, target) || !engage(field, side, me, target)) return;
  }
}
