// What each step of each stat buys: a warband with the step on every card plays the same warband without it.

import { chunk, mean, sum, variance } from "simple-statistics";
import { deriveSeed } from "../../dice/rng.ts";
import { createSampler, type Sampler } from "../../dice/sampler.ts";
import type { Estimate } from "../../engine/result.ts";
import { legalSize } from "../formula/legal.ts";
import { type Defined, findAbility } from "../game/abilities.ts";
import type { Card } from "../game/card.ts";
import type { Game } from "../game/game.ts";
import type { Yardstick } from "../imbalance.ts";
import { pairsAsTelling, readingFor, SCATTER_LEFT, scoresLessLuck } from "../luck.ts";
import { meanScore, type Outcome, type Pair, type PricingGames, type Referee } from "../pairs.ts";
import { type Field, fieldOf, withinReach } from "./field.ts";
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

/** The points of the other cards, as multiples of a warband's own, between which an even game is sought; and the games for that. */
const EVEN = { from: 0.4, to: 5, probes: 160 };

interface Trial {
  field: Field;
  costOf(card: Card): number;
  games: number;
  sampler: Sampler;
  referee: Referee;
}

/** ½, plus what each side a scores over its b on the same dice, against opponents who make b's game about even. */
async function scoreAgainstOthers(mirrors: readonly Pair[], trial: Trial): Promise<number[]> {
  const { field, costOf, games, sampler, referee } = trial;
  const opponent = ({ b }: Pair, ratio: number): Card[] =>
    field.draw(withinReach(field, (ratio * sum(b.map(costOf))) / field.points), sampler);
  const play = async (pairs: Pair[], each: number, seed: number): Promise<number[]> =>
    (await referee(pairs, each, seed)).map(({ score }) => score);
  const seed = sampler.between(0, 2 ** 31);
  const ratioAt = (share: number): number => EVEN.from * (EVEN.to / EVEN.from) ** share;
  const probes = Array.from({ length: EVEN.probes }, (_, i): Pair => {
    const pair = sampler.pick(mirrors);
    return { a: pair.b, b: opponent(pair, ratioAt((i + 0.5) / EVEN.probes)) };
  });
  // Scores fall from 1 to 0 along the way, so their mean is how far along they cross ½ (Spearman and Kärber's estimate).
  const even = ratioAt(mean(await play(probes, 1, seed)));
  const met = mirrors.map((pair) => opponent(pair, even));
  const scoresOf = (side: keyof Pair): Promise<number[]> =>
    play(
      mirrors.map((pair, i) => ({ a: pair[side], b: met[i] })),
      Math.ceil(games / 2),
      seed + 1,
    );
  const [gifted, plain] = [await scoresOf("a"), await scoresOf("b")];
  return gifted.map((score, i) => 0.5 + score - plain[i]);
}

/** The share of the scatter within each step that is left without luck. */
function scatterLeftIn(steps: readonly Outcome[][]): number {
  const scatterOf = (scoresOf: (own: Outcome[]) => number[]): number =>
    sum(steps.map((own) => variance(scoresOf(own))));
  return scatterOf(scoresLessLuck) / scatterOf((own) => own.map(({ score }) => score));
}

/** `costOf` gives Infinity for a card that has no price, and no step is tried on such a card. */
export async function measureStatSteps(
  game: Game,
  costOf: (card: Card) => number,
  { cards, pairs, games, asTellingAs, seed, size }: Yardstick & PricingGames,
  referee: Referee,
  abilities: readonly Defined[] = [],
): Promise<StatStep[]> {
  const sampler = createSampler(deriveSeed(seed, "stat steps"));
  const canField = (card: Card): boolean => Number.isFinite(costOf(card)) && game.isLegal(card);
  const canTry = (step: Step, card: Card): boolean => canField(step.with(card)) && canField(step.without(card));
  const steps = game.steps(cards).filter((step) => step.cards.some((card) => canTry(step, card)));
  if (steps.length === 0) return [];

  const described = ({ name, ability }: Step, pairs: readonly Pair[], scores: number[]): StatStep => {
    const totalOf = (side: keyof Pair): number => sum(pairs.flatMap((pair) => pair[side].map(costOf)));
    const score = meanScore(scores);
    const isDrawback = ability !== undefined && findAbility(ability, abilities)?.drawback === true;
    return { step: name, charged: totalOf("a") / totalOf("b") - 1, score, ...verdictOn(score, isDrawback) };
  };
  const mirrorsOf = (step: Step, count: number): Pair[] =>
    Array.from({ length: count }, (): Pair => {
      const pair: Pair = { a: [], b: [] };
      for (const length = sampler.between(...size); pair.a.length < length; ) {
        const card = sampler.pick(step.cards);
        const [gifted, plain] = [step.with(card), step.without(card)];
        if (!canField(gifted) || !canField(plain)) continue;
        pair.a.push(gifted);
        pair.b.push(plain);
      }
      return pair;
    });
  const playEach = async (count: number, label: string): Promise<Outcome[][]> => {
    const mirrors = steps.flatMap((step) => mirrorsOf(step, count));
    // In duplicate, a step that changes nothing scores exactly ½.
    const manner = { isDuplicate: true, reading: readingFor(asTellingAs) };
    return chunk(await referee(mirrors, 2 * Math.ceil(games / 2), deriveSeed(seed, label), manner), count);
  };
  const played = await playEach(asTellingAs ? Math.ceil(SCATTER_LEFT.least * asTellingAs) : pairs, "stat dice");
  const more = asTellingAs ? Math.ceil(pairsAsTelling(asTellingAs, scatterLeftIn(played)) - played[0].length) : 0;
  if (more > 0) for (const [i, rest] of (await playEach(more, "more stat dice")).entries()) played[i].push(...rest);
  const measured = steps.map((step, i) => described(step, played[i], scoresLessLuck(played[i])));

  // A gift may be of no use against its own kind, as piercing is against those with no armor.
  for (const [i, step] of steps.entries()) {
    const first = measured[i];
    if (!(first.buysNothing || first.drawback?.isHarmless)) continue;
    const others = cards.filter((card) => !(step.cards.includes(card) && canTry(step, card)) && canField(card));
    if (others.length === 0) continue;
    const field = fieldOf(others, costOf, size, sampler, { miniatures: legalSize(game) });
    const trial = { field, costOf, games, sampler, referee };
    const mirrors = [...played[i], ...mirrorsOf(step, (asTellingAs ?? pairs) - played[i].length)];
    const again = described(step, mirrors, await scoreAgainstOthers(mirrors, trial));
    if (Math.abs(again.score.value - 0.5) > Math.abs(first.score.value - 0.5)) measured[i] = again;
  }
  return measured;
}
