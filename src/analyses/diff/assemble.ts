// Puts the compared scenarios and the studies together as one Result.

import { grouped } from "../../engine/limits.ts";
import { type Expectation, type Metric, RESULT_FORMAT, type Row } from "../../engine/result.ts";
import { mergeRulings } from "../../engine/rulings.ts";
import { changesOf, levelFor } from "./changes.ts";
import type { DiffDetails, DiffResult, DiffRow, ScenarioChange, Study } from "./diff-result.ts";
import { type Matched, matchRows, type RowPair } from "./match-rows.ts";
import type { Pair, Version } from "./versions.ts";

/** Where the two sides came from. */
export interface Context extends Pick<DiffDetails, "sides" | "unusedFiles"> {
  /** What the Result keeps as its `scenario`. */
  asked: Record<string, unknown>;
  notes: string[];
}

/** A study, with its rows before and after, and the scenario in which its subject was found. */
export interface Studied extends Omit<Study, "row"> {
  scenario: string;
  rows: RowPair;
}

/** Every report prints its unmet bounds, skipped rows and notes in full, and this one must fit in a comment. */
const MOST_LISTED = 10;
const LONGEST_LINE = 300;

const clipped = (text: string): string =>
  text.length > LONGEST_LINE ? `${text.slice(0, LONGEST_LINE).replace(/\p{Cs}$/u, "")}…` : text;

export function matchPair({ before, after }: Pair): Matched | undefined {
  return before?.result && after?.result && matchRows(before.result, after.result);
}

function scenarioChange({ before, after }: Pair, matched: Matched | undefined): ScenarioChange {
  const name = (after ?? before)?.name ?? "";
  const named = { name, ...(before && before.name !== name && { formerly: before.name }) };
  if (!after) return { ...named, status: "removed" };
  if (after.fault) return { ...named, status: "broken", fault: after.fault };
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

function titleOf(rows: readonly DiffRow[], scenarios: readonly ScenarioChange[], failed: number): string {
  const count = (n: number, one: string, what: string): string[] =>
    n > 0 ? [`${grouped(n)} ${one}${n === 1 ? "" : "s"} ${what}`] : [];
  const having = (status: ScenarioChange["status"]): string[] =>
    count(scenarios.filter((each) => each.status === status).length, "scenario", status);
  const moved = rows.flatMap(({ metrics }) => Object.values(metrics)).filter(({ flagged }) => flagged).length;
  const verdict =
    moved > 0 ? count(moved, "figure", "moved") : [rows.length > 0 ? "nothing moved" : "nothing to compare"];
  return `Balance report: ${[...verdict, ...count(failed, "expectation", "failed"), ...having("broken"), ...having("added"), ...having("removed")].join(", ")}`;
}

/** What the new side's own reports would have warned of. */
function warningsOf(
  news: readonly Version[],
): Pick<DiffResult, "expectations" | "problems"> & { counts: DiffDetails["expectations"]; skipped: number } {
  const all = news.flatMap(({ name, result }) =>
    (result?.expectations ?? []).map((each) => ({
      ...each,
      params: { ...each.params, scenario: name },
      message: clipped(`${name}: ${each.message}`),
    })),
  );
  const those = (status: Expectation["status"]): Expectation[] => all.filter((each) => each.status === status);
  const problems = new Map(
    news.flatMap(({ result }) => result?.problems ?? []).map((each) => [JSON.stringify(each), each]),
  );
  return {
    expectations: [...those("failed"), ...those("undecided")].slice(0, MOST_LISTED),
    problems: [...problems.values()].slice(0, MOST_LISTED).map((each) => ({ ...each, reason: clipped(each.reason) })),
    counts: { passed: those("passed").length, failed: those("failed").length, undecided: those("undecided").length },
    skipped: problems.size,
  };
}

export function assembleDiff(pairs: readonly Pair[], studied: readonly Studied[], context: Context): DiffResult {
  const matched = pairs.map(matchPair);
  const scenarios = pairs.map((pair, i) => scenarioChange(pair, matched[i]));
  const compared = matched.flatMap((each, i) =>
    (each?.pairs ?? []).map((rows) => ({ scenario: scenarios[i].name, rows })),
  );
  const all = [...compared, ...studied];
  const alpha = levelFor(all.map(({ rows }) => rows));
  const rows = all.map((each) => diffRow(each.scenario, each.rows, alpha));

  const news = pairs.flatMap(({ after }) => after ?? []);
  const { expectations, problems, counts, skipped } = warningsOf(news);
  const more =
    skipped > problems.length ? [`${grouped(skipped)} rows were skipped in all; oddsmith run lists each.`] : [];
  const seeds = [
    ...new Set(
      pairs.flatMap(({ before, after }, i) =>
        matched[i] ? [before?.result?.scenario.seed, after?.result?.scenario.seed] : [],
      ),
    ),
  ];
  return {
    format: RESULT_FORMAT,
    kind: "diff",
    title: titleOf(rows, scenarios, counts.failed),
    scenario: { kind: "diff", ...context.asked, ...(seeds.length === 1 ? { seed: seeds[0] } : { seeds }) },
    metrics: mergeMetrics(all.map((each) => each.rows.metrics)),
    rows,
    details: {
      sides: context.sides,
      scenarios,
      studies: studied.map(({ subject, name, edits, setting }, i) => ({
        subject,
        name,
        edits,
        setting,
        row: compared.length + i,
      })),
      unusedFiles: context.unusedFiles,
      expectations: counts,
      rulings: mergeRulings(news.flatMap(({ result }) => result?.rulings ?? [])),
    },
    expectations,
    problems,
    notes: [...more, ...context.notes].slice(0, MOST_LISTED).map(clipped),
    rulings: [],
  };
}
