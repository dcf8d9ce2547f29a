// How a battle is won. The game publishes no victory condition, so both missions are our rulings.

import type { Side } from "./battlefield.ts";
import { isWithin, type Point } from "./table.ts";

export interface Mission {
  meaning: string;
  turns: number;
  /** Each scores a point, at the end of every turn, for the side that holds it. */
  markers: readonly Point[];
  endsWithLastStanding: boolean;
  /** When the battle is over: above 0 if `side` has won, below if it has lost, 0 for a draw. */
  lead(side: Side): number;
}

export const MARKER_REACH = 3;
const MARKERS_APART = 9;

export function healthOf(side: Side): number {
  let health = 0;
  for (let i = 0; i < side.living; i++) health += side.line[i].health;
  return health;
}

export function startingHealthOf(side: Side): number {
  let health = 0;
  for (let i = 0; i < side.line.length; i++) health += side.line[i].kit.card.health;
  return health;
}

/** Compares shares of starting health by cross-multiplying, so that equal shares are exactly equal. */
function healthLead(side: Side): number {
  const own = healthOf(side) * startingHealthOf(side.enemy);
  const other = healthOf(side.enemy) * startingHealthOf(side);
  return own > other ? 1 : own < other ? -1 : 0;
}

export const MISSIONS = {
  annihilation: {
    meaning: "the last side standing wins; after 12 turns, the side with the greater share of its starting health",
    turns: 12,
    markers: [],
    endsWithLastStanding: true,
    lead: healthLead,
  },
  objectives: {
    meaning: `each of three markers scores, at the end of each of 5 turns, for the side with more miniatures within ${MARKER_REACH}"`,
    turns: 5,
    markers: [-MARKERS_APART, 0, MARKERS_APART].map((x) => ({ x, y: 0 })),
    endsWithLastStanding: false,
    lead: (side) => side.points - side.enemy.points,
  },
} satisfies Record<string, Mission>;

export type MissionName = keyof typeof MISSIONS;

export function countAt(marker: Point, side: Side): number {
  let count = 0;
  for (let i = 0; i < side.living; i++) if (isWithin(side.line[i], marker, MARKER_REACH)) count++;
  return count;
}

/** A marker is held by the side with more miniatures within reach of it. */
export function scoreMarkers({ markers }: Mission, side: Side): void {
  for (let i = 0; i < markers.length; i++) {
    const more = countAt(markers[i], side) - countAt(markers[i], side.enemy);
    if (more > 0) side.points++;
    else if (more < 0) side.enemy.points++;
  }
}
