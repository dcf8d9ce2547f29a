// One metagame from start to end: the search, then an equilibrium from battles alone, then its figures on fresh dice.

import { sum } from "simple-statistics";
import { together } from "../pairs.ts";
import { type ArmyList, type ListRules, listsOf } from "./army-list.ts";
import type { Arena, BattleLog } from "./battle-log.ts";
import { confirm, type Settled } from "./confirm.ts";
import type { Metagame } from "./details.ts";
import { againstField, beginSearch, playAndLearn, playRound, type Search, standings } from "./double-oracle.ts";
import type { battlesToSolve, Effort } from "./effort.ts";
import { meanField, type Payoff, resampledEquilibria } from "./equilibrium.ts";

/** A pair's score from its own games. Each setting has a fixed share of them, so only the spread within one is luck. */
function measuredPayoff(log: BattleLog, a: ArmyList, b: ArmyList): Payoff {
  const { score, games } = log.tally(a, b);
  const parts = log.meetingsOf(a)?.get(b.key)?.parts ?? [];
  const spread = sum(parts.map((part) => part.games * (part.score * (1 - part.score) - part.draws / 4)));
  return { score, error: Math.sqrt(Math.max(0, spread)) / games };
}

/** Fixes the field, from a full table of games among it and its nearest rivals. */
async function settle(search: Search): Promise<Settled> {
  const { log, effort, sampler } = search;
  const finalists = listsOf([...search.field, ...standings(search)]).slice(0, effort.finalists);
  const table = finalists.map((a, i) => finalists.slice(0, i).map((b) => ({ a, b })));
  await log.play(againstField(search, finalists, effort.finalGames));
  await playAndLearn(
    search,
    table.flat().map(({ a, b }) => ({ a, b, games: effort.pairGames - log.tally(a, b).games })),
  );
  const payoffs = table.map((row) => row.map(({ a, b }) => measuredPayoff(log, a, b)));
  const resampled = resampledEquilibria(finalists, payoffs, effort.resampling, sampler);
  search.field = meanField(resampled, effort.finalists);
  const { games, draws } = together(table.flat().map(({ a, b }) => log.tally(a, b)));
  return { resampled, table: { lists: finalists.length, games, draws } };
}

/** Also gives the search, from which one under other prices can go on. */
export async function solveMetagame(
  rules: ListRules,
  arena: Arena,
  effort: Effort,
  seed: number,
  begin?: (part: keyof ReturnType<typeof battlesToSolve>) => void,
): Promise<{ metagame: Metagame; search: Search }> {
  begin?.("search");
  const search = await beginSearch(rules, arena, effort, seed);
  for (let round = 0; round < effort.rounds; round++) await playRound(search);
  begin?.("settle");
  for (let round = 0; round < effort.finalRounds; round++) await playRound(search, effort.finalGames);
  const settled = await settle(search);
  begin?.("confirm");
  return { metagame: await confirm(search, settled, arena, seed), search };
}
