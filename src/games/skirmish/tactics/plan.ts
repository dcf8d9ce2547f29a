// The one plan that tactics work in. Fractions travel between their functions in its fields, because V8 boxes a
// fraction that is passed to or returned from a call, and a trial must make no garbage.

import type { Order } from "../actions.ts";
import type { Battlefield, Miniature } from "../battlefield.ts";
import type { Strike } from "../kit.ts";
import { type Sight, traceSight } from "../line-of-sight.ts";
import { type Point, squaredDistance, TOLERANCE } from "../table.ts";
import type { Travel } from "./profile.ts";

class Plan implements Order, Travel, Sight {
  readonly goal: Point = { x: 0.5, y: 0.5 };
  target: Order["target"] = undefined;
  weapon = 0;

  farthest = 0;
  finisher: Travel["finisher"] = undefined;
  free = 0;
  attacks = 0;

  /** To the enemy last measured. */
  distance = 0;
  blockedAt = 0;
  /** How far to walk towards it before it is in sight. */
  toSight = 0;
  /** How far to walk, towards it or away, before the weapon last measured can attack it. */
  toAttack = 0;
  /** How far from an enemy the next goal should be. */
  keep = 0;
}

export const plan = new Plan();

/** A miniature sees out of terrain once it is this far inside. */
const STEP_INSIDE = 0.05;

export function measureTo(field: Battlefield, me: Point, enemy: Miniature): void {
  plan.distance = Math.sqrt(squaredDistance(me, enemy));
  plan.toSight = 0;
  if (field.obstacles.length === 0) return;
  traceSight(me, enemy, field.obstacles, plan);
  if (plan.blockedAt > 0) plan.toSight = plan.blockedAt * plan.distance + STEP_INSIDE;
}

/** Call after `measureTo`. */
export function measureFor({ min, max }: Strike): void {
  const outOfRange = Math.max(plan.distance - max, min - plan.distance);
  plan.toAttack = Math.max(plan.toSight, outOfRange > TOLERANCE / 2 ? outOfRange - TOLERANCE / 4 : 0);
}
