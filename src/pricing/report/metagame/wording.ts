// The ways of putting a metagame that the sections of its report share.

import { counted } from "../../../report/figures.ts";
import { describeCards } from "../../game/card.ts";
import { type CardStanding, isViable, type Metagame, type ScoredList } from "../../metagame/details.ts";

export function describeList({ cards }: ScoredList): string {
  return describeCards(cards);
}

/** "13 of 21 cards are". */
export function viableCount({ cards }: Metagame): string {
  const viable = cards.filter(isViable).length;
  return `${viable} of ${counted(cards.length, "card")} ${viable === 1 ? "is" : "are"}`;
}

export function mostPlayed({ cards }: Metagame): CardStanding {
  return cards.reduce((top, card) => (card.share.value > top.share.value ? card : top));
}

/** The best score first, and cards with no warband last. */
export function byScore({ cards }: Metagame): CardStanding[] {
  return cards.toSorted((a, b) => (b.best?.score.value ?? -1) - (a.best?.score.value ?? -1));
}
