// Where to stand when there is no attack to make.

import type { Battlefield, Miniature, Side } from "../battlefield.ts";
import { atLeastZero, lesser } from "../branchless.ts";
import type { Action } from "../kit.ts";
import { between } from "../table.ts";
import { keepRangeOf } from "./engage.ts";
import { goAway, goNear, goTo } from "./goals.ts";
import { CLEARANCE, keepPace, stopShort } from "./patience.ts";
import { measureTo, plan } from "./plan.ts";

/** Of the enemies with a shorter range, the one that is nearest to catching the shooter, if it will within two turns. */
function pursuerOf({ enemy }: Side, me: Miniature): Miniature | undefined {
  const outranged = me.profile.attackers.length === 0 ? 1e9 : me.profile.range;
  let pursuer: Miniature | undefined;
  let least = 0;
  for (let i = 0; i < enemy.living; i++) {
    const foe = enemy.line[i];
    const { range, reach } = foe.profile;
    const wanted = reach + CLEARANCE + lesser(atLeastZero(me.profile.range - reach), foe.kit.move.move);
    const margin = between(me, foe).inches - wanted * +(range < outranged);
    if (margin >= least) continue;
    least = margin;
    pursuer = foe;
  }
  return pursuer;
}

/** Closes on the quarry. One that outreaches it stops just out of its reach, so as to strike first. */
function goForQuarry(field: Battlefield, side: Side, me: Miniature, mover: Action): void {
  const quarry = plan.target;
  if (!quarry) return;
  const strike = me.kit.attack.strikes[me.profile.mainWeapon];
  measureTo(field, me, quarry, strike);
  if (plan.distance < strike.min) {
    plan.keep = strike.max;
    goAway(side, me, quarry, mover);
    return;
  }
  keepRangeOf(strike);
  const safe = quarry.profile.reach + CLEARANCE;
  if (plan.toSight === 0 && safe <= me.profile.reach && safe <= plan.distance) plan.keep = Math.max(plan.keep, safe);
  stopShort(field, side, me);
  keepPace(me, quarry, mover);
  goNear(me, quarry);
}

/** An unarmed healer follows the friend that has lost the most health. */
function goForPatient(side: Side, me: Miniature): void {
  const { supports } = me.profile;
  if (supports.length === 0 || supports[0].healRange === 0) return;
  plan.keep = supports[0].healRange / 2;
  let worst = -1;
  for (let i = 0; i < side.living; i++) {
    const friend = side.line[i];
    const lost = friend.kit.card.health - friend.health;
    if (friend === me || lost <= worst) continue;
    worst = lost;
    goNear(me, friend);
  }
}

/**
 * Sets the goal of a spare move. One that holds a marker stays, a shooter backs away from whatever would catch it,
 * and the rest advance.
 */
export function choosePosition(field: Battlefield, side: Side, me: Miniature, mover: Action): void {
  const { isShooter, attackers, range } = me.profile;
  goTo(me);
  if (me.post) return;
  const pursuer = isShooter && (attackers.length === 0 || me.kit.card.actions > 1) ? pursuerOf(side, me) : undefined;
  if (pursuer) {
    plan.keep = Math.max(range, pursuer.profile.reach + CLEARANCE);
    goAway(side, me, pursuer, mover);
  } else if (attackers.length > 0) goForQuarry(field, side, me, mover);
  else goForPatient(side, me);
}
