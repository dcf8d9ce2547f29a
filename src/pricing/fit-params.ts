// The keys of a `fit` scenario.

import * as z from "zod";
import { choice, decimal, flag, lenient, oneOrMany, text, whole } from "../engine/fields.ts";
import { checkSpace, spaceKeys } from "./card-space.ts";
import { PIN_ALL } from "./fitting/pins.ts";
import { LONGEST_EXPRESSION } from "./formula/expression.ts";
import { type Formula, shapeNames } from "./formula/formula.ts";
import { type Legal, legalSchemaOf } from "./formula/legal.ts";
import { formulaSchemaOf } from "./formula/schema.ts";
import type { Game } from "./game/game.ts";
import { mixKeys } from "./mix.ts";
import { checkPlaytests, playtestsSchemaOf } from "./records/playtests.ts";

export const PLAYTEST_WEIGHT = 100;

/** `true` for all, `"health, Charge=3"`, or a list of such. */
function readNames(input: unknown): unknown {
  if (typeof input === "boolean") return input ? [PIN_ALL] : [];
  const items = [input].flat();
  return items.every((item) => typeof item === "string") ? items.flatMap((item) => item.split(",")) : input;
}

const names = lenient(readNames, oneOrMany(text(), 0, 1000), [{ type: "string" }, { type: "boolean" }]).default([]);

/** The keys that a fit to recorded games has too. */
export const SHARED_FIT_KEYS = {
  expression: text(LONGEST_EXPRESSION).optional().describe("Your own shape; every name that is no stat is fitted."),
  version: text(100).default("fitted").describe("The name of the new version."),
  pin: names.describe("What to keep as it is: all, or names such as health and Charge=3."),
  free: names.describe("What to fit although all is pinned."),
};

const fitKeys = (game: Game) =>
  z.strictObject({
    ...game.key,
    shape: choice("a shape", shapeNames(game)).optional().describe("By default that of `from`, or sum."),
    expression: SHARED_FIT_KEYS.expression,
    version: SHARED_FIT_KEYS.version,
    from: formulaSchemaOf(game).optional().describe("The version to start from."),
    baseline: formulaSchemaOf(game).optional().describe("The version to compare with. By default `from`, or v1."),
    pin: SHARED_FIT_KEYS.pin,
    free: SHARED_FIT_KEYS.free,
    points: decimal(2, 100_000).optional().describe("The mean cost of a card. By default that under the baseline."),
    ...spaceKeys(game),
    legal: legalSchemaOf(game)
      .optional()
      .describe("The new version's legal cards and list rules, over those of `from`."),
    ...mixKeys(game),
    playtests: playtestsSchemaOf(game).optional(),
    playtestWeight: decimal(0, 100_000)
      .default(PLAYTEST_WEIGHT)
      .describe("How many simulated battles each playtest counts as."),
    exploits: whole(0, 100)
      .optional()
      .describe("How many rounds to play against the min-maxer. The shape has a default."),
    search: whole(1000, 1_000_000).optional().describe("How many battles the min-maxer may play in a round."),
    quick: flag().default(false).describe("A rough fit from few battles."),
    pairs: whole(100, 50_000).optional().describe("How many pairs of warbands to learn from."),
    // For editors: a scenario with this key is checked by `refit-params.ts`.
    games: z
      .unknown()
      .optional()
      .describe("Fit to these games alone: a table of battle reports, or a file of records."),
    keep: flag().optional().describe("Put the battles that were learnt from in the Result, as details.kept."),
  });

export type FitParams = z.output<ReturnType<typeof fitKeys>>;

/** The shape asked for; or that of the expression, or of the version to start from; or the game's own. */
export function shapeToFit({
  shape,
  expression,
  from,
}: Pick<FitParams, "shape" | "expression" | "from">): Pick<Formula, "shape" | "expression"> {
  const chosen = shape ?? (expression === undefined ? (from?.shape ?? "sum") : "expression");
  return { shape: chosen, expression: chosen === "expression" ? (expression ?? from?.expression) : undefined };
}

/** What the new version allows: what is asked for, over what the version that it starts from does. */
export function legalOf({ legal, from }: Pick<FitParams, "legal" | "from">): Legal | undefined {
  const cards = { ...from?.legal?.cards, ...legal?.cards };
  return (legal ?? from?.legal) && { ...from?.legal, ...legal, ...(Object.keys(cards).length > 0 && { cards }) };
}

export function checkExpression(
  { shape, expression }: Pick<FitParams, "shape" | "expression">,
  context: z.RefinementCtx,
): void {
  const message = `is a shape of its own, and cannot go with shape ${shape}.`;
  if (expression !== undefined && (shape ?? "expression") !== "expression")
    context.addIssue({ code: "custom", path: ["expression"], message });
}

function checkFit(game: Game, params: FitParams, context: z.RefinementCtx): void {
  checkExpression(params, context);
  checkSpace({ ...params, game }, params, context);
  checkPlaytests(game, params, context);
}

export function fitSchemaOf(game: Game): z.ZodType<FitParams> {
  return fitKeys(game).superRefine((params, context) => checkFit(game, params, context), {
    when: ({ issues }) => issues.length === 0,
  });
}
