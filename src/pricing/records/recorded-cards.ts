// The cards of some records, as a refit prices them.

import { InputError } from "../../engine/errors.ts";
import { grouped } from "../../engine/limits.ts";
import type { Formula } from "../formula/formula.ts";
import { cardBreach } from "../formula/legal.ts";
import { type Card, nameKey } from "../game/card.ts";
import type { Game } from "../game/game.ts";
import { cardsNamedIn, type NamedCard, type Records } from "./records.ts";

/** The cards that the games name. One that the records know only by name, or name and points, is the roster's. */
export function cardsOf(records: Records, roster: readonly NamedCard[]): NamedCard[] {
  const byName = new Map(roster.map((card) => [nameKey(card.name), card]));
  return cardsNamedIn(records).map((card) => {
    const given = byName.get(nameKey(card.name));
    const isBare = given && Object.keys(card).every((key) => key === "name" || key === "points");
    return isBare ? { ...card, ...given, name: card.name } : card;
  });
}

interface Played {
  records: Records;
  cards: Card[];
  notes: string[];
}

/** Whether a fit made the card up from one of its roster's, to price other levels and abilities. */
export const isVariant = ({ roster }: Records, { name }: Card): boolean => roster?.includes(name) === false;

/** The games in which none of the `barred` cards played. `why` names those, and `remedy` is for when no game is left. */
function without(
  records: Records,
  cards: Card[],
  barred: readonly Card[],
  why: string,
  remedy: string,
  key: string,
): Played {
  const names = new Set(barred.map(({ name }) => name));
  const games = records.games.filter(({ a, b }) => !Object.keys({ ...a, ...b }).some((name) => names.has(name)));
  if (games.length === 0) throw new InputError(`Every matchup has ${why}. ${remedy}`, { path: [key] });
  const left = new Set(cardsNamedIn({ cards: [], games }).map(({ name }) => name));
  return {
    records: { ...records, games },
    cards: cards.filter(({ name }) => left.has(name)),
    notes: [
      `${grouped(records.games.length - games.length)} of ${grouped(records.games.length)} matchups were left out for ${why}.`,
    ],
  };
}

/** A formula has no price for a card that its version does not allow, so it can learn nothing from that card's games. */
export function legalUnder(game: Game, from: Formula | undefined, records: Records, cards: Card[]): Played {
  const barred = cards.filter((card) => from && cardBreach(game, from.legal, card));
  if (!from || barred.length === 0) return { records, cards, notes: [] };
  const why = `a card that ${from.version} does not allow, such as ${barred[0].name} (${cardBreach(game, from.legal, barred[0])})`;
  return without(records, cards, barred, why, "Start from another version, or from none.", "from");
}

/** A list is of the roster's cards. Each variant played too few games for a price of its own. */
export function withoutVariants(records: Records, cards: Card[]): Played {
  const variants = cards.filter((card) => isVariant(records, card));
  if (variants.length === 0) return { records, cards, notes: [] };
  const remedy = "For a list, keep the games of fit --shape list.";
  const played = without(records, cards, variants, "a card that a formula's fit made up", remedy, "shape");
  return { ...played, notes: [`${played.notes[0]} ${remedy}`] };
}
