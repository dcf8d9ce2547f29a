// Brings a fit near its answer from a start that may be far from it, as an expression's is. There, plain scoring
// leaps to where no price matters (a steepness of nearly 0, or every card at the least cost), and stays.

import { boundedStep } from "./bounded-step.ts";
import { derivativesAt } from "./likelihood.ts";
import { type Point, Posterior, type Slack } from "./posterior.ts";
import type { Problem } from "./problem.ts";
import { dot, inverseOf, multiply } from "./symmetric.ts";

/** At first only better prices can explain the games. The scale is loose throughout, as a firm one would slow the steps. */
const STEEPNESS_HELD: Slack = { scale: 1, steepness: 0.001 };
const STEEPNESS_FREE: Slack = { scale: 0.1, steepness: 1 };
const MOST_TRIES = 200;
/** A step that was hardly damped and gained little log-likelihood is the last. */
const NEAR = { damping: 1e-4, gain: 0.1 };
const MOST_DAMPING = 1e9;

type Start = Pick<Problem, "start" | "steepness">;

const isModest = (from: Point, to: Point): boolean =>
  to.prices.ofCards.every((price, card) => Math.abs(Math.log(price / from.prices.ofCards[card])) < 1);

/** Marquardt's (1963) method: a step is damped until it gains a fair part of what it promised. */
function descend(posterior: Posterior): Start {
  const quadraticAt = (at: Point) => posterior.quadratic(at, derivativesAt(posterior.design, at), at.dispersion);
  let point = posterior.start;
  let { information, gradient } = quadraticAt(point);
  for (let tries = 0, damping = 1; tries < MOST_TRIES && damping < MOST_DAMPING; tries++) {
    const damped = information.map((line, i) => line.with(i, line[i] * (1 + damping)));
    const step = boundedStep(inverseOf(damped), gradient, posterior.boundsFrom(point.values));
    const next = posterior.after(point, step, 1);
    const gain = posterior.negativeLog(point, point.dispersion) - posterior.negativeLog(next, point.dispersion);
    const promised = dot(gradient, step) - dot(step, multiply(information, step)) / 2;
    const isTaken = gain > Math.max(0, promised / 4) && isModest(point, next);
    damping *= isTaken ? 1 / 4 : 4;
    if (!isTaken) continue;
    point = next;
    if (damping < NEAR.damping && gain < NEAR.gain) break;
    ({ information, gradient } = quadraticAt(point));
  }
  return { start: point.values, steepness: point.steepness };
}

/** The same problem, with a better start. */
export function approached(problem: Problem): Problem {
  const held = { ...problem, ...descend(new Posterior(problem, STEEPNESS_HELD)) };
  return { ...problem, ...descend(new Posterior(held, STEEPNESS_FREE)) };
}
