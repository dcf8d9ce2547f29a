// Asks a question again under each alternative ruling, on the same dice, and ranks them by effect.

import { answerScenario } from "../../engine/answer-scenario.ts";
import { trialsForPrecision } from "../../engine/blocks.ts";
import { difference } from "../../engine/difference.ts";
import { InputError } from "../../engine/errors.ts";
import type { Host } from "../../engine/host.ts";
import { isModel } from "../../engine/kind.ts";
import { checkLimit, LIMITS } from "../../engine/limits.ts";
import type { Result, Row, Scalar } from "../../engine/result.ts";
import { alternativesOf, rulingsOf } from "../../engine/rulings.ts";
import type { Scenario } from "../../engine/scenario.ts";
import { leadingMetric, subjectsOf } from "./subjects.ts";

/** The `ruling` param of a row that changes none. */
export const AS_ASKED = "as asked";

export interface EachRulingDetails {
  /** Each row's metric `change` is its `metric` less that of the row as asked. */
  eachRuling: { metric: string };
}

function withAlternatives({ kind, points }: Scenario): Scenario["points"] {
  return points.flatMap((point) => [
    { ...point, labels: { ...point.labels, ruling: AS_ASKED } },
    ...alternativesOf(kind, point),
  ]);
}

/** These points hold the alternatives already, and must not be given theirs in turn. */
const withPoints = (scenario: Scenario, points: Scenario["points"]): Scenario => ({
  ...scenario,
  points,
  eachRuling: false,
});

/** Under `method: exact`, the alternatives that cannot be solved. Each is tried on the first row that has it. */
async function unsolvable(scenario: Scenario, points: Scenario["points"], host: Host): Promise<Scalar[]> {
  if (scenario.settings.method !== "exact") return [];
  const rulings = [...new Set(points.map(({ labels }) => labels.ruling))].filter((ruling) => ruling !== AS_ASKED);
  const left: Scalar[] = [];
  for (const ruling of rulings) {
    const first = points.filter(({ labels }) => labels.ruling === ruling).slice(0, 1);
    await answerScenario(withPoints(scenario, first), host).catch((error: unknown) => {
      if (!(error instanceof InputError) || error.path[0] !== "method") throw error;
      left.push(ruling);
    });
  }
  // With none to try, the error is the better answer.
  return left.length < rulings.length ? left : [];
}

export async function tryEachRuling(scenario: Scenario, host: Host): Promise<Result> {
  const { kind, settings } = scenario;
  const open = scenario.points.flatMap(({ params }) =>
    (kind.rulings?.(params) ?? []).map(({ alternatives = [] }) => alternatives.length),
  );
  checkLimit(
    open.reduce((sum, count) => sum + count, scenario.points.length),
    LIMITS.sweepRows,
    "rows",
    ["eachRuling"],
  );
  const all = withAlternatives(scenario);
  if (all.length === scenario.points.length) {
    throw new InputError(`no ruling with an alternative bears on this ${kind.kind}.`, { path: ["eachRuling"] });
  }
  const untried = await unsolvable(scenario, all, host);
  const points = all.filter(({ labels }) => !untried.includes(labels.ruling));
  // Rows that stopped at different looks could not be paired.
  const usual =
    !isModel(kind) && kind.hasOwnEffort ? undefined : Math.min(LIMITS.trials, trialsForPrecision(settings.precision));
  const trials = settings.trials ?? usual;
  const result = await answerScenario({ ...withPoints(scenario, points), settings: { ...settings, trials } }, host);
  const metric = leadingMetric(result);
  const { label, type, unit } = result.metrics[metric];

  const size = (row: Row): number => Math.abs(row.metrics.change.value);
  const measured = result.rows.filter((row) => metric in row.metrics);
  const rows = subjectsOf(measured, "ruling").flatMap(({ rows: [asked, ...others] }) => {
    const before = { estimate: asked.metrics[metric], trials: asked.trials };
    const changed = others.map((row) => {
      const { value, low, high } = difference(before, { estimate: row.metrics[metric], trials: row.trials }, type);
      return { ...row, metrics: { ...row.metrics, change: { value, low, high } } };
    });
    return [asked, ...changed.sort((a, b) => size(b) - size(a))];
  });
  const rulings = rulingsOf(scenario);
  const fixed = rulings.filter(({ name }) => !all.some(({ labels }) => `${labels.ruling}`.startsWith(`${name}: `)));
  const notes = [
    untried.length > 0 && `These have no exact answer, and were not tried: ${untried.join("; ")}.`,
    fixed.length > 0 &&
      `These were not tried, and may matter more: ${fixed.map(({ name }) => name).join(", ")}. Sweep one to see.`,
  ].filter((note) => note !== false);
  const details: EachRulingDetails = { eachRuling: { metric } };
  return {
    ...result,
    metrics: {
      ...result.metrics,
      change: { label: `Change: ${label}`, type: "mean", unit: type === "probability" ? "%" : unit },
    },
    rows,
    notes: [...result.notes, ...notes],
    details: { ...details },
    rulings,
  };
}
