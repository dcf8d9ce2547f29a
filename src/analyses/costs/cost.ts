// The kind `cost`: each card's price under a formula, with the lines that lead to it.

import * as z from "zod";
import { defineAnalysis } from "../../engine/analysis.ts";
import { InputError } from "../../engine/errors.ts";
import { exactRow } from "../../engine/result.ts";
import type { Card } from "../../games/skirmish/card.ts";
import { isSameVersion, warbandSchema } from "../../games/skirmish/warband.ts";
import { type Formula, shapeOf } from "./formula/formula.ts";
import { checkOrder } from "./formula/order.ts";
import { itemiseCard, tidy, whyUnpriced } from "./formula/price.ts";
import { formulaSchema } from "./formula/schema.ts";
import type { Item } from "./formula/shapes/shape.ts";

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
}

const MOST_NAMED = 8;

/** Refuses the first card that has no price, and names the others, so that they need not be found one run at a time. */
function checkPriced(cards: readonly Card[], formula: Formula): void {
  const unpriced = cards.flatMap((card, index) => {
    const reason = whyUnpriced(card, formula);
    return reason ? { name: card.name, index, reason } : [];
  });
  if (unpriced.length === 0) return;
  const [{ name, index, reason }, ...others] = unpriced;
  const names = others.slice(0, MOST_NAMED).map((other) => other.name);
  const rest =
    others.length > 0 ? ` (Also unpriced: ${names.join(", ")}${others.length > MOST_NAMED ? ", …" : ""}.)` : "";
  throw new InputError(`${name} has no cost: ${reason}${rest}`, { path: ["cards", "cards", index] });
}

export const cost = defineAnalysis({
  kind: "cost",
  title: "Point costs",
  schema: z.strictObject({
    cards: warbandSchema.describe("A card, a list, a roster file or a warband file."),
    formula: formulaSchema.describe("A version such as v2, or a formula file. By default the warband's own, or v2."),
  }),
  inputs: { cards: "warband", formula: "warbandFormula" },
  async run({ cards: { cards, formula: named }, formula }) {
    if (!isSameVersion(named, formula.version) && !/\.(ya?ml|json)$/i.test(named ?? "")) {
      throw new InputError(
        `The warband was built under version ${named} and cannot be priced under ${formula.version}: versions do not mix. Price it under ${named}, or change its formula.`,
        { path: ["cards", "formula"] },
      );
    }
    checkPriced(cards, formula);
    if (formula.shape === "expression") checkOrder(formula, cards);
    const bills = cards.map((card): Bill => ({ card: card.name, count: card.count, ...itemiseCard(card, formula) }));
    const details: CostDetails = {
      version: formula.version,
      rule: shapeOf(formula).rule,
      bills,
      miniatures: bills.reduce((sum, { count }) => sum + count, 0),
      total: tidy(bills.reduce((sum, bill) => sum + bill.count * bill.cost, 0)),
    };
    return {
      metrics: {
        cost: { label: "Cost", type: "value", unit: "points" },
        count: { label: "Count", type: "value" },
        total: { label: "Total", type: "value", unit: "points" },
      },
      rows: bills.map(({ card, count, cost }) => exactRow({ card }, { cost, count, total: tidy(count * cost) })),
      details,
    };
  },
});
