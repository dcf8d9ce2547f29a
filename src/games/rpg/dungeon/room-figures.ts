// Each room's figures: the metrics that are tallied over all trials, and what follows from them for a party that gets there.

import { wilson } from "../../../engine/intervals.ts";
import type { Estimate, Metric, Row } from "../../../engine/result.ts";
import { present } from "../hero.ts";
import { leftOutLabel, verdictOf } from "../verdict.ts";
import type { DungeonParams } from "./params.ts";
import { isDangerous, nameOf } from "./room.ts";

/** In the order tallied. Each is named with its room's number: `met:3`. */
export const ROOM_METRICS = {
  reached: { label: "Reached", type: "probability" },
  met: { label: "Entered", type: "probability" },
  hpLost: { label: "Reached with so many HP lost", type: "mean", unit: "HP" },
  deathBefore: { label: "Reached with a hero dead", type: "probability" },
  deathIn: { label: "A death", type: "probability" },
  wipeIn: { label: "The last death", type: "probability" },
  overrunIn: { label: "Wipe but for escapes", type: "probability" },
  firstDeath: { label: "The first death", type: "probability" },
  saved: { label: "Fall in the chance of a death if emptied", type: "mean", unit: "%" },
} as const satisfies Record<string, Metric>;

export function roomMetrics({ rooms }: DungeonParams): Record<string, Metric> {
  const each = rooms.flatMap((room, i) =>
    Object.entries(ROOM_METRICS).map(([name, metric]) => [
      `${name}:${i + 1}`,
      { ...metric, label: `${metric.label}: room ${i + 1} (${nameOf(room)})` },
    ]),
  );
  return Object.fromEntries(each);
}

/** Fewer trials than this say nothing worth printing. */
export const FEWEST_TRIALS = 30;

/** An estimate is missing where too few trials bear on it. */
export interface RoomFigures {
  name: string;
  met: Estimate;
  /** Of the parties that reach its door: their HP, and the chance that a hero is already dead. */
  hp?: Estimate;
  deathBefore?: Estimate;
  /** Of the parties that go in. A room that is only a rest has none from here on. */
  death?: Estimate;
  wipe?: Estimate;
  overrun?: Estimate;
  verdict?: string;
  leftOut?: string;
  /** Its share of all first deaths. */
  share?: Estimate;
  /** What emptying it would take off the dungeon's chance of a death. */
  saved?: Estimate;
}

export interface DungeonDetails {
  fullHp: number;
  rooms: RoomFigures[];
  /** The number of the room with the greatest `saved`, if that is measurably over 0. */
  soften?: number;
}

export function roomFigures({ heroes, rooms }: DungeonParams, { metrics, trials }: Row): DungeonDetails {
  const fullHp = present(heroes).reduce((sum, { hp, count }) => sum + hp * count, 0);
  const isEnough = ({ value }: Estimate): boolean => Math.round(value * trials) >= FEWEST_TRIALS;
  const among = (event: Estimate, given: Estimate): Estimate | undefined =>
    isEnough(given) ? wilson(Math.round(event.value * trials), Math.round(given.value * trials)) : undefined;
  const figures = rooms.map((room, i): RoomFigures => {
    const of = (name: keyof typeof ROOM_METRICS): Estimate => metrics[`${name}:${i + 1}`];
    const [reached, met, lost] = [of("reached"), of("met"), of("hpLost")];
    // This interval errs on the wide side, since it also holds the chance variation in how many get there.
    const left = (hp: number): number => Math.max(0, Math.min(fullHp, fullHp - hp / reached.value));
    const atDoor = isEnough(reached) && {
      hp: { value: left(lost.value), low: left(lost.high), high: left(lost.low) },
      deathBefore: among(of("deathBefore"), reached),
    };
    const [death, wipe, overrun, share] = [
      among(of("deathIn"), met),
      among(of("wipeIn"), met),
      among(of("overrunIn"), met),
      among(of("firstDeath"), metrics.death),
    ];
    const inside = isDangerous(room) && {
      ...(death && overrun && { death, wipe, overrun, verdict: verdictOf(death.value, overrun.value) }),
      ...leftOutLabel(room.monsters ?? []),
      ...(share && { share }),
      saved: of("saved"),
    };
    return { name: nameOf(room), met, ...atDoor, ...inside };
  });
  const gains = figures.map(({ saved }) => (saved && saved.low > 0 ? saved.value : 0));
  const most = Math.max(...gains);
  return { fullHp, rooms: figures, ...(most > 0 && { soften: gains.indexOf(most) + 1 }) };
}
