// A chart drawn as wide as its place on the page, so that its text keeps its size on a phone.

import { drawSvg } from "../../report/charts/draw.ts";
import { WIDTH } from "../../report/charts/theme.ts";
import type { Chart } from "../../report/page.ts";

/** Where labels leave the plot less than this, the chart keeps its own size and is scrolled. */
const LEAST_PLOT_WIDTH = 140;

/** Not several panels, nor a grid whose cells are sized for the figures in them. */
function canStretch({ spec }: Chart): boolean {
  const channels = "encoding" in spec ? Object.keys(spec.encoding ?? {}) : [];
  const isOneView = ("mark" in spec || "layer" in spec) && !channels.some((key) => /^(row|column|facet)$/.test(key));
  return isOneView && !("width" in spec && typeof spec.width === "object");
}

/** The first background that Vega draws is the plot's. */
const plotWidth = (svg: string): number => Number(svg.match(/class="background"[^>]* d="M[^h]*h([\d.]+)/)?.[1]);

/** The page shows the title, as text that can wrap. */
function draw(chart: Chart, size: object = {}, legend: object = {}): Promise<string> {
  const { spec } = chart;
  const config = { ...spec.config, padding: 6, legend: { ...spec.config?.legend, ...legend } };
  return drawSvg({ ...chart, spec: { ...spec, ...size, config, title: undefined } as Chart["spec"] });
}

export async function drawToFit(chart: Chart, width: number): Promise<string> {
  if (!canStretch(chart)) return draw(chart);
  const legend = width < WIDTH ? { orient: "bottom", columns: 2 } : {};
  const svg = await draw(chart, { width, autosize: { type: "fit-x", contains: "padding" } }, legend);
  return plotWidth(svg) < LEAST_PLOT_WIDTH ? draw(chart) : svg;
}
