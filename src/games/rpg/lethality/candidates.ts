// Finds groups that seem to earn a verdict: each starts as one monster and grows until it is too much.

import { deriveSeed } from "../../../dice/rng.ts";
import { createSampler, type Sampler } from "../../../dice/sampler.ts";
import { headcount, type Monster } from "../monster.ts";
import { type Arena, statsKey } from "./arena.ts";
import { type Danger, HOPELESS, marginsOf, severityOf } from "./danger.ts";
import type { ArenaParams } from "./params.ts";

export type Shape = "alone" | "pair" | "pack" | "leader and followers" | "mixed";

export interface Candidate {
  group: Monster[];
  danger: Danger;
}

/** Of a longer bestiary, so many different monsters are drawn. */
const MOST_TRIED = 400;
const RECIPES = 120;
/** A group that is still in doubt after this many trials is too near an edge to be worth suggesting. */
const SEARCH_TRIALS = 1200;

/** Who is in a growing group, from the deadliest: one `leader`, if any, and then the `rest` in turn. */
interface Recipe {
  leader?: Monster;
  rest: Monster[];
}

export function shapeOf(group: readonly Monster[]): Shape {
  const size = headcount(group);
  if (size <= 2) return size === 1 ? "alone" : "pair";
  if (group.length === 1) return "pack";
  return group.length === 2 && group[0].count === 1 ? "leader and followers" : "mixed";
}

function groupOf({ leader, rest }: Recipe, size: number): Monster[] {
  const others = size - (leader ? 1 : 0);
  const shares = rest.map((monster, i) => ({ ...monster, count: Math.floor((others + i) / rest.length) }));
  return [...(leader ? [leader] : []), ...shares.filter(({ count }) => count > 0)];
}

/** One monster for each different set of numbers, and where there is a choice, one with nothing left out. */
function drawnFrom(bestiary: readonly Monster[], sampler: Sampler, params: ArenaParams): Monster[] {
  const shuffled = bestiary
    .map((monster) => ({ monster, lot: sampler.fraction() - (monster.leftOut ? 1 : 0) }))
    .sort((a, b) => a.lot - b.lot);
  return [...new Map(shuffled.map(({ monster }) => [statsKey(monster, params), monster])).values()].slice(-MOST_TRIED);
}

/** `pool` runs from the mildest. Recipes lean by turns to its mild end, for crowds, and to its deadly one. */
function recipesFrom(pool: readonly Monster[], sampler: Sampler): Recipe[] {
  return Array.from({ length: RECIPES }, (_, n) => {
    const lean = [3, 2, 1, 2, 1 / 3][n % 5];
    const kinds = [1, 2, 3, 2][n % 4];
    const places = Array.from({ length: kinds }, () => Math.floor(pool.length * sampler.fraction() ** lean));
    const [first, ...others] = [...new Set(places)].sort((a, b) => b - a).map((place) => pool[place]);
    return others.length > 0 && n % 8 < 6 ? { leader: first, rest: others } : { rest: [first, ...others] };
  });
}

/** Every group that was tried on the way to the `target` severity, of at most `most` monsters. */
export async function tryGroups(
  arena: Arena,
  bestiary: readonly Monster[],
  target: number,
  most: number,
): Promise<Candidate[]> {
  const sampler = createSampler(deriveSeed(arena.settings.seed, "recipes"));
  const tried: Candidate[] = [];
  const judge = async (groups: Monster[][]): Promise<Candidate[]> => {
    const dangers = await arena.settle(groups, Math.min(SEARCH_TRIALS, arena.mostTrials()), "search");
    const judged = groups.map((group, i) => ({ group, danger: dangers[i] }));
    tried.push(...judged);
    return judged;
  };
  // Whatever is added to a hopeless fight makes no better suggestion.
  const canGrow = ({ danger }: Candidate): boolean => severityOf(danger) <= Math.min(target, HOPELESS - 1);
  const threat = ({ danger }: Candidate): number => marginsOf(danger).reduce((sum, margin) => sum + margin);

  const alone = await judge(drawnFrom(bestiary, sampler, arena.params).map((monster) => [monster]));
  const pool = alone
    .filter(canGrow)
    .sort((a, b) => threat(a) - threat(b))
    .map(({ group }) => group[0]);
  let recipes = pool.length > 0 ? recipesFrom(pool, sampler) : [];
  for (let size = 1; size < most && recipes.length > 0; ) {
    // One more matters little to a crowd.
    size = Math.min(most, size + Math.ceil(size / 10));
    const grown = await judge(recipes.map((recipe) => groupOf(recipe, size)));
    recipes = recipes.filter((_, i) => canGrow(grown[i]));
  }
  return tried;
}
