// Which game some records are of, and whether their cards have its stats.

import * as z from "zod";
import { InputError } from "../../engine/errors.ts";
import { validate } from "../../engine/validate.ts";
import type { Card } from "../game/card.ts";
import { cardKeysOf, defineGame } from "../game/define-game.ts";
import type { Game } from "../game/game.ts";
import { isFlag, type Stat } from "../game/stat.ts";
import type { NamedCard, Records } from "./records.ts";

/** Finds a game that is loaded, by its name. */
export type GameFinder = (name: string) => Promise<Game> | undefined;

/** The game that the records are of: a loaded one, or one made from the stats that they carry. */
export async function gameBehind(
  { game: name, stats }: Records,
  asked: Game,
  find: GameFinder,
): Promise<Game | undefined> {
  const loaded = name === undefined ? asked : await find(name);
  if (loaded || !name || !stats) return loaded;
  const definition = { name, stats, army: { units: [1, 100] }, prepare: () => () => 0.5 } as const;
  try {
    const game = defineGame(definition);
    // Without the model, a card's further fields cannot be checked, and no formula reads them.
    return { ...game, cardSchema: z.object(cardKeysOf(Object.values(game.stats))) as z.ZodType<Card> };
  } catch (error) {
    throw error instanceof InputError ? new InputError(error.reason, { path: ["games", ...error.path] }) : error;
  }
}

export function haveStats(game: Game, cards: readonly NamedCard[]): boolean {
  const stats = Object.values(game.stats).filter(({ isOfParts }) => !isOfParts);
  const needed = stats.some((stat) => !isFlag(stat)) ? stats.filter((stat) => !isFlag(stat)) : [];
  const has =
    (card: NamedCard) =>
    ({ name }: Stat): boolean =>
      name in card;
  return cards.some((card) => needed.every(has(card))) && cards.every((card) => stats.some(has(card)));
}

/** The cards as their game has them. A fault is laid at the card in the records. */
export function checkedCards(game: Game, named: readonly NamedCard[], { cards }: Records): Card[] {
  const places = new Map(cards.map((card, i) => [card, i]));
  // A kept fit has thousands. The workbench's policy forbids code that is made at run time.
  const schema = z.config().jitless ? game.cardSchema : z.compile(game.cardSchema);
  return named.map((card) => validate(schema, card, ["games", "cards", places.get(card) ?? 0]));
}
