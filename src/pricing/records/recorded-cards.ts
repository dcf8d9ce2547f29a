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

/** A formula has no price for a card that its version does not allow, so it can learn nothing from that card's games. */
export function legalUnder(game: Game, { version, legal }: Formula, records: Records, cards: Card[]): Played {
  const barred = cards.filter((card) => cardBreach(game, legal, card));
  if (barred.length === 0) return { records, cards, notes: [] };
  const names = new Set(barred.map(({ name }) => name));
  const games = records.games.filter(({ a, b }) => !Object.keys({ ...a, ...b }).some((name) => names.has(name)));
  const why = `a card that ${version} does not allow, such as ${barred[0].name} (${cardBreach(game, legal, barred[0])})`;
  if (games.length === 0)
    throw new InputError(`Every matchup has ${why}. Start from another version, or from none.`, { path: ["from"] });
  const left = new Set(cardsNamedIn({ cards: [], games }).map(({ name }) => name));
  return {
    records: { ...records, games },
    cards: cards.filter(({ name }) => left.has(name)),
    notes: [
      `${grouped(records.games.length - games.length)} of ${grouped(records.games.length)} matchups were left out for ${why}.`,
    ],
  };
}
