// How a battle is won. The game publishes no victory condition, so both missions are our rulings.

import type { Side } from "./battlefield.ts";
import { type Point, Spot, TOLERANCE } from "./geometry.ts";
import type { SkirmishRulings } from "./rulings.ts";
import { fromCentre, sizeOf } from "./table.ts";

export interface Mission {
  meaning: string;
  turns: number;
  /** Each scores a point, at the end of every turn, for the side with more miniatures within `reach` of it. */
  markers: readonly Point[];
  reach: number;
  endsWithLastStanding: boolean;
  /** When the battle is over: above 0 if `side` has won, below if it has lost, 0 for a draw. */
  lead(side: Side): number;
  /** How far ahead it is, from -1 to 1. */
  margin(side: Side): number;
}

/** Miniatures that an ability placed do not count. */
export function healthOf(side: Side): number {
  let health = 0;
  for (let i = 0; i < side.living; i++) if (!side.line[i].summoner) health += side.line[i].health;
  return health;
}

/** Compares shares of starting health by cross-multiplying, so that equal shares are exactly equal. */
function healthLead(side: Side): number {
  const { enemy } = side;
  if (side.living === 0 || enemy.living === 0) return Math.sign(side.living - enemy.living);
  return Math.sign(healthOf(side) * enemy.startingHealth - healthOf(enemy) * side.startingHealth);
}

const healthMargin = (side: Side): number =>
  healthOf(side) / side.startingHealth - healthOf(side.enemy) / side.enemy.startingHealth;

const pointsLead = (side: Side): number => side.points - side.enemy.points;

function markersOf(rulings: SkirmishRulings): Point[] {
  const { markers = 3 } = rulings;
  if (typeof markers !== "number") return markers.map((marker) => fromCentre(marker, rulings));
  const apart = sizeOf(rulings)[0] / (markers + 1);
  return Array.from({ length: markers }, (_, i) => ({ x: apart * (i - (markers - 1) / 2), y: 0 }));
}

export const MISSIONS = {
  annihilation: ({ turns = 12 }): Mission => ({
    meaning: `the last side standing wins; after ${turns} ${turns === 1 ? "turn" : "turns"}, the side with the greater share of its starting health`,
    turns,
    markers: [],
    reach: 0,
    endsWithLastStanding: true,
    lead: healthLead,
    margin: healthMargin,
  }),
  objectives(rulings): Mission {
    const { turns = 5, markerReach = 3 } = rulings;
    const markers = markersOf(rulings).map(({ x, y }) => new Spot(x, y));
    return {
      meaning: `each marker scores, at the end of each of ${turns} turns, for the side with more miniatures within ${markerReach}"`,
      turns,
      markers,
      reach: markerReach,
      endsWithLastStanding: false,
      lead: pointsLead,
      margin: (side) => pointsLead(side) / (turns * markers.length),
    };
  },
} satisfies Record<string, (rulings: SkirmishRulings) => Mission>;

export type MissionName = keyof typeof MISSIONS;

export function countAt({ x, y }: Point, { reach }: Mission, { line, living }: Side): number {
  const most = (reach + TOLERANCE) * (reach + TOLERANCE);
  let count = 0;
  for (let i = 0; i < living; i++)
    count += +((line[i].x - x) * (line[i].x - x) + (line[i].y - y) * (line[i].y - y) <= most);
  return count;
}

/** A marker is held by the side with more miniatures within reach of it. */
export function holderOf(marker: Point, mission: Mission, side: Side): Side | undefined {
  const more = countAt(marker, mission, side) - countAt(marker, mission, side.enemy);
  return more > 0 ? side : more < 0 ? side.enemy : undefined;
}

export function scoreMarkers(mission: Mission, side: Side): void {
  for (let i = 0; i < mission.markers.length; i++) {
    const holder = holderOf(mission.markers[i], mission, side);
    if (holder) holder.points++;
  }
}
