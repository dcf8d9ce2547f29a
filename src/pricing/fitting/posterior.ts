// A problem's quasi-likelihood (Wedderburn 1974) with its weak priors, whose mode the solver seeks.

import { InputError } from "../../engine/errors.ts";
import { LEAST_COST } from "../formula/price.ts";
import type { Card } from "../game/card.ts";
import type { StepBound } from "./bounded-step.ts";
import { type Design, designOf, Prices, withSizes } from "./design.ts";
import { type Derivatives, type Guess, type Likelihood, likelihoodAt } from "./likelihood.ts";
import { strainOf } from "./priors.ts";
import { type LinearForm, type Problem, sumOf } from "./problem.ts";
import { addTo, divided, dot, Symmetric } from "./symmetric.ts";
import { USUAL_STEEPNESS } from "./win-chance.ts";

/** How firmly the scale is held while solving. A rebate at its bound pulls against it, and a firmer hold would slow the steps. */
export const SCALE_SLACK = 0.003;
const HELD = 0.001;
const SCALE_TEST_CARDS = 3000;
/** How far from 0 the growth may be. It would be ½ if a battle were decided by the sum of its dice. */
const GROWTH_SPREAD = 0.3;

/** How far the logs of the mean price and of the steepness may be from what is expected of them. */
export interface Slack {
  scale: number;
  steepness: number;
}

export interface Point extends Guess, Likelihood {
  values: number[];
}

/** The log of the posterior about a point, as a quadratic. */
export interface Quadratic {
  gradient: number[];
  information: number[][];
  /** The part of that which comes from the priors. */
  prior: Symmetric;
}

/** Whether the free values could change every price by the same factor, which no game would notice. */
function isScaleFree({ size }: Design, prices: Prices): boolean {
  const [normal, towards, row] = [new Symmetric(size), new Float64Array(size), new Float64Array(size)];
  let sampled = 0;
  for (let card = 0; card < Math.min(prices.ofCards.length, SCALE_TEST_CARDS); card++) {
    const price = prices.ofCards[card];
    // A card at the least cost stays there whatever the scale.
    if (price === LEAST_COST) continue;
    prices.addSlopes(row.fill(0), card, 1 / price);
    prices.addSlopes(towards, card, 1 / price);
    normal.add(row);
    sampled++;
  }
  const lines = normal.lines();
  for (const [i, line] of lines.entries()) line[i] += 1e-9 * line[i] + 1e-12;
  return dot(divided([...towards], lines), towards) > (1 - 1e-5) * sampled;
}

export class Posterior {
  readonly design: Design;
  readonly start: Point;
  private readonly problem: Problem;
  private readonly slack: Slack;
  /** The problem's, if nothing else sets the scale. */
  private readonly scale: { cards: readonly Card[]; mean: number } | undefined;

  constructor(problem: Problem, slack: Slack = { scale: SCALE_SLACK, steepness: problem.heldSteepness ? HELD : 1 }) {
    this.problem = problem;
    this.slack = slack;
    const { start, steepness, growth, scale } = problem;
    const plain = designOf(problem);
    const prices = new Prices(plain, start);
    if (!prices.ofCards.every(Number.isFinite))
      throw new InputError("It gives some card no finite cost at the starting coefficients.", { path: ["expression"] });
    this.design = growth === undefined ? plain : withSizes(plain, prices);
    this.start = this.at(start, { prices, steepness, growth: growth ?? 0 });
    this.scale = scale && (scale.isHeld || isScaleFree(plain, prices)) ? scale : undefined;
  }

  private at(values: number[], guess: Guess): Point {
    return { values, ...guess, ...likelihoodAt(this.design, guess) };
  }

  /** The point after a share of a step, which is by column. */
  after({ values, steepness, growth }: Point, step: readonly number[], share: number): Point {
    const [steeper, grown = 0] = step.slice(this.design.free.length);
    const next = this.moved(values, step, share);
    const prices = new Prices(this.design, next);
    return this.at(next, { prices, steepness: steepness * Math.exp(share * steeper), growth: growth + share * grown });
  }

  /** The same, of the values alone. */
  moved(values: readonly number[], step: readonly number[], share: number): number[] {
    const { columnOf } = this.design;
    const next = values.map((value, slot) => (columnOf[slot] < 0 ? value : value + share * step[columnOf[slot]]));
    // A step meets its bounds only nearly, and a power of a number just below 0 is no number.
    for (const { terms, level } of this.problem.bounds) {
      const [[slot, weight], ...others] = terms;
      if (others.length === 0) next[slot] = (weight > 0 ? Math.max : Math.min)(next[slot], level / weight);
    }
    return next;
  }

  /** The problem's bounds, on a step from these values. */
  boundsFrom(values: readonly number[]): StepBound[] {
    return this.problem.bounds.map((bound) => ({
      terms: this.byColumn(bound),
      least: bound.level - sumOf(bound, values),
    }));
  }

  negativeLog(point: Point, dispersion: number): number {
    const strain = this.problem.priors.reduce((sum, prior) => sum + strainOf(prior, point.values).cost, 0);
    const gaps = [
      this.scaleGap(point) / this.slack.scale,
      this.steepnessGap(point) / this.slack.steepness,
      point.growth / GROWTH_SPREAD,
    ];
    return point.negativeLog / dispersion + (strain + dot(gaps, gaps)) / 2;
  }

  /** `derivatives` are those of the likelihood at the point. */
  quadratic(point: Point, derivatives: Derivatives, dispersion: number, scaleSlack = this.slack.scale): Quadratic {
    const { size, evidence, free, sizes } = this.design;
    const gradient = derivatives.gradient.map((slope) => slope / dispersion);
    const [precision, row] = [new Symmetric(size), new Float64Array(size)];
    const pull = (gap: number): void => {
      precision.add(row);
      addTo(gradient, row, -gap);
      row.fill(0);
    };
    for (const prior of this.problem.priors) {
      const { gap, hold } = strainOf(prior, point.values);
      for (const [column, weight] of this.byColumn(prior)) row[column] += hold * weight;
      pull(hold * gap);
    }
    row[free.length] = 1 / this.slack.steepness;
    pull(this.steepnessGap(point) / this.slack.steepness);
    if (sizes) {
      row[free.length + 1] = 1 / GROWTH_SPREAD;
      pull(point.growth / GROWTH_SPREAD);
    }
    if (this.scale) {
      point.prices.addLogSlopes(row, 2 * evidence.length, 1 / scaleSlack);
      pull(this.scaleGap(point) / scaleSlack);
    }
    const information = derivatives.information.lines(1 / dispersion, precision);
    return { gradient: Array.from(gradient), information, prior: precision };
  }

  private byColumn({ terms }: LinearForm): StepBound["terms"] {
    const { columnOf } = this.design;
    return terms.filter(([slot]) => columnOf[slot] >= 0).map(([slot, weight]) => [columnOf[slot], weight]);
  }

  private steepnessGap({ steepness }: Point): number {
    return Math.log(steepness / (this.problem.heldSteepness ?? USUAL_STEEPNESS));
  }

  private scaleGap({ prices }: Point): number {
    const { scale, design } = this;
    return scale ? Math.log(prices.ofWarbands[2 * design.evidence.length] / scale.cards.length / scale.mean) : 0;
  }
}
