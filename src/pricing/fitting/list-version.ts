// The version that a list of fitted prices makes, with what it takes over from the one before.

import { frozen } from "../formula/definitions.ts";
import { type Formula, listFormula } from "../formula/formula.ts";
import { someNames } from "../formula/refusals.ts";
import { abilitiesOn, type Defined } from "../game/abilities.ts";
import { type Card, nameKey } from "../game/card.ts";
import type { Game } from "../game/game.ts";
import { isAllPinned } from "./pins.ts";

export interface ListOrigin extends Pick<Formula, "version" | "game" | "legal" | "definitions"> {
  from?: Formula;
  pin: readonly string[];
  /** Its points are what is pinned, if no version is given. */
  roster?: readonly { name: string; points?: number }[];
}

/** The records of those of the abilities that the cards have. */
export function definitionsOn(
  game: Game,
  cards: readonly Card[],
  abilities: readonly Defined[],
): Formula["definitions"] {
  const used = new Set(cards.flatMap((card) => abilitiesOn(game, card)).map(nameKey));
  return Object.fromEntries(
    abilities.filter(({ name }) => used.has(nameKey(name))).map((each) => [each.name, frozen(each)]),
  );
}

/** The earlier list's prices for cards that are not among these. */
function pricesBeside(from: Pick<Formula, "prices"> | undefined, prices: Formula["prices"] = {}): [string, number][] {
  const fitted = new Set(Object.keys(prices).map(nameKey));
  return Object.entries(from?.prices ?? {}).filter(([name]) => !fitted.has(nameKey(name)));
}

export function listVersion(origin: ListOrigin, prices: Record<string, number>): Formula {
  const { version, game, from, pin, roster = [] } = origin;
  // A list goes by names, so the ends of the stats are nothing to it.
  const { cards: _, ...legal } = origin.legal ?? {};
  const definitions = { ...origin.definitions, ...(pin.length > 0 && from?.prices && from.definitions) };
  const own = Object.fromEntries(roster.flatMap(({ name, points }) => (points ? [[name, points]] : [])));
  const kept = isAllPinned(pin) ? pricesBeside(from ?? { prices: own }, prices) : [];
  return {
    ...listFormula(version, game, { ...prices, ...Object.fromEntries(kept) }),
    ...(Object.keys(definitions).length > 0 && { definitions }),
    ...(Object.keys(legal).length > 0 && { legal }),
  };
}

/** Names the cards of an earlier list, or of a roster, that a new list has no price for. */
export function droppedCardNotes(
  { prices }: Formula,
  from?: Formula,
  roster: readonly { name: string }[] = [],
): string[] {
  if (!prices) return [];
  const earlier = pricesBeside(from, prices).map(([name]) => ({ name }));
  const known = new Set(Object.keys({ ...prices, ...from?.prices }).map(nameKey));
  const dropped = [...earlier, ...roster.filter(({ name }) => !known.has(nameKey(name)))];
  if (dropped.length === 0) return [];
  const remedy = earlier.length > 0 ? ` With --pin it keeps those of ${from?.version}.` : "";
  return [
    `No game has ${someNames(dropped)}, so the list has no price for ${dropped.length > 1 ? "them" : "it"}.${remedy}`,
  ];
}
