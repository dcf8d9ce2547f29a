import * as z from "zod";
import { decimal, flag, text, whole } from "../../engine/fields.ts";
import { numberedApart } from "../../engine/names.ts";
import { quoted } from "../../engine/suggest.ts";
import { checkSpace } from "../card-space.ts";
import { withFrozen } from "../formula/definitions.ts";
import { formulaSchemaOf } from "../formula/schema.ts";
import { cardsSchemaOf, MOST_POINTS, nameKey } from "../game/card.ts";
import type { Game } from "../game/game.ts";
import { mixKeys } from "../mix.ts";

export const METAGAME_LIMITS = { cards: 200, miniatures: 100, trials: 50_000 } as const;
export const USUAL_MINIATURES = 16;

const metagameKeys = (game: Game) =>
  z.strictObject({
    ...game.key,
    roster: cardsSchemaOf(game.cardSchema).describe("The cards that players choose from."),
    formula: formulaSchemaOf(game).describe("A version or a formula file. By default the roster's own points."),
    budget: decimal(0.01, MOST_POINTS).describe("The most points that a warband may cost."),
    miniatures: whole(1, METAGAME_LIMITS.miniatures)
      .optional()
      .describe(
        `The most miniatures in a warband. By default ${USUAL_MINIATURES}, or more if the game's armies are larger.`,
      ),
    rebalance: flag().default(false).describe("Propose small changes of price that make the most cards viable."),
    version: text(100).optional().describe("The name of the rebalanced list of prices."),
    quick: flag().default(false).describe("Play about a tenth as much, for a rough answer."),
    ...mixKeys(game),
  });

export type MetagameParams = z.output<ReturnType<typeof metagameKeys>>;

export function metagameSchemaOf(game: Game): z.ZodType<MetagameParams> {
  const check = (params: MetagameParams, context: z.RefinementCtx): void => {
    const { roster } = params;
    const refuse = (path: (string | number)[], message: string): void =>
      context.addIssue({ code: "custom", path, message });
    if (roster.length > METAGAME_LIMITS.cards)
      refuse(["roster"], `${roster.length} cards is past the limit of ${METAGAME_LIMITS.cards} for a metagame.`);
    const twice = numberedApart(roster.map(({ name }) => nameKey(name))).findIndex(
      (name, i) => name !== nameKey(roster[i].name),
    );
    if (twice >= 0)
      refuse(["roster", twice], `Lists go by name, and two cards are named ${quoted(roster[twice].name)}. Rename one.`);
    if (params.version !== undefined && !params.rebalance) refuse(["version"], "goes with rebalance: true.");
    checkSpace({ game, roster }, withFrozen(game, params, [params.formula]), context);
  };
  return metagameKeys(game).superRefine(check, { when: ({ issues }) => issues.length === 0 });
}
