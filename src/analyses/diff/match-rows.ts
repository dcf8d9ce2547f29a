// Lines up the rows of an old and a new Result.

import { type Metric, pointsOf, type Result, type Row } from "../../engine/result.ts";
import { describeRow } from "../../report/charts/rows-chart.ts";
import { keyedRows } from "../play-again.ts";
import { answerSlack } from "./answer-rows.ts";
import { questionOf } from "./versions.ts";

export interface RowPair {
  before: Row;
  after: Row;
  /** The metrics that both rows have. */
  metrics: Record<string, Metric>;
  hasSameSeed: boolean;
  /** Whether the scenario was asked again, with nothing but its seed or its trials changed. */
  isRerun: boolean;
  /** Metrics that a search arrived at. */
  searched: readonly string[];
  /** For plain figures that were read off others: how far luck alone can move each. */
  slack: Record<string, number>;
}

export interface Matched {
  pairs: RowPair[];
  /** Rows and metrics that only one side has, in words. */
  added: string[];
  removed: string[];
}

/** Another search may find other warbands, or other whole points, whatever the interval of those that it found. */
const SEARCHED: Record<string, string[]> = {
  audit: ["exploit", "handicap"],
  budget: ["points"],
  metagame: ["score", "share", "scoreBefore", "shareBefore"],
};

const isHardened = (fit: Result): boolean => pointsOf(fit).some(({ details }) => details.exploits);

function searchedIn(result: Result, { params, metrics }: Row): string[] {
  const { kind } = result;
  if (kind === "fit" && isHardened(result)) return ["number"];
  if (kind === "advice" && params.plan === "searched") return Object.keys(metrics);
  return Object.hasOwn(SEARCHED, kind) ? SEARCHED[kind] : [];
}

/** A count of monsters that stands at a verdict's edge falls on either side of it. */
const COUNTS_AT_AN_EDGE = { canFace: 1, mostSafe: 1, mostRisky: 1, mostPerilous: 1, mostLethal: 1, mostDire: 1 };

/** A new target, or a ruling that bears only on groups, can show in nothing but these figures, and then they get none. */
function slackIn(old: Result, fresh: Result): Record<string, number> {
  if (["solve", "rulings"].some((key) => JSON.stringify(old.scenario[key]) !== JSON.stringify(fresh.scenario[key])))
    return {};
  const answers = [answerSlack(old) ?? [], answerSlack(fresh) ?? []].flat();
  return {
    ...(fresh.kind === "lethality" && COUNTS_AT_AN_EDGE),
    ...(answers.length > 0 && { answer: Math.max(...answers) }),
  };
}

function isRerun(old: Result, fresh: Result): boolean {
  const hasOtherDice = ["seed", "trials", "precision"].some((key) => old.scenario[key] !== fresh.scenario[key]);
  return hasOtherDice && questionOf(old.scenario) === questionOf(fresh.scenario);
}

/** Two rows that were played on the same seed. */
export function pairRows(before: Row, after: Row, metrics: Record<string, Metric>): RowPair {
  const shared = Object.entries(metrics).filter(([name]) => name in before.metrics && name in after.metrics);
  return {
    before,
    after,
    metrics: Object.fromEntries(shared),
    hasSameSeed: true,
    isRerun: false,
    searched: [],
    slack: {},
  };
}

/** What `side` has and `other` lacks. */
function onlyIn(side: Result, other: Result, paired: ReadonlySet<Row>): string[] {
  return [
    ...side.rows.filter((row) => !paired.has(row)).map((row) => describeRow(row) || "the only row"),
    ...Object.keys(side.metrics).flatMap((name) => (Object.hasOwn(other.metrics, name) ? [] : `the metric ${name}`)),
  ];
}

/** Rows are matched by their params. Two lone rows answer the same scenario, whatever they are called. */
export function matchRows(old: Result, fresh: Result): Matched {
  const known = {
    hasSameSeed: old.scenario.seed === fresh.scenario.seed,
    isRerun: isRerun(old, fresh),
    slack: slackIn(old, fresh),
  };
  const olds = keyedRows(old.rows, fresh.rows);
  const areLone = old.rows.length === 1 && fresh.rows.length === 1;
  const pairs = [...keyedRows(fresh.rows)].flatMap(([key, after]) => {
    const before = areLone ? old.rows[0] : olds.get(key);
    return before ? { ...pairRows(before, after, fresh.metrics), ...known, searched: searchedIn(fresh, after) } : [];
  });
  const paired = new Set(pairs.flatMap(({ before, after }) => [before, after]));
  return { pairs, added: onlyIn(fresh, old, paired), removed: onlyIn(old, fresh, paired) };
}
