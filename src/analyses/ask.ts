import { formatPlace, InputError } from "../engine/errors.ts";
import type { Host } from "../engine/host.ts";
import type { Problem, Result } from "../engine/result.ts";
import type { Scenario } from "../engine/scenario.ts";
import { placed } from "../read/origins.ts";
import type { ReadScenario } from "../read/scenario.ts";
import { runScenario } from "./run.ts";

/** Answers whichever question a scenario asks of its kind: solve for a number, try each ruling, or just run. */
export async function ask(scenario: Scenario, host: Host): Promise<Result> {
  const whatIf = (["solve", "eachRuling"] as const).find((key) => scenario[key]);
  const reason = whatIf && scenario.kind.whyRowsVary?.(scenario.points[0].params);
  if (whatIf && reason) throw new InputError(reason, { path: [whatIf] });
  if (scenario.solve) return (await import("./what-if/solve-for.ts")).solveFor(scenario, scenario.solve, host);
  if (scenario.eachRuling) return (await import("./what-if/each-ruling.ts")).tryEachRuling(scenario, host);
  return runScenario(scenario, host);
}

/** A bound may find no row because its own was skipped. */
function withSkipped(error: unknown, [first]: readonly Problem[]): unknown {
  if (!first || !(error instanceof InputError) || error.path[0] !== "expect" || error.path[2] !== "where") return error;
  return new InputError(`${error.reason} A row was skipped at ${formatPlace(first)}: ${first.reason}`, error);
}

/** Runs `answer` on a scenario, placing its faults and adding what the reading had to report. */
export async function answerRead(
  scenario: ReadScenario,
  host: Host,
  answer: (scenario: Scenario, host: Host) => Result | Promise<Result> = ask,
): Promise<Result> {
  host.onScenario?.(scenario.title);
  try {
    const result = await answer(scenario, host);
    const problems = new Map([...scenario.problems, ...result.problems].map((each) => [JSON.stringify(each), each]));
    return {
      ...result,
      problems: [...problems.values()],
      notes: [...new Set([...result.notes, ...scenario.notes])],
      ...(Object.keys(scenario.remarks).length > 0 && { reading: scenario.remarks }),
      ...(scenario.revised?.length && { revised: scenario.revised }),
    };
  } catch (error) {
    throw placed(withSkipped(error, scenario.problems), scenario.written);
  }
}
