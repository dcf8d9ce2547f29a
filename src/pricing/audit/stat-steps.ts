// What each step of each stat buys: a warband with the step on every card plays the same warband without it.

import { sum } from "simple-statistics";
import { deriveSeed } from "../../dice/rng.ts";
import { createSampler } from "../../dice/sampler.ts";
import type { Estimate } from "../../engine/result.ts";
import { type Defined, findAbility } from "../game/abilities.ts";
import type { Card } from "../game/card.ts";
import type { Game, Span } from "../game/game.ts";
import type { Yardstick } from "../imbalance.ts";
import type { Pair, Referee } from "../pairs.ts";
import { meanScore } from "../pairs.ts";
import { drawWarband } from "./field.ts";
import type { Step } from "./steps.ts";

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
  const canField = (card: Card): boolean => Number.isFinite(costOf(card)) && game.isLegal(card);
  const steps = game
    .steps(cards)
    .map((step) => ({
      ...step,
      cards: step.cards.filter((card) => canField(step.with(card)) && canField(step.without(card))),
    }))
    .filter((step) => step.cards.length > 0);

  /** `company` joins both sides, and has no step. */
  const tryAll = async (
    tried: readonly Step[],
    count: number,
    company: () => Card[],
    label: string,
  ): Promise<StatStep[]> => {
    const trials = tried.map((step) =>
      Array.from({ length: count }, () => {
        const [own, others] = [drawWarband(step.cards, size, sampler), company()];
        const kept = own.slice(0, Math.max(1, own.length - others.length));
        const [a, b] = [kept.map(step.with), kept.map(step.without)];
        return { a, b, others: others.slice(0, own.length - kept.length) };
      }),
    );
    const all = trials.flat().map(({ a, b, others }): Pair => ({ a: [...a, ...others], b: [...b, ...others] }));
    const scores = await scoreBothWays(all, games, deriveSeed(seed, label), referee);
    return tried.map(({ name, ability }, i) => {
      const totalOf = (side: keyof Pair): number => sum(trials[i].flatMap((pair) => pair[side].map(costOf)));
      const score = meanScore(scores.slice(i * count, (i + 1) * count));
      const isDrawback = ability !== undefined && findAbility(ability, abilities)?.drawback === true;
      return { step: name, charged: totalOf("a") / totalOf("b") - 1, score, ...verdictOn(score, isDrawback) };
    });
  };

  const alone = await tryAll(steps, pairs, () => [], "stat dice");
  // A gift may be of no use against its own kind, as piercing is against those with no armor.
  const idle = steps.filter(
    (step, i) => (alone[i].buysNothing || alone[i].drawback?.isHarmless) && step.cards.length < cards.length,
  );
  const half: Span = [Math.ceil(size[0] / 2), Math.ceil(size[1] / 2)];
  const mixed = await tryAll(idle, pairs, () => drawWarband(cards, half, sampler), "stat dice in company");
  return alone.map((first, i) => {
    const again = mixed[idle.indexOf(steps[i])];
    return again && Math.abs(again.score.value - 0.5) > Math.abs(first.score.value - 0.5) ? again : first;
  });
}
