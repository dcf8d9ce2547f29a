// Phrases and cells that the lethality reports share.

import type { Estimate, Result, Row } from "../../../../engine/result.ts";
import { formatBrief, formatEstimate, listed } from "../../../../report/figures.ts";
import { leftOutSentence, verdictText } from "../../../../report/left-out.ts";
import type { Table } from "../../../../report/page.ts";
import { FIXED_STANCES, type Hero, present } from "../../hero.ts";
import { headcount } from "../../monster.ts";
import { butForEscapes } from "../../report/wording.ts";
import { verdictWithDoubt, wipeIn } from "../../verdict.ts";
import { STANCE_METRIC } from "../stances.ts";

const CHANCE = { type: "probability" } as const;

/** An exact chance may be nearer to 0 or 1 than anyone at a table cares to read. */
function remote({ value, low, high }: Estimate): string | undefined {
  const fromEdge = Math.min(value, 1 - value);
  if (low < high || fromEdge <= 0 || fromEdge >= 1e-5) return undefined;
  return value < 0.5 ? "under 0.001%" : "over 99.999%";
}

export const chance = (estimate: Estimate): string => remote(estimate) ?? formatBrief(estimate, CHANCE);

export const heroesOf = ({ scenario }: Result): Hero[] => present(scenario.heroes as Hero[]);

/** "Bran", "the lone hero", "the party of 4". */
export function partyName(result: Result): string {
  const heroes = heroesOf(result);
  if (headcount(heroes) > 1) return `the party of ${headcount(heroes)}`;
  return heroes[0].name === "Hero" ? "the lone hero" : heroes[0].name;
}

/** "The party: 4 × Hero (8 HP, proficiency 1, armor 1, normal stance)." */
export function partyLine(result: Result): string {
  const heroes = heroesOf(result).map(({ name, count, origin, hp, proficiency, armor, shield, stance }) => {
    const stats = [
      origin,
      `${hp} HP`,
      `proficiency ${proficiency}`,
      `armor ${armor}`,
      shield && "shield",
      `${stance} stance`,
    ];
    return `${count > 1 ? `${count} × ` : ""}${name} (${stats.filter(Boolean).join(", ")})`;
  });
  return `The party: ${listed(heroes)}.`;
}

/** The answer for one fight: its verdict, its risks, and what stance does. */
export function fightSentence(result: Result, row: Row, foes: string): string {
  const { metrics, labels, method } = row;
  const fights = method === "exact" ? "fights (exact)" : "simulated fights";
  const risks =
    headcount(heroesOf(result)) > 1
      ? `someone dies in ${chance(metrics.death)} of ${fights}, and everyone${butForEscapes(row)} in ${chance(metrics[wipeIn(metrics)])}`
      : `death comes in ${chance(metrics.death)} of ${fights}`;
  const stances = FIXED_STANCES.map((stance) => `${chance(metrics[STANCE_METRIC[stance]])} at ${stance}`);
  const omitted = leftOutSentence([row]);
  return `A fight with ${foes} is ${verdictText(labels)} for ${partyName(result)}: ${risks}.${omitted} By stance, the chance of a death is ${listed(stances)}.`;
}

export interface Column {
  label: string;
  align?: "right";
  cell(row: Row): string;
}

/** A column of one metric, with its interval. */
export function metricColumn({ metrics }: Result, name: string, label = metrics[name].label): Column {
  const metric = metrics[name];
  const text = (estimate: Estimate): string =>
    (metric.type === "probability" && remote(estimate)) || formatEstimate(estimate, metric);
  return { label, align: "right", cell: (row) => (row.metrics[name] ? text(row.metrics[name]) : "–") };
}

export const STAT_COLUMNS: Column[] = [
  { label: "HP", cell: ({ metrics, labels }) => `${metrics.hp.value} ${labels.hpTier}` },
  { label: "Damage", cell: ({ metrics, labels }) => `+${metrics.damage.value} ${labels.damageTier}` },
  { label: "Armor", cell: ({ metrics, labels }) => `${metrics.armor.value} ${labels.armorTier}` },
];

export const VERDICT_COLUMN: Column = {
  label: "Verdict",
  cell: ({ metrics, labels }) => verdictWithDoubt(metrics, labels),
};

/** In a table. What is longer is given in full elsewhere in the report. */
export const LONGEST_LEFT_OUT = 80;

/** The verdict, and beside it what was left out, if anything was. */
export function verdictColumns(rows: readonly Row[]): Column[] {
  const omitted: Column = {
    label: "Left out",
    cell: ({ labels: { leftOut = "" } }) =>
      leftOut.length > LONGEST_LEFT_OUT ? `${leftOut.slice(0, LONGEST_LEFT_OUT - 1)}…` : leftOut,
  };
  return rows.some(({ labels }) => labels.leftOut) ? [VERDICT_COLUMN, omitted] : [VERDICT_COLUMN];
}

export function tableOf(columns: readonly Column[], rows: readonly Row[]): Table {
  return {
    type: "table",
    columns: columns.map(({ label, align }) => ({ label, align })),
    rows: rows.map((row) => columns.map(({ cell }) => cell(row))),
  };
}

/** The same for a lone row, on its side. */
export function figuresOf(columns: readonly Column[], row: Row): Table {
  return {
    type: "table",
    columns: [{ label: "Figure" }, { label: "Value", align: "right" }],
    rows: columns.map(({ label, cell }) => [label, cell(row)]),
  };
}

const MOST_CHARTED = 40;

/** As many rows as a chart can show, spread evenly, with the first and the last. */
export function spreadThrough(rows: readonly Row[]): readonly Row[] {
  if (rows.length <= MOST_CHARTED) return rows;
  return Array.from({ length: MOST_CHARTED }, (_, i) => rows[Math.round((i * (rows.length - 1)) / (MOST_CHARTED - 1))]);
}
