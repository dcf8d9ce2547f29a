// What a reviewer needs to know of each changed card and monster.

import type { DiffResult, DiffRow, Study } from "../../analyses/diff/diff-result.ts";
import { VERDICT_RULE } from "../../games/rpg/verdict.ts";
import { formatEstimate } from "../figures.ts";
import type { Block, Table } from "../page.ts";
import { beforeAfterChart } from "./charts.ts";
import { type Figure, rowName, written } from "./compared-figures.ts";
import { shortened, shortTable, underHeading } from "./room.ts";

/** A study with its row, which a new card or monster lacks. */
interface Shown {
  study: Study;
  row?: DiffRow;
}

const arrow = (before: string, after: string): string => (before === after ? after : `${before} → ${after}`);

function figureOf({ study, row }: Shown, name: string): Figure | undefined {
  const change = row?.metrics[name];
  return change && { scenario: study.scenario, row: study.name, metric: study.metrics[name], change };
}

/** "34 → 38"; for a newcomer, its one figure. */
function levels(shown: Shown, name: string): string {
  const { study } = shown;
  const figure = figureOf(shown, name);
  if (figure) return arrow(written(figure).before, written(figure).after);
  const estimate = "figures" in study && study.figures.metrics[name];
  return estimate ? formatEstimate(estimate, study.metrics[name]) : "";
}

/** The difference and its interval. */
function movement(shown: Shown, name: string): string[] {
  const figure = figureOf(shown, name);
  if (!figure) return ["", ""];
  const { difference, interval } = written(figure);
  return [figure.change.flagged || figure.change.value === 0 ? difference : `${difference}, could be luck`, interval];
}

function verdicts({ study, row }: Shown): string {
  if ("figures" in study) return study.figures.labels.verdict;
  const { verdictBefore, verdict } = row?.labels ?? {};
  return verdictBefore === verdict ? `still ${verdict}` : `${verdictBefore} → ${verdict}`;
}

/** The cards or the monsters: newcomers, and then by how far the figure `name` moved. */
function shownOf({ details, rows }: DiffResult, subject: Study["subject"], name: string): Shown[] {
  const size = ({ row }: Shown): number => (row ? Math.abs(row.metrics[name]?.value ?? 0) : 2);
  return details.studies
    .filter((study) => study.subject === subject)
    .map((study) => ({ study, row: "row" in study ? rows[study.row] : undefined }))
    .sort((a, b) => size(b) - size(a));
}

const columns = (left: string[], right: string[], last: string): Table["columns"] => [
  ...left.map((label) => ({ label })),
  ...right.map((label) => ({ label, align: "right" as const })),
  { label: last },
];

function chartOf(title: string, all: readonly Shown[], name: string): Block[] {
  const figures = all.flatMap((shown) => figureOf(shown, name) ?? []);
  return figures.length > 0 ? [beforeAfterChart(title, figures)] : [];
}

function cardBlocks(cards: readonly Shown[], most: number): Block[] {
  if (cards.length === 0) return [];
  const cellsOf = (shown: Shown): string[] => {
    const { name, edits, setting } = shown.study;
    return [
      name,
      edits.join("; "),
      levels(shown, "cost"),
      levels(shown, "score"),
      ...movement(shown, "score"),
      setting,
    ];
  };
  const heads = columns(
    ["Card", "Change"],
    ["Price", "Score at equal points", "Difference", "95% interval"],
    "Formula; field",
  );
  const text =
    "The score is that of a warband of this card alone, in simulated battles against the field: mixed warbands of equal points. A fairly priced card scores near 50%.";
  return [
    ...shortTable(heads, cards, cellsOf, most),
    { type: "text", text },
    ...chartOf("Changed cards against the field, at equal points", cards, "score"),
  ];
}

function monsterBlocks(monsters: readonly Shown[], most: number): Block[] {
  if (monsters.length === 0) return [];
  const cellsOf = (shown: Shown): string[] => {
    const { name, edits, setting } = shown.study;
    return [
      name,
      edits.join("; "),
      verdicts(shown),
      levels(shown, "death"),
      ...movement(shown, "death"),
      levels(shown, "wipe"),
      setting,
    ];
  };
  const heads = columns(
    ["Monster", "Change", "Verdict"],
    ["A hero dies", "Difference", "95% interval", "Wipe"],
    "Against",
  );
  return [
    ...shortTable(heads, monsters, cellsOf, most),
    { type: "text", text: `Each monster is judged without its allies. ${VERDICT_RULE}` },
    ...chartOf("Changed monsters", monsters, "death"),
  ];
}

/** Verdicts that changed for another reason than an edit to the monster: a new party, a ruling, a rule. */
function otherVerdicts({ rows, details }: DiffResult, most: number): Block[] {
  const studied = new Set(details.studies.flatMap((study) => ("row" in study ? rows[study.row] : [])));
  const changed = rows.filter((row) => {
    const { verdict, verdictBefore = verdict } = row.labels;
    return verdict !== verdictBefore && !studied.has(row) && (row.metrics.death?.flagged || row.metrics.wipe?.flagged);
  });
  const cellsOf = (row: DiffRow): string[] => [
    String(row.params.scenario),
    rowName(row),
    arrow(row.labels.verdictBefore, row.labels.verdict),
  ];
  return shortTable(columns(["Scenario", "Row"], [], "Verdict"), changed, cellsOf, Math.min(most, 20));
}

export function studyBlocks(diff: DiffResult, most: number): Block[] {
  return [
    ...underHeading("Changed cards", cardBlocks(shownOf(diff, "card", "score"), most)),
    ...underHeading("Changed monsters", monsterBlocks(shownOf(diff, "monster", "death"), most)),
    ...underHeading("Other changed verdicts", otherVerdicts(diff, most)),
  ];
}

/** For the headline: the first card and the first monster. */
export function studySentences(diff: DiffResult): string[] {
  const [card] = shownOf(diff, "card", "score").filter((shown) => levels(shown, "score"));
  const [monster] = shownOf(diff, "monster", "death");
  const named = ({ study, row }: Shown): string => `${shortened(study.name)}${row ? "" : " (new)"}`;
  return [
    ...(card ? [`${named(card)}: price ${levels(card, "cost")}, score at equal points ${levels(card, "score")}.`] : []),
    ...(monster ? [`${named(monster)}: ${verdicts(monster)}.`] : []),
  ];
}
