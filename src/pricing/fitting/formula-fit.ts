// A formula that is being fitted: it learns from games, whoever played them, and is rounded at the end.

import { mean } from "simple-statistics";
import type { Formula } from "../formula/formula.ts";
import { withValues } from "../formula/ledger.ts";
import { checkOrder } from "../formula/order.ts";
import { pricerOf, tidy } from "../formula/price.ts";
import type { Card } from "../game/card.ts";
import { gamesIn, type Pair } from "../pairs.ts";
import { approached } from "./approach.ts";
import { levelsOutOfOrder, levelsTooLow, shareAtLeastCost } from "./blind-spots.ts";
import { type FittedFormula, numbersOf, roundingLoss } from "./fitted.ts";
import { boundsOf, noGiftIn, pricedCards, priorsOf } from "./formula-problem.ts";
import { isOneSize, usualStretch } from "./one-size.ts";
import { type FitPlan, type FitSpec, planFit, pointStep } from "./plan.ts";
import { type Evidence, type LinearForm, type Problem, sumOf } from "./problem.ts";
import { roundSolution } from "./rounding.ts";
import { slotsToHoldUp } from "./signs.ts";
import { type Solution, solve } from "./solve.ts";
import { predictedScore, USUAL_STEEPNESS } from "./win-chance.ts";

/** As logs. A small pin, such as a base, holds the scale so loosely that a fit would follow its own drift if `far` were less. */
const SCALE_GAP = { near: 0.15, far: Math.LN2 };
const MOST_RESCALINGS = 4;

const isFind = ({ allowed }: Evidence): boolean => allowed !== undefined;

/** For a fit that is only a start for the next. */
interface Rough extends Pick<Problem, "tolerance"> {
  /** It sets its scale by so many of the cards. */
  scaleCards?: number;
}

export class FormulaFit {
  /** The games learnt from so far. */
  evidence: Evidence[] = [];
  readonly priceOf: Problem["priceOf"];
  private readonly spec: FitSpec;
  private readonly plan: FitPlan;
  private readonly fixed: Omit<Problem, "start" | "steepness" | "evidence" | "scale">;
  private readonly scaleCards: readonly Card[];
  private readonly playtests: Evidence[];
  private solution: Solution | undefined;
  private values: Float64Array;
  /** The mean cost that it is laid out for, over the one that was first asked for. */
  private stretch = 1;
  private heldMean: number | undefined;

  /** `scaleCards` get the mean cost that the spec asks for. */
  constructor(spec: FitSpec, plan: FitPlan, scaleCards: readonly Card[], playtests: readonly Evidence[] = []) {
    this.spec = spec;
    this.plan = plan;
    this.values = Float64Array.from(plan.ledger.values);
    this.priceOf = pricedCards(plan.ledger);
    this.scaleCards = scaleCards;
    this.fixed = {
      free: plan.free,
      priceOf: this.priceOf,
      bounds: boundsOf(plan),
      priors: priorsOf(plan),
    };
    // Each matchup is a batch of its own, so that a heavy weight widens the intervals as it should.
    this.playtests = playtests.map((playtest, i) => ({ ...playtest, batch: -1 - i }));
  }

  /** The formula so far, unrounded. */
  get formula(): Formula {
    return withValues(this.plan.ledger, this.values);
  }

  readonly costOf = (card: Card): number => this.priceOf(card).price(this.values);

  readonly chanceOf = (pair: Pair): number =>
    predictedScore(pair, this.costOf, this.solution?.steepness ?? USUAL_STEEPNESS);

  learn(evidence: readonly Evidence[], rough: Rough = {}): Solution {
    if (!this.evidence.some(isFind) && evidence.some(isFind)) this.readyForFinds();
    this.evidence = this.evidence.concat(evidence);
    const isFarOff = !this.solution && this.spec.shape === "expression";
    this.solution = solve(isFarOff ? approached(this.problem(rough)) : this.problem(rough));
    this.values = Float64Array.from(this.solution.values);
    return this.solution;
  }

  finish(): FittedFormula {
    const fit = this.onOwnScale();
    const [fitted, off] = [fit.rounded(), fit.stretch * Math.exp(fit.scaleGap())];
    if (Math.abs(Math.log(off)) < SCALE_GAP.near) return fitted;
    const asked = tidy(fit.plan.points / fit.stretch);
    return { ...fitted, ownScale: { mean: off * asked, ...(fit.spec.isScaleAsked && { asked }) } };
  }

  /**
   * Pins, or an expression's own numbers, may set another scale than the fit was laid out for. Its guesses, its greatest
   * rebate and its steps of rounding all go by the mean cost, which in turn moves with the rebate. So this seeks, by the
   * secant method, a layout that comes to its own mean cost. An earlier version brings its own guesses and rounding.
   */
  onOwnScale(): FormulaFit {
    if (this.spec.from?.shape === this.spec.shape) return this;
    let last: { fit: FormulaFit; gap: number } = { fit: this, gap: this.scaleGap() };
    if (Math.abs(last.gap) < SCALE_GAP.far) return this;
    let [best, slope] = [last, -1];
    for (let tries = 0; tries < MOST_RESCALINGS && Math.abs(best.gap) >= SCALE_GAP.near; tries++) {
      const step = -last.gap / slope;
      const fit = last.fit.stretched(Math.exp(step));
      const gap = fit.scaleGap();
      slope = Math.min(-1, (gap - last.gap) / step);
      last = { fit, gap };
      if (Math.abs(gap) < Math.abs(best.gap)) best = last;
    }
    return best.fit;
  }

  private meanCost(): number {
    return mean(this.scaleCards.map(this.costOf));
  }

  /** The log of the mean cost over the one that it was laid out for. */
  private scaleGap(): number {
    const { pin, shape, points } = this.spec;
    return pin.length > 0 || shape === "expression" ? Math.log(this.meanCost() / points) : 0;
  }

  private stretched(factor: number): FormulaFit {
    const laidOut = (points: number): FitSpec => ({ ...this.spec, points: factor * points });
    const plan = planFit(laidOut(this.plan.points));
    const fit = new FormulaFit(laidOut(this.spec.points), plan, this.scaleCards, this.playtests);
    fit.stretch = factor * this.stretch;
    fit.learn(this.evidence);
    if (this.solution?.growth) fit.learn([]);
    return fit;
  }

  private rounded(): FittedFormula {
    const { spec, plan, evidence } = this;
    const latest = this.solution ?? this.learn([]);
    const solution = spec.shape === "expression" ? this.heldUp(latest) : this.spreadOut(latest);
    const rounded = roundSolution(plan, solution);
    const formula = {
      ...withValues(plan.ledger, rounded),
      rounding: (spec.from?.shape === "list" ? undefined : spec.from?.rounding) ?? pointStep(spec.points),
    };
    if (spec.shape === "expression") checkOrder(spec.game, formula);
    const outOfOrder = levelsOutOfOrder(spec.game, plan, solution);
    const tooLow = spec.pin.length > 0 ? levelsTooLow(plan, solution) : [];
    const atLeastCost = shareAtLeastCost(plan, this.scaleCards, this.costOf);
    return {
      formula,
      numbers: numbersOf(plan, solution, rounded),
      ...(outOfOrder.length > 0 && { outOfOrder }),
      ...(tooLow.length > 0 && { tooLow }),
      ...(!solution.isSettled && { isUnsettled: true }),
      ...(atLeastCost && { atLeastCost }),
      steepness: solution.steepness,
      dispersion: solution.dispersion,
      pairs: evidence.length,
      battles: gamesIn(evidence),
      rounding: roundingLoss(evidence, solution.steepness, this.costOf, pricerOf(spec.game, formula).costOf),
    };
  }

  /** In armies of one size a sum's base tells no army from another, and may swell until rounding loses the rest. */
  private spreadOut(solution: Solution): Solution {
    if (this.spec.shape !== "sum" || this.spec.pin.length > 0 || !isOneSize(this.evidence)) return solution;
    const costs = this.scaleCards.map(this.costOf);
    const stretch = usualStretch(costs, mean(costs), solution.steepness);
    if (stretch === 1) return solution;
    this.fixed.heldSteepness = solution.steepness / stretch;
    return this.learn([]);
  }

  /** Solves again until no coefficient has to be held at 0 or more. Holding one up may push another down. */
  private heldUp(solution: Solution): Solution {
    const held = slotsToHoldUp(this.plan.ledger, this.plan.free, solution.values);
    if (held.length === 0) return solution;
    this.fixed.bounds.push(...held.map((slot): LinearForm => ({ terms: [[slot, 1]], level: 0 })));
    for (const slot of held) this.values[slot] = 0;
    return this.heldUp(this.learn([]));
  }

  /** Finds only ever ask for prices to rise. Against a small pin, such as a base, they would raise them all many times over. */
  private readyForFinds(): void {
    const { spec, plan, solution } = this;
    const bound = noGiftIn(plan);
    if (bound) this.forgoRebate(bound);
    else if (solution && spec.pin.length > 0 && spec.from?.shape !== spec.shape) this.heldMean = this.meanCost();
  }

  /** A card that has fallen to the least cost no longer moves with any number, so no find could raise it. */
  private forgoRebate(bound: LinearForm): void {
    this.fixed.bounds.push(bound);
    const [[base]] = bound.terms;
    this.values[base] += Math.max(0, bound.level - sumOf(bound, this.values));
  }

  private problem({ scaleCards, tolerance }: Rough): Problem {
    const cards = this.scaleCards.slice(0, scaleCards);
    const scale = { cards, mean: this.heldMean ?? this.spec.points, isHeld: this.heldMean !== undefined };
    const steepness = this.fixed.heldSteepness ?? this.solution?.steepness ?? USUAL_STEEPNESS;
    return {
      ...this.fixed,
      scale,
      tolerance,
      growth: this.solution?.growth,
      start: [...this.values],
      steepness,
      evidence: [...this.evidence, ...this.playtests],
    };
  }
}
