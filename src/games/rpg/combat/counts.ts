// Counts the figures of a block of fights, so that the tally hears of each value once and not once a trial.

import type { Player } from "../../../engine/model.ts";
import { metricNumbers, type Tally } from "../../../engine/tally.ts";
import { FIGHT_METRICS } from "../fight-metrics.ts";
import { RPG_LIMITS } from "../limits.ts";
import { endingOfFight, heroesWon } from "./endings.ts";
import { fight, heroes, uses } from "./field.ts";
import { isOverrun } from "./line.ts";

/** Each metric's number in a tally. */
export const AT = metricNumbers(FIGHT_METRICS);
const METRICS = Object.keys(FIGHT_METRICS).length;
/** A rout, a retreat and an overrun. */
const ENDINGS = 3;

/** Values under this are counted here; the rare greater ones go straight to the tally. */
export const COUNTED = 256;

/** How often metric m took value v stands at m × COUNTED + v. A block empties it, so all rows share it. */
export const counts = new Int32Array((METRICS + RPG_LIMITS.heroes + ENDINGS + RPG_LIMITS.abilities) * COUNTED);
/** How often each hero died. */
const heroDeaths = new Int32Array(RPG_LIMITS.heroes);

export type Block = NonNullable<Player["block"]>;

let isMidBlock = false;

/** Ctrl-C can cut a block short, and what it had counted must not be added to the next. */
export const startingEmpty =
  (block: Block): Block =>
  (rng, from, trials, tally) => {
    if (isMidBlock) for (const left of [counts, heroDeaths]) left.fill(0);
    isMidBlock = true;
    block(rng, from, trials, tally);
    isMidBlock = false;
  };

const count = (metric: number, value: number, tally: Tally): void => {
  if (value < COUNTED) counts[metric * COUNTED + value]++;
  else tally.add(metric, value, 1);
};

/** Counts the fight on the field, which is over. */
export const countFight = (tally: Tally): void => {
  count(AT.win, heroesWon(), tally);
  count(AT.deaths, fight.deaths, tally);
  count(AT.rounds, fight.rounds, tally);
  count(AT.exchanges, fight.exchanges, tally);
  count(AT.deathSaves, fight.saves, tally);
  count(AT.injuries, fight.injuries, tally);
  const { hp } = heroes;
  const died = heroDeaths;
  const size = fight.heroes;
  for (let hero = 0; hero < size; hero++) died[hero] += +(hp[hero] === 0);
};

/** Which of the metrics of `fight-tallies.ts` a fight has, and the number of the first. */
export interface Further {
  first: number;
  hasEndings: boolean;
  hasEscapes: boolean;
  slots: readonly number[];
}

export const countFurther = ({ first, hasEndings, hasEscapes, slots }: Further, tally: Tally): void => {
  let metric = first;
  if (hasEndings) {
    const ending = endingOfFight();
    count(metric++, +(ending === "rout"), tally);
    count(metric++, +(ending === "retreat"), tally);
  }
  if (hasEscapes) count(metric++, +isOverrun(), tally);
  for (let i = 0; i < slots.length; i++) count(metric++, uses[slots[i]], tally);
};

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

const FLUSHED = [AT.win, AT.deaths, AT.rounds, AT.exchanges, AT.deathSaves, AT.injuries];

/** Tallies all that `countFight` counted in a block, and the chances that follow from it. */
export function flushFights(trials: number, tally: Tally): void {
  const size = fight.heroes;
  tally.add(AT.death, 1, trials - counts[AT.deaths * COUNTED]);
  tally.add(AT.wipe, 1, counts[AT.deaths * COUNTED + size]);
  for (let i = 0; i < FLUSHED.length; i++) flush(FLUSHED[i], trials, tally);
  for (let hero = 0; hero < size; hero++) {
    if (size > 1) tally.add(METRICS + hero, 1, heroDeaths[hero]);
    heroDeaths[hero] = 0;
  }
}
