// Where each card goes on sheets that are printed on both sides and turned over on the long edge.

const ACROSS = 3;
const DOWN = 3;

export interface Sheet<T> {
  /** Row by row; undefined is an empty place. */
  front: (T | undefined)[];
  back: (T | undefined)[];
}

/** Turning a sheet over swaps left and right, so each row of the back is the front's in reverse. */
export function sheetsOf<T>(cards: readonly T[]): Sheet<T>[] {
  const places = ACROSS * DOWN;
  return Array.from({ length: Math.ceil(cards.length / places) }, (_, sheet) => {
    const rows = Array.from({ length: DOWN }, (_, row) =>
      Array.from({ length: ACROSS }, (_, column): T | undefined => cards[sheet * places + row * ACROSS + column]),
    );
    return { front: rows.flat(), back: rows.flatMap((row) => row.toReversed()) };
  });
}
