// Random encounters from a bestiary, and the verdict that a sum of points gives them.

import type { Sampler } from "../../../dice/sampler.ts";
import { statsKey } from "../lethality/arena.ts";
import type { Danger } from "../lethality/danger.ts";
import type { ArenaParams } from "../lethality/params.ts";
import type { Monster } from "../monster.ts";

const MILD_DRAWS = 0.1;

/** Monsters with the same numbers are one stat line, and get the same points. */
export interface StatLines {
  /** One monster for each, from the most HP. */
  monsters: Monster[];
  /** For each monster of the bestiary, the place of its stat line. */
  placeOf: number[];
}

/** The place of each monster's stat line, in rising order. */
export type Picks = readonly number[];

export interface Played {
  picks: Picks;
  danger: Danger;
  /** Grows as the root of the times that it was drawn, so that the few small encounters count for more but do not rule. */
  weight: number;
}

export interface PointScale {
  /** For each stat line. */
  points: number[];
  /** The least total of each verdict from risky up. None is below the one before. */
  edges: number[];
}

export function statLinesOf(bestiary: readonly Monster[], params: ArenaParams): StatLines {
  const keys = bestiary.map((monster) => statsKey(monster, params));
  const lines = [...new Map(keys.map((key, i) => [key, bestiary[i]]))].sort(([, a], [, b]) => b.hp - a.hp);
  const places = new Map(lines.map(([key], place) => [key, place]));
  return { monsters: lines.map(([, monster]) => monster), placeOf: keys.map((key) => places.get(key) ?? 0) };
}

export function groupOf(picks: Picks, { monsters }: StatLines): Monster[] {
  return [...new Set(picks)].map((place) => ({
    ...monsters[place],
    count: picks.filter((each) => each === place).length,
  }));
}

export const totalOf = (picks: Picks, points: readonly number[]): number =>
  picks.reduce((sum, place) => sum + points[place], 0);

/** The severity that a total earns. */
export const bandOf = (total: number, edges: readonly number[]): number => edges.filter((edge) => total >= edge).length;

/**
 * From 1 to `most` monsters, each size as likely. Half are drawn one by one, and half from up to three sorts, as a GM's
 * are. A crowd from the whole of a bestiary is nearly always hopeless, so some draws keep to its milder end.
 */
export function encounterDrawer(
  { placeOf }: StatLines,
  points: readonly number[],
  most: number,
  sampler: Sampler,
): () => Picks {
  const mildestFirst = [...placeOf].sort((a, b) => points[a] - points[b]);
  const drawn = (length: number, from: readonly number[]): number[] => Array.from({ length }, () => sampler.pick(from));
  return () => {
    const share = sampler.fraction() < MILD_DRAWS ? sampler.fraction() ** 2 : 1;
    const pool = mildestFirst.slice(0, 1 + Math.floor(share * mildestFirst.length));
    const sorts = sampler.fraction() < 0.5 ? pool : drawn(sampler.between(1, 3), pool);
    return drawn(sampler.between(1, most), sorts).sort((a, b) => a - b);
  };
}
