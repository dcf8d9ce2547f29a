// Finds the values that best explain the games, by Fisher scoring within bounds.

import { boundedStep } from "./bounded-step.ts";
import { type Derivatives, derivativesAt } from "./likelihood.ts";
import { type Point, Posterior, type Quadratic, SCALE_SLACK } from "./posterior.ts";
import type { Problem } from "./problem.ts";
import { onlyColumn, standardErrors } from "./standard-errors.ts";
import { divided, inverseOf, multiply } from "./symmetric.ts";

const MOST_STEPS = 60;
const MOST_HALVINGS = 20;
/** After a step that gains so little log-likelihood, in all or for each unknown, the next would be far within one standard error. */
const SETTLED = { inAll: 1, each: 0.15 };

export interface Estimated {
  values: number[];
  steepness: number;
  growth: number;
  dispersion: number;
  /** False if it ran out of steps. */
  isSettled: boolean;
  /** The games left the spread of these prices open, and `spreadLike` chose it. */
  isSpreadChosen?: true;
  /**
   * Works out the standard errors of some sums, each given by the weights of the first columns. It takes new
   * derivatives, as a value may rest on so few games that the last step changed its error.
   */
  errorsOf(sums: readonly number[][]): number[];
  /** Works out the covariance, by column. */
  covariance(): number[][];
}

export interface Solution extends Estimated {
  /** Works out the standard errors, by slot; 0 for a value that was held. */
  errors(): number[];
  /** Where a further step would take the values, if they had no bounds. */
  unbounded(): number[];
  /** Values close to the solution's, with those in the `open` slots moved to make up for how the others differ. */
  madeUpFor(near: readonly number[], open: readonly number[]): number[];
}

/** The best step in the `open` slots alone, from values that are so near `about` that its quadratic holds. */
function stepNear(
  posterior: Posterior,
  about: Point,
  { gradient, information }: Quadratic,
  near: readonly number[],
  open: readonly number[],
): number[] {
  const { free, columnOf } = posterior.design;
  const columns = [...open.map((slot) => columnOf[slot]), free.length];
  const offsets = gradient.map((_, i) => (i < free.length ? near[free[i]] - about.values[free[i]] : 0));
  const pushedBack = multiply(information, offsets);
  const inverse = information.map((line) => line.map(() => 0));
  const among = inverseOf(columns.map((i) => columns.map((j) => information[i][j])));
  for (const [i, line] of columns.entries())
    for (const [j, column] of columns.entries()) inverse[line][column] = among[i][j];
  const slopes = gradient.map((slope, i) => slope - pushedBack[i]);
  return boundedStep(inverse, slopes, posterior.boundsFrom(near));
}

export function solve(problem: Problem): Solution {
  const posterior = new Posterior(problem);
  const { design } = posterior;
  const tolerance = problem.tolerance ?? Math.max(SETTLED.inAll, SETTLED.each * design.size);
  let [point, from] = [posterior.start, posterior.start];
  let derivatives: Derivatives;
  let [steps, gain] = [0, 0];
  do {
    from = point;
    derivatives = derivativesAt(design, from);
    const { information, gradient } = posterior.quadratic(from, derivatives, from.dispersion);
    const bounds = posterior.boundsFrom(from.values);
    const step =
      bounds.length > 0 ? boundedStep(inverseOf(information), gradient, bounds) : divided(gradient, information);
    const before = posterior.negativeLog(from, from.dispersion);
    gain = 0;
    for (let halvings = 0; halvings < MOST_HALVINGS && point === from; halvings++) {
      const share = 2 ** -halvings;
      const next = posterior.after(from, step, share);
      const fall = before - posterior.negativeLog(next, from.dispersion);
      // A step that had to be cut short says little about how much is left to gain.
      if (fall > 0) [point, gain] = [next, fall / share];
    }
  } while (++steps < MOST_STEPS && gain > tolerance);

  // The last step was small, so the derivatives from before it still serve.
  const { values, steepness, growth, dispersion } = point;
  const quadratic = (scaleSlack: number): Quadratic => posterior.quadratic(from, derivatives, dispersion, scaleSlack);
  const errorAt = (at: Point, slopes: Derivatives): ReturnType<typeof standardErrors> =>
    standardErrors(design, at, posterior.quadratic(at, slopes, dispersion, SCALE_SLACK / 10), dispersion);
  let errorAfresh: ReturnType<typeof errorAt> | undefined;
  return {
    values,
    steepness,
    growth,
    dispersion,
    isSettled: gain <= tolerance,
    errors: () => design.columnOf.map((column) => onlyColumn(column, design.size)).map(errorAt(from, derivatives)),
    errorsOf(sums) {
      errorAfresh ??= errorAt(point, derivativesAt(design, point));
      return sums.map(errorAfresh);
    },
    covariance: () => inverseOf(quadratic(SCALE_SLACK / 10).information),
    unbounded() {
      const { gradient, information } = quadratic(SCALE_SLACK);
      const step = divided(gradient, information);
      return from.values.map((value, slot) => value + (step[design.columnOf[slot]] ?? 0));
    },
    madeUpFor(near, open) {
      const moved = posterior.moved(near, stepNear(posterior, from, quadratic(SCALE_SLACK), near, open), 1);
      // That holds every value to its bound, and one that was rounded may lie just past it.
      return near.map((value, slot) => (open.includes(slot) ? moved[slot] : value));
    },
  };
}
