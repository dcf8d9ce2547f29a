// How the study of a changed card or monster is put into words.

import { formatEstimate } from "../../../report/figures.ts";
import type { Block } from "../../../report/page.ts";
import { type DiffResult, type DiffRow, type Edit, isAbout, type Study } from "../diff-result.ts";
import { beforeAfterChart } from "./charts.ts";
import { type Figure, written } from "./compared-figures.ts";

/** A study with its row, which a new card or monster lacks. */
export interface Shown {
  study: Study;
  row?: DiffRow;
}

export const arrow = (before: string, after: string): string => (before === after ? after : `${before} → ${after}`);

function figureOf({ study, row }: Shown, name: string): Figure | undefined {
  const change = row?.metrics[name];
  return change && { scenario: study.scenario, row: study.name, metric: study.metrics[name], change };
}

/** The figure on the new side. */
export function levelNow({ study, row }: Shown, name: string): number | undefined {
  return "figures" in study ? study.figures.metrics[name]?.value : row?.metrics[name]?.after;
}

/** "34 → 38"; for a newcomer, its one figure. */
export function levels(shown: Shown, name: string): string {
  const { study } = shown;
  const figure = figureOf(shown, name);
  if (figure) return arrow(written(figure).before, written(figure).after);
  const estimate = "figures" in study && study.figures.metrics[name];
  return estimate ? formatEstimate(estimate, study.metrics[name]) : "";
}

/** "19.1% → 36.8% (+17.7 pts, +16.2 to +19.1)". */
export function movement(shown: Shown, name: string): string {
  const figure = figureOf(shown, name);
  if (!figure) return levels(shown, name);
  const { difference, interval } = written(figure);
  const luck = figure.change.flagged ? "" : "; could be luck";
  return `${levels(shown, name)} (${figure.change.value === 0 ? "as before" : `${difference}, ${interval}${luck}`})`;
}

/** The cards or the monsters: newcomers, and then by how far the figure `name` moved. */
export function shownOf({ details, rows }: DiffResult, subject: Study["subject"], name: string): Shown[] {
  const size = ({ row }: Shown): number => (row ? Math.abs(row.metrics[name]?.value ?? 0) : 2);
  return details.studies
    .filter((study) => study.subject === subject)
    .map((study) => ({ study, row: "row" in study ? rows[study.row] : undefined }))
    .sort((a, b) => size(b) - size(a));
}

/** Whether a study shows what this very edit did: two scenarios may each have edited an Orc of their own. */
export function showsEffectOf(edit: Edit, study: Study): boolean {
  return (study.causes ?? [study]).some((cause) => isAbout(edit, cause)) && edit.scenarios.includes(study.scenario);
}

/** Whether the card or monster was itself edited, and not only its ability or its formula. */
export function wasEdited({ subject, causes }: Study): boolean {
  return causes?.some((cause) => cause.subject === subject) ?? true;
}

export function chartOf(title: string, all: readonly Shown[], name: string): Block[] {
  const figures = all.flatMap((shown) => figureOf(shown, name) ?? []);
  return figures.length > 0 ? [beforeAfterChart(title, figures)] : [];
}
