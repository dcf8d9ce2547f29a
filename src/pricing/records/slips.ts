// Results so unlikely under the fitted prices that they were probably written down, or read, wrongly. Each warning is a
// sentence that goes on from "But".

import { sum } from "simple-statistics";
import { costsIn, type PriceSpec, solvePrices } from "../fitting/free-prices.ts";
import { type Evidence, unstacked } from "../fitting/problem.ts";
import type { Estimated } from "../fitting/solve.ts";
import { predictedScore } from "../fitting/win-chance.ts";
import type { Card } from "../game/card.ts";
import { gamesIn } from "../pairs.ts";
import type { Games } from "./findings.ts";

/** At most this share of sound tables has an upset that is named. */
const BY_LUCK = 0.01;
/** Results that are the wrong way round leave the steepness under this. */
const SHALLOW = 3;
/** In the log of the likelihood. */
const CLEARLY_LIKELIER = 6;
const MOST_REVERSED = 5000;

const armyText = (army: readonly Card[]): string => army.map(({ count, name }) => `${count} ${name}`).join(", ");

/** One such game pulls every price, as the fit must find it a chance. A matchup that comes again was not mistyped. */
export function upsetWarnings(
  evidence: readonly Evidence[],
  costOf: (card: Card) => number,
  steepness: number,
): string[] {
  const rare = BY_LUCK / gamesIn(evidence);
  const upsets = evidence.flatMap((outcome) => {
    const { a, b, games, score } = outcome;
    if (games > 1) return [];
    const chance = predictedScore(outcome, costOf, steepness);
    if (chance < rare && score === 1) return { chance, favourite: b };
    return 1 - chance < rare && score === 0 ? { chance: 1 - chance, favourite: a } : [];
  });
  if (upsets.length === 0) return [];
  const [{ favourite }] = upsets.toSorted((one, other) => one.chance - other.chance);
  const more = upsets.length > 1 ? `, and ${upsets.length - 1} more did the like` : "";
  return [
    `the army of ${armyText(favourite)} lost to a far cheaper one${more}. That bends every price: is a count or a result mistyped?`,
  ];
}

function bestLikelihood(spec: PriceSpec, evidence: readonly Evidence[]): number {
  const solution = solvePrices(spec, evidence);
  const costOf = costsIn(spec, solution.values);
  const ofEach = evidence.map((outcome) => {
    const chance = Math.min(1 - 1e-12, Math.max(1e-12, predictedScore(outcome, costOf, solution.steepness)));
    return outcome.games * (outcome.score * Math.log(chance) + (1 - outcome.score) * Math.log(1 - chance));
  });
  return sum(ofEach);
}

/** As when a 2 for a win and a 1 for a loss are taken for the number of the winner. */
export function reversalWarnings(spec: PriceSpec, evidence: readonly Evidence[], solution: Estimated): string[] {
  if (solution.steepness >= SHALLOW) return [];
  const some = evidence.slice(0, MOST_REVERSED);
  const reversed = some.map((outcome) => ({ ...outcome, score: 1 - outcome.score }));
  const gain = bestLikelihood(spec, reversed) - bestLikelihood(spec, some);
  return gain > CLEARLY_LIKELIER * solution.dispersion
    ? [
        "as the results were read, the larger army mostly loses. If they are the wrong way round, these figures are wrong: write the winner as A or B.",
      ]
    : [];
}

/** So many counts, of cards of 2 points or more, would not all be multiples of them by chance. */
const FEWEST_COUNTS = 15;

/** Army builders write the points of an entry where we read its count: `Archers (48)`. */
export function pointsAsCountsWarnings({ cards, evidence, before }: Games): string[] {
  const points = new Map(cards.map((card, i) => [card, before[i] ?? 0]));
  const pointsOf = (stack: Card): number => points.get(unstacked(stack)) ?? 0;
  const stacks = [...new Set(evidence.flatMap(({ a, b }) => [...a, ...b]))].filter((stack) => pointsOf(stack) >= 2);
  if (stacks.length < FEWEST_COUNTS || stacks.some((stack) => stack.count % pointsOf(stack) !== 0)) return [];
  // Regiments of ten, at 2, 5 and 10 points.
  const dearest = Math.max(...points.values());
  if (stacks.every(({ count }) => count % dearest === 0)) return [];
  return [
    `every count is a multiple of its card's points, as in ${armyText(stacks.slice(0, 1))}. If those are the points spent, these figures are wrong: write how many there were.`,
  ];
}
