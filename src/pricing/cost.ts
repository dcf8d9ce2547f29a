// The kind `cost`: each card's price under a formula, with the lines that lead to it.

import * as z from "zod";
import type { Analysis } from "../engine/analysis.ts";
import { exactRow } from "../engine/result.ts";
import { changedAbilityNotes } from "./formula/definitions.ts";
import { type Formula, shapeOf } from "./formula/formula.ts";
import { pricesInUse } from "./formula/in-use.ts";
import { forbiddenCardNotes, strayNameNotes } from "./formula/legal.ts";
import { checkOrder } from "./formula/order.ts";
import { pricerOf, tidy } from "./formula/price.ts";
import { checkListRules, checkWarband } from "./formula/refusals.ts";
import { formulaSchemaOf } from "./formula/schema.ts";
import type { Item } from "./formula/shapes/shape.ts";
import { definedIn } from "./game/abilities.ts";
import { CARD_KEYS, type Card, miniatureCount } from "./game/card.ts";
import type { Game } from "./game/game.ts";
import { type Warband, warbandSchemaOf } from "./game/warband.ts";

export interface Bill {
  card: string;
  count: number;
  /** Of one miniature. */
  cost: number;
  items: Item[];
}

export interface CostDetails {
  version: string;
  rule: string[];
  bills: Bill[];
  miniatures: number;
  total: number;
  warnings?: string[];
}

const namedWarband = warbandSchemaOf(z.looseObject(CARD_KEYS) as z.ZodType<Card>);

/** Left out, it stays out, as a price needs no definitions. */
function definitionsKey({ setting: { abilities } }: Game): z.ZodType {
  return z
    .optional(abilities instanceof z.ZodDefault ? abilities.unwrap() : abilities)
    .describe("Your own abilities, to check that each is still what its price was fitted to.");
}

/** A roll of 7+ is played as 6+, but a formula's arithmetic goes on past the die, and may make the card nearly free. */
function pastTheRules({ stats }: Game, cards: readonly Card[]): string[] {
  return Object.values(stats).flatMap(({ name, get, playsAs, print }) =>
    cards.flatMap((card) =>
      get(card)
        .filter((level) => playsAs(level) !== level)
        .map(
          (level) =>
            `${card.name}'s ${name} ${print(level)} is priced as written, but played as ${print(playsAs(level))}.`,
        ),
    ),
  );
}

/** `isByName` takes cards of no game in particular, for a list. */
export const costKind = (
  game: Game,
  isByName = false,
): Analysis<{ cards: Warband; formula: Formula }, CostDetails> => ({
  game: isByName ? undefined : game.name,
  kind: "cost",
  title: "Point costs",
  schema: z.strictObject({
    ...game.key,
    cards: (isByName ? namedWarband : game.warbandSchema).describe("A card, a list, a roster file or a warband file."),
    formula: formulaSchemaOf(game).describe(
      "A version such as v2, or a formula file. By default the warband's own, or v2.",
    ),
    ...(game.abilities && game.setting.abilities && { abilities: definitionsKey(game) }),
  }),
  inputs: {
    cards: "costedCards",
    ...(game.inputs?.abilities && { abilities: `${game.inputs.abilities}?` }),
    formula: "warbandFormula",
  },
  played: (params) => pricesInUse(game, params, ["formula"], params.cards.cards),
  async run(params) {
    const { cards: warband, formula } = params;
    const { cards } = warband;
    const pricer = pricerOf(game, formula);
    checkWarband(warband, pricer, "cards");
    const notes = [...checkListRules(warband, formula, "cards"), ...forbiddenCardNotes(game, cards)];
    if (formula.shape !== "list") notes.push(...pastTheRules(game, cards));
    if (formula.shape === "expression") checkOrder(game, formula, cards);
    const bills = cards.map((card): Bill => ({ card: card.name, count: card.count, ...pricer.itemise(card) }));
    const details: CostDetails = {
      version: formula.version,
      rule: shapeOf(game, formula).rule,
      bills,
      miniatures: miniatureCount(bills),
      total: tidy(bills.reduce((sum, bill) => sum + bill.count * bill.cost, 0)),
    };
    const warnings = changedAbilityNotes(game, formula, definedIn(game, params));
    if (formula.prices) warnings.push(...strayNameNotes(formula.legal, Object.keys(formula.prices), "the list"));
    if (warnings.length > 0) details.warnings = warnings;
    return {
      metrics: {
        cost: { label: "Cost", type: "value", unit: "points" },
        count: { label: "Count", type: "value" },
        total: { label: "Total", type: "value", unit: "points" },
      },
      rows: bills.map(({ card, count, cost }) => exactRow({ card }, { cost, count, total: tidy(count * cost) })),
      details,
      notes,
    };
  },
});
