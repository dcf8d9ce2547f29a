// Whom to attack, and with what.

import { against, hitsToRemove } from "../attack.ts";
import type { Battlefield, Miniature, Side } from "../battlefield.ts";
import { MARKER_REACH } from "../missions.ts";
import { isWithin, squaredDistance } from "../table.ts";
import { measureFor, measureTo, plan } from "./plan.ts";
import { measureTravel } from "./profile.ts";

/** Between equal targets, the nearer: each inch costs this share of a target's worth. */
const COST_OF_AN_INCH = 0.01;

/**
 * Sets the plan's target and weapon to the attack, among those that the miniature can still make in this activation,
 * that removes the most threat: the enemy's threat times the share of its remaining health that the attack can
 * expect to take. So the wounded are finished first, and heavy blows are not wasted on the weak.
 */
export function chooseTarget(field: Battlefield, { enemy }: Side, me: Miniature): void {
  plan.target = undefined;
  measureTravel(me.profile, me.unspent, me.actionsLeft, plan);
  if (!plan.finisher) return;
  const { strikes } = plan.finisher;
  const afterMoving = Math.min(plan.attacks, me.actionsLeft - 1);
  let best = 0;
  for (let i = 0; i < enemy.living; i++) {
    const foe = enemy.line[i];
    measureTo(field, me, foe);
    for (let weapon = 0; weapon < strikes.length; weapon++) {
      const strike = strikes[weapon];
      measureFor(strike);
      if (plan.toAttack > plan.farthest) continue;
      // One that has a marker to hold moves only against those that contest it.
      if (me.post && plan.toAttack > 0 && !isWithin(foe, me.post, MARKER_REACH)) continue;
      const attacks = plan.toAttack > plan.free ? afterMoving : plan.attacks;
      const hits = attacks * against(strike.tables, foe.defense + strike.pierce).mean;
      const share = Math.min(1, hits / hitsToRemove(foe.health, strike.damage));
      const worth = (foe.profile.threat * share) / (1 + plan.toAttack * COST_OF_AN_INCH + plan.distance * 1e-4);
      if (worth <= best) continue;
      best = worth;
      plan.target = foe;
      plan.weapon = weapon;
    }
  }
}

/** The enemy to make for: the one whose threat the main weapon would remove soonest, counting the walk. */
export function chooseQuarry({ enemy }: Side, me: Miniature): Miniature | undefined {
  const strike = me.kit.attack.strikes[me.profile.mainWeapon];
  const stride = me.kit.move.move + 1;
  let quarry: Miniature | undefined;
  let best = 0;
  for (let i = 0; i < enemy.living; i++) {
    const foe = enemy.line[i];
    const walk = Math.max(0, Math.sqrt(squaredDistance(me, foe)) - strike.max) / stride;
    const fight = hitsToRemove(foe.health, strike.damage) / against(strike.tables, foe.defense + strike.pierce).mean;
    const worth = foe.profile.threat / ((1 + walk) * (1 + walk) * (fight + walk));
    if (worth <= best) continue;
    best = worth;
    quarry = foe;
  }
  return quarry;
}
