import type { Analysis, Findings } from "./analysis.ts";
import { answerRows } from "./answer.ts";
import type { Host } from "./host.ts";
import { isModel } from "./kind.ts";
import { grouped, LIMITS } from "./limits.ts";
import { type Model, metricsOf } from "./model.ts";
import { type Metric, RESULT_FORMAT, type Result } from "./result.ts";
import { mergeRulings } from "./rulings.ts";
import type { Scenario } from "./scenario.ts";

async function askModel(model: Model, { points, settings }: Scenario, host: Host): Promise<Findings[]> {
  const rows = await answerRows(model, points, settings, host);
  return points.map(({ params }, i) => ({
    metrics: metricsOf(model, params),
    rows: [rows[i]],
    details: model.details?.(params, rows[i]),
    notes: model.notes?.(params),
  }));
}

async function askAnalysis(analysis: Analysis, { points, settings }: Scenario, host: Host): Promise<Findings[]> {
  const findings: Findings[] = [];
  for (const { params } of points) findings.push(await analysis.run(params, settings, host));
  return findings;
}

/** Puts the findings for each of a scenario's points together. */
export function assembleResult({ kind, title, points, normalised }: Scenario, findings: readonly Findings[]): Result {
  const metrics: Record<string, Metric> = {};
  for (const found of findings) Object.assign(metrics, found.metrics);
  const rows = findings.flatMap((found, i) =>
    found.rows.map((row) => ({ ...row, params: { ...points[i].labels, ...row.params } })),
  );
  const sweep = findings.flatMap(({ details }, i) =>
    details && Object.keys(details).length > 0 ? { params: points[i].labels, details } : [],
  );
  const notes = new Set(findings.flatMap((found) => found.notes ?? []));
  if (rows.some((row) => row.capped)) {
    notes.add(`The limit of ${grouped(LIMITS.trials)} trials a row came before the precision asked for.`);
  }
  const problems = new Map(findings.flatMap((found) => found.problems ?? []).map((p) => [JSON.stringify(p), p]));
  return {
    format: RESULT_FORMAT,
    kind: kind.kind,
    title,
    scenario: normalised,
    metrics,
    rows,
    details: findings.length > 1 && sweep.length > 0 ? { sweep } : { ...sweep[0]?.details },
    expectations: [],
    problems: [...problems.values()],
    notes: [...notes],
    rulings: mergeRulings(points.flatMap(({ params }) => kind.rulings?.(params) ?? [])),
  };
}

/** Answers every point of a scenario. Its `expect` is judged in `analyses/`. */
export async function answerScenario(scenario: Scenario, host: Host): Promise<Result> {
  const { kind } = scenario;
  return assembleResult(
    scenario,
    await (isModel(kind) ? askModel(kind, scenario, host) : askAnalysis(kind, scenario, host)),
  );
}
