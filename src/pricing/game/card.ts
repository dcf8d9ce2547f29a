// A card of any game: a name, a count, and the game's own fields.

import * as z from "zod";
import { lenient, oneOrMany, readNumber, text, whole } from "../../engine/fields.ts";
import { isKeyed } from "../../engine/paths.ts";

export const CARD_LIMITS = {
  cards: 50_000,
  /** On each side of a battle. */
  miniatures: 1000,
} as const;

export const MOST_POINTS = 1_000_000;

export interface Card {
  name: string;
  count: number;
  /** The designer's own price. */
  points?: number;
  [field: string]: unknown;
}

/** The keys that every game's cards have. */
export const CARD_KEYS = {
  name: text().default("Card"),
  count: whole(0, CARD_LIMITS.miniatures).default(1).describe("How many miniatures use this card."),
  points: lenient(readNumber, z.number().positive().max(MOST_POINTS), [])
    .optional()
    .describe("Your own price for one."),
};

/** Names each unnamed entry of a list by its position: "Weapon 2". */
export function numbered(what: string, entries: unknown): unknown {
  if (entries == null) return entries;
  return [entries]
    .flat()
    .map((entry, i) => (isKeyed(entry) && entry.name == null ? { ...entry, name: `${what} ${i + 1}` } : entry));
}

/** One card or a list of them: a roster, or the cards of a warband. */
export function cardsSchemaOf<C>(card: z.ZodType<C>): z.ZodType<C[]> {
  return lenient((given) => numbered("Card", given), oneOrMany(card, 1, CARD_LIMITS.cards), []);
}

/** Names of cards, abilities and versions are told apart without regard to letter case. */
export function nameKey(name: string): string {
  return name.trim().toLowerCase();
}

export function isSameName(a: string, b: string): boolean {
  return nameKey(a) === nameKey(b);
}

/**
 * A card, or a part of one, with some keys changed. A spread would give the copies from each place in the code a layout
 * of their own in V8, and all that reads many cards would be compiled again for each.
 */
export const altered = <T extends object>(thing: T, changes: Partial<T>): T => Object.assign({}, thing, changes);

export function miniatureCount(cards: readonly Pick<Card, "count">[]): number {
  return cards.reduce((sum, { count }) => sum + count, 0);
}

/** One card for each miniature. */
export function miniaturesOf(cards: readonly Card[]): Card[] {
  return cards.flatMap((card) => Array<Card>(card.count).fill(altered(card, { count: 1 })));
}

/** Entries that are the same card become one, the commonest first. */
export function merged(cards: readonly Card[]): Card[] {
  const byCard = new Map<string, Card>();
  for (const card of cards) {
    const key = JSON.stringify({ ...card, count: 0 });
    byCard.set(key, { ...card, count: card.count + (byCard.get(key)?.count ?? 0) });
  }
  return [...byCard.values()].sort((a, b) => b.count - a.count);
}

/** "3 × Archer, Knight". */
export function describeCards(cards: readonly Card[]): string {
  return merged(cards)
    .map(({ count, name }) => (count === 1 ? name : `${count} × ${name}`))
    .join(", ");
}
