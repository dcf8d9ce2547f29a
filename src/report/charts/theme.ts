import type { Config } from "vega-lite";
import type { Metric } from "../../engine/result.ts";
import { isShare } from "../figures.ts";

/** Okabe and Ito's colours, which stay apart under the common forms of colour blindness. */
export const COLOURS = ["#0072B2", "#D55E00", "#009E73", "#E69F00", "#CC79A7", "#56B4E9", "#000000", "#999999"];
export const INK = "#1f2933";
export const WIDTH = 560;
export const HEIGHT = 300;

export const THEME: Config = {
  background: "#ffffff",
  padding: 16,
  font: "Helvetica, Arial, 'DejaVu Sans', sans-serif",
  view: { stroke: null, continuousWidth: WIDTH, continuousHeight: HEIGHT },
  title: { anchor: "start", fontSize: 15, color: INK, offset: 12, subtitleColor: "#52606d" },
  axis: {
    labelFontSize: 12,
    titleFontSize: 12,
    labelColor: INK,
    titleColor: INK,
    titlePadding: 8,
    labelLimit: 320,
    // Vega makes room for only 200 pixels of labels, and would draw the title across longer ones.
    maxExtent: 340,
    gridColor: "#e4e7eb",
    domainColor: "#9aa5b1",
    tickColor: "#9aa5b1",
  },
  legend: { labelFontSize: 12, titleFontSize: 12, labelColor: INK, titleColor: INK, labelLimit: 280, titleLimit: 280 },
  header: { labelFontSize: 12, titleFontSize: 12, labelColor: INK, labelFontWeight: "bold", labelLimit: 400 },
  mark: { color: COLOURS[0] },
  text: { color: INK, fontSize: 12 },
  range: { category: COLOURS, heatmap: { scheme: "oranges" }, ramp: { scheme: "oranges" } },
};

/** The title and number format of an axis that shows a metric. */
export function metricAxis(metric: Metric): { title: string; format?: string } {
  if (isShare(metric)) return { title: `${metric.label} (%)`, format: "~%" };
  const unit = metric.unit ?? (metric.type === "mean" ? "mean" : undefined);
  return { title: unit ? `${metric.label} (${unit})` : metric.label };
}
