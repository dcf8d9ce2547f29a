// Random warbands that keep to a version's limits on copies, and to its factions.

import type { Sampler } from "../../dice/sampler.ts";
import { type Legal, mostCopies } from "../formula/legal.ts";
import { type Card, nameKey } from "../game/card.ts";
import type { Span } from "../game/game.ts";
import type { Drawn } from "../pairs.ts";

/** The places of the cards that each faction may field. A faction that cannot fill the smallest warband is left out. */
function poolsOf(cards: readonly Card[], most: readonly number[], { factions = {}, miniatures }: Legal): number[][] {
  const lists = Object.values(factions).map((names) => new Set(names.map(nameKey)));
  const keys = cards.map(({ name }) => nameKey(name));
  const pools = lists
    .map((own) => [...cards.keys()].filter((i) => own.has(keys[i]) || !lists.some((list) => list.has(keys[i]))))
    .filter((pool) => pool.reduce((room, i) => room + most[i], 0) >= (miniatures?.[0] ?? 1));
  return pools.length > 0 ? pools : [[...cards.keys()]];
}

/** Undefined where there are no such rules. A warband is smaller than its size if the rules allow no more. */
export function legalDrawOf(
  cards: readonly Card[],
  costs: Float64Array,
  legal: Legal,
): ((size: Span, sampler: Sampler) => Drawn) | undefined {
  const most = cards.map(({ name }) => mostCopies(legal, name));
  if (Object.keys(legal.factions ?? {}).length === 0 && most.every((copies) => copies === Infinity)) return undefined;
  const pools = poolsOf(cards, most, legal);
  return (size, sampler) => {
    const open = [...sampler.pick(pools)];
    const drawn: Drawn = { picks: [], total: 0 };
    for (let left = sampler.between(...size); left > 0 && open.length > 0; left--) {
      const at = sampler.between(0, open.length - 1);
      const pick = open[at];
      drawn.picks.push(pick);
      drawn.total += costs[pick];
      if (drawn.picks.filter((each) => each === pick).length >= most[pick]) open.splice(at, 1);
    }
    return drawn;
  };
}
