// Battle reports from real tables, gathered by matchup.

import * as z from "zod";
import { oneOrMany, text, whole } from "../../engine/fields.ts";
import type { Keyed } from "../../engine/paths.ts";
import { checkCards } from "../game/abilities.ts";
import { miniatureCount, miniaturesOf } from "../game/card.ts";
import { type Game, perGame } from "../game/game.ts";
import { SIDES, type Side, type Warband } from "../game/warband.ts";
import type { Outcome } from "../pairs.ts";
import { scoreOf } from "./records.ts";

export const MOST_MATCHUPS = 2000;
const MOST_MINIATURES = 100;

const games = whole(0, 1_000_000).default(0);

export interface Playtest extends Record<Side, Warband> {
  version?: string;
  wins: number;
  losses: number;
  draws: number;
}

export const playtestSchemaOf = perGame((game): z.ZodType<Playtest> => {
  const side = game.warbandSchema.refine(
    ({ cards }) => miniatureCount(cards) >= 1 && miniatureCount(cards) <= MOST_MINIATURES,
    `must have 1 to ${MOST_MINIATURES} miniatures.`,
  );
  return z
    .strictObject({
      a: side,
      b: side,
      version: text().optional().describe("The version of the formula that both warbands were built under."),
      wins: games.describe("Games that a won."),
      losses: games.describe("Games that b won."),
      draws: games,
    })
    .refine(({ wins, losses, draws }) => wins + losses + draws > 0, "has no games; give wins, losses or draws.");
});

/** The scenario key `playtests`. Put `playtests: "playtests"` in the kind's `inputs`, after `roster`. */
export function playtestsSchemaOf(game: Game): z.ZodType<Playtest[]> {
  return oneOrMany(playtestSchemaOf(game), 1, MOST_MATCHUPS).describe(
    "A CSV or XLSX file of battle reports: two warbands, the winner and the version.",
  );
}

/** For a schema's `superRefine`: every ability in the playtests must be defined. */
export function checkPlaytests(game: Game, params: Keyed & { playtests?: Playtest[] }, context: z.RefinementCtx): void {
  for (const [i, playtest] of (params.playtests ?? []).entries()) {
    for (const side of SIDES) checkCards(game, playtest[side].cards, params, ["playtests", i, side, "cards"], context);
  }
}

/** A matchup's games in the form that simulated ones take. */
export function outcomeOf({ a, b, ...tallies }: Playtest): Outcome {
  return { a: miniaturesOf(a.cards), b: miniaturesOf(b.cards), ...scoreOf(tallies) };
}
