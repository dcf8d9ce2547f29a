// The equilibrium of a symmetric zero-sum game, from a table of scores.

import { probit, sum } from "simple-statistics";
import type { Sampler } from "../../dice/sampler.ts";
import type { ArmyList } from "./army-list.ts";

/** How often each list is played. The weights add up to 1. */
export type Field = readonly { list: ArmyList; weight: number }[];

/** A score, and its standard error. */
export interface Payoff {
  score: number;
  error: number;
}

/**
 * Regret matching+ with alternating updates and linear averaging (Tammelin 2014). `edges[i][j]` is how far the
 * score of i against j is above ½. Gives the weight of each row.
 */
export function regretMatching(edges: readonly ArrayLike<number>[], iterations: number): number[] {
  const { length } = edges;
  const players = [0, 1].map(() => ({
    regrets: new Float64Array(length),
    mix: new Float64Array(length).fill(1 / length),
  }));
  const [average, gains] = [new Float64Array(length), new Float64Array(length)];
  for (let turn = 0; turn < 2 * iterations; turn++) {
    const [{ regrets, mix }, other] = [players[turn % 2], players[1 - (turn % 2)].mix];
    gains.fill(0);
    for (let j = 0; j < length; j++) {
      const row = edges[j];
      if (other[j] > 0) for (let i = 0; i < length; i++) gains[i] -= other[j] * row[i];
    }
    let expected = 0;
    let total = 0;
    for (let i = 0; i < length; i++) expected += mix[i] * gains[i];
    for (let i = 0; i < length; i++) {
      regrets[i] = Math.max(0, regrets[i] + gains[i] - expected);
      total += regrets[i];
    }
    for (let i = 0; i < length; i++) {
      if (total > 0) mix[i] = regrets[i] / total;
      average[i] += (turn + 1) * mix[i];
    }
  }
  const total = sum([...average]);
  return [...average].map((weight) => weight / total);
}

export interface Resampling {
  resamples: number;
  iterations: number;
}

/**
 * The equilibria of tables whose scores are drawn afresh within their errors: a parametric bootstrap. `payoffs` has,
 * for each list, its score against each of those before it.
 */
export function resampledEquilibria(
  lists: readonly ArmyList[],
  payoffs: readonly Payoff[][],
  { resamples, iterations }: Resampling,
  sampler: Sampler,
): Field[] {
  const edges = lists.map(() => new Float64Array(lists.length));
  return Array.from({ length: resamples }, () => {
    for (const [i, row] of payoffs.entries()) {
      for (const [j, { score, error }] of row.entries()) {
        edges[i][j] = score - 0.5 + error * probit(sampler.fraction());
        edges[j][i] = -edges[i][j];
      }
    }
    return regretMatching(edges, iterations).map((weight, i) => ({ list: lists[i], weight }));
  });
}

/** A list played less than this often, beside the commonest, is left out. */
const RARE = 0.03;

/**
 * The mean of equilibria over the same lists, with at most `most` of them, the commonest first. One table's own
 * equilibrium leans on its luck, and their mean does so less (bagging: Breiman 1996).
 */
export function meanField(fields: readonly Field[], most: number): Field {
  const all = fields[0]
    .map(({ list }, i) => ({ list, weight: sum(fields.map((field) => field[i].weight)) }))
    .sort((a, b) => b.weight - a.weight);
  const kept = all.filter(({ weight }) => weight >= RARE * all[0].weight).slice(0, most);
  const total = sum(kept.map(({ weight }) => weight));
  return kept.map(({ list, weight }) => ({ list, weight: weight / total }));
}
