import type { Analysis, Findings } from "./analysis.ts";
import { answerRows, LISTED, listedIn } from "./answer.ts";
import { eachRow, REST_MS, rest } from "./each-row.ts";
import { attempt } from "./errors.ts";
import { Forecast, spreadOrder } from "./forecast.ts";
import type { Host } from "./host.ts";
import { isModel } from "./kind.ts";
import { checkLimit, grouped, LIMITS } from "./limits.ts";
import { type Model, metricsOf } from "./model.ts";
import { type Metric, RESULT_FORMAT, type Result } from "./result.ts";
import { playOf } from "./rulings.ts";
import type { Scenario } from "./scenario.ts";

const FIGURES = "figures";
/** What a model's `doubts` may play: so many trials over so many rows, and no more than this share of a row's own. */
const REHEARSAL = { trials: 2000, rows: 2, share: 0.1 };
/** A shorter run is someone debugging, whom more trials would confuse. */
const LEAST_REHEARSED = 100;

const withoutAside = (label: string): string => label.replace(/ \(.*\)$/s, "");

/** Rows may give one metric different labels, as in "Fight 1 (Rats)" and "Fight 1 (Ogre)". It keeps what they share. */
function addMetrics(all: Record<string, Metric>, more: Record<string, Metric>): void {
  for (const [name, metric] of Object.entries(more)) {
    const earlier = Object.hasOwn(all, name) ? all[name].label : metric.label;
    const isAside = earlier !== metric.label && withoutAside(earlier) === withoutAside(metric.label);
    all[name] = isAside ? { ...metric, label: withoutAside(earlier) } : metric;
  }
}

async function askModel(model: Model, { points, settings }: Scenario, host: Host): Promise<Findings[]> {
  const metrics: Findings["metrics"] = {};
  let figures = 0;
  for (const { params } of points) {
    const own = metricsOf(model, params);
    addMetrics(metrics, own);
    figures += Object.keys(own).length;
  }
  checkLimit(figures, LIMITS.figures, FIGURES);
  const rows = await answerRows(model, points, settings, host);
  const findings = new Array<Findings>(points.length);
  const order = spreadOrder(points.length);
  const rehearsed = order.filter((i) => rows[i].trials >= LEAST_REHEARSED).slice(0, REHEARSAL.rows);
  const size = new Forecast(points.length, LIMITS.resultBytes, "characters of details");
  // Details can take as long as the rows did, as when each needs a solve of its own.
  await eachRow("Describing", points.length, host, (n) => {
    const i = order[n];
    const { params, labels } = points[i];
    const details = model.details?.(params, rows[i]);
    if (points.length > 1) size.add(attempt(() => JSON.stringify(details ?? {}).length) ?? 0);
    const spare = rehearsed.includes(i)
      ? Math.min(REHEARSAL.trials / rehearsed.length, REHEARSAL.share * rows[i].trials)
      : 0;
    const doubts = model.doubts?.(params, Math.floor(spare), { labels, seed: settings.seed });
    const notes = [model.notes?.(params) ?? [], doubts ?? []].flat();
    findings[i] = { metrics: i === 0 ? metrics : {}, rows: [rows[i]], details, notes };
  });
  return findings;
}

async function askAnalysis(analysis: Analysis, { points, settings }: Scenario, host: Host): Promise<Findings[]> {
  const findings = new Array<Findings>(points.length);
  // The analysis's own limits hold for one point, so only what a sweep multiplies is counted.
  const figures = new Forecast(points.length, points.length > 1 ? LIMITS.figures : Infinity, FIGURES);
  const listed = new Forecast(points.length, points.length > 1 ? LIMITS.simulatedPoints : Infinity, LISTED);
  let rested = performance.now();
  for (const [done, i] of spreadOrder(points.length).entries()) {
    if (performance.now() - rested > REST_MS) rested = await rest(host);
    host.onPoint?.(done, points.length);
    findings[i] = await analysis.run(points[i].params, settings, host);
    figures.add(findings[i].rows.reduce((sum, { metrics }) => sum + Object.keys(metrics).length, 0));
    listed.add(findings[i].rows.reduce((sum, row) => sum + listedIn(row), 0));
  }
  host.onPoint?.(points.length, points.length);
  return findings;
}

/** Puts the findings for each of a scenario's points together. */
export function assembleResult(scenario: Scenario, findings: readonly Findings[]): Result {
  const { kind, title, points, normalised } = scenario;
  const metrics: Record<string, Metric> = {};
  for (const found of findings) addMetrics(metrics, found.metrics);
  // A program may edit its Result, and these are the kinds' own.
  for (const [name, metric] of Object.entries(metrics)) metrics[name] = { ...metric };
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
  if (kind.isInPlaceOfOurs) notes.add(`Your own model "${kind.kind}" was played, not the built-in kind of that name.`);
  const problems = new Map(findings.flatMap((found) => found.problems ?? []).map((p) => [JSON.stringify(p), p]));
  return {
    format: RESULT_FORMAT,
    kind: kind.kind,
    ...(kind.isInPlaceOfOurs && { ownKind: true }),
    title,
    scenario: normalised,
    metrics,
    rows,
    details: findings.length > 1 && sweep.length > 0 ? { sweep } : { ...sweep[0]?.details },
    expectations: [],
    problems: [...problems.values()],
    notes: [...notes],
    ...playOf(scenario),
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
