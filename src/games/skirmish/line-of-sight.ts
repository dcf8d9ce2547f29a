import type { Point } from "./table.ts";
import type { Obstacle } from "./terrain.ts";

/** Filled in by `traceSight`. A fraction returned from a call would be boxed, which makes garbage. */
export interface Sight {
  /** How far along the line, from 0 to 1, the last obstacle that blocks it begins. 0 if the line is clear. */
  blockedAt: number;
}

/** Clips the line against each obstacle (Liang and Barsky, 1984). One that holds either end does not block. */
export function traceSight(from: Point, to: Point, obstacles: readonly Obstacle[], sight: Sight): void {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  sight.blockedAt = 0;
  for (let i = 0; i < obstacles.length; i++) {
    const { x, y, halfWidth, halfDepth } = obstacles[i];
    const toX = x - from.x;
    const toY = y - from.y;
    // The line misses the obstacle if its centre is farther to one side than any corner reaches.
    if (Math.abs(toX * dy - toY * dx) >= halfWidth * Math.abs(dy) + halfDepth * Math.abs(dx)) continue;
    const marginX = halfWidth / Math.abs(dx);
    const marginY = halfDepth / Math.abs(dy);
    const enters = Math.max(dx === 0 ? -1 : toX / dx - marginX, dy === 0 ? -1 : toY / dy - marginY);
    const leaves = Math.min(dx === 0 ? 2 : toX / dx + marginX, dy === 0 ? 2 : toY / dy + marginY);
    if (enters > sight.blockedAt && leaves < 1) sight.blockedAt = enters;
  }
}

const scratch: Sight = { blockedAt: 0 };

export function canSee(from: Point, to: Point, obstacles: readonly Obstacle[]): boolean {
  if (obstacles.length === 0) return true;
  traceSight(from, to, obstacles, scratch);
  return scratch.blockedAt === 0;
}
