// Games tell only how prices compare. This chooses the cards that set a refit's scale, and their mean cost.

import { mean } from "simple-statistics";
import { TYPICAL_POINTS } from "../formula/shapes/shape.ts";
import type { Card } from "../game/card.ts";
import { isVariant } from "./recorded-cards.ts";
import type { Records } from "./records.ts";

/** The mean price of a list whose cards have no points. */
const LIST_POINTS = 10;

export interface Scale {
  cards: readonly Card[];
  mean: number;
  /** The mean cost that this gives an ordinary card. Those that a fit varied cost more. */
  usual: number;
}

interface Request {
  shape: string;
  points?: number;
  /** Each card's cost under an earlier version, or else its own points. */
  earlier: readonly (number | undefined)[];
  hasVersion: boolean;
}

/** As asked; or else as under the earlier prices; or else as recorded. A roster's cards come before their variants. */
export function scaleOf(records: Records, all: readonly Card[], request: Request): Scale {
  const { shape, points: asked, earlier, hasVersion } = request;
  const { points, usualPoints = points } = records;
  const usualShare = points && usualPoints && !records.roster ? usualPoints / points : 1;
  const on = (cards: readonly Card[], cost: number): Scale => ({ cards, mean: cost, usual: cost * usualShare });
  const own = [...all.keys()].filter((i) => !isVariant(records, all[i]));
  const priced = own.filter((i) => earlier[i] !== undefined);
  const cardsAt = (places: readonly number[]): Card[] => places.map((i) => all[i]);
  if (asked) return on(cardsAt(own), asked / usualShare);
  if (priced.length > 0 && (hasVersion || !points || priced.length === all.length))
    return on(cardsAt(priced), mean(priced.map((i) => earlier[i] ?? 0)));
  return on(cardsAt(own), usualPoints ? usualPoints / usualShare : shape === "list" ? LIST_POINTS : TYPICAL_POINTS);
}
