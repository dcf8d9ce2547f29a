// Positions are measured from the table's centre, so that one side's view of it is the exact negative of the
// other's: rounding then treats both alike.

/** Ranges include their ends by this much, so that a move to exactly 1" can attack. */
export const TOLERANCE = 1e-6;

export interface Point {
  x: number;
  y: number;
}

/**
 * A point that a trial reads or writes. Every `{ x, y }` literal in a program shares one layout in V8, so a single
 * one that holds no number would have all their fractions boxed.
 */
export class Spot implements Point {
  x = 0.5;
  y = 0.5;

  constructor(x = 0, y = 0) {
    this.x = x;
    this.y = y;
  }
}

/** A rectangle, by its centre. */
export interface Box extends Point {
  halfWidth: number;
  halfDepth: number;
}

export const grown = (box: Box, by: number): Box => ({
  ...box,
  halfWidth: box.halfWidth + by,
  halfDepth: box.halfDepth + by,
});

const tape = { inches: 0.5 };

/**
 * The distance between two points, to be read at once: `between(a, b).inches`. V8 would box a fraction that was
 * returned bare from any call that it chose not to inline, and a trial of plain cards must make no garbage.
 */
export const between = (from: Point, to: Point): Readonly<typeof tape> => {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  tape.inches = Math.sqrt(dx * dx + dy * dy);
  return tape;
};

/** The length of a way through some points, added to `start`. */
export const lengthAlong = (way: readonly Point[], start = 0): number =>
  way.reduce((sum, point, i) => sum + (i > 0 ? between(way[i - 1], point).inches : 0), start);

export const isWithin = (from: Point, to: Point, inches: number): boolean =>
  between(from, to).inches <= inches + TOLERANCE;

export function isInside({ x, y }: Point, box: Box): boolean {
  return Math.abs(x - box.x) < box.halfWidth && Math.abs(y - box.y) < box.halfDepth;
}

const span = { enters: 0.5, leaves: 0.5 };

/**
 * Where the endless line through two points enters and leaves a box, with `from` at 0 and `to` at 1, to be read at
 * once; undefined if it misses (Liang and Barsky, 1984).
 */
export function clip(from: Point, to: Point, box: Box): Readonly<typeof span> | undefined {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const toX = box.x - from.x;
  const toY = box.y - from.y;
  // The line misses the box if its centre is farther to one side than any corner reaches.
  if (Math.abs(toX * dy - toY * dx) >= box.halfWidth * Math.abs(dy) + box.halfDepth * Math.abs(dx)) return undefined;
  const marginX = box.halfWidth / Math.abs(dx);
  const marginY = box.halfDepth / Math.abs(dy);
  span.enters = Math.max(dx === 0 ? -1 : toX / dx - marginX, dy === 0 ? -1 : toY / dy - marginY);
  span.leaves = Math.min(dx === 0 ? 2 : toX / dx + marginX, dy === 0 ? 2 : toY / dy + marginY);
  return span;
}
