import type { Host } from "../engine/host.ts";
import type { Result } from "../engine/result.ts";
import type { Scenario } from "../engine/scenario.ts";
import { runScenario } from "./run.ts";

/** Answers whichever question a scenario asks of its kind: solve for a number, try each ruling, or just run. */
export async function ask(scenario: Scenario, host: Host): Promise<Result> {
  if (scenario.solve) return (await import("./what-if/solve-for.ts")).solveFor(scenario, scenario.solve, host);
  if (scenario.eachRuling) return (await import("./what-if/each-ruling.ts")).tryEachRuling(scenario, host);
  return runScenario(scenario, host);
}
