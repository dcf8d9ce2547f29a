// Refuses cards and warbands that a version cannot price.

import { InputError, type Path } from "../../engine/errors.ts";
import type { Card } from "../game/card.ts";
import { isSameVersion, type Warband } from "../game/warband.ts";
import type { Formula } from "./formula.ts";
import { describeListRules, listBreach } from "./legal.ts";
import type { Pricer } from "./price.ts";

const MOST_NAMED = 12;

/** "Archer, Knight, …" */
export function someNames(cards: readonly { name: string }[]): string {
  const names = cards.slice(0, MOST_NAMED).map(({ name }) => name);
  return [...names, ...(cards.length > MOST_NAMED ? ["…"] : [])].join(", ");
}

/** Refuses the first card that has no price, and names the others, so that they need not be found one run at a time. */
export function refuseUnpriced(cards: readonly Card[], pricer: Pricer, path: Path, advice?: string): void {
  const [first, ...others] = cards.filter((card) => !pricer.canPrice(card));
  if (!first) return;
  const alike = others.length > 0 ? ` (nor ${someNames(others)})` : "";
  const reason = `${first.name} has no cost${alike}: ${pricer.whyUnpriced(first)}`;
  throw new InputError(advice ? `${advice} ${reason}` : reason, { path: [...path, cards.indexOf(first)] });
}

/** Refuses a warband that names another version, or has a card with no price. A formula named by its file may be any version. */
export function checkWarband({ formula: named, cards }: Warband, pricer: Pricer, key: string): void {
  const { formula } = pricer;
  if (!isSameVersion(named, formula.version) && !/\.(ya?ml|json)$/i.test(named ?? "")) {
    throw new InputError(
      `The warband was built under version ${named} and cannot be priced under ${formula.version}: versions do not mix. Price it under ${named}, or change its formula.`,
      { path: [key, "formula"] },
    );
  }
  refuseUnpriced(cards, pricer, [key, "cards"]);
}

/**
 * Refuses a warband that breaks the version's list rules. Cards that name no version and are one each may be a
 * roster, so they get a note.
 */
export function checkListRules({ formula: named, cards }: Warband, { version, legal }: Formula, key: string): string[] {
  const breach = listBreach(legal, cards);
  if (!breach) return [];
  const rules = `Its list rules are: ${describeListRules(legal).join("; ")}.`;
  if (named === undefined && cards.every(({ count }) => count === 1))
    return [`These cards are priced as a roster. As a warband they are not legal under ${version}: it ${breach}.`];
  throw new InputError(`The warband is not legal under ${version}: it ${breach}. ${rules}`, { path: [key, "cards"] });
}
