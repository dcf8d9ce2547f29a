import { answerScenario } from "../engine/answer-scenario.ts";
import type { Host } from "../engine/host.ts";
import { isModel } from "../engine/kind.ts";
import type { Result } from "../engine/result.ts";
import type { Scenario } from "../engine/scenario.ts";
import { idleSweepNotes } from "./idle-sweeps.ts";

/** Answers a scenario and judges its `expect`. */
export async function runScenario(scenario: Scenario, host: Host): Promise<Result> {
  const result = await answerScenario(scenario, host);
  if (isModel(scenario.kind)) result.notes.push(...idleSweepNotes(result.rows));
  if (scenario.expect.length === 0) return result;
  const { judgeExpectations } = await import("./expect/judge.ts");
  const { uncheckedNotes } = await import("./expect/checks.ts");
  const expect = (await import("./expect/by-name.ts")).boundsByNumber(scenario.expect, result);
  const expectations = await judgeExpectations({ ...scenario, expect }, result, host);
  return { ...result, expectations, notes: [...result.notes, ...uncheckedNotes(expect, result)] };
}
