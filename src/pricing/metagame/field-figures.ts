// Figures of a field: where its points go, and how a list has done against it.

import { sum } from "simple-statistics";
import { wilson } from "../../engine/intervals.ts";
import { type Estimate, exactly } from "../../engine/result.ts";
import type { ArmyList, ListRules } from "./army-list.ts";
import type { BattleLog } from "./battle-log.ts";
import type { Scored } from "./details.ts";
import type { Field } from "./equilibrium.ts";

/** Each card's share of all the points spent. */
export function sharesOf({ costs }: ListRules, field: Field): number[] {
  const spent = costs.map(() => 0);
  for (const { list, weight } of field) for (const card of list.picks) spent[card] += weight * costs[card];
  const total = sum(spent);
  return spent.map((points) => points / total);
}

/** A list's mean score against a field, all of which it has played. The interval is Wilson's, at Kish's effective number of games. */
export function scoreAgainst(log: BattleLog, list: ArmyList, field: Field, settings: number): Scored {
  const others = field.filter((entry) => entry.list.key !== list.key);
  const apart = sum(others.map(({ weight }) => weight));
  const under = (setting?: number): Estimate => {
    if (others.length === 0) return exactly(0.5);
    const tallies = others.map((other) => ({ ...log.tally(list, other.list, setting), share: other.weight / apart }));
    const games = 1 / sum(tallies.map(({ share, games }) => share ** 2 / games));
    const mean = Math.min(1, sum(tallies.map(({ share, score }) => share * score)));
    const { value, low, high } = wilson(mean * games, games);
    const withMirror = (score: number): number => Math.min(1, Math.max(0, 0.5 + apart * (score - 0.5)));
    return { value: withMirror(value), low: withMirror(low), high: withMirror(high) };
  };
  return {
    score: under(),
    ...(settings > 1 && { parts: Array.from({ length: settings }, (_, s) => under(s)) }),
    games: sum(others.map((other) => log.tally(list, other.list).games)),
  };
}
