// The cards that a formula is fitted to and measured on: the game's standard space, other limits, or a roster.

import * as z from "zod";
import { deriveSeed } from "../dice/rng.ts";
import type { Sampler } from "../dice/sampler.ts";
import { InputError } from "../engine/errors.ts";
import type { Keyed } from "../engine/paths.ts";
import { share } from "../engine/settings.ts";
import { counted } from "../report/figures.ts";
import { cardBreach, type Legal, legalSize } from "./formula/legal.ts";
import { checkAbilities, checkCards, definedIn } from "./game/abilities.ts";
import { type Card, cardsSchemaOf } from "./game/card.ts";
import { checkSetting, type Game, type Limits, type Span } from "./game/game.ts";
import { span } from "./game/spans.ts";
import { settingsIn } from "./mix.ts";

const MOST_REFUSED_A_CARD = 1000;

export const fraction = share.refine((value) => value >= 0 && value <= 1, "is a share, from 0 to 1.");

export interface CardSpace {
  game: Game;
  roster?: Card[];
  limits?: Partial<Limits>;
  /** No card is drawn that this forbids. */
  legal?: Legal;
}

/** The keys of a scenario that choose its cards. Put `roster: "roster"` in the kind's `inputs`. */
export function spaceKeys(game: Game): { [Key in "roster" | "limits"]: z.ZodOptional<z.ZodType<CardSpace[Key]>> } {
  const limits = z.strictObject({
    ...game.space.keys,
    ...(game.abilities && {
      abilities: z.record(z.string(), fraction).describe("Other abilities, each with the share of cards that have it."),
    }),
    warband: span(...(legalSize(game) ?? [1, Math.max(30, searchedSize(game)[1])])).describe(
      "How many cards make a warband.",
    ),
  });
  return {
    roster: cardsSchemaOf(game.cardSchema).optional().describe("Your own cards, in place of the standard card space."),
    limits: (limits.partial() as z.ZodType<Partial<Limits>>)
      .optional()
      .describe("Changes to the standard card space, such as { health: 1-6 }."),
  };
}

/** For a schema's `superRefine`: every ability must be defined, and a roster's stats cannot be limited. */
export function checkSpace({ game, roster, limits = {} }: CardSpace, setting: Keyed, context: z.RefinementCtx): void {
  for (const each of settingsIn(game, setting)) checkSetting(game, each, context);
  checkCards(game, roster ?? [], setting, ["roster"], context);
  if (game.abilities)
    checkAbilities(Object.keys(limits.abilities ?? {}), definedIn(game, setting), ["limits"], context);
  const stat = roster && Object.keys(limits).find((key) => key !== "warband");
  const message = "cannot be limited for a roster, whose cards are given. Only warband can.";
  if (stat) context.addIssue({ code: "custom", path: ["limits", stat], message });
}

export function limitsOf({ game, limits, legal }: CardSpace): Limits {
  const [least, most] = legal?.miniatures ?? [1, Infinity];
  const warband = game.army.units.map((size) => Math.min(most, Math.max(least, size))) as Span;
  return { ...game.space.standard, warband, ...limits };
}

export function describeSpace({ roster, limits }: CardSpace): string {
  if (roster) return `a roster of ${roster.length} cards`;
  return Object.keys(limits ?? {}).length > 0 ? "the card space within your limits" : "the standard card space";
}

/** One card in five, chosen by its stats alone, is kept out of every fit, so that formulas can be measured on it. */
export function isHeldOut(game: Pick<Game, "statLine">, card: Card): boolean {
  return deriveSeed(0, game.statLine(card)) % 5 === 0;
}

export function hasHeldOutCards(space: CardSpace): boolean {
  return !space.roster && space.game.space.canHoldOut(limitsOf(space));
}

/** Tells, of any card, whether it is one that the space could draw and holds out. */
export function isKeptOutOf(space: CardSpace): (card: Card) => boolean {
  if (!hasHeldOutCards(space)) return () => false;
  const { game } = space;
  const drawn = Object.values(game.stats).map((stat) => ({ stat, levels: game.space.levels(limitsOf(space), stat) }));
  return (card) =>
    isHeldOut(game, card) && drawn.every(({ stat, levels }) => stat.get(card).every((level) => levels.includes(level)));
}

/** A roster's cards, one of each; or `count` drawn from those held out for measuring, or from those left for fitting. */
export function drawCards(
  space: CardSpace,
  count: number,
  sampler: Sampler,
  use: "measuring" | "fitting" = "measuring",
): Card[] {
  if (space.roster) return space.roster.map((card) => ({ ...card, count: 1 }));
  const [limits, isSplit] = [limitsOf(space), hasHeldOutCards(space)];
  const cards: Card[] = [];
  for (let refused = 0; cards.length < count; ) {
    const card = space.game.space.draw(limits, sampler);
    const breach = cardBreach(space.game, space.legal, card);
    if (breach && ++refused > MOST_REFUSED_A_CARD * (cards.length + 1))
      throw new InputError(
        `Hardly any card of ${describeSpace(space)} is legal (${breach}). Give limits, or a roster.`,
      );
    if (breach) continue;
    if (!isSplit || isHeldOut(space.game, card) === (use === "measuring")) cards.push(card);
  }
  return cards;
}

/** The sizes that a search tries: from a lone giant to a horde of twice the largest usual army, as far as they are legal. */
export function searchedSize(game: Game, legal?: Legal): Span {
  const [least, most] = legalSize(game, legal) ?? [1, Infinity];
  return [least, Math.min(most, Math.max(least, legal?.miniatures?.[1] ?? 2 * game.army.units[1]))];
}

export const isSingle = ([least, most]: Span): boolean => least === most;

/** `size` is that of the armies that were played. */
export function sizeNotes(size: Span): string[] {
  if (!isSingle(size)) return [];
  return [
    `Every army played has ${counted(size[0], "unit")}, so adding the same to every price changes no game, and nor does spreading them all out. Fair prices are spread about as widely as the costs that they are set against.`,
  ];
}
