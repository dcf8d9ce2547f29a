// How the notebooks display things. Prose that holds a figure goes through `say`, so it is never out of date.

import { setTimeout } from "node:timers/promises";
import { charts, type Estimate, type Result, render } from "oddsmith";

type Cell = string | number;

/** Deno only queues an output, and gives no word of its sending. One that is still queued when its cell ends is lost. */
const SENDING_MS = 200;

async function display(bundle: Record<string, unknown>): Promise<void> {
  await Deno.jupyter.display(bundle, { raw: true });
  await setTimeout(SENDING_MS);
}

export function say(markdown: string): Promise<void> {
  return display({ "text/markdown": markdown });
}

export function table(head: Cell[], rows: Cell[][]): Promise<void> {
  const rule = head.map((_, i) => (i === 0 ? "---" : "--:"));
  return say([head, rule, ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n"));
}

/** A Result's main chart: Vega-Lite for Jupyter, and SVG for GitHub, which runs no scripts. */
export async function chart(result: Result): Promise<void> {
  const [spec] = await charts(result);
  await display({ "application/vnd.vegalite.v5+json": spec, "image/svg+xml": await render(result, "svg") });
}

/** The sentence that opens a Result's report, and how its figures were found. */
export async function answer(result: Result): Promise<void> {
  const paragraphs = (await render(result, "md")).split("\n\n");
  const method = paragraphs[paragraphs.indexOf("## Method") + 1];
  await say(`**${paragraphs[1]}**\n\n${method}`);
}

/** "52.6%" if exact, "52.6% ± 0.2" if simulated. */
export function percent({ value, low, high }: Estimate): string {
  const half = (100 * (high - low)) / 2;
  const places = half > 1.5 ? 0 : half > 0 && half < 0.1 ? 2 : 1;
  return `${(100 * value).toFixed(places)}%${half > 0 ? ` ± ${half.toFixed(places)}` : ""}`;
}

/** The metrics of the row with these parameters. */
export function where(result: Result, params: Record<string, Cell>): Record<string, Estimate> {
  const row = result.rows.find((each) => Object.entries(params).every(([key, value]) => each.params[key] === value));
  if (!row) throw new Error(`No row has ${JSON.stringify(params)}.`);
  return row.metrics;
}
