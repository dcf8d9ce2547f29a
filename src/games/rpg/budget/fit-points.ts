// Fits points to played encounters. To the pricing solver a verdict's edge is one more card, which an encounter
// beats if it earns that verdict or a worse one: an ordinal logistic regression on the log of the total.

import type { Estimate } from "../../../engine/result.ts";
import { type Earlier, type PriceSpec, pricesOf, solvePrices } from "../../../pricing/fitting/free-prices.ts";
import type { Evidence } from "../../../pricing/fitting/problem.ts";
import { marginsOf } from "../lethality/danger.ts";
import type { Monster } from "../monster.ts";
import { VERDICTS } from "../verdict.ts";
import type { Played, PointScale } from "./encounters.ts";

/** An encounter this far past an edge, in log-odds, scores 73% against it. Less would waste what near misses tell. */
const SOFTNESS = 0.15;
/** Each encounter counts as this many games, so that the first guesses hardly matter. */
const GAMES = 10;
const PRIOR_SPREAD = 1.5;
/** About where the edges lie for four new heroes, on the scale of `firstGuess`. */
const FIRST_EDGES = [9, 15, 25, 45, 70];

const firstGuess = ({ hp, damage, armor }: Monster): number => 2 + hp * (1 + armor / 3) + damage;

export class PointFit {
  private readonly spec: PriceSpec;
  private readonly lines: number;
  private solution: Earlier | undefined;
  private evidence: Evidence[] = [];

  constructor(monsters: readonly Monster[]) {
    const names = [...monsters.map(({ name }) => name), ...VERDICTS.slice(1)];
    this.lines = monsters.length;
    this.spec = {
      cards: names.map((name) => ({ name, count: 1 })),
      start: [...monsters.map(firstGuess), ...FIRST_EDGES],
      spread: PRIOR_SPREAD,
      tolerance: 1,
    };
  }

  /** The best points for all that has been played, starting from the last that were found. */
  fit(played: readonly Played[]): PointScale {
    const { spec, lines } = this;
    this.evidence = played.flatMap(({ picks, danger, weight }, batch) => {
      const a = picks.map((place) => spec.cards[place]);
      return marginsOf(danger).map(
        (margin, edge): Evidence => ({
          a,
          b: [spec.cards[lines + edge]],
          games: GAMES * weight,
          draws: 0,
          score: 1 / (1 + Math.exp(-margin / SOFTNESS)),
          batch,
        }),
      );
    });
    // These are no battles, so one steepness serves for every size.
    const { values, steepness } = solvePrices(spec, this.evidence, this.solution);
    this.solution = { values, steepness };
    const prices = values.map(Math.exp);
    const edges = prices.slice(lines);
    return { points: prices.slice(0, lines), edges: edges.map((_, i) => Math.min(...edges.slice(i))) };
  }

  /** Each stat line's points in the last fit with their interval, all times `factor`. The edge of the `worst` verdict sets the scale. */
  intervals(factor: number, worst: number): Estimate[] {
    if (!this.solution) return [];
    const { values } = this.solution;
    const edge = this.lines + worst - 1;
    const spec = worst > 0 ? { ...this.spec, start: values.map(Math.exp), among: [edge] } : this.spec;
    return pricesOf(spec, solvePrices(spec, this.evidence, this.solution))
      .slice(0, this.lines)
      .map(({ value, low, high }, place) => {
        const points = factor * Math.exp(values[place]);
        return { value: points, low: (points * low) / value, high: (points * high) / value };
      });
  }
}
