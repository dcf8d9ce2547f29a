// Models whose trial is a single draw from a list of outcomes: a check, a death save, an opposed roll.
// The solver sums over the list and the simulator draws from it, so the rule is stated once.

import { type DrawTable, draw, drawTable } from "../dice/draw-table.ts";
import type { Rng } from "../dice/rng.ts";
import type { Player } from "./model.ts";

export interface Outcome<Name extends string> {
  /** How many equally likely rolls give it. */
  weight: number;
  /** What a trial with this outcome writes. Metrics left out are 0. */
  metrics: Partial<Record<Name, number>>;
}

/** The exact mean of each metric. */
export function solveOutcomes<Name extends string>(
  metrics: Record<Name, unknown>,
  outcomes: readonly Outcome<Name>[],
): Record<Name, number> {
  const total = outcomes.reduce((sum, { weight }) => sum + weight, 0);
  const mean = (name: Name): number => outcomes.reduce((sum, o) => sum + o.weight * (o.metrics[name] ?? 0), 0) / total;
  return Object.fromEntries((Object.keys(metrics) as Name[]).map((name) => [name, mean(name)])) as Record<Name, number>;
}

/** The outcome that `playOutcomes` draws for the trial that `rng` has started, for a narration. */
export function drawOutcome<O extends { weight: number }>(outcomes: readonly O[], rng: Rng): O {
  return outcomes[draw(drawTable(outcomes.map(({ weight }) => weight)), rng.next())];
}

function countMany(rng: Rng, from: number, count: number, table: DrawTable, counts: Int32Array): void {
  for (let trial = from; trial < from + count; trial++) counts[draw(table, rng.first(trial))]++;
}

/** With four outcomes or fewer, three comparisons place a draw with no branch and no memory traffic. */
function countFew(rng: Rng, from: number, count: number, { limits }: DrawTable, counts: Int32Array): void {
  const last = limits.length - 1;
  const first = limits[0];
  const second = limits[Math.min(1, last)];
  const third = limits[Math.min(2, last)];
  let pastFirst = 0;
  let pastSecond = 0;
  let pastThird = 0;
  for (let trial = from, end = (from + count) | 0; trial < end; trial++) {
    const bits = rng.first(trial);
    pastFirst = (pastFirst + +(bits > first)) | 0;
    pastSecond = (pastSecond + +(bits > second)) | 0;
    pastThird = (pastThird + +(bits > third)) | 0;
  }
  counts[0] = count - pastFirst;
  counts[1] = pastFirst - pastSecond;
  counts[2] = pastSecond - pastThird;
  counts[3] = pastThird;
}

/** A player that draws one outcome a trial. */
export function playOutcomes<Name extends string>(
  metrics: Record<Name, unknown>,
  allOutcomes: readonly Outcome<Name>[],
): Player<Name> {
  const names = Object.keys(metrics) as Name[];
  const outcomes = allOutcomes.filter(({ weight }) => weight > 0);
  const table = drawTable(outcomes.map(({ weight }) => weight));
  const values = outcomes.map((outcome) => names.map((name) => outcome.metrics[name] ?? 0));
  const counts = new Int32Array(Math.max(4, outcomes.length));
  const countOutcomes = outcomes.length <= 4 ? countFew : countMany;
  return {
    trial(rng, out) {
      const drawn = values[draw(table, rng.next())];
      for (let i = 0; i < names.length; i++) out[names[i]] = drawn[i];
    },
    block(rng, from, count, tally) {
      counts.fill(0);
      countOutcomes(rng, from, count, table, counts);
      for (let outcome = 0; outcome < values.length; outcome++) {
        for (let i = 0; i < names.length; i++) tally.add(i, values[outcome][i], counts[outcome]);
      }
    },
  };
}
