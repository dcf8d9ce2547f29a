// Each named card's fair price, beside the designer's own points where there are any.

import { mean, median, probit } from "simple-statistics";
import type { TopLevelSpec } from "vega-lite";
import { COLOURS, INK, WIDTH } from "../../report/charts/theme.ts";
import { formatNumber, listed, someOf } from "../../report/figures.ts";
import type { Chart, Table } from "../../report/page.ts";
import type { PricedCardRow } from "../fit-details.ts";
import { bothEnds, tableOf } from "./audit/wording.ts";
import { logAxis } from "./fair-price-chart.ts";

export interface Listed extends Omit<PricedCardRow, "cost"> {
  /** The games set no end to its price on this side. */
  open?: "above" | "below";
}

const MOST_DRAWN = 60;
/** A price that is clearly off by less than this is not worth changing. */
const WORTH_CHANGING = 0.05;
const FEWEST_TO_AGREE = 4;
const MOST_CHANGES = 3;

const rough = (price: number): string => formatNumber(Number(price.toPrecision(price < 100 ? 2 : 3)));
const errorOf = ({ before, fair }: Listed): number => (before ?? fair.value) / fair.value - 1;

const isPinned = ({ fair }: Listed): boolean => fair.low === fair.high;

/** Among `cards` right prices, luck alone should call none off, so the interval is widened for their number (Bonferroni). */
function isOff(card: Listed, cards: number): boolean {
  const { before, fair, margin = Math.log(fair.high / fair.value) } = card;
  if (before === undefined || isPinned(card) || Math.abs(errorOf(card)) < WORTH_CHANGING) return false;
  const widened = (margin * probit(1 - 0.025 / cards)) / probit(0.975);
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
  return cards.map(({ fair, margin = Math.log(fair.high / fair.value), ...card }) => {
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
  return sentences.join(" ") || `No ${which} was shown to cost too much or too little.`;
}

/** A price that is under this share of the mean, and whose interval's ends are so many times apart, has no floor. */
const WORTHLESS = { share: 0.05, span: 4 };

/** No price in a list can be 0 or less, so such a card sinks as far as the prior lets it. */
export function worthlessWarning(cards: readonly Listed[]): string | undefined {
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

export function priceListChart(cards: readonly Listed[]): Chart {
  const shown = bothEnds(
    cards.toSorted((a, b) => b.fair.value - a.fair.value),
    MOST_DRAWN / 2,
  );
  const values = shown.map(({ card, fair, before, open }) => ({
    card,
    ...fair,
    open,
    before,
    text: rough(fair.value),
  }));
  const prices = values.flatMap(({ value, before = value }) => [value, before]);
  const ends = values.flatMap(({ low, high }) => [low, high]);
  // An interval that the games leave wide open is cut off, so that it does not squeeze the others.
  const [least, most] = [Math.min(...prices), Math.max(...prices)];
  const domain = [
    Math.max(least / 3, Math.min(least, ...ends)) / 1.1,
    Math.min(most * 3, Math.max(most, ...ends)) * 1.1,
  ];
  for (const each of values) {
    if (each.open === "above") each.high = 2 * domain[1];
    if (each.open === "below") each.low = domain[0] / 2;
  }
  const isCut = values.some(({ low, high }) => low < domain[0] || high > domain[1]);
  const title = isCut ? "Points (an interval that reaches the edge goes on)" : "Points";
  const x = (field: string): object => ({ ...logAxis(domain), field, title });
  const hasOwn = values.some(({ before }) => before !== undefined);
  const [series, legend] = [["Fair price", "Points now"], hasOwn ? { orient: "top", title: null } : null];
  const dot = (field: string, datum: string): object => ({
    // Colour and shape share a legend only if they follow a field.
    transform: [{ calculate: JSON.stringify(datum), as: "series" }],
    mark: { type: "point", filled: true, opacity: 1, size: 80 },
    encoding: {
      x: x(field),
      color: { field: "series", scale: { domain: series, range: COLOURS.slice(0, 2) }, legend },
      shape: { field: "series", scale: { domain: series, range: ["circle", "diamond"] }, legend },
    },
  });
  const spec = {
    data: { values },
    width: WIDTH - 100,
    height: { step: 22 },
    encoding: {
      y: {
        field: "card",
        type: "nominal",
        sort: null,
        title: null,
        axis: { ticks: false, labelPadding: 8, grid: true, domain: false },
      },
    },
    layer: [
      {
        mark: { type: "rule", color: INK, strokeWidth: 1.5, clip: true },
        encoding: { x: x("low"), x2: { field: "high" } },
      },
      dot("value", "Fair price"),
      ...(hasOwn ? [dot("before", "Points now")] : []),
      { mark: { type: "text", align: "left", dx: 12 }, encoding: { x: { value: "width" }, text: { field: "text" } } },
    ],
  };
  const which = shown.length < cards.length ? `the ${MOST_DRAWN} dearest and cheapest cards` : "each card";
  return { type: "chart", title: `The fair price of ${which}, with its 95% interval`, spec: spec as TopLevelSpec };
}

/** `more` are further columns, with a cell for each card. */
export function priceListTable(cards: readonly Listed[], more: [label: string, cells: string[]][] = []): Table {
  const verdict = (card: Listed): string => {
    if (card.before === undefined || isPinned(card)) return "";
    const way = errorOf(card) > 0 ? "too dear" : "too cheap";
    return isOff(card, cards.length) ? way : isOff(card, 1) ? `perhaps ${way}` : "not clearly off";
  };
  const own: typeof more = [
    ["Points now", cards.map(({ before }) => (before === undefined ? "" : formatNumber(before)))],
    ["Verdict", cards.map(verdict)],
  ];
  const figure = (price: number): string => String(Number(price.toPrecision(3)));
  const interval = ({ fair: { low, high }, open }: Listed): string => {
    if (open) return open === "above" ? `at least ${figure(low)}` : `at most ${figure(high)}`;
    return low < high ? `${figure(low)} to ${figure(high)}` : "pinned";
  };
  const columns: typeof more = [
    ["Card", cards.map(({ card }) => card)],
    ["Fair price", cards.map(({ fair }) => figure(fair.value))],
    ["95% interval", cards.map(interval)],
    ...(cards.some(({ before }) => before !== undefined) ? own : []),
    ...more,
  ];
  return tableOf(
    columns.map(([label]) => label),
    cards.map((_, i) => columns.map(([, cells]) => cells[i])),
  );
}
