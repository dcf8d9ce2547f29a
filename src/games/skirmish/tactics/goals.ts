// Ways to set `plan.goal`, and to walk there.

import { mayTake, perform } from "../actions.ts";
import type { Battlefield, Miniature, Side } from "../battlefield.ts";
import type { Action } from "../kit.ts";
import { between, EDGE, type Point } from "../table.ts";
import { plan } from "./plan.ts";

/** A shorter move is not worth an action. */
const LEAST_MOVE = 0.1;

export function goTo(point: Point): void {
  plan.goal.x = point.x;
  plan.goal.y = point.y;
}

/** The point on the way to `to` that is `plan.keep` short of it; or where the miniature stands, if it is that near. */
export function goNear(me: Point, to: Point): void {
  const distance = between(me, to).inches;
  const share = distance > plan.keep ? 1 - plan.keep / distance : 0;
  plan.goal.x = me.x + (to.x - me.x) * share;
  plan.goal.y = me.y + (to.y - me.y) * share;
}

const ALONG_X = [1, -1, 0, 0];
const ALONG_Y = [0, 0, 1, -1];

/** Straight away from `enemy`, until `plan.keep` from it or as far as `action` goes; at the table's edge, along it. */
export function goAway(side: Side, me: Point, enemy: Point, action: Action): void {
  const { goal } = plan;
  const distance = between(me, enemy).inches;
  const step = Math.max(0, Math.min(action.move, plan.keep - distance));
  const x = distance > 0 ? me.x + ((me.x - enemy.x) * step) / distance : me.x;
  const y = distance > 0 ? me.y + ((me.y - enemy.y) * step) / distance : me.y - side.facing * step;
  goal.x = Math.min(EDGE, Math.max(-EDGE, x));
  goal.y = Math.min(EDGE, Math.max(-EDGE, y));
  if (goal.x === x && goal.y === y) return;
  let farthest = between(goal, enemy).inches;
  for (let i = 0; i < ALONG_X.length; i++) {
    const alongX = Math.min(EDGE, Math.max(-EDGE, me.x + side.facing * ALONG_X[i] * step));
    const alongY = Math.min(EDGE, Math.max(-EDGE, me.y + side.facing * ALONG_Y[i] * step));
    const apart = Math.sqrt((alongX - enemy.x) * (alongX - enemy.x) + (alongY - enemy.y) * (alongY - enemy.y));
    if (apart <= farthest) continue;
    farthest = apart;
    goal.x = alongX;
    goal.y = alongY;
  }
}

/** The longest move that the miniature may still take, other than those in the bits of `except`. */
export function nextMover(me: Miniature, except: number): Action | undefined {
  const { movers } = me.profile;
  for (let i = 0; i < movers.length; i++) {
    if (mayTake(me, movers[i]) && (movers[i].bit & except) === 0) return movers[i];
  }
  return undefined;
}

/** Takes one move towards the goal, unless the miniature is there already. */
export function stepToGoal(field: Battlefield, side: Side, me: Miniature, mover: Action): boolean {
  if (between(me, plan.goal).inches < LEAST_MOVE) return false;
  perform(field, side, me, mover, plan);
  return true;
}
