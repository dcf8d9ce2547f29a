// Counts the figures of a block of fights, so that the tally hears of each value once and not once a trial.

import { metricNumbers, type Tally } from "../../../engine/tally.ts";
import { FIGHT_METRICS } from "../fight-metrics.ts";

/** Each metric's number in a tally. */
export const AT = metricNumbers(FIGHT_METRICS);
export const FIRST_HERO_RISK = Object.keys(FIGHT_METRICS).length;

/** Values under this are counted here; the rare greater ones go straight to the tally. */
export const COUNTED = 256;

/** How often metric m took value v stands at m × COUNTED + v. A block empties it, so all rows share it. */
export const counts = new Int32Array(FIRST_HERO_RISK * COUNTED);

export function count(metric: number, value: number, tally: Tally): void {
  if (value < COUNTED) counts[metric * COUNTED + value]++;
  else tally.add(metric, value, 1);
}

/** Moves the counts of a metric over at most `trials` trials into the tally, and into `twin` too if it is given. */
export function flush(metric: number, trials: number, tally: Tally, twin?: number): void {
  for (let value = 0, left = trials; left > 0 && value < COUNTED; value++) {
    const times = counts[metric * COUNTED + value];
    counts[metric * COUNTED + value] = 0;
    left -= times;
    tally.add(metric, value, times);
    if (twin !== undefined) tally.add(twin, value, times);
  }
}

/** Tallies all that a block of fights counted, and the chances that follow from it. Returns the number of wipes. */
export function flushFights(heroes: number, trials: number, tally: Tally): number {
  const wipes = counts[AT.deaths * COUNTED + heroes];
  tally.add(AT.death, 1, trials - counts[AT.deaths * COUNTED]);
  tally.add(AT.wipe, 1, wipes);
  flush(AT.deaths, trials, tally);
  flush(AT.rounds, trials, tally);
  flush(AT.exchanges, trials, tally);
  flush(AT.deathSaves, trials, tally);
  flush(AT.injuries, trials, tally);
  return wipes;
}
