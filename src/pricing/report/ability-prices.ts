// What a fit's report says of the prices of abilities.

import { formatEstimate, formatNumber, listed, someOf } from "../../report/figures.ts";
import type { Block } from "../../report/page.ts";
import type { FittedFormula, FittedNumber } from "../fitting/fitted.ts";
import { isDrawback } from "../formula/formula.ts";

type Fitted = Pick<FittedFormula, "formula" | "numbers">;

/** More prices than this are a list, and no longer a sentence. */
const MOST_IN_HEADLINE = 3;
/** As a share of its interval, how near its bound the solver may leave a number that presses against it. */
const AT_BOUND = 1e-3;

const points = (cost: number): string => `${cost} ${cost === 1 ? "point" : "points"}`;

/** The numbers that were found for each ability. */
function byAbility({ numbers }: Fitted): FittedNumber[][] {
  const own = numbers.filter(({ group }) => group === "abilities");
  return [...new Set(own.map(({ name }) => name))].map((name) => own.filter((number) => number.name === name));
}

const effectsOf = ({ numbers }: Fitted, ability: string): FittedNumber[] =>
  numbers.filter(({ group, name }) => group === "effects" && name === ability);

/** "Leap costs 6 points, fitted as 5.8 ± 0.9" for each, when abilities are all that was fitted. */
function priceSentences(fitted: Fitted): string[] {
  if (fitted.numbers.some(({ group }) => group === "coefficients")) return [];
  const { shape } = fitted.formula;
  return byAbility(fitted).map((own) => {
    const [{ name, stat, rounded, estimate }] = own;
    const adds = effectsOf(fitted, name).flatMap((each) => (each.rounded ? `${each.rounded} to ${each.effect}` : []));
    const besides = adds.length > 0 ? ` It also adds ${listed(adds)}.` : "";
    const isFactor = !["sum", "expression"].includes(shape);
    if (own.length > 1) {
      const each = (show: (number: FittedNumber) => string): string => listed(own.map(show));
      const cards = `a card with ${each(({ level }) => String(level))} ${stat}`;
      const how = isFactor ? `multiplies the cost of ${cards} by` : `costs, on ${cards},`;
      const fittedAs = each((number) => formatEstimate(number.estimate, { type: "value" }));
      return `${name} ${how} ${each((number) => formatNumber(number.rounded))}, fitted as ${fittedAs}.${besides}`;
    }
    const price = isFactor
      ? `multiplies a card's cost by ${rounded}`
      : rounded < 0
        ? `takes ${points(-rounded)} off a card's cost`
        : `costs ${points(rounded)}`;
    return `${name} ${price}, fitted as ${formatEstimate(estimate, { type: "value" })}.${besides}`;
  });
}

/** The prices as the headline has them, and as a list if they are too many for it. */
export function abilityPrices(fitted: Fitted): { answer: string; blocks: Block[] } {
  const items = priceSentences(fitted);
  if (items.length <= MOST_IN_HEADLINE) return { answer: items.join(" "), blocks: [] };
  const ranked = byAbility(fitted)
    .flat()
    .toSorted((a, b) => a.rounded - b.rounded);
  const [least, most] = [ranked[0], ranked[ranked.length - 1]].map(
    ({ name, rounded }) => `${name} at ${formatNumber(rounded, 4)}`,
  );
  return {
    answer: `${items.length} abilities were priced, from ${least} to ${most}.`,
    blocks: [
      { type: "heading", text: "The price of each ability" },
      { type: "list", items },
    ],
  };
}

/**
 * A drawback may not add to a cost, nor any other ability take from it, so one that is wrongly marked comes out free.
 * An interval is cut off at the bound, so a number that is held there is an end of its own interval.
 */
export function boundWarnings(fitted: Fitted): string[] {
  const heldAt = (end: "low" | "high"): string[] =>
    byAbility(fitted)
      .filter(([{ name }]) => isDrawback(fitted.formula, name) === (end === "high"))
      .map((own) => [...own, ...effectsOf(fitted, own[0].name)])
      .filter((own) => own.every(({ estimate: e }) => Math.abs(e.value - e[end]) < AT_BOUND * (e.high - e.low)))
      .map(([{ name }]) => name);
  const held = (names: readonly string[]): string =>
    names.length > 1 ? `the prices of ${someOf(names)} are at their bound` : `the price of ${names[0]} is at its bound`;
  const each = (names: readonly string[]): string => (names.length > 1 ? "each" : "it");
  const [drawbacks, others] = [heldAt("high"), heldAt("low")];
  return [
    drawbacks.length > 0 &&
      `${held(drawbacks)}, as a drawback may not add to a cost: ${each(drawbacks)} may do no harm, or be a boon wrongly marked drawback: true.`,
    others.length > 0 &&
      `${held(others)}, as only a drawback may lower a cost: ${each(others)} may be worth little, or be a drawback that lacks drawback: true.`,
  ].filter((warning) => warning !== false);
}
