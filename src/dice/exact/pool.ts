// The odds of one roll of dice, such as 4d6r1!kh3.

import type { Dice } from "../notation/expression.ts";
import { explosionChance, type FaceRun, faceRuns, score, weightOfRuns } from "../notation/rules.ts";
import { type Fraction, whole, ZERO } from "./fraction.ts";
import { sumKept } from "./keep.ts";
import {
  add,
  CUT_OFF,
  certain,
  either,
  isNegligible,
  mapValues,
  type Odds,
  sumOf,
  weighted,
  weightOf,
} from "./odds.ts";

/** Chains longer than this are never solved, so there is no need to count on. */
export const LONGEST_CHAIN = 2000;

/** How many throws of each of `count` dice must be followed to leave out a negligible chance. */
export function chainLength(chance: number, count: number): number {
  let length = 1;
  for (let lost = count * chance; lost >= CUT_OFF && length < LONGEST_CHAIN; lost *= chance) length++;
  return length;
}

/** One throw, split into the faces that explode and those that stand. */
export function throwOdds(runs: readonly FaceRun[]): { exploding: Odds; standing: Odds } {
  const facesOf = ({ from, to, weight }: FaceRun): Odds["outcomes"] =>
    Array.from({ length: to - from + 1 }, (_, i) => ({ value: whole(from + i), weight: BigInt(weight) }));
  const those = (explodes: boolean): Odds => ({
    outcomes: runs.filter((run) => run.explodes === explodes).flatMap(facesOf),
    outOf: BigInt(weightOfRuns(runs)),
  });
  return { exploding: those(true), standing: those(false) };
}

/** The sum of a chain of up to `length` throws, which ends with the first that stands. */
function chain(exploding: Odds, standing: Odds, length: number): Odds {
  const chains = [standing];
  while (chains.length < length) chains.push(add(chains[chains.length - 1], exploding));
  return either(chains);
}

/** Keeps among dice that explode into new dice. The pool ends as `count` that stood and any number that exploded. */
function keepAmongExtras(dice: Dice, count: number, exploding: Odds, standing: Odds): Odds {
  const pools: Odds[] = [];
  // The orders in which the extras can fall among the dice: C(count + extras − 1, extras).
  let orders = 1n;
  let unlisted = standing.outOf ** BigInt(count);
  for (let extras = 0; ; extras++) {
    const handfuls = [
      { die: standing, count },
      { die: exploding, count: extras },
    ];
    const pool = weighted(sumKept(handfuls, dice.keeps, scorer(dice)), orders, 1n);
    pools.push(pool);
    unlisted -= weightOf(pool.outcomes);
    if (isNegligible(unlisted, pool.outOf)) return either(pools);
    unlisted *= standing.outOf;
    orders = (orders * BigInt(count + extras)) / BigInt(extras + 1);
  }
}

export const scorer =
  (dice: Dice) =>
  (face: Fraction): Fraction =>
    whole(score(dice, Number(face.above)));

export function poolOdds(dice: Dice, count: number, sides: number): Odds {
  if (count === 0) return certain(ZERO);
  const runs = faceRuns(dice, sides);
  const { exploding, standing } = throwOdds(runs);
  const length = chainLength(explosionChance(runs), count);
  const scored = (odds: Odds): Odds => mapValues(odds, scorer(dice));
  if (length > 1 && !dice.explode?.compounds) {
    if (dice.keeps.length > 0) return keepAmongExtras(dice, count, exploding, standing);
    return sumOf(chain(scored(exploding), scored(standing), length), count);
  }
  const die = chain(exploding, standing, length);
  return dice.keeps.length > 0 ? sumKept([{ die, count }], dice.keeps, scorer(dice)) : sumOf(scored(die), count);
}
