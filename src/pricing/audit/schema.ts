import * as z from "zod";
import { choice, flag, oneOrMany, whole } from "../../engine/fields.ts";
import { checkSpace, spaceKeys } from "../card-space.ts";
import { withFrozen } from "../formula/definitions.ts";
import { formulaSchemaOf } from "../formula/schema.ts";
import type { Game } from "../game/game.ts";
import { mixKeys } from "../mix.ts";
import { checkPlaytests, playtestsSchemaOf } from "../records/playtests.ts";

function retestKey(game: Game): { retest: z.ZodOptional<z.ZodType<string[]>> } {
  const [first, ...others] = Object.keys(game.retests?.keys ?? {});
  if (first === undefined)
    return { retest: z.never(`${game.name} has no missions, tactics or terrains to retest under.`).optional() };
  const retest = oneOrMany(choice("a setting to retest under", [first, ...others]), 0, others.length + 1);
  return { retest: retest.optional().describe("Missions, tactics or terrains to find the fair prices under as well.") };
}

const auditKeys = (game: Game) =>
  z.strictObject({
    ...game.key,
    formula: formulaSchemaOf(game).describe("The version to audit, or a formula file. By default v2."),
    against: formulaSchemaOf(game).optional().describe("An earlier version to compare it with."),
    ...spaceKeys(game),
    playtests: playtestsSchemaOf(game).optional(),
    ...retestKey(game),
    search: whole(1000, 10_000_000).optional().describe("How many battles the min-maxer may play."),
    designs: whole(1, 16).optional().describe("The most different cards in the min-maxer's warband."),
    quick: flag().default(false).describe("Play about a tenth as much, for a rough answer."),
    ...mixKeys(game),
  });

export type AuditParams = z.output<ReturnType<typeof auditKeys>>;

export function auditSchemaOf(game: Game): z.ZodType<AuditParams> {
  const check = (params: AuditParams, context: z.RefinementCtx): void => {
    const formulas = [params.formula, ...(params.against ? [params.against] : [])];
    checkSpace({ ...params, game }, withFrozen(game, params, formulas), context);
    checkPlaytests(game, params, context);
  };
  return auditKeys(game).superRefine(check, { when: ({ issues }) => issues.length === 0 });
}
