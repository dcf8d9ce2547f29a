// A formula that is being fitted: it learns from games, whoever played them, and is rounded at the end.

import { mean } from "simple-statistics";
import { Z95 } from "../../engine/intervals.ts";
import type { Estimate } from "../../engine/result.ts";
import type { Formula } from "../formula/formula.ts";
import { type Entry, slotsOf, withValues } from "../formula/ledger.ts";
import { checkOrder } from "../formula/order.ts";
import { pricerOf } from "../formula/price.ts";
import type { Card } from "../game/card.ts";
import type { Level } from "../game/stat.ts";
import { gamesIn, type Outcome, type Pair } from "../pairs.ts";
import { approached } from "./approach.ts";
import { levelsOutOfOrder, levelsTooLow, shareAtLeastCost } from "./blind-spots.ts";
import { boundsOf, leastOf, mostOf, noGiftIn, pricedCards, priorsOf } from "./formula-problem.ts";
import { isOneSize, usualStretch } from "./one-size.ts";
import { type FitPlan, type FitSpec, planFit, pointStep } from "./plan.ts";
import { type Evidence, type LinearForm, type Problem, sumOf } from "./problem.ts";
import { roundSolution } from "./rounding.ts";
import { slotsToHoldUp } from "./signs.ts";
import { type Solution, solve } from "./solve.ts";
import { predictedScore, USUAL_STEEPNESS } from "./win-chance.ts";

export interface FittedNumber extends Pick<Entry, "group" | "name" | "effect"> {
  stat?: string;
  level?: Level;
  /** Before rounding. */
  estimate: Estimate;
  /** As the formula has it. */
  rounded: number;
}

export interface FittedFormula {
  formula: Formula;
  /** The numbers that were found; those pinned or held as a table's anchor are not among them. */
  numbers: FittedNumber[];
  /** Levels that the games rate below the one before them, if there are any. */
  outOfOrder?: string[];
  /** New worst levels that would have to be priced under 0, if there are any. */
  tooLow?: string[];
  /** Set if the solver was still gaining when it had to stop. */
  isUnsettled?: true;
  /** The share of the cards that come to the least cost, if that is enough to bend the other prices. */
  atLeastCost?: number;
  /** The mean cost of a card, if pins or an expression's own numbers put it far from the one `asked` for. */
  ownScale?: { mean: number; asked: number };
  steepness: number;
  dispersion: number;
  /** That it learnt from, without the playtests. */
  pairs: number;
  battles: number;
  /** The mean of |score − prediction| before and after rounding, and the mean share by which it moves a card's cost. */
  rounding: { before: number; after: number; moved: number };
}

function numbersOf(plan: FitPlan, solution: Solution, rounded: readonly number[]): FittedNumber[] {
  const [values, errors] = [solution.values, solution.errors()];
  return plan.ledger.entries.flatMap((entry) =>
    slotsOf(entry).flatMap((slot, i) => {
      if (!plan.free.includes(slot)) return [];
      const { group, name, effect, stat, levels } = entry;
      const [least, most] = [leastOf(plan, entry), mostOf(plan, entry)];
      const [value, margin] = [Math.min(most, Math.max(least, values[slot])), Z95 * errors[slot]];
      const estimate = { value, low: Math.max(least, value - margin), high: Math.min(most, value + margin) };
      return {
        group,
        name,
        ...(effect && { effect }),
        ...(levels && { stat: stat?.name, level: levels[i] }),
        estimate,
        rounded: rounded[slot],
      };
    }),
  );
}

/** Enough to tell what rounding does. */
const ROUNDING_PAIRS = 1000;

export function roundingLoss(
  played: readonly Outcome[],
  steepness: number,
  exact: (card: Card) => number,
  rounded: (card: Card) => number,
): FittedFormula["rounding"] {
  const evidence = played.filter((_, i) => i % Math.ceil(played.length / ROUNDING_PAIRS) === 0);
  const cards = [...new Set(evidence.flatMap(({ a, b }) => a.concat(b)))];
  const [before, after] = [exact, rounded].map((costOf) => new Map(cards.map((card) => [card, costOf(card)])));
  const miss = (costs: Map<Card, number>): number =>
    mean(
      evidence.map((outcome) =>
        Math.abs(outcome.score - predictedScore(outcome, (card) => costs.get(card) ?? 0, steepness)),
      ),
    );
  const moved = mean([...before].map(([card, cost]) => Math.abs((after.get(card) ?? 0) / cost - 1)));
  return { before: miss(before), after: miss(after), moved };
}

/** How many times off the mean cost may be before that is reported, and before the fit is made again on its own scale. */
const OFF_SCALE = { told: 1.15, refitted: 1.5 };
const isPast = (ratio: number, most: number): boolean => ratio > most || ratio < 1 / most;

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
    if (!this.evidence.some(isFind) && evidence.some(isFind)) this.forgoRebate();
    this.evidence = this.evidence.concat(evidence);
    const isFarOff = !this.solution && this.spec.shape === "expression";
    this.solution = solve(isFarOff ? approached(this.problem(rough)) : this.problem(rough));
    this.values = Float64Array.from(this.solution.values);
    return this.solution;
  }

  finish(): FittedFormula {
    if (this.spec.pin.length === 0 && this.spec.shape !== "expression") return this.rounded();
    const ratio = this.meanCost() / this.spec.points;
    const fit = isPast(ratio, OFF_SCALE.refitted) ? this.rescaled(ratio) : this;
    const fitted = fit.rounded();
    const [off, asked] = [fit.meanCost() / this.spec.points, this.plan.points];
    return { ...fitted, ...(isPast(off, OFF_SCALE.told) && { ownScale: { mean: off * asked, asked } }) };
  }

  private meanCost(): number {
    return mean(this.scaleCards.map(this.costOf));
  }

  /** The guesses, the bounds and the steps of rounding all go by the mean cost, and were made for the wrong one. */
  private rescaled(ratio: number): FormulaFit {
    const { spec, plan, scaleCards, playtests, evidence } = this;
    const planned = planFit({ ...spec, points: ratio * plan.points });
    const fit = new FormulaFit({ ...spec, points: ratio * spec.points }, planned, scaleCards, playtests);
    fit.learn(evidence);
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

  /** A card that has fallen to the least cost no longer moves with any number, so no find could raise it. */
  private forgoRebate(): void {
    const bound = noGiftIn(this.plan);
    if (!bound) return;
    this.fixed.bounds.push(bound);
    const [[base]] = bound.terms;
    this.values[base] += Math.max(0, bound.level - sumOf(bound, this.values));
  }

  private problem({ scaleCards, tolerance }: Rough): Problem {
    const scale = { cards: this.scaleCards.slice(0, scaleCards), mean: this.spec.points };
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
