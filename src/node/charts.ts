import type { TopLevelSpec } from "vega-lite";
import type { Result } from "../engine/result.ts";
import { builtIn } from "../games/catalogue.ts";
import { chartsOf } from "../report/page.ts";
import { refuseNonResults } from "./output.ts";

/** The complete Vega-Lite spec of each chart in a Result's report, the main one first. */
export async function charts(result: Result): Promise<TopLevelSpec[]> {
  refuseNonResults(result);
  const { themedSpec } = await import("../report/charts/spec.ts");
  return chartsOf((await builtIn.present(result)).blocks).map(themedSpec);
}
