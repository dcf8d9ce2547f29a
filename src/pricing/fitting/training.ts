// The warbands that a fit learns from.

import type { Sampler } from "../../dice/sampler.ts";
import { type CardSpace, drawCards, hasHeldOutCards, isHeldOut, limitsOf } from "../card-space.ts";
import { type Entry, slotsOf, termOf } from "../formula/ledger.ts";
import { cardBreach, legalSize } from "../formula/legal.ts";
import { type Defined, findAbility, withAbility } from "../game/abilities.ts";
import { CARD_LIMITS, type Card } from "../game/card.ts";
import { type Level, playableLevels } from "../game/stat.ts";
import { drawPairs, type Pair, type Pairing } from "../pairs.ts";
import { abilitiesAlone, type FitPlan, neededLevels } from "./plan.ts";
import { twinPair } from "./twin-pairs.ts";

const BATCH = { cards: 60, pairs: 64 };
/** The share of cards with one thing changed, so that levels and abilities outside the space get a price too. */
const VARIED_SHARE = 0.45;
/** The same, where the other side has the cards unchanged. */
const TWIN_SHARE = 0.8;

type Variation = (card: Card, sampler: Sampler) => Card;

/** One way to change a card for each stat and ability that has a number to be found. */
function variationsOf({ ledger, free }: FitPlan, space: CardSpace, abilities: readonly Defined[]): Variation[] {
  const variations = new Map<string, Variation>();
  const another = (sampler: Sampler): Card =>
    space.roster ? sampler.pick(space.roster) : drawCards(space, 1, sampler, "fitting")[0];
  const freeLevels = (entry: Entry): Level[] => (entry.levels ?? []).filter((_, i) => free.includes(entry.first + i));
  for (const entry of ledger.entries.filter((each) => slotsOf(each).some((slot) => free.includes(slot)))) {
    const { group, name, stat } = entry;
    const levels = freeLevels(entry);
    if (group !== "coefficients") {
      if (findAbility(name, abilities))
        variations.set(`ability ${name}`, (card) => withAbility(space.game, card, name));
    } else if (stat && levels.length > 0) {
      const playable = stat.isRolled ? playableLevels(stat, levels) : levels;
      const usual = neededLevels(space, [], stat);
      const rare = playable.filter((level) => !usual.includes(level));
      const tried = rare.length > 0 ? rare : playable;
      variations.set(stat.name, (card, sampler) => stat.set(card, sampler.pick(tried), 0));
    } else {
      const { vary } = termOf(ledger, entry);
      if (vary) variations.set(name, (card, sampler) => vary(card, () => another(sampler)));
    }
  }
  return [...variations.values()];
}

/** Draws batches of pairs, each batch from cards of its own. No card in them is one of those held out for measuring. */
export function trainingPairs(
  plan: FitPlan,
  space: CardSpace,
  abilities: readonly Defined[],
  sampler: Sampler,
): (count: number, costOf: (card: Card) => number, pairing: Omit<Pairing, "size">) => Pair[][] {
  const variations = variationsOf(plan, space, abilities);
  const isSplit = hasHeldOutCards(space);
  const isTwinned = abilitiesAlone(plan) !== undefined;
  const vary = (card: Card): Card => {
    if (variations.length === 0 || sampler.fraction() >= (isTwinned ? TWIN_SHARE : VARIED_SHARE)) return card;
    const varied = sampler.pick(variations)(card, sampler);
    const isLegal = space.game.isLegal(varied) && !cardBreach(space.game, space.legal, varied);
    return isLegal && !(isSplit && isHeldOut(space.game, varied)) ? varied : card;
  };
  const roster = space.roster && drawCards(space, 0, sampler);
  const batchCards = (): Card[] =>
    roster
      ? Array.from({ length: BATCH.cards }, () => sampler.pick(roster))
      : drawCards(space, BATCH.cards, sampler, "fitting");
  const size = limitsOf(space).warband;
  const most = legalSize(space.game, space.legal)?.[1] ?? CARD_LIMITS.miniatures;
  return (count, costOf, pairing) =>
    Array.from({ length: Math.ceil(count / BATCH.pairs) }, () => {
      const cards = batchCards();
      if (!isTwinned) return drawPairs(cards.map(vary), costOf, BATCH.pairs, sampler, { ...pairing, size });
      const twins = new Map(cards.map((card) => [card, vary(card)]));
      const twinning = { vary: (card: Card): Card => twins.get(card) ?? card, costOf, size, most };
      return Array.from({ length: BATCH.pairs }, () => twinPair(cards, twinning, sampler));
    });
}
