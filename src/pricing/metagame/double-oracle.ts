// The search for an equilibrium among all legal lists: a double oracle (McMahan, Gordon and Blum 2003). Each round
// solves the game among a few lists, looks for others that beat its field, and plays them.

import { deriveSeed } from "../../dice/rng.ts";
import { createSampler, type Sampler } from "../../dice/sampler.ts";
import { InputError } from "../../engine/errors.ts";
import { grouped } from "../../engine/limits.ts";
import { gamesIn } from "../pairs.ts";
import { type ArmyList, cheapestList, isLegal, type ListRules, listsOf, plainListsRound } from "./army-list.ts";
import { type Arena, type BattleLog, battleLog, type Pairing } from "./battle-log.ts";
import { bestOfNiches, climb, type Rated, rank } from "./best-responses.ts";
import type { Effort } from "./effort.ts";
import { type Field, meanField, type Payoff, resampledEquilibria } from "./equilibrium.ts";
import { mutate, wander } from "./mutation.ts";
import { createPredictor, type Predictor } from "./predictor.ts";

/** Beside a pair's own games, the predictor's guess counts as this many. */
const GUESS_GAMES = 40;
/** How many of the best lists over all join each table, and are played in each round. */
const CHALLENGERS = 10;
/** How many lists of each niche may join the tables at a round's end. */
const SHORTLIST = 20;
const ROUGHLY = { resamples: 6, iterations: 120 };

export interface Search {
  /** They may change between rounds. */
  rules: ListRules;
  field: Field;
  effort: Effort;
  log: BattleLog;
  predictor: Predictor;
  sampler: Sampler;
  /** The lists that have played a field, by key. */
  tried: Map<string, ArmyList>;
}

/** Gives a list's likely score against each opponent, from the predictor and their own games. */
function payoffsAgainst({ log, predictor }: Search, opponents: readonly ArmyList[]): (list: ArmyList) => Payoff[] {
  const predict = predictor.against(opponents);
  return (list) => {
    const meetings = log.meetingsOf(list);
    return predict(list).map((guess, o) => {
      const meeting = meetings?.get(opponents[o].key);
      const games = meeting?.games ?? 0;
      const seen = !meeting ? 0 : meeting.a.key === list.key ? meeting.score : 1 - meeting.score;
      const score = (games * seen + GUESS_GAMES * guess) / (games + GUESS_GAMES);
      return { score, error: Math.sqrt((score * (1 - score)) / (games + 2 * GUESS_GAMES)) };
    });
  };
}

export function raterOf(search: Search, field = search.field): (list: ArmyList) => number {
  const payoffsOf = payoffsAgainst(search, listsOf(field));
  return (list) => payoffsOf(list).reduce((total, { score }, o) => total + field[o].weight * score, 0);
}

/** These lists, or else all that have been tried, by their likely score against the field. Only legal ones are ranked. */
export function standings(search: Search, lists: Iterable<ArmyList> = search.tried.values()): Rated[] {
  const legal = [...lists].filter(({ picks }) => isLegal(search.rules, picks));
  return rank(legal, raterOf(search));
}

function explore(search: Search): Rated[] {
  return climb(search.rules, standings(search), raterOf(search), search.effort.climb, search.sampler);
}

/** The best over all, and the best `count` of each niche. */
export function leaders({ rules }: Search, ranked: readonly Rated[], count: number): Rated[] {
  return [...ranked.slice(0, CHALLENGERS), ...bestOfNiches(rules, ranked, count).flat()];
}

/** Solves the game among the field and its challengers, again and again as each new field has others. */
function solve(search: Search, passes: number, challengers: (search: Search) => Rated[]): void {
  const entrants: { list: ArmyList }[] = search.field.filter(({ list }) => isLegal(search.rules, list.picks));
  for (let pass = 0; pass < passes; pass++) {
    entrants.push(...leaders(search, challengers(search), 1));
    const lists = listsOf(entrants);
    const payoffsOf = payoffsAgainst(search, lists);
    const payoffs = lists.map((list, i) => payoffsOf(list).slice(0, i));
    search.field = meanField(resampledEquilibria(lists, payoffs, ROUGHLY, search.sampler), search.effort.finalists);
  }
}

/** About `games` for each list, shared among the field by systematic sampling. */
export function againstField({ field, log, sampler }: Search, lists: readonly ArmyList[], games: number): Pairing[] {
  const batches = Math.ceil(games / log.batch);
  return lists.flatMap((a) => {
    let reached = sampler.fraction();
    return field.map(({ list: b, weight }) => {
      const before = Math.floor(reached);
      reached += weight * batches;
      return { a, b, games: (Math.floor(reached) - before) * log.batch };
    });
  });
}

export async function playAndLearn(search: Search, pairings: readonly Pairing[]): Promise<void> {
  for (const { a } of pairings) search.tried.set(a.key, a);
  await search.log.play(pairings);
  search.predictor.learn(search.log, search.effort.memory);
}

/** In each niche: the best tried list, the two best untried, and a blind change, for what the predictor cannot see. */
export function candidates(search: Search): ArmyList[] {
  const { rules, tried, sampler } = search;
  const ranked = explore(search);
  const [known, unknown] = [true, false].map((is) => ranked.filter(({ list }) => tried.has(list.key) === is));
  const blind = bestOfNiches(rules, known, 1).flatMap(([best], card) =>
    best ? { list: mutate(rules, best.list, sampler, card) } : [],
  );
  return listsOf([...leaders(search, known, 1), ...leaders(search, unknown, 2), ...blind]);
}

/** `fieldGames` are for each list of the field. */
export async function playRound(search: Search, fieldGames = search.effort.fieldGames): Promise<void> {
  solve(search, 1, explore);
  await playAndLearn(search, [
    ...againstField(search, candidates(search), search.effort.candidateGames),
    ...againstField(search, listsOf(search.field), fieldGames),
  ]);
  const shortlist = listsOf(leaders(search, standings(search), SHORTLIST));
  solve(search, 3, () => standings(search, shortlist));
}

function refuseIdle({ meetings }: BattleLog): void {
  if (meetings.size === 0)
    throw new InputError("buys only one legal warband, so there is nothing to choose. Give more points or cards.", {
      path: ["budget"],
    });
  if ([...meetings].every(({ draws }) => draws === 1))
    throw new InputError(
      `All ${grouped(gamesIn([...meetings]))} games between random warbands were drawn, so no list is better than another. Give cards that can win, or another mission.`,
      { path: ["roster"] },
    );
}

/** Starts from battles between random lists. The rules must allow some list. */
export async function beginSearch(rules: ListRules, arena: Arena, effort: Effort, seed: number): Promise<Search> {
  const sampler = createSampler(deriveSeed(seed, "lists"));
  const log = battleLog(arena, deriveSeed(seed, "search"));
  const predictor = createPredictor(rules, arena.settings);
  const starts = [cheapestList(rules) ?? [], ...rules.costs.map((_, card) => plainListsRound(rules, card))].flat();
  const draw = (): ArmyList => wander(rules, sampler.pick(starts), sampler);
  const pairs = Math.ceil(effort.opening / log.batch);
  await log.play(Array.from({ length: pairs }, () => ({ a: draw(), b: draw(), games: log.batch })));
  refuseIdle(log);
  // A fit from nothing needs several steps.
  for (let step = 0; step < 4; step++) predictor.learn(log, effort.memory);
  const lists = listsOf(starts.map(() => ({ list: draw() })));
  const field = lists.map((list) => ({ list, weight: 1 / lists.length }));
  return { rules, field, effort, log, predictor, sampler, tried: new Map(lists.map((list) => [list.key, list])) };
}
