// Ways round terrain that blocks movement: shortest paths through the corners of the pieces (a visibility graph).

import { type Box, between, clip, grown, isInside, lengthAlong, type Point } from "./geometry.ts";

/** A miniature stays this far outside a wall. Walls are thickened by half of it, so that none slips between two. */
const CLEARANCE = 0.02;

/** Far less than any difference in length that matters, and far more than rounding. */
const TIE = 1e-9;
/** More than the ties of a whole way add up to, on the largest table. */
const TIES_AT_MOST = 0.01;

/**
 * The length of a leg, with ties broken by what looks the same from both sides of the table: fewer corners, then
 * the way clockwise, then the way inwards. Breaking them by the order of the walls would favour a seat.
 */
function lengthOf(from: Point, to: Point): number {
  const { inches } = between(from, to);
  const turning = from.x * to.y - from.y * to.x;
  const outwards = to.x * to.x + to.y * to.y - (from.x * from.x + from.y * from.y);
  return inches > 0 ? inches + TIE * (1 + turning + outwards / Math.PI) : 0;
}

export class Routes {
  private readonly walls: Box[];
  private readonly table: Box;
  private readonly corners: Point[];
  /** For each pair of corners, the length of the shortest way and its next corner (Floyd and Warshall, 1962). */
  private readonly lengths: Float64Array[];
  private readonly nexts: Int32Array[];
  /** Scratch for `shortestRound`, by corner. */
  private readonly bounds: Float64Array;
  private readonly starts: Float64Array;
  private readonly ends: Float64Array;

  constructor(walls: readonly Box[], table: Box) {
    this.walls = walls.map((wall) => grown(wall, CLEARANCE / 2));
    this.table = grown(table, CLEARANCE / 4);
    this.corners = walls
      .map((wall) => grown(wall, CLEARANCE))
      .flatMap(({ x, y, halfWidth, halfDepth }) =>
        [-1, 1].flatMap((across) => [-1, 1].map((up) => ({ x: x + across * halfWidth, y: y + up * halfDepth }))),
      )
      .filter((corner) => this.isOpen(corner));
    const { corners } = this;
    [this.bounds, this.starts, this.ends] = [0, 1, 2].map(() => new Float64Array(corners.length));
    this.lengths = corners.map((from) => Float64Array.from(corners, (to) => this.straight(from, to)));
    this.nexts = corners.map(() => Int32Array.from(corners.keys()));
    for (const [via, onward] of this.lengths.entries()) {
      for (const [from, lengths] of this.lengths.entries()) {
        for (let to = 0; to < corners.length; to++) {
          if (lengths[via] + onward[to] >= lengths[to]) continue;
          lengths[to] = lengths[via] + onward[to];
          this.nexts[from][to] = this.nexts[from][via];
        }
      }
    }
  }

  /** The point itself, or if it is in a wall, the nearest beside a wall that is in none. */
  nearestOpen(point: Point): Point {
    if (!this.isInWall(point)) return point;
    let nearest = point;
    let least = Infinity;
    const offer = (place: Point): void => {
      const gap = lengthOf(point, place);
      if (gap >= least || !this.isOpen(place)) return;
      least = gap;
      nearest = place;
    };
    for (const { x, y, halfWidth, halfDepth } of this.walls) {
      for (let way = -1; way <= 1; way += 2) {
        offer({ x: x + way * (halfWidth + CLEARANCE / 2), y: point.y });
        offer({ x: point.x, y: y + way * (halfDepth + CLEARANCE / 2) });
      }
    }
    for (const corner of this.corners) offer(corner);
    return nearest;
  }

  /** The end of a straight line, or where it first meets a wall. */
  upToWall(from: Point, to: Point): Point {
    const share = this.clearShare(from, to);
    if (share === 1) return to;
    const short = Math.max(0, share - CLEARANCE / 2 / between(from, to).inches);
    return { x: from.x + (to.x - from.x) * short, y: from.y + (to.y - from.y) * short };
  }

  /** The points of the shortest way to `goal`, after `from`. If there is none, the way goes up to the first wall. */
  wayTo(from: Point, goal: Point): Point[] {
    const to = this.nearestOpen(goal);
    if (this.clearShare(from, to) === 1) return [to];
    const { corners, nexts } = this;
    const best = this.shortestRound(from, to);
    if (best.length === Infinity) return [this.upToWall(from, to)];
    const way = [corners[best.first]];
    for (let at = best.first; at !== best.last; at = nexts[at][best.last]) way.push(corners[nexts[at][best.last]]);
    return [...way, to];
  }

  /** How much longer the way is than the straight line. */
  detour(from: Point, to: Point): number {
    return lengthAlong([from, ...this.wayTo(from, to), to], -between(from, to).inches);
  }

  /** Where a miniature is after walking so far towards `goal`. */
  walk(from: Point, goal: Point, inches: number): Point {
    let [at, left] = [from, inches];
    for (const next of this.wayTo(from, goal)) {
      const leg = between(at, next).inches;
      if (leg > left) return { x: at.x + ((next.x - at.x) * left) / leg, y: at.y + ((next.y - at.y) * left) / leg };
      [at, left] = [next, left - leg];
    }
    return at;
  }

  isOpen(point: Point): boolean {
    return isInside(point, this.table) && !this.isInWall(point);
  }

  private isInWall(point: Point): boolean {
    for (const wall of this.walls) if (isInside(point, wall)) return true;
    return false;
  }

  /**
   * The first and last corner of the shortest way. No way by a corner is shorter than the two straight lines through
   * it, so corners are tried in the order of that bound, and most are never looked at.
   */
  private shortestRound(from: Point, to: Point): { length: number; first: number; last: number } {
    const { corners, lengths, bounds, starts, ends } = this;
    for (let i = 0; i < corners.length; i++)
      bounds[i] = between(from, corners[i]).inches + between(corners[i], to).inches;
    const best = { length: Infinity, first: 0, last: 0 };
    const offer = (first: number, last: number): void => {
      const length = starts[first] + lengths[first][last] + ends[last];
      if (length >= best.length) return;
      best.length = length;
      best.first = first;
      best.last = last;
    };
    const tried: number[] = [];
    while (tried.length < corners.length) {
      let next = 0;
      for (let i = 1; i < corners.length; i++) if (bounds[i] < bounds[next]) next = i;
      if (bounds[next] > best.length + TIES_AT_MOST) break;
      bounds[next] = Infinity;
      starts[next] = this.straight(from, corners[next]);
      ends[next] = this.straight(corners[next], to);
      tried.push(next);
      for (const other of tried) {
        offer(next, other);
        offer(other, next);
      }
    }
    return best;
  }

  /** How much of a straight line can be walked, from 0 to 1. */
  private clearShare(from: Point, to: Point): number {
    let share = 1;
    for (const wall of this.walls) {
      const span = clip(from, to, wall);
      // A line that starts on a wall's face enters it at 0, give or take rounding.
      if (span && span.enters > -TIE && span.leaves > TIE && span.enters < share) share = Math.max(0, span.enters);
    }
    return share;
  }

  private straight(from: Point, to: Point): number {
    return this.clearShare(from, to) === 1 ? lengthOf(from, to) : Infinity;
  }
}
