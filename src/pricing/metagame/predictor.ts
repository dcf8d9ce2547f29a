// Guesses the score of any list against any other from the battles so far. It only chooses what is worth playing:
// no figure of a report comes from it.
//
// Under each setting, the log-odds are the difference of the two lists' strengths, plus a term for each card of one
// against each card of the other. A strength has terms for each card, for each two cards together, and for the list itself.

import { type ArmyList, entriesOf, type ListRules, pointsOf } from "./army-list.ts";
import type { BattleLog, Meeting } from "./battle-log.ts";
import { improveFit, logistic, type SparseVector, sparseDot, sparseMatrix } from "./sparse-logistic.ts";

/** The prior's standard deviation of each kind of term, in log-odds for a whole warband of the cards in it. */
const SPREAD = { points: 10, size: 3, card: 3, firstCopy: 0.3, together: 1.5, against: 1.5, list: 0.2 };
/** No model fits a pair exactly, so however often it has played, it counts as fewer games than this. */
const MOST_GAMES = 100;

export interface Predictor {
  /** Refits to the latest meetings of the log. */
  learn(log: BattleLog, meetings: number): void;
  /** Gives a list's score against each of these, until the next `learn`. */
  against(opponents: readonly ArmyList[]): (list: ArmyList) => number[];
}

/** `rules` set the scale of the terms, and need not be those of later questions. */
export function createPredictor(rules: ListRules, settings: number): Predictor {
  const cards = rules.costs.length;
  const first = { card: 2, firstCopy: 2 + cards, together: 2 + 2 * cards, against: 2 + 2 * cards + cards ** 2 };
  const terms = first.against + cards ** 2;
  const placeOfList = new Map<string, number>();
  const featuresOf = new WeakMap<Meeting, SparseVector>();
  let weights = Array.from({ length: settings }, () => new Float64Array(terms));

  /** Each card of a list, with how much of a whole warband it makes. */
  const amountsOf = (list: ArmyList): number[][] =>
    entriesOf(list).map(([card, count]) => [
      card,
      count * Math.min(1, Math.max(rules.costs[card] / rules.budget, 1 / rules.size[1])),
    ]);

  const strengthTerms = (list: ArmyList, amounts: number[][]): SparseVector => {
    const places = [0, 1];
    const values = [
      (SPREAD.points * pointsOf(rules, list.picks)) / rules.budget,
      (SPREAD.size * list.picks.length) / rules.size[1],
    ];
    for (let i = 0; i < amounts.length; i++) {
      const [card, amount] = amounts[i];
      places.push(first.card + card, first.firstCopy + card);
      values.push(SPREAD.card * amount, SPREAD.firstCopy);
      for (let j = 0; j <= i; j++) {
        places.push(first.together + card * cards + amounts[j][0]);
        values.push(SPREAD.together * amount * amounts[j][1]);
      }
    }
    const own = placeOfList.get(list.key);
    if (own !== undefined) {
      places.push(own);
      values.push(SPREAD.list);
    }
    return { places, values };
  };

  /** What one card gains against another, the other loses. */
  const termsAgainst = (card: number, others: number[][]): SparseVector => ({
    places: others.map(([other]) => first.against + Math.max(card, other) * cards + Math.min(card, other)),
    values: others.map(([other, amount]) => SPREAD.against * amount * Math.sign(card - other)),
  });

  const meetingTerms = ({ a, b }: Meeting): SparseVector => {
    for (const { key } of [a, b]) if (!placeOfList.has(key)) placeOfList.set(key, terms + placeOfList.size);
    const [ours, theirs] = [amountsOf(a), amountsOf(b)];
    const sums = new Map<number, number>();
    const add = ({ places, values }: SparseVector, scale: number): void => {
      for (let i = 0; i < places.length; i++) sums.set(places[i], (sums.get(places[i]) ?? 0) + scale * values[i]);
    };
    add(strengthTerms(a, ours), 1);
    add(strengthTerms(b, theirs), -1);
    for (const [card, amount] of ours) add(termsAgainst(card, theirs), amount);
    return { places: new Int32Array([...sums.keys()]), values: new Float32Array([...sums.values()]) };
  };

  return {
    learn(log, meetings) {
      const latest = [...log.meetings].slice(-meetings);
      for (const meeting of latest) if (!featuresOf.has(meeting)) featuresOf.set(meeting, meetingTerms(meeting));
      const features = sparseMatrix(latest.map((meeting) => featuresOf.get(meeting) as SparseVector));
      weights = weights.map((earlier, s) => {
        const grown = new Float64Array(terms + placeOfList.size);
        grown.set(earlier);
        const observations = latest.map(({ parts }) => {
          const { score, games } = parts[s];
          return { score, weight: games / (1 + games / MOST_GAMES) };
        });
        improveFit(grown, features, observations);
        return grown;
      });
    },
    against(opponents) {
      const theirs = opponents.map(amountsOf);
      const tables = weights.map((own) =>
        opponents.map((list, o) => ({
          strength: sparseDot(strengthTerms(list, theirs[o]), own),
          edges: Float64Array.from(rules.costs, (_, card) => sparseDot(termsAgainst(card, theirs[o]), own)),
        })),
      );
      return (list) => {
        const amounts = amountsOf(list);
        const features = strengthTerms(list, amounts);
        const scores = opponents.map(() => 0);
        for (let s = 0; s < settings; s++) {
          const ours = sparseDot(features, weights[s]);
          for (let o = 0; o < scores.length; o++) {
            const { strength, edges } = tables[s][o];
            let logit = ours - strength;
            for (let i = 0; i < amounts.length; i++) logit += amounts[i][1] * edges[amounts[i][0]];
            scores[o] += logistic(logit) / settings;
          }
        }
        return scores;
      };
    },
  };
}
