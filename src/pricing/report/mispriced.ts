// Which of a list's cards cost too much or too little, in words.

import { mean, median, probit } from "simple-statistics";
import { formatNumber, listed, someOf } from "../../report/figures.ts";
import type { PricedCardRow } from "../fit-details.ts";

export interface Listed extends Omit<PricedCardRow, "cost"> {
  /** The games set no end to its price on this side. */
  open?: "above" | "below";
}

/** A price that is clearly off by less than this is not worth changing. */
const WORTH_CHANGING = 0.05;
const FEWEST_TO_AGREE = 4;
const MOST_CHANGES = 3;

export const rough = (price: number): string => formatNumber(Number(price.toPrecision(price < 100 ? 2 : 3)));
const errorOf = ({ before, fair }: Listed): number => (before ?? fair.value) / fair.value - 1;

const marginOf = ({ margin, fair }: Listed): number => margin ?? Math.log(fair.high / fair.value);
const isPinned = ({ fair }: Listed): boolean => fair.low === fair.high;

/** Among `cards` right prices, luck alone should call none off, so the interval is widened for their number (Bonferroni). */
function isOff(card: Listed, cards: number): boolean {
  const { before, fair } = card;
  if (before === undefined || isPinned(card) || Math.abs(errorOf(card)) < WORTH_CHANGING) return false;
  const widened = (marginOf(card) * probit(1 - 0.025 / cards)) / probit(0.975);
  const isOpen = card.open === (before > fair.value ? "above" : "below");
  // Prices add, so luck lifts a cheap card by a larger factor than it lowers it. That tells in the far tail.
  const gap =
    cards > 1 && before < fair.value ? 2 * (1 - Math.sqrt(before / fair.value)) : Math.log(before / fair.value);
  return !isOpen && Math.abs(gap) > widened;
}

/** The same prices on the scale of the median card's own, which in armies of one size is a shift. */
function onMedianScale(cards: readonly Listed[], isOneSize: boolean): Listed[] {
  const priced = cards.flatMap(({ before, fair, open }) => (before && !open ? { before, fair: fair.value } : []));
  if (priced.length < FEWEST_TO_AGREE || cards.some(isPinned)) return [];
  const usual = median(priced.map(({ before, fair }) => (isOneSize ? before - fair : before / fair)));
  return cards.map((card) => {
    const [{ fair }, margin] = [card, marginOf(card)];
    const value = isOneSize ? fair.value + usual : fair.value * usual;
    return { ...card, fair: { ...fair, value }, margin: isOneSize ? (margin * fair.value) / value : margin };
  });
}

/** Fair prices keep the mean of the old, so one card that is far off makes all the others look a little off. */
function fewerChanges(cards: readonly Listed[], blamed: number, isOneSize: boolean): string[] {
  const moved = onMedianScale(cards, isOneSize);
  const off = moved.filter((card) => isOff(card, cards.length));
  const isFewer = off.length > 0 && off.length <= Math.min(blamed / 2, MOST_CHANGES);
  if (!isFewer || moved.some(({ fair }) => fair.value <= 0)) return [];
  const changes = listed(off.map(({ card, fair }) => `${card} to ${rough(fair.value)}`));
  return [`It may be enough to change ${changes}, as no other is then shown to be off.`];
}

/** Which cards cost too much or too little, and what they should cost. */
export function mispricedSentence(cards: readonly Listed[], isOneSize = false): string {
  const off = cards
    .filter((card) => isOff(card, cards.length))
    .sort((a, b) => Math.abs(Math.log1p(errorOf(b))) - Math.abs(Math.log1p(errorOf(a))));
  const sentence = (those: readonly Listed[], how: string): string[] => {
    const names = those.map(
      ({ card, before = 0, fair }) => `${card} (${formatNumber(before)}, worth ${rough(fair.value)})`,
    );
    return names.length > 0 ? [`${someOf(names)} ${names.length > 1 ? "cost" : "costs"} too ${how}.`] : [];
  };
  const sentences = [
    ...sentence(
      off.filter((card) => errorOf(card) > 0),
      "much",
    ),
    ...sentence(
      off.filter((card) => errorOf(card) < 0),
      "little",
    ),
    ...fewerChanges(cards, off.length, isOneSize),
  ];
  const which = cards.some(isPinned) ? "unpinned card" : "card";
  const open = cards.filter((card) => !isPinned(card));
  const fresh = open.flatMap(({ card, before, fair }) => (before ? [] : `${card} (worth ${rough(fair.value)})`));
  if (sentences.length === 0 && fresh.length < open.length)
    sentences.push(`No ${which} was shown to cost too much or too little.`);
  if (fresh.length > 0) sentences.push(`${someOf(fresh)} had no earlier price to be judged against.`);
  return sentences.join(" ");
}

/** A price that is under this share of the mean, and whose interval's ends are so many times apart, has no floor. */
const WORTHLESS = { share: 0.05, span: 4 };

/** No price in a list can be 0 or less, so such a card sinks as far as the prior lets it. */
export function worthlessWarning(cards: readonly Listed[]): string | undefined {
  if (cards.length === 0) return undefined;
  const least = WORTHLESS.share * mean(cards.map(({ fair }) => fair.value));
  const names = cards.flatMap(({ card, fair: { value, low, high } }) =>
    value < least && high > WORTHLESS.span * low ? card : [],
  );
  return names.length > 0
    ? `${someOf(names)} may be worth nothing, or less. No price can say so, which bends the others: try without ${names.length > 1 ? "them" : "it"}.`
    : undefined;
}

export function rangeOfPrices(cards: readonly Listed[]): string {
  const ranked = cards.toSorted((a, b) => a.fair.value - b.fair.value);
  const [cheapest, dearest] = [ranked[0], ranked[ranked.length - 1]].map(
    ({ card, fair }) => `${rough(fair.value)} for ${card}`,
  );
  return `Fair prices run from ${cheapest} to ${dearest}.`;
}

/** For a table's column. */
export function verdictOn(card: Listed, cards: number): string {
  if (card.before === undefined || isPinned(card)) return "";
  const way = errorOf(card) > 0 ? "too dear" : "too cheap";
  return isOff(card, cards) ? way : isOff(card, 1) ? `perhaps ${way}` : "not clearly off";
}
