// The plans that are worth trying for each hero.

import { valueOfEach } from "../by-hero.ts";
import type { CampaignParams } from "../campaign-params.ts";
import { awardersOf } from "../experience.ts";
import { RPG_LIMITS } from "../limits.ts";
import { creatureNames, entryOfEach } from "../monster.ts";
import { type Purchase, planOf, proficiencyPrice } from "../spending.ts";

const RANKS = [1, 2, 3, 4, 5, 6, 8, 11, 15, 20];
/** The HP bought before the first rank, and between one rank and the next. */
const FIRST_HP = [0, 3, 6, 12];
const HP_BETWEEN = [0, 4];

/** Heroes of one entry who earn the same XP. They share a plan, as only noise could tell them apart. */
export interface Buyer {
  names: string[];
  /** From the one with the least proficiency. */
  plans: string[];
}

/** `ranks` of proficiency with HP before and between them, and then HP for good. */
function planWith(ranks: number, firstHp: number, hpBetween: number): string {
  const hp = (count: number): Purchase[] => (count > 0 ? [{ what: "hp", count }] : []);
  const rank = (count: number): Purchase => ({ what: "proficiency", count });
  const spaced = Array.from({ length: ranks }, (_, i) => [...hp(i > 0 ? hpBetween : 0), rank(1)]);
  return planOf([...hp(firstHp), ...(hpBetween > 0 ? spaced.flat() : [rank(ranks)]), ...hp(1)]);
}

/** Those that a hero with `xp` in hand and `toCome` can expect to carry out before the last session. */
function plansFor(proficiency: number, xp: number, toCome: number, { rulings }: CampaignParams): string[] {
  const plans = ["hp"];
  for (const ranks of RANKS.filter((each) => proficiency + each <= RPG_LIMITS.proficiency)) {
    let price = 0;
    for (let i = 0; i < ranks; i++) price += proficiencyPrice(proficiency + i, rulings.proficiencyPrice);
    for (const firstHp of FIRST_HP) {
      for (const hpBetween of ranks > 1 ? HP_BETWEEN : [0]) {
        const cost = price + firstHp + (ranks - 1) * hpBetween;
        // The order does not matter among things that are all bought before the first session.
        const isRepeat = cost > price && cost <= xp;
        if (cost <= xp + toCome && !isRepeat) plans.push(planWith(ranks, firstHp, hpBetween));
      }
    }
  }
  return plans;
}

export function buyersOf(params: CampaignParams): Buyer[] {
  const { heroes, sessions } = params;
  const [names, inHand] = [creatureNames(heroes), valueOfEach(heroes, params.xp, 0)];
  const awarders = awardersOf(params.awards, heroes, sessions - 1);
  const buyers = new Map<string, Buyer>();
  for (const [hero, entry] of entryOfEach(heroes).entries()) {
    const toCome = Math.ceil(awarders.reduce((sum, awarder) => sum + awarder.meanFor(hero), 0));
    const key = `${[entry, inHand[hero], toCome]}`;
    const buyer = buyers.get(key) ?? {
      names: [],
      plans: plansFor(heroes[entry].proficiency, inHand[hero], toCome, params),
    };
    buyer.names.push(names[hero]);
    buyers.set(key, buyer);
  }
  return [...buyers.values()];
}
