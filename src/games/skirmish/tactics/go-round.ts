// Where to attack from, when terrain spoils the place on the straight line to the target.

import type { Battlefield, Miniature } from "../battlefield.ts";
import { between, type Point } from "../geometry.ts";
import type { Strike } from "../kit.ts";
import type { Routes } from "../routes.ts";
import { canAttack } from "../strikes.ts";
import { goTo, plan } from "./goals.ts";

/** The way round a wall is searched in steps of so many inches. */
const STEP_ALONG = 0.5;
/** Twelve ways of length 1, without sines, on which JavaScript engines differ. */
const WAYS = [
  [1, 0],
  [0.8, 0.6],
  [0.6, 0.8],
].flatMap(([x, y]) => [
  [x, y],
  [-y, x],
  [-x, -y],
  [y, -x],
]);

/** Sets the plan's goal to the nearest place, on rings about the target, from which it can be attacked. */
export function stepAside(field: Battlefield, me: Miniature, target: Miniature, strike: Strike): void {
  const [{ facing }, { routes, halfWidth, halfDepth }] = [me.side, field.table];
  let shortest = Infinity;
  for (let radius = strike.min; radius > 0 && radius <= strike.max; radius *= 2) {
    for (const [x, y] of WAYS) {
      const place = { x: target.x + facing * radius * x, y: target.y + facing * radius * y };
      const isOpen = routes?.isOpen(place) ?? (Math.abs(place.x) <= halfWidth && Math.abs(place.y) <= halfDepth);
      if (!isOpen || !canAttack(field, place, target, strike)) continue;
      const inches = between(me, place).inches + (routes?.detour(me, place) ?? 0);
      if (inches >= shortest) continue;
      shortest = inches;
      goTo(place);
    }
  }
}

/**
 * Moves a goal that is in a wall to the first point of the way round from which the attack can be made. If the target
 * comes into sight only within the weapon's minimum range, there is none, and the miniature steps aside.
 */
export function goRound(field: Battlefield, routes: Routes, me: Miniature, target: Miniature, strike: Strike): void {
  if (routes.isOpen(plan.goal) || canAttack(field, routes.nearestOpen(plan.goal), target, strike)) return;
  let from: Point = me;
  for (const to of routes.wayTo(me, target)) {
    const steps = Math.ceil(between(from, to).inches / STEP_ALONG);
    for (let step = 1; step <= steps; step++) {
      plan.goal.x = from.x + ((to.x - from.x) * step) / steps;
      plan.goal.y = from.y + ((to.y - from.y) * step) / steps;
      if (canAttack(field, plan.goal, target, strike)) return;
    }
    from = to;
  }
  stepAside(field, me, target, strike);
}
