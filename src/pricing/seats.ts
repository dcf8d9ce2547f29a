// A seat that nearly always wins makes any two warbands look even, once each has had it for half their games.

import { formatPercent } from "../report/figures.ts";
import { kindsOf } from "./follow-up.ts";
import { type Outcome, type Tally, together } from "./pairs.ts";

/** At this edge over 50%, a small lead shows a third less than it would. */
const TELLING_EDGE = 0.3;
const LEAST_GAMES = 100;

/** How side a did in the first seat, and in the second. */
export type Seats = [first: Tally, second: Tally];

/** Adds some games to those counted `before`. */
export function seatsIn(outcomes: readonly Outcome[], before?: Seats): Seats {
  const tallies = [...(before ?? []), ...outcomes.flatMap(kindsOf)];
  const inSeat = (seat: number): Tally => together(tallies.filter((_, i) => i % 2 === seat));
  return [inSeat(0), inSeat(1)];
}

/** A game whose seats are equal never swaps them, and gets none. */
export function seatWarnings([first, second]: Seats): string[] {
  const edge = (first.score - second.score) / 2;
  if (Math.min(first.games, second.games) < LEAST_GAMES || Math.abs(edge) < TELLING_EDGE) return [];
  return [
    `whoever sits as side ${edge > 0 ? "a" : "b"} scores ${formatPercent(0.5 + Math.abs(edge), 0)}, which makes any two warbands look even. Mend that before you trust the prices.`,
  ];
}
