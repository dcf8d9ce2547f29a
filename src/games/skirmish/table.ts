// The table. Positions are measured from its centre, so that one side's view of it is the exact negative of the
// other's: rounding then treats both alike.

export const TABLE_SIZE = 36;
export const EDGE = TABLE_SIZE / 2;
export const LINES_APART = 24;

/** Ranges include their ends by this much, so that a move to exactly 1" can attack. */
export const TOLERANCE = 1e-6;

export interface Point {
  x: number;
  y: number;
}

export function squaredDistance(from: Point, to: Point): number {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  return dx * dx + dy * dy;
}

export function isWithin(from: Point, to: Point, inches: number): boolean {
  return squaredDistance(from, to) <= (inches + TOLERANCE) * (inches + TOLERANCE);
}
