// Vega-Lite to SVG. Vega is slow to load, so this file is imported only when a chart is wanted.

import * as vega from "vega";
import { compile, type TopLevelSpec } from "vega-lite";
import type { Chart } from "../page.ts";
import { themedSpec } from "./spec.ts";

interface TextItem {
  fontSize?: number;
  fontWeight?: string | number;
}

/** Without a canvas Vega guesses 0.8 em a letter. This is nearer, and the same in Node and in every browser. */
function textWidth({ fontSize = 11, fontWeight }: TextItem, text: unknown): number {
  let ems = 0;
  for (const letter of String(text ?? "")) {
    ems += /[ijlIft.,:;'!|() ]/.test(letter)
      ? 0.34
      : /[mwMW%@+<>\u2014\u2e80-\u{10ffff}]/u.test(letter)
        ? 0.96
        : /[A-Z]/.test(letter)
          ? 0.7
          : 0.62;
  }
  return Math.ceil(ems * fontSize * (fontWeight === "bold" ? 1.12 : 1));
}

// Vega exports this hook, but leaves it out of its types.
(vega as unknown as { textMetrics: { width: typeof textWidth } }).textMetrics.width = textWidth;

/** The chart as an SVG document. Charts on one page need different `id`s. */
export async function drawSvg(chart: Chart, id = "chart"): Promise<string> {
  const quiet = vega.logger(vega.None);
  const { spec } = compile(themedSpec(chart) as TopLevelSpec, { logger: quiet });
  const view = new vega.View(vega.parse(spec), { renderer: "none", logger: quiet });
  const svg = await view.toSVG();
  view.finalize();
  // Vega numbers gradients and clips across all the charts that a process draws; the bytes must not depend on that.
  const ids = new Map<string, string>();
  return `${svg.replace(/(?<= id="|="url\(#)(?:gradient_|clip)\d+/g, (given) => {
    if (!ids.has(given)) ids.set(given, `${id}-${ids.size}`);
    return ids.get(given) ?? given;
  })}\n`;
}
