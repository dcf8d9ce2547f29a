// The figures that describe a distribution of totals.

import type { Distribution } from "../../engine/result.ts";

export const PERCENTILES = [5, 25, 50, 75, 95] as const;

/** A sum of doubles can fall this far short of a chance that it equals. */
const SLACK = 1e-12;
/** A simulation lists only so many totals. With more than this left out, they do not describe the roll. */
const LARGEST_TAIL = 1e-9;

export interface Summary {
  /** The standard deviation. */
  spread: number;
  /** The least and the greatest total listed. */
  min: number;
  max: number;
  /** For each of PERCENTILES, the least total that so many rolls in 100 do not exceed. */
  percentiles: Record<string, number>;
}

export interface Chances {
  total: number;
  exactly: number;
  atLeast: number;
  atMost: number;
}

/** Each is summed from its own end, which keeps small chances precise. */
export function chancesOf({ points, tail }: Distribution): Chances[] {
  let [below, above] = [0, tail];
  const chances = points.map(([total, exactly]) => {
    below += exactly;
    return { total, exactly, atLeast: 1, atMost: Math.min(1, below) };
  });
  for (let i = chances.length - 1; i > 0; i--) {
    above += chances[i].exactly;
    chances[i].atLeast = Math.min(1, above);
  }
  if (tail === 0) chances[chances.length - 1].atMost = 1;
  return chances;
}

export function summarise(distribution: Distribution, mean: number): Summary | undefined {
  if (distribution.tail > LARGEST_TAIL) return undefined;
  const chances = chancesOf(distribution);
  const variance = chances.reduce((sum, { total, exactly }) => sum + exactly * (total - mean) * (total - mean), 0);
  const [min, max] = [chances[0].total, chances[chances.length - 1].total];
  const reaching = (share: number): number => chances.find(({ atMost }) => atMost >= share - SLACK)?.total ?? max;
  const percentiles = Object.fromEntries(PERCENTILES.map((percent) => [percent, reaching(percent / 100)]));
  return { spread: Math.sqrt(variance), min, max, percentiles };
}
