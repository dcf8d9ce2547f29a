// The legal warbands that a min-maxer tries: new ones, and small changes to those that did well.

import type { Sampler } from "../../dice/sampler.ts";
import { unitsOf } from "../fixtures.ts";
import { excessIn, type Legal } from "../formula/legal.ts";
import { altered, type Card, miniatureCount } from "../game/card.ts";
import type { Span } from "../game/game.ts";
import type { CardWriter } from "./card-writer.ts";

/** What makes a warband legal. */
export interface ListRules {
  /** Cards to pick from, if there is no `writer` to write any. */
  cards: readonly Card[];
  writer?: CardWriter;
  /** Infinity for a card that has no price, or is not legal. */
  costOf(card: Card): number;
  points: number;
  size: Span;
  legal?: Legal;
  /** The most different cards. By default `usualDesigns`. */
  designs?: number;
  /** Points that are left over are not spent on dearer designs. */
  isThrifty?: boolean;
}

const FEW_DESIGNS = 3;
const UPGRADE_TRIES = 12;
const MOST_TRIES = 50;

/** Any number, where copies are limited. */
export const usualDesigns = (legal?: Legal): number | undefined =>
  legal?.copies || legal?.unique?.length ? undefined : FEW_DESIGNS;

/** Builds warbands as lists of a few designs, each with a `count`. */
export class ListBuilder {
  private readonly rules: ListRules;
  private readonly sampler: Sampler;
  private readonly designs: number;
  /** Of the cards in the warband that is being built. */
  private readonly costs = new Map<Card, number>();

  constructor(rules: ListRules, sampler: Sampler) {
    this.rules = rules;
    this.sampler = sampler;
    this.designs = rules.designs ?? usualDesigns(rules.legal) ?? rules.size[1];
  }

  /** As many of one card as the points allow. */
  fresh(): Card[] | undefined {
    return this.firstLegal(() => [this.anyCard()]);
  }

  /** The same designs, in the numbers that these rules allow. */
  rebuilt(warband: readonly Card[]): Card[] | undefined {
    return warband.length > this.designs ? undefined : this.firstLegal(() => [...warband]);
  }

  /** A neighbour of `warband`: one design changed, dropped, given more places, or joined by its like or a `lent` one. */
  vary(warband: readonly Card[], lent: readonly Card[] = []): Card[] | undefined {
    const { sampler, designs } = this;
    return this.firstLegal(() => {
      const at = sampler.between(0, warband.length - 1);
      const [card, others] = [warband[at], warband.toSpliced(at, 1)];
      const [choice, isFull] = [sampler.fraction(), warband.length >= designs];
      if (choice < 0.1 && others.length > 0) return others;
      if (choice < 0.2 && others.length > 0) return this.joined(warband, card, card.count + sampler.between(1, 3));
      if (choice < 0.3 && !isFull) return this.joined(warband, this.redesigned(card), 1);
      if (choice < 0.42 && designs > 1 && lent.length > 0) {
        const guest = sampler.pick(lent);
        return this.joined(isFull ? others : warband, guest, Math.ceil(guest.count * sampler.fraction()));
      }
      const once = this.redesigned(card);
      return warband.with(at, sampler.fraction() < 0.55 ? once : this.redesigned(once));
    });
  }

  /** Miniatures picked at random make way, so that there are so many of a card. */
  private joined(warband: readonly Card[], card: Card, count: number): Card[] {
    const rest = warband.filter(({ name }) => name !== card.name).map((each) => altered(each, {}));
    const guest = altered(card, { count });
    const places = [...unitsOf(rest)];
    while (places.length > 0 && !this.isAffordable([...rest, guest]))
      places.splice(this.sampler.between(0, places.length - 1), 1)[0].count--;
    return [...rest.filter((each) => each.count > 0), guest];
  }

  private anyCard(): Card {
    return this.rules.writer?.draw(this.sampler) ?? this.sampler.pick(this.rules.cards);
  }

  private redesigned(card: Card): Card {
    return altered(this.rules.writer?.mutate(card, this.sampler) ?? this.anyCard(), { count: card.count });
  }

  private costOf(card: Card): number {
    return this.costs.get(card) ?? (this.costs.set(card, this.rules.costOf(card)).get(card) as number);
  }

  private totalOf(warband: readonly Card[]): number {
    return warband.reduce((total, card) => total + card.count * this.costOf(card), 0);
  }

  private isAffordable(warband: readonly Card[]): boolean {
    const { size, points, legal } = this.rules;
    return miniatureCount(warband) <= size[1] && this.totalOf(warband) <= points + 1e-9 && !excessIn(legal, warband);
  }

  private firstLegal(propose: () => Card[]): Card[] | undefined {
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      this.costs.clear();
      const designs = propose();
      if (!Number.isFinite(this.totalOf(designs))) continue;
      const warband = this.spendRest(this.fitCounts(designs));
      if (miniatureCount(warband) >= this.rules.size[0]) return warband;
    }
    return undefined;
  }

  /** Takes miniatures from the commonest design until the warband is affordable, then adds all that fit. */
  private fitCounts(designs: readonly Card[]): Card[] {
    const warband = designs.map((card) => altered(card, {})).sort((a, b) => b.count - a.count);
    while (!this.isAffordable(warband)) warband.reduce((most, card) => (card.count > most.count ? card : most)).count--;
    for (const card of warband) {
      do card.count++;
      while (this.isAffordable(warband));
      card.count--;
    }
    return warband.filter(({ count }) => count > 0);
  }

  /** Spends what is left on dearer designs, and then on more of them. */
  private spendRest(counted: Card[]): Card[] {
    let warband = counted;
    const mayUpgrade = this.rules.writer && !this.rules.isThrifty;
    for (let tries = 0; mayUpgrade && warband.length > 0 && tries < UPGRADE_TRIES; tries++) {
      const at = this.sampler.between(0, warband.length - 1);
      const dearer = warband.with(at, this.redesigned(warband[at]));
      if (this.totalOf(dearer) > this.totalOf(warband) && this.isAffordable(dearer)) warband = dearer;
    }
    for (let misses = 0; warband.length < this.designs && misses < UPGRADE_TRIES; ) {
      const filled = [...warband, this.anyCard()];
      if (this.isAffordable(filled)) warband = this.fitCounts(filled);
      else misses++;
    }
    return warband;
  }
}
