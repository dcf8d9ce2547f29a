// How far a solution may be off. Pairs of one batch share cards, and so a formula's errors on those cards; and the games
// of one pair share their matchup. The sandwich estimate (Liang and Zeger 1986) allows for both. It is too hopeful about
// a value that few batches saw, so the plain estimate stands where it is the larger.

import type { Design } from "./design.ts";
import { forEachLesson } from "./likelihood.ts";
import type { Point, Quadratic } from "./posterior.ts";
import { addTo, dot, inverseOf, multiply, Symmetric } from "./symmetric.ts";

const MOST_LEVERAGE = 0.5;

/** rowᵀ × lines × row. */
function across(lines: readonly number[][], row: Float64Array): number {
  let sum = 0;
  for (let i = 0; i < row.length; i++) if (row[i] !== 0) sum += row[i] * dot(lines[i], row);
  return sum;
}

/**
 * A batch pulls the solution towards itself, and so hides a part of its surprise. This adds that part back, to first
 * order (Mancl and DeRouen 2001). With about as many batches as unknowns, it is 4% of an error.
 */
function addHidden(
  batches: Map<number, Float64Array>,
  design: Design,
  point: Point,
  inverse: readonly number[][],
  dispersion: number,
): void {
  const pulls = new Map([...batches].map(([batch, slopes]) => [batch, multiply(inverse, slopes)]));
  forEachLesson(design, point, (row, variance, _, { batch }) => {
    if (batch === undefined) return;
    const hidden = (variance / dispersion) * dot(row, pulls.get(batch) as number[]);
    addTo(batches.get(batch) as Float64Array, row, hidden);
  });
}

/** The weights that pick out one column, or none for −1. */
export const onlyColumn = (column: number, size: number): number[] =>
  Array.from({ length: size }, (_, i) => +(i === column));

/** Gives the error of any sum, from the weights of the first columns. The quadratic is the posterior's about the point. */
export function standardErrors(
  design: Design,
  point: Point,
  { information, prior }: Quadratic,
  dispersion: number,
): (weights: readonly number[]) => number {
  const inverse = inverseOf(information);
  const scatter = new Symmetric(design.size);
  const batches = new Map<number, Float64Array>();
  forEachLesson(design, point, (row, variance, surprise, { batch, games, weight }) => {
    if (batch !== undefined) {
      if (!batches.has(batch)) batches.set(batch, new Float64Array(design.size));
      addTo(batches.get(batch) as Float64Array, row, surprise);
    } else if (games > 1 && weight === undefined) {
      // A cheap card's price rests on the few pairs in which it is much of a warband. They pull the solution towards
      // themselves, so each counts for the surprise that it would be to the others (MacKinnon and White 1985).
      const leverage = Math.min(MOST_LEVERAGE, (variance / dispersion) * across(inverse, row));
      scatter.add(row, (surprise / (1 - leverage)) ** 2);
    }
  });
  if (batches.size > 0) addHidden(batches, design, point, inverse, dispersion);
  for (const batch of batches.values()) scatter.add(batch);
  const [filling, believed] = [scatter.lines(dispersion ** -2), prior.lines()];
  return (weights) => {
    const line = new Float64Array(design.size);
    for (const [column, weight] of weights.entries()) if (weight !== 0) addTo(line, inverse[column], weight);
    const sandwich = dot(multiply(filling, line), line) + dot(multiply(believed, line), line);
    return Math.sqrt(Math.max(dot(weights, line), sandwich));
  };
}
