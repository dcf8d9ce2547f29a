// The charts of a diff. Its Markdown goes into a comment, which cannot hold pictures, so they are left out of that.

import type { TopLevelSpec } from "vega-lite";
import type { Estimate } from "../../../engine/result.ts";
import { COLOURS, INK, metricAxis, WIDTH } from "../../../report/charts/theme.ts";
import { isShare } from "../../../report/figures.ts";
import type { Chart } from "../../../report/page.ts";
import { type Figure, written } from "./compared-figures.ts";
import { shortened } from "./room.ts";

const MOST_LINES = 25;
const GREY = COLOURS[7];

/** One line for each figure. They are told apart by position, as two may have the same label. */
function lineByLine(title: string, values: readonly { label: string }[], layer: object[]): Chart {
  const spec = {
    data: {
      values: values.map((value, i) => ({
        ...value,
        line: `${String(i).padStart(3, "0")}${shortened(value.label, 80)}`,
      })),
    },
    width: WIDTH - 140,
    height: { step: 24 },
    encoding: {
      y: {
        field: "line",
        type: "nominal",
        title: null,
        axis: {
          labelExpr: "slice(datum.value, 3)",
          labelLimit: 620,
          ticks: false,
          labelPadding: 8,
          grid: true,
          domain: false,
        },
      },
    },
    layer,
  };
  return { type: "chart", title, spec: spec as TopLevelSpec, inMarkdown: false };
}

const labelOf = (...parts: string[]): string => parts.filter(Boolean).join(" · ");
const x = (field: string, more: object = {}): object => ({ x: { field, type: "quantitative", ...more } });
const atRight = {
  mark: { type: "text", align: "left", dx: 12 },
  encoding: { x: { value: "width" }, text: { field: "text" } },
};

/** Makes layers of dots that share an axis and a legend. */
const dotsOf =
  (colours: Record<string, string>, axis: object) =>
  (field: string, name: string): object => ({
    mark: { type: "point", filled: true, size: 90, opacity: 1 },
    encoding: {
      ...x(field, axis),
      color: {
        datum: name,
        scale: { domain: Object.keys(colours), range: Object.values(colours) },
        legend: { orient: "top", title: null },
      },
    },
  });

/** The largest differences with their intervals: chances in points, or failing those, other figures in percent. */
export function differencesChart(figures: readonly Figure[]): Chart[] {
  if (figures.length === 0) return [];
  const inPoints = isShare(figures[0].metric);
  const values = figures
    .filter(({ metric }) => isShare(metric) === inPoints)
    .slice(0, MOST_LINES)
    .map((figure) => {
      const { value, low, high, before, after } = figure.change;
      const scale = inPoints ? 100 : 100 / (Math.abs(before) || Math.abs(after) || 1);
      const label = labelOf(figure.scenario.replace(/^.*\/|\.(ya?ml|json)$/gi, ""), figure.row, figure.metric.label);
      return { label, value: value * scale, low: low * scale, high: high * scale, text: written(figure).difference };
    });
  const title = inPoints ? "New minus old (percentage points)" : "New minus old (% of the old figure)";
  const [color, what] = figures[0].change.flagged ? [COLOURS[1], "moves"] : [GREY, "differences, none of them a move"];
  return [
    lineByLine(`The largest ${what}, with 95% intervals`, values, [
      { mark: { type: "bar", height: 12, color }, encoding: x("value", { title, axis: { tickCount: 6 } }) },
      { mark: { type: "rule", color: INK, strokeWidth: 1.5 }, encoding: { ...x("low"), x2: { field: "high" } } },
      atRight,
    ]),
  ];
}

/** Old and new side by side, for figures on one scale. */
export function beforeAfterChart(title: string, figures: readonly Figure[]): Chart {
  const isOneMetric = figures.every(({ metric }) => metric.label === figures[0].metric.label);
  const values = figures.slice(0, MOST_LINES).map((figure) => {
    const { before, after } = written(figure);
    const label = labelOf(figure.row, isOneMetric && figure.row ? "" : figure.metric.label);
    return { label, before: figure.change.before, after: figure.change.after, text: `${before} → ${after}` };
  });
  const axis = metricAxis(isOneMetric ? figures[0].metric : { label: "Chance", type: "probability" });
  const dot = dotsOf(
    { Before: GREY, After: COLOURS[0] },
    { title: axis.title, axis: { format: axis.format, tickCount: 6 } },
  );
  return lineByLine(title, values, [
    { mark: { type: "rule", color: GREY, strokeWidth: 2 }, encoding: { ...x("before"), x2: { field: "after" } } },
    dot("before", "Before"),
    dot("after", "After"),
    atRight,
  ]);
}

/** Each price beside the fair one, with the interval of that. */
export function fairPriceChart(
  cards: readonly { label: string; price: number; fair: Estimate; text: string }[],
): Chart {
  const values = cards.slice(0, MOST_LINES).map(({ fair, ...card }) => ({ ...card, ...fair }));
  const dot = dotsOf({ Price: COLOURS[1], "Fair price": COLOURS[0] }, { title: "Points", axis: { tickCount: 6 } });
  return lineByLine("Prices and fair prices, with 95% intervals", values, [
    { mark: { type: "rule", color: COLOURS[0], strokeWidth: 2 }, encoding: { ...x("low"), x2: { field: "high" } } },
    dot("value", "Fair price"),
    dot("price", "Price"),
    atRight,
  ]);
}

const MOST_SCENARIOS = 12;

/** For each scenario that moved, its chances, or failing those, the figure that moved most. */
export function scenarioCharts(moved: readonly Figure[]): Chart[] {
  return [...new Set(moved.map(({ scenario }) => scenario))].slice(0, MOST_SCENARIOS).map((name) => {
    const own = moved.filter(({ scenario }) => scenario === name);
    const isDrawn = ({ metric }: Figure): boolean =>
      isShare(own[0].metric) ? isShare(metric) : metric === own[0].metric;
    return beforeAfterChart(`${shortened(name)}, before and after`, own.filter(isDrawn));
  });
}
