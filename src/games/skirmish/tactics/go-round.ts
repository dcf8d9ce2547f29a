// Where to attack from, when terrain spoils the place on the straight line to the target.

import type { Battlefield, Miniature } from "../battlefield.ts";
import { between, type Point, Spot } from "../geometry.ts";
import type { Strike } from "../kit.ts";
import { canSee } from "../line-of-sight.ts";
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
function stepAside(field: Battlefield, me: Miniature, target: Miniature, strike: Strike): void {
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

/** For one that is too near to shoot: it steps aside if backing away would hide the target. */
export function keepInSight(field: Battlefield, me: Miniature, target: Miniature, strike: Strike): void {
  const { routes, obstacles } = field.table;
  if (!canSee(routes?.nearestOpen(plan.goal) ?? plan.goal, target, obstacles)) stepAside(field, me, target, strike);
}

/** The first point of the way round from which the attack can be made. */
function firstOnTheWay(
  field: Battlefield,
  routes: Routes,
  me: Miniature,
  target: Miniature,
  strike: Strike,
): Point | undefined {
  const place = new Spot();
  let from: Point = me;
  for (const to of routes.wayTo(me, target)) {
    const steps = Math.ceil(between(from, to).inches / STEP_ALONG);
    for (let step = 1; step <= steps; step++) {
      place.x = from.x + ((to.x - from.x) * step) / steps;
      place.y = from.y + ((to.y - from.y) * step) / steps;
      if (canAttack(field, place, target, strike)) return place;
    }
    from = to;
  }
  return undefined;
}

/**
 * Moves a goal that is in a wall, or has no sight of the target. The way round comes first, wherever the miniature
 * stands, or it could be sent to and fro. If that shows the target only inside the minimum range, it steps aside.
 */
export function goRound(field: Battlefield, me: Miniature, target: Miniature, strike: Strike): void {
  const { routes } = field.table;
  if (routes && canAttack(field, routes.nearestOpen(plan.goal), target, strike)) return;
  const place = routes && firstOnTheWay(field, routes, me, target, strike);
  if (place) goTo(place);
  else stepAside(field, me, target, strike);
}
