// What each step of each stat buys: a warband with the step on every card plays the same warband without it.

import { sum } from "simple-statistics";
import { deriveSeed } from "../../dice/rng.ts";
import { createSampler } from "../../dice/sampler.ts";
import type { Estimate } from "../../engine/result.ts";
import { type Defined, findAbility } from "../game/abilities.ts";
import type { Card } from "../game/card.ts";
import type { Game } from "../game/game.ts";
import type { Yardstick } from "../imbalance.ts";
import type { Pair, Referee } from "../pairs.ts";
import { meanScore } from "../pairs.ts";
import { drawWarband } from "./field.ts";

/** A step buys nothing if, with it on every card, a warband's score and the top of its interval are under these. */
const NOTHING_BELOW = { value: 0.54, high: 0.6 };

export interface StatStep {
  /** "health 4 → 5". */
  step: string;
  /** What the formula adds for it, as a share of the cost without it. */
  charged: number;
  score: Estimate;
  /** Never so for a drawback, which is not meant to buy anything. */
  buysNothing: boolean;
  /** For a drawback: whether a warband does about as well with it, so that any rebate is a gift. */
  drawback?: { isHarmless: boolean };
}

function verdictOn({ value, low, high }: Estimate, isDrawback: boolean): Pick<StatStep, "buysNothing" | "drawback"> {
  if (!isDrawback) return { buysNothing: value < NOTHING_BELOW.value && high < NOTHING_BELOW.high };
  return {
    buysNothing: false,
    drawback: { isHarmless: 1 - value < NOTHING_BELOW.value && 1 - low < NOTHING_BELOW.high },
  };
}

/** Half the games are played with the sides swapped, on the same dice, so a step that changes nothing scores exactly ½. */
async function scoreBothWays(pairs: readonly Pair[], games: number, seed: number, referee: Referee): Promise<number[]> {
  const half = Math.ceil(games / 2);
  const forth = await referee(pairs, half, seed);
  const back = await referee(
    pairs.map(({ a, b }) => ({ a: b, b: a })),
    half,
    seed,
  );
  return forth.map(({ score }, i) => 0.5 + (score - back[i].score) / 2);
}

/** `costOf` gives Infinity for a card that has no price, and no step is tried on such a card. */
export async function measureStatSteps(
  game: Game,
  costOf: (card: Card) => number,
  { cards, pairs, games, seed, size }: Yardstick,
  referee: Referee,
  abilities: readonly Defined[] = [],
): Promise<StatStep[]> {
  const sampler = createSampler(deriveSeed(seed, "stat steps"));
  const tried = game.steps(cards).flatMap((step) => {
    const canField = (card: Card): boolean => Number.isFinite(costOf(card)) && game.isLegal(card);
    const priced = step.cards.filter((card) => canField(step.with(card)) && canField(step.without(card)));
    if (priced.length === 0) return [];
    const warbands = Array.from({ length: pairs }, () => drawWarband(priced, size, sampler));
    return {
      name: step.name,
      isDrawback: step.ability !== undefined && findAbility(step.ability, abilities)?.drawback === true,
      pairs: warbands.map((each): Pair => ({ a: each.map(step.with), b: each.map(step.without) })),
    };
  });
  const scores = await scoreBothWays(
    tried.flatMap((step) => step.pairs),
    games,
    deriveSeed(seed, "stat dice"),
    referee,
  );
  return tried.map(({ name, isDrawback, pairs: own }, i) => {
    const totalOf = (side: keyof Pair): number => sum(own.flatMap((pair) => pair[side].map(costOf)));
    const score = meanScore(scores.slice(i * pairs, (i + 1) * pairs));
    return {
      step: name,
      charged: totalOf("a") / totalOf("b") - 1,
      score,
      ...verdictOn(score, isDrawback),
    };
  });
}
