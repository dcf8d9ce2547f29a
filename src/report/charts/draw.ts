// Vega-Lite to SVG. Vega is slow to load, so this file is imported only when a chart is wanted.

import * as vega from "vega";
import { compile, type TopLevelSpec } from "vega-lite";
import type { Chart } from "../page.ts";
import { themedSpec } from "./spec.ts";
import { textWidth } from "./text-width.ts";

// Vega exports this hook, but leaves it out of its types.
(vega as unknown as { textMetrics: { width: typeof textWidth } }).textMetrics.width = textWidth;

/** To a thousandth of a pixel. Versions of Node differ in the last digit of a log or a power. */
function withShortPlaces(svg: string): string {
  const shorten = (places: string): string =>
    places.replace(/\d+\.\d{4,}(?:e-\d+)?/g, (figure) => String(Number(Number(figure).toFixed(3))));
  return svg.replace(/<[^<>]+>/g, (tag) => tag.replace(/ (?:transform|d|[xy][12]?|width|height)="[^"]*"/g, shorten));
}

/** The chart as an SVG document. Charts on one page need different `id`s. */
export async function drawSvg(chart: Chart, id = "chart"): Promise<string> {
  const quiet = vega.logger(vega.None);
  const { spec } = compile(themedSpec(chart) as TopLevelSpec, { logger: quiet });
  const view = new vega.View(vega.parse(spec), { renderer: "none", logger: quiet });
  const svg = withShortPlaces(await view.toSVG());
  view.finalize();
  // Vega numbers gradients and clips across all the charts that a process draws; the bytes must not depend on that.
  const ids = new Map<string, string>();
  return `${svg.replace(/(?<= id="|="url\(#)(?:gradient_|clip)\d+/g, (given) => {
    if (!ids.has(given)) ids.set(given, `${id}-${ids.size}`);
    return ids.get(given) ?? given;
  })}\n`;
}
