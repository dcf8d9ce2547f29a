// Whom to attack, and with what.

import { against, hitsToRemove } from "../attack.ts";
import type { Battlefield, Miniature, Side } from "../battlefield.ts";
import { lesser } from "../branchless.ts";
import { MARKER_REACH } from "../missions.ts";
import { isWithin } from "../table.ts";
import { measureTo, plan, SLACK } from "./plan.ts";
import { measureTravel } from "./profile.ts";

/** Between equal targets, the nearer: each inch away costs this share of a target's worth. */
const COST_OF_AN_INCH = 0.002;
/** Any attack in this activation is worth more than any in a later one. */
const COST_OF_WAITING = 1e9;

/**
 * Sets the plan's target and weapon to the attack that removes the most threat: the enemy's threat times the share
 * of its remaining health that the attack can expect to take. So the wounded are finished first, and heavy blows
 * are not wasted on the weak. Returns whether the attack can be made in this activation; if not, the target is the
 * enemy to make for, discounted by the square of the turns that it would take to get there.
 */
export function chooseTarget(field: Battlefield, { enemy }: Side, me: Miniature): boolean {
  measureTravel(me.profile, me.unspent, me.actionsLeft, plan);
  const { strikes } = plan.finisher ?? me.kit.attack;
  const { farthest, free, attacks: standing } = plan;
  const { x, y, post } = me;
  const hasTerrain = field.obstacles.length > 0;
  const { line, living } = enemy;
  const afterMoving = Math.max(1, Math.min(standing, me.actionsLeft - 1));
  const perStride = 1 / (me.kit.move.move + 1);
  let best = 0;
  let isInReach = false;
  let target = -1;
  for (let weapon = 0; weapon < strikes.length; weapon++) {
    const strike = strikes[weapon];
    const { min, max, tables, pierce, damage } = strike;
    for (let i = 0; i < living; i++) {
      const foe = line[i];
      // A third of a battle's time is spent here, so on an open table this does without the rest of `measureTo`.
      const distance = Math.sqrt((foe.x - x) * (foe.x - x) + (foe.y - y) * (foe.y - y));
      let toAttack =
        distance > max + SLACK ? distance - max - SLACK : distance < min - SLACK ? min - distance - SLACK : 0;
      if (hasTerrain) toAttack = measureTo(field, me, foe, strike).toAttack;
      // One that has a marker to hold moves only against those that contest it, and never far.
      if (post && toAttack > 0 && (min > MARKER_REACH || !isWithin(foe, post, MARKER_REACH))) continue;
      const isLater = toAttack > farthest;
      if (isLater && isInReach) continue;
      const turns = 1 + toAttack * perStride;
      const delay = 1 + distance * COST_OF_AN_INCH + (isLater ? turns * turns * COST_OF_WAITING : 0);
      const attacks = standing > afterMoving && toAttack <= free ? standing : afterMoving;
      const hits = attacks * against(tables, foe.defense + pierce).mean;
      const needed = hitsToRemove(foe.health, damage);
      const worth = (foe.profile.threat * lesser(hits, needed)) / (needed * delay);
      if (worth <= best) continue;
      best = worth;
      isInReach = !isLater;
      target = i;
      plan.weapon = weapon;
    }
  }
  plan.target = target < 0 ? undefined : line[target];
  return isInReach;
}
