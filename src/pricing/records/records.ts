// Games as data: the same form for those from a table, from another simulator and from ours.

import * as z from "zod";
import { decimal, text, whole } from "../../engine/fields.ts";
import { numberedApart } from "../../engine/names.ts";
import { isKeyed, type Keyed } from "../../engine/paths.ts";
import { mergeKeyed } from "../../read/origins.ts";
import { type Evidence, stackOf } from "../fitting/problem.ts";
import { type Card, MOST_POINTS } from "../game/card.ts";
import type { Side } from "../game/warband.ts";
import type { Outcome } from "../pairs.ts";

/** The version of the records file's format that this release writes. */
export const RECORDS_FORMAT = 1;

export const RECORD_LIMITS = {
  matchups: 200_000,
  /** Of one card in one army. */
  count: 100_000,
  /** In a file of records, which can be larger than other files. */
  bytes: 150_000_000,
} as const;

/** A card by its name. Its other fields are checked by its game, if the fit needs them. */
export const namedCard = z.looseObject({ name: text(), points: decimal(Number.MIN_VALUE, MOST_POINTS).optional() });
export type NamedCard = z.output<typeof namedCard>;

const MOST_LUCK = 1000;
const tally = whole(0, 1_000_000_000).default(0);

function isPlainArmy(given: unknown): given is Record<string, number> {
  const counts = isKeyed(given) && given.constructor === Object ? Object.values(given) : [];
  const isCount = (count: unknown): boolean =>
    Number.isInteger(count) && Number(count) >= 1 && Number(count) <= RECORD_LIMITS.count;
  return counts.length > 0 && counts.every(isCount);
}

/** One that needs no reading is not copied: each has keys of its own, so V8 would make a layout for every copy. */
const army = z.withParser(
  z
    .record(z.string(), whole(1, RECORD_LIMITS.count))
    .refine((counts) => Object.keys(counts).length > 0, "has no cards; give some, such as { Archer: 3 }."),
  (given) => (isPlainArmy(given) ? given : z.INVALID),
);

const matchup = z
  .strictObject({
    a: army,
    b: army,
    wins: tally,
    losses: tally,
    draws: tally,
    luck: decimal(-MOST_LUCK, MOST_LUCK)
      .optional()
      .describe("How much of side a's mean score was luck, as `fit --keep` measures it. It is taken off."),
    batch: whole(0, Number.MAX_SAFE_INTEGER)
      .optional()
      .describe("Matchups of one batch share cards, and so err together."),
    weight: decimal(0, 100_000).optional().describe("How many ordinary games each of these counts as."),
    allowed: decimal(0.5, 0.99)
      .optional()
      .describe("What side a may score at equal points before its price must rise."),
  })
  .refine(({ wins, losses, draws }) => wins + losses + draws > 0, "has no games; give wins, losses or draws.");

export const recordsSchema = z
  .strictObject({
    format: z.literal(RECORDS_FORMAT).default(RECORDS_FORMAT),
    game: text().optional(),
    stats: z
      .record(z.string(), z.array(z.union([z.number(), z.boolean(), z.string()])))
      .optional()
      .describe("The game's stats, so that a fit needs no model."),
    points: decimal(Number.MIN_VALUE, MOST_POINTS).optional().describe("The mean cost of the cards."),
    usualPoints: decimal(Number.MIN_VALUE, MOST_POINTS)
      .optional()
      .describe("That of the ordinary cards among them, which a sum's greatest rebate goes by."),
    roster: z
      .array(text())
      .optional()
      .describe("The cards that were asked about, if a fit also tried variants of them."),
    simulated: z.boolean().optional(),
    play: z.string().optional().describe("The mission, terrain and rulings, as in a formula's `fittedOn`."),
    drawbacks: z.array(text()).optional().describe("The abilities that may lower a price."),
    definitions: z.record(z.string(), z.record(z.string(), z.unknown())).optional().describe("What each ability was."),
    legal: z
      .record(z.string(), z.unknown())
      .optional()
      .describe("As in a formula, and for any that is fitted to these."),
    doubts: z.array(z.string()).optional().describe("What the table that they were read from gave cause to warn of."),
    cards: z.array(namedCard).default([]),
    games: z.array(matchup).min(1).max(RECORD_LIMITS.matchups),
  })
  .superRefine(({ cards }, context) => {
    const seen = new Set<string>();
    const twice = cards.findIndex(({ name }) => seen.size === seen.add(name).size);
    if (twice >= 0)
      context.addIssue({
        code: "custom",
        path: ["cards", twice],
        message: "has the name of an earlier card. Rename one.",
      });
  });

export type Records = z.output<typeof recordsSchema>;

/** Two armies and how their games went. A card may have a `count`. */
export type RecordedMatchup<C = Card> = Record<Side, readonly C[]> & Omit<Records["games"][number], Side>;

export function scoreOf({
  wins,
  losses,
  draws,
}: Pick<RecordedMatchup, "wins" | "losses" | "draws">): Omit<Outcome, Side> {
  const games = wins + losses + draws;
  return { games, score: (wins + draws / 2) / games, draws: draws / games };
}

/** Each card once, under a name of its own, and the matchups by those names. Cards with one `keyOf` are the same. */
export function recordsOf<C extends Keyed & { name: string; count?: number }>(
  matchups: readonly RecordedMatchup<C>[],
  keyOf: (card: C) => string,
  nameOf: (card: C) => string,
): Pick<Records, "cards" | "games"> {
  const keys = new Map(matchups.flatMap(({ a, b }) => [...a, ...b]).map((card) => [card, ""]));
  const distinct = new Map<string, C>();
  for (const card of keys.keys()) {
    const key = keyOf(card);
    keys.set(card, key);
    if (!distinct.has(key)) distinct.set(key, card);
  }
  const names = numberedApart([...distinct.values()].map(nameOf));
  const nameByKey = new Map([...distinct.keys()].map((key, i) => [key, names[i]]));
  const armyOf = (cards: readonly C[]): Record<string, number> => {
    const counts = new Map<string, number>();
    for (const card of cards) {
      const name = nameByKey.get(keys.get(card) ?? "") ?? "";
      counts.set(name, (counts.get(name) ?? 0) + (card.count ?? 1));
    }
    return Object.fromEntries(counts);
  };
  const uncounted = (card: C, i: number): NamedCard => {
    const copy = mergeKeyed(card, {});
    delete copy.count;
    return Object.assign(copy, { name: names[i] });
  };
  return {
    cards: [...distinct.values()].map(uncounted),
    games: matchups.map((each) => ({ ...each, a: armyOf(each.a), b: armyOf(each.b) })),
  };
}

/** The cards that the games name, in the order of their first game. One that is not listed has only its name. */
export function cardsNamedIn({ cards, games }: Pick<Records, "cards" | "games">): NamedCard[] {
  const listed = new Map(cards.map((card) => [card.name, card]));
  const names = new Set<string>();
  for (const { a, b } of games) for (const name of Object.keys(a).concat(Object.keys(b))) names.add(name);
  return [...names].map((name) => listed.get(name) ?? { name });
}

/** The games as the solver takes them, between these cards. */
export function evidenceOf({ games }: Records, cards: readonly Card[]): Evidence[] {
  /** Each card's entries in a warband, by their counts. */
  const stacks = new Map(cards.map((card) => [card.name, new Map([[1, card]])]));
  const warbandOf = (army: Record<string, number>): Card[] =>
    Object.keys(army).map((name) => {
      const own = stacks.get(name) as Map<number, Card>;
      if (!own.has(army[name])) own.set(army[name], stackOf(own.get(1) as Card, army[name]));
      return own.get(army[name]) as Card;
    });
  return games.map((matchup) => {
    const { a, b, luck, batch, weight, allowed } = matchup;
    return { a: warbandOf(a), b: warbandOf(b), ...scoreOf(matchup), luck, batch, weight, allowed };
  });
}
