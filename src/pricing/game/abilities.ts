// In a game with abilities, a card lists them by name and the setting's key `abilities` defines them.

import type * as z from "zod";
import type { Path } from "../../engine/errors.ts";
import type { Keyed } from "../../engine/paths.ts";
import { unknownWord } from "../../engine/suggest.ts";
import { altered, type Card, isSameName, nameKey } from "./card.ts";
import type { Game } from "./game.ts";

/** What pricing needs to know of an ability. */
export interface Defined {
  name: string;
  /** `custom` for one of the designer's own. */
  source?: string;
  /** A fit prices it only where it is asked for. */
  example?: boolean;
  /** It makes a card worse, so it may lower a price. */
  drawback?: boolean;
  /** Recorded games have it, and do not say what it does. */
  isUnknown?: true;
}

export function abilitiesOn(game: Game, card: Card): string[] {
  return game.abilities ? (card.abilities as string[]) : [];
}

/** The card with an ability, which it may have had already. */
export function withAbility(game: Game, card: Card, name: string): Card {
  return altered(card, { abilities: [...abilitiesOn(game, card).filter((other) => !isSameName(other, name)), name] });
}

/** A kind's `inputs`. The abilities are read after the keys that name them, so that their reader can see which are wanted. */
export function inputsOf(
  game: Game,
  naming: Record<string, string>,
  later: Record<string, string> = {},
): Record<string, string> {
  const { abilities, ...others } = game.inputs ?? {};
  return { ...others, ...naming, ...(abilities && { abilities }), ...later };
}

export function drawbacksAmong(abilities: readonly Defined[]): string[] {
  return abilities.filter(({ drawback }) => drawback).map(({ name }) => name);
}

export function definedIn(game: Game, setting: Keyed): Defined[] {
  return (game.abilities && (setting.abilities as Defined[] | undefined)) ?? [];
}

export function findAbility<A extends Defined>(name: string, abilities: readonly A[]): A | undefined {
  return abilities.find((each) => each.name === name) ?? abilities.find((each) => isSameName(each.name, name));
}

/** For a schema's `superRefine`: a fault for each of the `names` on the card at `path` that nothing defines. */
export function checkAbilities(
  names: readonly string[],
  defined: readonly Defined[],
  path: Path,
  context: z.RefinementCtx,
): void {
  names.forEach((name, i) => {
    if (findAbility(name, defined)) return;
    const known = defined.map((ability) => ability.name);
    const message = `${unknownWord(name, "a defined ability", known)} Define your own under abilities, or give their file with --abilities FILE.`;
    context.addIssue({ code: "custom", path: [...path, "abilities", i], message });
  });
}

/** The same for each of the cards at `path`. */
export function checkCards(
  game: Game,
  cards: readonly Card[],
  setting: Keyed,
  path: Path,
  context: z.RefinementCtx,
): void {
  for (const [i, card] of cards.entries())
    checkAbilities(abilitiesOn(game, card), definedIn(game, setting), [...path, i], context);
}

export function notADrawback(name: string): string {
  return `${name} lowers a price, as only a drawback may. Raise its price, or define it with drawback: true.`;
}

/** The abilities that any of the cards has, each once. */
export function abilitiesAmong(game: Game, cards: readonly Card[]): string[] {
  return [...new Map(cards.flatMap((card) => abilitiesOn(game, card)).map((name) => [nameKey(name), name])).values()];
}
