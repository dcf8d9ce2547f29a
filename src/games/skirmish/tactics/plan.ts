// The one plan that tactics work in. Fractions travel between their functions in its fields, because V8 boxes a
// fraction that is passed to or returned from a call, and a trial must make no garbage.

import type { Order } from "../actions.ts";
import type { Battlefield, Miniature } from "../battlefield.ts";
import type { Strike } from "../kit.ts";
import { type Sight, traceSight } from "../line-of-sight.ts";
import { between, type Point, TOLERANCE } from "../table.ts";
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
  /** How far to walk, towards it or away, before it can be attacked. */
  toAttack = 0;
  /** How far from an enemy the next goal should be. */
  keep = 0;
}

export const plan = new Plan();

/** A miniature sees out of terrain once it is this far inside. */
const STEP_INSIDE = 0.05;
/** Plans count on only half of the rules' tolerance, so that rounding never loses an attack. */
export const SLACK = TOLERANCE / 2;

/** Fills in the plan's distances for an attack on `enemy` by one who stands at `from`. */
export function measureTo(field: Battlefield, from: Point, enemy: Miniature, { min, max }: Strike): Plan {
  const distance = between(from, enemy).inches;
  plan.distance = distance;
  plan.toSight = 0;
  plan.toAttack = distance > max + SLACK ? distance - max - SLACK : distance < min - SLACK ? min - distance - SLACK : 0;
  if (field.obstacles.length === 0) return plan;
  traceSight(from, enemy, field.obstacles, plan);
  if (plan.blockedAt > 0) plan.toSight = plan.blockedAt * distance + STEP_INSIDE;
  plan.toAttack = Math.max(plan.toAttack, plan.toSight);
  return plan;
}
