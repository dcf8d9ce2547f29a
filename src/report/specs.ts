import type { TopLevelSpec } from "vega-lite";
import type { Result } from "../engine/result.ts";

/** The complete Vega-Lite spec of each chart in a Result's report, the main one first. */
export async function charts(result: Result): Promise<TopLevelSpec[]> {
  const [{ present }, { chartsOf }, { themedSpec }] = await Promise.all([
    import("./present.ts"),
    import("./page.ts"),
    import("./charts/spec.ts"),
  ]);
  return chartsOf((await present(result)).blocks).map(themedSpec);
}
