// The worker that runs Vega and writes downloads.

import { stringify } from "yaml";
import type { Result } from "../../engine/result.ts";
import { drawSvg } from "../../report/charts/draw.ts";
import type { Chart } from "../../report/page.ts";
import { renderText, type TextFormat } from "../../report/render.ts";
import { offer } from "./offer.ts";

/** The chart as wide as its place, so that its text keeps its size on a phone. The page shows the title. */
function fitted(chart: Chart, width: number): Chart {
  const { spec } = chart;
  const channels = "encoding" in spec ? Object.keys(spec.encoding ?? {}) : [];
  const isOneView = ("mark" in spec || "layer" in spec) && !channels.some((key) => /^(row|column|facet)$/.test(key));
  const size = isOneView ? { width, autosize: { type: "fit-x", contains: "padding" } } : {};
  const config = { ...spec.config, padding: 6, legend: { ...spec.config?.legend, ...(width < 560 && LEGEND_BELOW) } };
  return { ...chart, spec: { ...spec, ...size, config, title: undefined } as Chart["spec"] };
}

const LEGEND_BELOW = { orient: "bottom", columns: 2 } as const;

const services = {
  draw: ({ chart, width }: { chart: Chart; width: number }): Promise<string> => drawSvg(fitted(chart, width)),

  /** `saved` is the JSON of a Result or a list of them. `yaml` gives the first one's scenario, with its files inlined. */
  async write({ saved, format }: { saved: Blob; format: TextFormat | "yaml" }): Promise<string> {
    const results: Result | Result[] = JSON.parse(await saved.text());
    return format === "yaml" ? stringify([results].flat()[0].scenario) : renderText(results, format);
  },
};

export type PainterServices = typeof services;

offer(services);
