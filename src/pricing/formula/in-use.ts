// A formula may list any names. One that matches no ability or card is never looked up, so setting it is a mistake.

import type { Keyed } from "../../engine/paths.ts";
import { abilitiesOn, definedIn } from "../game/abilities.ts";
import { type Card, nameKey } from "../game/card.ts";
import type { Game } from "../game/game.ts";
import type { Formula } from "./formula.ts";

function only<Value>(entries: Record<string, Value>, names: readonly string[]): Record<string, Value> {
  const keys = new Set(names.map(nameKey));
  return Object.fromEntries(Object.entries(entries).filter(([name]) => keys.has(nameKey(name))));
}

/** For a kind's `played`: its parameters, with the formulas under `keys` cut down to what can be looked up. */
export function pricesInUse<Key extends string>(
  game: Game,
  params: Keyed & Partial<Record<NoInfer<Key>, Formula>>,
  keys: readonly Key[],
  cards: readonly Card[] = [],
): { part: Keyed; reason: string } {
  const known = definedIn(game, params).map(({ name }) => name);
  const abilities = [...known, ...cards.flatMap((card) => abilitiesOn(game, card) ?? [])];
  const names = cards.map(({ name }) => name);
  const part: Keyed = { ...params };
  for (const key of keys) {
    const formula: Formula | undefined = params[key];
    if (!formula) continue;
    part[key] = {
      ...formula,
      abilities: only(formula.abilities, abilities),
      effects: only(formula.effects ?? {}, abilities),
      prices: only(formula.prices ?? {}, names),
      fittedOn: undefined,
    };
  }
  return { part, reason: "no ability or card here is priced by it. Check its spelling." };
}
