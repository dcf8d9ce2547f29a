// Finds the cards that a change touches: in their stats, the meaning of their abilities, or their price.

import { abilityEdits, describeEdit, pathEdits, type StatBlock, statEdits } from "../../analyses/diff/edits.ts";
import type { Revision } from "../../analyses/diff/revisions.ts";
import { keyedBy } from "../../analyses/play-again.ts";
import type { Keyed } from "../../engine/paths.ts";
import type { CardSpace } from "../card-space.ts";
import { type Formula, OWN_POINTS } from "../formula/formula.ts";
import { pricerOf } from "../formula/price.ts";
import { abilitiesOn, definedIn, findAbility } from "../game/abilities.ts";
import type { Card } from "../game/card.ts";
import type { Game } from "../game/game.ts";
import type { Warband } from "../game/warband.ts";

export const REPRICED = "repriced by the formula";

/** The keys under which scenarios hold cards. A duel's `a` and `b` are one card each. */
const SLOTS = ["roster", "cards", "a", "b"] as const;

export type CardParams = Partial<Record<(typeof SLOTS)[number], Card | Card[] | Warband>> &
  Keyed &
  Pick<CardSpace, "limits"> & { formula?: Formula };

export interface ChangedCard {
  game: Game;
  revision: Revision<CardParams>;
  /** As in `cardsIn`. */
  key: string;
  /** Missing if the card is new. */
  before?: Card;
  after: Card;
  edits: string[];
}

/** A scenario's cards, by a key that finds each again on the other side. */
export function cardsIn(params: CardParams): Map<string, Card> {
  const slotted = SLOTS.flatMap((slot) => {
    const held = params[slot] ?? [];
    return (Array.isArray(held) ? held : "count" in held ? [held] : held.cards).map((card) => ({
      slot,
      card: { ...card, count: 1 },
    }));
  });
  const keyed = keyedBy(slotted, ({ slot, card }) => `${slot} ${card.name}`);
  return new Map([...keyed].map(([key, { card }]) => [key, card]));
}

export function priceIfAny(game: Game, card: Card, formula: Formula | undefined): number | undefined {
  const cost = formula && pricerOf(game, formula).costOrInfinity(card);
  return cost === Infinity ? undefined : cost;
}

/** Whether the cards' own points are their prices. */
export function hasOwnPrices({ formula }: CardParams): boolean {
  return !formula || formula.version === OWN_POINTS;
}

/** The fields that a stat block leaves out, unless the game wrote its own. */
function furtherFields(game: Game, card: Card): Keyed {
  const isShown = (key: string): boolean => key in game.stats || (key === "abilities" && game.abilities !== undefined);
  const keys = game.definition.statBlock ? [] : Object.keys(game.fields ?? {});
  return Object.fromEntries(keys.flatMap((key) => (isShown(key) ? [] : [[key, card[key]]])));
}

function editsOf(game: Game, { before: old, after: fresh }: Revision<CardParams>, before: Card, after: Card): string[] {
  const definitions = (card: Card, params: CardParams): { name: string }[] =>
    abilitiesOn(game, card).flatMap((name) => findAbility(name, definedIn(game, params)) ?? []);
  const isSelfPriced = hasOwnPrices(old) && hasOwnPrices(fresh);
  const statsOf = (card: Card): StatBlock => ({
    ...game.statBlock(card),
    ...(isSelfPriced && card.points !== undefined && { points: card.points }),
  });
  const edits = [
    ...statEdits({ before: statsOf(before), after: statsOf(after) }),
    ...pathEdits({ before: furtherFields(game, before), after: furtherFields(game, after) }).map(describeEdit),
    ...abilityEdits({ before: definitions(before, old), after: definitions(after, fresh) }),
  ];
  const isRepriced = !isSelfPriced && priceIfAny(game, before, old.formula) !== priceIfAny(game, before, fresh.formula);
  return isRepriced ? [...edits, REPRICED] : edits;
}

/** The edits to the card itself. */
export function ownEdits({ edits }: { edits: readonly string[] }): string[] {
  return edits.filter((edit) => edit !== REPRICED);
}

/** Every change, in every scenario that has it. */
export function changedCards(game: Game, revisions: readonly Revision<CardParams>[]): ChangedCard[] {
  const known = new Set(revisions.flatMap(({ before }) => [...cardsIn(before).values()].map(({ name }) => name)));
  return revisions.flatMap((revision) => {
    const olds = cardsIn(revision.before);
    return [...cardsIn(revision.after)].flatMap(([key, after]) => {
      const before = olds.get(key);
      const edits = before ? editsOf(game, revision, before, after) : known.has(after.name) ? [] : ["new"];
      return edits.length > 0 ? { game, revision, key, before, after, edits } : [];
    });
  });
}

/** Each change once for each formula that prices it, or just once if none does. Those with a formula must come first. */
export function distinctChanges(changes: readonly ChangedCard[]): ChangedCard[] {
  const seen = new Set<string>();
  return changes.filter((changed) => {
    const { revision, key, after } = changed;
    const version = revision.after.formula?.version;
    const change = [after.name, ownEdits(changed)];
    // The second key keeps a sweep from showing its card once for each point.
    const keys = [
      [change, version],
      [revision.name, key, version],
    ].map((each) => JSON.stringify(each));
    const isFirst = keys.every((each) => !seen.has(each));
    for (const each of [...keys, JSON.stringify([change, undefined])]) seen.add(each);
    return isFirst;
  });
}
