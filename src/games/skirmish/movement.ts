// Where a move or a push ends.

import type { Battlefield, Miniature } from "./battlefield.ts";
import { between, isWithin, type Point, Spot } from "./geometry.ts";
import { MELEE } from "./notation.ts";
import type { Routes } from "./routes.ts";
import type { Table } from "./table.ts";

/** A move that is being planned or made. Its length is a field, as V8 would box a fraction passed to a call. */
export interface Stride {
  readonly goal: Point;
  inches: number;
}

const landing = new Spot();

const land = ({ halfWidth, halfDepth }: Table, { x, y }: Point): Readonly<Point> => {
  landing.x = Math.max(-halfWidth, Math.min(halfWidth, x));
  landing.y = Math.max(-halfDepth, Math.min(halfDepth, y));
  return landing;
};

export const isInMelee = (one: Point, other: Point): boolean => isWithin(one, other, MELEE[1]);

function isEngaged(me: Miniature): boolean {
  const { line, living } = me.side.enemy;
  for (let i = 0; i < living; i++) if (isInMelee(me, line[i])) return true;
  return false;
}

export const isPinned = ({ table }: Battlefield, me: Miniature): boolean =>
  table.leavingMelee === "forbidden" && !me.kit.isFlying && isEngaged(me);

/** Where a move would end if nothing stood in its way. */
const straightLanding = (table: Table, me: Miniature, { goal, inches }: Stride): Readonly<Point> => {
  const dx = goal.x - me.x;
  const dy = goal.y - me.y;
  const distance = Math.sqrt(dx * dx + dy * dy);
  const share = distance > inches ? inches / distance : 1;
  landing.x = me.x + dx * share;
  landing.y = me.y + dy * share;
  return land(table, landing);
};

/** One that flies goes straight, but cannot land in a wall. */
function landingAmongWalls(table: Table, routes: Routes, me: Miniature, stride: Stride): Readonly<Point> {
  if (!me.kit.isFlying) return land(table, routes.walk(me, land(table, stride.goal), stride.inches));
  if (routes.isOpen(straightLanding(table, me, stride))) return landing;
  const beside = routes.nearestOpen(landing);
  return land(table, isWithin(me, beside, stride.inches) ? beside : routes.upToWall(me, landing));
}

/** Where a move ends, to be read at once: towards the goal by the shortest way, no farther than allowed, never off the table. */
export const landingOf = ({ table }: Battlefield, me: Miniature, stride: Stride): Readonly<Point> =>
  table.routes ? landingAmongWalls(table, table.routes, me, stride) : straightLanding(table, me, stride);

/** Where a push ends: straight away from `from`, up to a wall or the table's edge. A pull stops at its source. */
export function pushedTo({ table }: Battlefield, pushed: Miniature, from: Point, inches: number): Readonly<Point> {
  const distance = between(from, pushed).inches;
  const share = Math.max(-1, inches / distance);
  const to =
    distance > 0
      ? { x: pushed.x + (pushed.x - from.x) * share, y: pushed.y + (pushed.y - from.y) * share }
      : { x: pushed.x, y: pushed.y - pushed.side.facing * Math.max(0, inches) };
  land(table, to);
  return table.routes ? land(table, table.routes.upToWall(pushed, landing)) : landing;
}

/** Stands a miniature that is not yet on the table at a point, or as near as the edges and walls allow. */
export function standAt(table: Table, miniature: Miniature, point: Point): void {
  land(table, point);
  const { x, y } = table.routes ? table.routes.nearestOpen(landing) : landing;
  miniature.x = x;
  miniature.y = y;
}
