// What a version allows: its legal cards, and its rules for a list of them.

import * as z from "zod";
import { oneOrMany, text, whole } from "../../engine/fields.ts";
import { listed, someOf, spanned } from "../../report/figures.ts";
import { CARD_LIMITS, type Card, isSameName, miniatureCount, nameKey } from "../game/card.ts";
import type { Game, Span } from "../game/game.ts";
import { limitSchema, span } from "../game/spans.ts";
import { describeLevel, type Level, type Stat, worstFirst } from "../game/stat.ts";

const MOST_NAMES = 1000;
const MOST_LISTED = 100;

export interface Legal {
  /** The two ends of each stat, and of the number of a card's parts and abilities. */
  cards?: Record<string, Level[]>;
  miniatures?: Span;
  /** Of any one card. */
  copies?: number;
  unique?: string[];
  /** The cards of each. A warband keeps to one faction, and a card that is in none serves all. */
  factions?: Record<string, string[]>;
}

/** The lists that a card has, such as its weapons and abilities. */
export function listKeys({ parts, abilities }: Game): string[] {
  return [...(parts ? [parts.key] : []), ...(abilities ? ["abilities"] : [])];
}

export function legalSchemaOf(game: Game): z.ZodType<Legal> {
  const names = oneOrMany(text(), 0, MOST_NAMES);
  const cards = z.strictObject({
    ...Object.fromEntries(Object.values(game.stats).map((stat) => [stat.name, limitSchema(stat)])),
    ...Object.fromEntries(listKeys(game).map((key) => [key, span(0, MOST_LISTED)])),
  });
  return z
    .strictObject({
      cards: (cards.partial() as z.ZodType<Legal["cards"]>).describe("The ends of each stat, such as { move: 2-10 }."),
      miniatures: span(1, CARD_LIMITS.miniatures).describe("The least and the most in a warband."),
      copies: whole(1, CARD_LIMITS.miniatures).describe("The most of any one card."),
      unique: names.describe("Cards of which a warband may have only one."),
      factions: z.record(text(), names).describe("The cards of each. A card that is in none serves all."),
    })
    .partial();
}

export function isLegalLevel({ cards }: Legal = {}, stat: Stat, level: Level): boolean {
  const ends = cards?.[stat.name]?.map(stat.steps);
  return !ends || (stat.steps(level) >= Math.min(...ends) && stat.steps(level) <= Math.max(...ends));
}

/** Those of some levels that are legal, and the legal ends. */
export function legalLevels(legal: Legal | undefined, stat: Stat, levels: readonly Level[]): Level[] {
  const ends = legal?.cards?.[stat.name] ?? [];
  return worstFirst(stat, [...levels.filter((level) => isLegalLevel(legal, stat, level)), ...ends]);
}

/** What keeps a card from being legal, if anything: `move 12", only 2" to 10"`. */
export function cardBreach(game: Game, legal: Legal | undefined, card: Card): string | undefined {
  for (const key in legal?.cards) {
    const [ends, stat] = [legal.cards[key], game.stats[key]];
    if (stat) {
      const level = stat.get(card).find((each) => !isLegalLevel(legal, stat, each));
      if (level !== undefined) return `${describeLevel(stat, level)}, only ${ends.map(stat.print).join(" to ")}`;
    } else {
      const { length } = card[key] as unknown[];
      if (length < Number(ends[0]) || length > Number(ends[1]))
        return `${length} ${key}, only ${spanned(ends.map(Number))}`;
    }
  }
  return undefined;
}

/** The sizes of warband that both the game and the version allow, if either sets a limit. */
export function legalSize({ army: { units, legal: own } }: Game, legal?: Legal): Span | undefined {
  const all = [own ?? (units[0] === units[1] ? units : undefined), legal?.miniatures].filter((each) => !!each);
  if (all.length === 0) return undefined;
  return [Math.max(...all.map(([least]) => least)), Math.min(...all.map(([, most]) => most))];
}

/** The most copies of a card that a warband may have. */
export function mostCopies({ copies = Infinity, unique = [] }: Legal = {}, name: string): number {
  return unique.some((other) => isSameName(other, name)) ? 1 : copies;
}

function factionBreach({ factions = {} }: Legal, names: readonly string[]): string | undefined {
  const all = Object.entries(factions);
  const sworn = names.flatMap((name) => {
    const own = all.filter(([, cards]) => cards.some((card) => isSameName(card, name))).map(([faction]) => faction);
    return own.length > 0 ? { name, own } : [];
  });
  if (sworn.length === 0 || all.some(([faction]) => sworn.every(({ own }) => own.includes(faction)))) return undefined;
  return `mixes factions: ${listed(sworn.map(({ name, own }) => `${name} (${own.join(" or ")})`))}`;
}

/** The factions to which one of the warbands can belong. */
export function factionsOf({ factions = {} }: Legal = {}, warbands: readonly (readonly Card[])[]): string[] {
  const lists = Object.values(factions).map((names) => new Set(names.map(nameKey)));
  const sworn = warbands
    .map((cards) => cards.map(({ name }) => nameKey(name)).filter((key) => lists.some((list) => list.has(key))))
    .filter((keys) => keys.length > 0);
  return Object.keys(factions).filter((_, i) => sworn.some((keys) => keys.every((key) => lists[i].has(key))));
}

/** A list rule that these cards break, and that no further card could mend. Cards of one name are copies. */
export function excessIn(legal: Legal | undefined, cards: readonly Card[]): string | undefined {
  if (!legal) return undefined;
  const counts = new Map<string, { name: string; count: number }>();
  let miniatures = 0;
  for (const { name, count } of cards.filter((card) => card.count > 0)) {
    counts.set(nameKey(name), { name, count: count + (counts.get(nameKey(name))?.count ?? 0) });
    miniatures += count;
  }
  const most = legal.miniatures?.[1] ?? Infinity;
  if (miniatures > most) return `has ${miniatures} miniatures, and may have at most ${most}`;
  const spammed = [...counts.values()].find(({ name, count }) => count > mostCopies(legal, name));
  if (spammed)
    return `has ${spammed.count} of ${spammed.name}, and may have at most ${mostCopies(legal, spammed.name)}`;
  return factionBreach(
    legal,
    [...counts.values()].map(({ name }) => name),
  );
}

/** A list rule that a whole warband breaks, worded to follow its name. */
export function listBreach(legal: Legal | undefined, cards: readonly Card[]): string | undefined {
  const [miniatures, least] = [miniatureCount(cards), legal?.miniatures?.[0] ?? 0];
  return miniatures < least ? `must have at least ${least} miniatures, and has ${miniatures}` : excessIn(legal, cards);
}

/** The list rules in words; none if there are none. */
export function describeListRules({ miniatures, copies, unique = [], factions = {} }: Legal = {}): string[] {
  return [
    ...(miniatures ? [`${spanned(miniatures)} miniatures`] : []),
    ...(copies ? [`at most ${copies} of any card`] : []),
    ...(unique.length > 0 ? [`at most one ${unique.length > 1 ? "each of " : ""}${listed(unique)}`] : []),
    ...(Object.keys(factions).length > 0 ? [`one faction of ${listed(Object.keys(factions))}`] : []),
  ];
}

/** A note of the names in the list rules that are not among the cards' `names`, as a misspelt rule binds nobody. */
export function strayNameNotes(
  { unique = [], factions = {} }: Legal = {},
  names: readonly string[],
  holder: string,
): string[] {
  const known = new Set(names.map(nameKey));
  const stray = [...new Set([...unique, ...Object.values(factions).flat()])].filter(
    (name) => !known.has(nameKey(name)),
  );
  return stray.length > 0 ? [`the list rules name ${listed(stray)}, which ${holder} does not have.`] : [];
}

/** Random cards keep to a game's `isLegal`, but a roster is taken as it is. */
export function forbiddenCardNotes(game: Game, cards: readonly Card[]): string[] {
  const names = [...new Set(cards.flatMap((card) => (game.isLegal(card) ? [] : card.name)))];
  return names.length > 0
    ? [`The game's isLegal forbids ${someOf(names)}, which the figures include all the same.`]
    : [];
}
