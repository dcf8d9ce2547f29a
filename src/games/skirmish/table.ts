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

const tape = { inches: 0.5 };

/**
 * The distance between two points, to be read at once: `between(a, b).inches`. V8 would box a fraction that was
 * returned bare from any call that it chose not to inline, and a trial must make no garbage.
 */
export function between(from: Point, to: Point): Readonly<typeof tape> {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  tape.inches = Math.sqrt(dx * dx + dy * dy);
  return tape;
}

export function isWithin(from: Point, to: Point, inches: number): boolean {
  return between(from, to).inches <= inches + TOLERANCE;
}
