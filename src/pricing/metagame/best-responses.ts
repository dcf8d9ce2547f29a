// Looks for the lists that do best against a field, over all and in each card's niche: the lists built round it.

import type { Sampler } from "../../dice/sampler.ts";
import { type ArmyList, isBuiltRound, type ListRules, plainListsRound } from "./army-list.ts";
import { mutate, wander } from "./mutation.ts";

export interface Rated {
  list: ArmyList;
  score: number;
}

/** The best first. */
export function rank(lists: Iterable<ArmyList>, rate: (list: ArmyList) => number): Rated[] {
  return Array.from(lists, (list) => ({ list, score: rate(list) })).sort((a, b) => b.score - a.score);
}

/** For each card, the first `count` of the ranked lists that are built round it. */
export function bestOfNiches(rules: ListRules, ranked: readonly Rated[], count: number): Rated[][] {
  const niches = rules.costs.map((): Rated[] => []);
  for (const rated of ranked) {
    const { picks } = rated.list;
    for (const [i, card] of picks.entries())
      if (card !== picks[i - 1] && niches[card].length < count && isBuiltRound(rules, picks, card))
        niches[card].push(rated);
  }
  return niches;
}

/** Hill-climbs in each niche, from its best known list and from a random one. Ranks the known lists and all that it met. */
export function climb(
  rules: ListRules,
  known: readonly Rated[],
  rate: (list: ArmyList) => number,
  steps: number,
  sampler: Sampler,
): Rated[] {
  const met = new Map(known.map((rated) => [rated.list.key, rated]));
  const meet = (list: ArmyList): Rated => {
    const rated = met.get(list.key) ?? { list, score: rate(list) };
    met.set(list.key, rated);
    return rated;
  };
  const climbFrom = (start: ArmyList, core?: number): void => {
    let best = meet(start);
    for (let step = 0; step < steps; step++) {
      const next = meet(mutate(rules, best.list, sampler, core));
      if (next.score > best.score) best = next;
    }
  };
  for (const [card, [best]] of bestOfNiches(rules, known, 1).entries()) {
    const plain = plainListsRound(rules, card);
    if (best) climbFrom(best.list, card);
    if (plain.length > 0) climbFrom(wander(rules, sampler.pick(plain), sampler, card), card);
  }
  if (known.length > 0) climbFrom(known[0].list);
  return [...met.values()].sort((a, b) => b.score - a.score);
}
