// Each named card's fair price, beside the designer's own points where there are any.

import type { TopLevelSpec } from "vega-lite";
import { COLOURS, INK, WIDTH } from "../../report/charts/theme.ts";
import { formatNumber } from "../../report/figures.ts";
import type { Chart, Table } from "../../report/page.ts";
import { bothEnds, tableOf } from "./audit/wording.ts";
import { logAxis } from "./fair-price-chart.ts";
import { type Listed, rough, verdictOn } from "./mispriced.ts";

const MOST_DRAWN = 60;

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
  const own: typeof more = [
    ["Points now", cards.map(({ before }) => (before === undefined ? "" : formatNumber(before)))],
    ["Verdict", cards.map((card) => verdictOn(card, cards.length))],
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
