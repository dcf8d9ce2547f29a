// Puts the compared scenarios and the studies together as one Result.

import { type Metric, RESULT_FORMAT, type Row } from "../../engine/result.ts";
import { mergeRulings } from "../../engine/rulings.ts";
import type { DiffAddon, Findings } from "./addon.ts";
import { changesOf, levelFor } from "./changes.ts";
import type { DiffDetails, DiffResult, DiffRow, ScenarioChange, Studied, Study } from "./diff-result.ts";
import { type Matched, matchRows, pairRows, type RowPair } from "./match-rows.ts";
import { titleOf } from "./title.ts";
import { boundsOf, type Pair } from "./versions.ts";
import { warningsOf } from "./warnings.ts";

/** Where the two sides came from. */
export interface Context extends Pick<DiffDetails, "sides" | "unusedFiles" | "answers"> {
  /** What the Result keeps as its `scenario`. */
  asked: Record<string, unknown>;
  notes: string[];
  /** How many model files changed. Both sides are played with the new code, so "nothing moved" must not stand alone. */
  changedModels?: number;
}

export function matchPair({ before, after }: Pair): Matched | undefined {
  return before?.result && after?.result && matchRows(before.result, after.result);
}

function scenarioChange({ before, after }: Pair, matched: Matched | undefined): ScenarioChange {
  const name = (after ?? before)?.name ?? "";
  const named = { name, ...(before && before.name !== name && { formerly: before.name }) };
  if (!after) return { ...named, status: "removed" };
  const unchecked = boundsOf(before).length;
  if (after.fault) return { ...named, status: "broken", fault: after.fault, ...(unchecked > 0 && { unchecked }) };
  if (!matched) return before ? { ...named, status: "mended", fault: before.fault } : { ...named, status: "added" };
  return {
    ...named,
    status: "compared",
    metrics: after.result?.metrics,
    added: matched.added,
    removed: matched.removed,
  };
}

function diffRow(scenario: string, pair: RowPair, alpha: number): DiffRow {
  const { before, after } = pair;
  const own = Object.entries(after.params).map(([key, value]) => [key === "scenario" ? "row.scenario" : key, value]);
  const labels: Row["labels"] = { ...after.labels };
  for (const [key, label] of Object.entries(before.labels)) labels[`${key}Before`] = label;
  return {
    params: { scenario, ...Object.fromEntries(own) },
    method: before.method === "exact" ? after.method : "simulate",
    trials: after.trials || before.trials,
    metrics: changesOf(pair, alpha),
    labels,
    distributions: {},
  };
}

/** Each metric once. Where kinds disagree about a name, the name has to serve as its label. */
function mergeMetrics(all: Iterable<Record<string, Metric>>): Record<string, Metric> {
  const merged = new Map<string, Metric>();
  for (const metrics of all) {
    for (const [name, metric] of Object.entries(metrics)) {
      const known = merged.get(name) ?? metric;
      merged.set(name, known.label === metric.label ? known : { ...known, label: name });
    }
  }
  return Object.fromEntries(merged);
}

/** Two rows to compare, and the name of their scenario. */
interface Compared {
  scenario: string;
  rows: RowPair;
}

/** The studies as the Result keeps them. The rows of those that had none in their scenario are added to `compared`. */
function placeStudies(studied: readonly Studied[], compared: Compared[]): Study[] {
  const positions = new Map(compared.map(({ rows }, i) => [rows.after, i]));
  return studied.map(({ before, after, ...study }) => {
    if (!before) return { ...study, figures: { metrics: after.metrics, labels: after.labels } };
    const rows = pairRows(before, after, study.metrics);
    return { ...study, row: positions.get(after) ?? compared.push({ scenario: study.scenario, rows }) - 1 };
  });
}

/** The one seed behind the rows, or all of them. */
function seedsOf(pairs: readonly Pair[]): { seed: unknown } | { seeds: unknown[] } {
  const seeds = new Set(
    pairs.flatMap(({ before, after }) =>
      before?.result && after?.result ? [before.result.scenario.seed, after.result.scenario.seed] : [],
    ),
  );
  return seeds.size === 1 ? { seed: [...seeds][0] } : { seeds: [...seeds] };
}

export function assembleDiff(
  pairs: readonly Pair[],
  { edits, studies: studied, exploits }: Omit<Findings, "explains">,
  context: Context,
  addons: readonly DiffAddon[],
): DiffResult {
  const matched = pairs.map(matchPair);
  const scenarios = pairs.map((pair, i) => scenarioChange(pair, matched[i]));
  const compared = matched.flatMap((each, i) => {
    const kind = pairs[i].after?.result?.kind ?? "";
    const extended = (rows: RowPair): RowPair => addons.reduce((so, { extend }) => extend?.(kind, so) ?? so, rows);
    return (each?.pairs ?? []).map((rows) => ({ scenario: scenarios[i].name, rows: extended(rows) }));
  });
  const scenarioRows = compared.length;
  const studies = placeStudies(studied, compared);
  const alpha = levelFor(compared.map(({ rows }) => rows));
  const rows = compared.map((each) => diffRow(each.scenario, each.rows, alpha));

  const { sides, unusedFiles, answers = [], asked } = context;
  const news = pairs.flatMap(({ after }) => after ?? []);
  const { expectations, problems, notes, counts } = warningsOf(pairs, context.notes);
  const rulings = mergeRulings(news.flatMap(({ result }) => result?.rulings ?? []));
  const details = {
    sides,
    scenarios,
    scenarioRows,
    edits,
    exploits,
    studies,
    ...(answers.length > 0 && { answers }),
    unusedFiles,
    expectations: counts,
    rulings,
  };
  return {
    format: RESULT_FORMAT,
    kind: "diff",
    title: titleOf({ rows, details }, addons, context.changedModels, problems.length),
    scenario: { kind: "diff", ...asked, ...seedsOf(pairs) },
    metrics: mergeMetrics(compared.map((each) => each.rows.metrics)),
    rows,
    details,
    expectations,
    problems,
    notes,
    rulings: [],
  };
}
