// What the abilities that a fit priced add to each card that has them, under its formula and on the designer's scale.

import { mean } from "simple-statistics";
import type { Plain, Result } from "../../../engine/result.ts";
import type { FitDetails } from "../../../pricing/fit-details.ts";
import { pointStep } from "../../../pricing/fitting/plan.ts";
import type { Formula } from "../../../pricing/formula/formula.ts";
import { roundTo, tidy } from "../../../pricing/formula/price.ts";
import { isSameName } from "../../../pricing/game/card.ts";
import { formatNumber, formatPercent, listed } from "../../../report/figures.ts";
import type { Entry } from "../cards/cards-work.ts";
import { priceOf, standingRaise } from "../cards/pricing.ts";

export interface Addition {
  id: string;
  /** "Imp: Venom adds 6 points (19%), from 30 to 36." */
  text: string;
  /** The card's own points, if it has any and the formula prices it. */
  own?: Entry["raised"];
}

/** The abilities that a fit priced, if it priced nothing else. */
export function abilitiesPricedBy({ details }: Result): string[] {
  const { numbers = [] } = details as Partial<Plain<FitDetails>>;
  const isOnlyAbilities = numbers.every(({ group }) => group === "abilities" || group === "effects");
  return isOnlyAbilities ? [...new Set(numbers.map(({ name }) => name))] : [];
}

/** Points that an earlier fit raised already pay for the abilities, and must not do so twice. */
const barePoints = (entry: Entry): number | undefined => standingRaise(entry)?.from ?? entry.card.points;

/** Why the points that are about to be raised may not be those of the bare card. */
function doubtAbout({ raised, measured }: Entry, bare: number): string {
  if (measured === bare)
    return " A study set its points. If it had this ability then, they pay for it already: audit again instead.";
  return raised && bare !== raised.from
    ? ` An earlier fit took its points from ${formatNumber(raised.from)} to ${formatNumber(raised.to)}, so they may pay for this already.`
    : "";
}

function wording(abilities: readonly string[], from: number, to: number, share: number): string {
  const verb = `${share < 0 ? "save" : "add"}${abilities.length > 1 ? "" : "s"}`;
  const points = tidy(Math.abs(to - from));
  const amount = `${formatNumber(points)} ${points === 1 ? "point" : "points"} (${formatPercent(Math.abs(share), 0)})`;
  return `${listed(abilities)} ${verb} ${amount}, from ${formatNumber(from)} to ${formatNumber(to)}.`;
}

/** Own points grow by the same share as the formula's cost, which leaves the designer's view of the bare card alone. */
export function additionsOf(
  priced: readonly string[],
  formula: Formula,
  entries: readonly Entry[],
  isByPoints: boolean,
): Addition[] {
  const isPriced = (name: string): boolean => priced.some((other) => isSameName(other, name));
  const given = entries.flatMap((entry) => barePoints(entry) ?? []);
  const step = pointStep(mean(given.length > 0 ? given : [1]));
  // On a cheap card, rounding could be most of the share.
  const unrounded = { ...formula, rounding: 0 };
  return entries.flatMap((entry): Addition | [] => {
    const { id, card } = entry;
    const had = card.abilities.filter(isPriced);
    if (had.length === 0) return [];
    const bare = { ...card, abilities: card.abilities.filter((name) => !isPriced(name)) };
    const prices = [formula, unrounded].flatMap((each) => [priceOf(bare, each), priceOf(card, each)]);
    for (const price of prices) if (price.cost === undefined) return { id, text: `${card.name}: ${price.whyNot}` };
    const [without, withThem, exactWithout, exactWith] = prices.map(({ cost = 0 }) => cost);
    const share = exactWith / exactWithout - 1;
    const from = isByPoints && barePoints(entry);
    if (!from) return { id, text: `${card.name}, under ${formula.version}: ${wording(had, without, withThem, share)}` };
    const to = Math.max(Math.min(step, from), tidy(from + roundTo(from * share, step)));
    const comparison = `Under ${formula.version}, from ${formatNumber(without)} to ${formatNumber(withThem)}.`;
    const doubt = doubtAbout(entry, from);
    return { id, text: `${card.name}: ${wording(had, from, to, share)} ${comparison}${doubt}`, own: { from, to } };
  });
}
