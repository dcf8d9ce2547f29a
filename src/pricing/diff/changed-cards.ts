// Finds the cards that a change touches: in their stats, the meaning of their abilities, or their price.

import type { Edit } from "../../analyses/diff/diff-result.ts";
import {
  abilityEdits,
  causesTold,
  describeEdit,
  ownEdit,
  pathEdits,
  type StatBlock,
  statEdits,
} from "../../analyses/diff/edits.ts";
import type { Revision } from "../../analyses/diff/revisions.ts";
import { keyedBy } from "../../analyses/play-again.ts";
import { gathered } from "../../engine/groups.ts";
import type { Keyed } from "../../engine/paths.ts";
import type { CardSpace } from "../card-space.ts";
import type { Formula } from "../formula/formula.ts";
import { pricerOf } from "../formula/price.ts";
import { abilitiesOn, definedIn, findAbility } from "../game/abilities.ts";
import type { Card } from "../game/card.ts";
import type { Game } from "../game/game.ts";
import type { Warband } from "../game/warband.ts";
import { formulaEdit, hasOwnPrices } from "./formula-edit.ts";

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
  /** Its own edit, those to its abilities, and that to the formula if it moved its price. */
  causes: Edit[];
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

/** The old cards by name. One that is gone stands also under the name of any new card with its stats. */
export function formerCards({ before, after }: Revision<CardParams>): Map<string, Card> {
  const [olds, news] = [before, after].map(
    (side) => new Map([...cardsIn(side).values()].map((card) => [card.name, card])),
  );
  const statsOf = (card: Card): string => JSON.stringify({ ...card, name: undefined, points: undefined });
  const gone = gathered(
    [...olds.values()].flatMap((card) => (news.has(card.name) ? [] : [[statsOf(card), card] as const])),
  );
  for (const [name, card] of news) {
    const alike = gone.get(statsOf(card)) ?? [];
    const former = alike.find(({ points }) => points === card.points) ?? alike.at(0);
    if (former && !olds.has(name)) olds.set(name, former);
  }
  return olds;
}

export function priceIfAny(game: Game, card: Card, formula: Formula | undefined): number | undefined {
  const cost = formula && pricerOf(game, formula).costOrInfinity(card);
  return cost === Infinity ? undefined : cost;
}

/** The fields that a stat block leaves out, unless the game wrote its own. */
function furtherFields(game: Game, card: Card): Keyed {
  const isShown = (key: string): boolean => key in game.stats || (key === "abilities" && game.abilities !== undefined);
  const keys = game.definition.statBlock ? [] : Object.keys(game.fields ?? {});
  return Object.fromEntries(keys.flatMap((key) => (isShown(key) ? [] : [[key, card[key]]])));
}

function causesOf(game: Game, revision: Revision<CardParams>, before: Card, after: Card, formula: Edit[]): Edit[] {
  const { name: scenario, before: old, after: fresh } = revision;
  const definitions = (card: Card, params: CardParams): { name: string }[] =>
    abilitiesOn(game, card).flatMap((name) => findAbility(name, definedIn(game, params)) ?? []);
  const statsOf = (card: Card): StatBlock => ({
    ...game.statBlock(card),
    ...(hasOwnPrices(revision) && card.points !== undefined && { points: card.points }),
  });
  const changes = [
    ...statEdits({ before: statsOf(before), after: statsOf(after) }),
    ...pathEdits({ before: furtherFields(game, before), after: furtherFields(game, after) }).map(describeEdit),
  ];
  const isRepriced = priceIfAny(game, before, old.formula) !== priceIfAny(game, before, fresh.formula);
  return [
    ...ownEdit("card", after.name, scenario, changes),
    ...abilityEdits({ before: definitions(before, old), after: definitions(after, fresh) }, scenario),
    ...(isRepriced ? formula : []),
  ];
}

/** Whether nothing but its price changed, and that by the formula. */
export function isOnlyRepriced({ causes }: ChangedCard): boolean {
  return causes.every(({ subject }) => subject === "formula");
}

/** Every change, in every scenario that has it. */
export function changedCards(game: Game, revisions: readonly Revision<CardParams>[]): ChangedCard[] {
  const known = new Set(revisions.flatMap(({ before }) => [...cardsIn(before).values()].map(({ name }) => name)));
  return revisions.flatMap((revision) => {
    const [olds, formula] = [cardsIn(revision.before), formulaEdit(revision)];
    return [...cardsIn(revision.after)].flatMap(([key, after]) => {
      const before = olds.get(key);
      if (!before && known.has(after.name)) return [];
      const causes = before
        ? causesOf(game, revision, before, after, formula)
        : ownEdit("card", after.name, revision.name);
      return causes.length > 0 ? { game, revision, key, before, after, causes } : [];
    });
  });
}

/** Each change once for each formula that prices it, or just once if none does. Those with a formula must come first. */
export function distinctChanges(changes: readonly ChangedCard[]): ChangedCard[] {
  const seen = new Set<string>();
  return changes.filter((changed) => {
    const { revision, key, after, causes } = changed;
    const version = revision.after.formula?.version;
    const change = [after.name, causesTold(causes.filter(({ subject }) => subject !== "formula")).edits];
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
