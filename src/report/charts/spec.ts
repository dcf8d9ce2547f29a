import type { TopLevelSpec } from "vega-lite";
import type { Chart } from "../page.ts";
import { oneLine, wrap } from "../plain-text.ts";
import { THEME } from "./theme.ts";

/** A chart's complete Vega-Lite spec, with title and theme. */
export function themedSpec({ title, spec }: Chart): TopLevelSpec {
  const whole = {
    $schema: "https://vega.github.io/schema/vega-lite/v6.json",
    description: title,
    title: { text: wrap(title, 72) },
    ...spec,
    config: { ...THEME, ...spec.config },
  };
  // A copy, as Vega marks the data that it is given; control characters go, as XML forbids them.
  return JSON.parse(JSON.stringify(whole, (_, value: unknown) => (typeof value === "string" ? oneLine(value) : value)));
}
