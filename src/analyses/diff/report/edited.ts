// The first part of the report: what was edited, and then what each edit did.

import { grouped } from "../../../engine/limits.ts";
import { counted, listed } from "../../../report/figures.ts";
import type { Block } from "../../../report/page.ts";
import type { DiffAddon } from "../addon.ts";
import { type DiffResult, type Edit, isAbout, type Study } from "../diff-result.ts";
import { mergedEdits } from "../edits.ts";
import { withNoRowCompared } from "../title.ts";
import { type Figure, figuresTable } from "./compared-figures.ts";
import { folded, shortened, shortList, underHeading } from "./room.ts";
import { showsEffectOf } from "./studies.ts";

const MOST_NAMED = 5;
const MOST_UNFOLDED = { edits: 20, changes: 6, sections: 8, figures: 12 };

export function editsOf({ details }: Pick<DiffResult, "details">): Edit[] {
  return (
    details.edits ??
    mergedEdits(
      details.studies.map(({ subject, name, edits, scenario, ...study }) => ({
        subject,
        name,
        status: "row" in study ? "changed" : "added",
        changes: edits,
        scenarios: [scenario],
      })),
    )
  );
}

function named({ subject, name, scenarios }: Edit): string {
  const others = subject === "scenario" ? scenarios.length - 1 : 0;
  return `${shortened(name)}${others > 0 ? ` and ${counted(others, "other")}` : ""}`;
}

const heading = (edit: Edit): string => `${edit.subject[0].toUpperCase()}${edit.subject.slice(1)} ${named(edit)}`;

/** For the headline: "Edited: Spearman, Bandit (new) and the formula draft1." */
export function editsSentence(edits: readonly Edit[]): string[] {
  const marks = { added: " (new)", removed: " (removed)", changed: "" };
  const names = [
    ...new Set(
      edits.map(
        (edit) =>
          `${["formula", "ability"].includes(edit.subject) ? `the ${edit.subject} ` : ""}${named(edit)}${marks[edit.status]}`,
      ),
    ),
  ];
  const more = names.length > MOST_NAMED ? [`${grouped(names.length - MOST_NAMED)} more`] : [];
  return names.length > 0 ? [`Edited: ${listed([...names.slice(0, MOST_NAMED), ...more])}.`] : [];
}

/** The first few of a list, and the rest folded away. */
function firstFew<T>(
  items: readonly T[],
  few: number,
  what: string,
  blocksOf: (items: readonly T[]) => Block[],
): Block[] {
  const rest = items.slice(few);
  return [...blocksOf(items.slice(0, few)), ...folded(`${grouped(rest.length)} more ${what}`, blocksOf(rest))];
}

export function editedBlocks(edits: readonly Edit[], most: number): Block[] {
  const lineOf = (edit: Edit): string => {
    const more = edit.changes.length - MOST_UNFOLDED.changes;
    const changes = [
      ...edit.changes.slice(0, MOST_UNFOLDED.changes),
      ...(more > 0 ? [`and ${grouped(more)} more`] : []),
    ];
    return `${heading(edit)}: ${changes.map((change) => shortened(change)).join("; ")}`;
  };
  const warnings = edits.flatMap(({ warning }) => (warning ? `Warning: ${warning}` : []));
  return underHeading("What was edited", [
    ...firstFew(edits.map(lineOf), MOST_UNFOLDED.edits, "edited", (lines) => shortList(lines, most)),
    ...warnings.slice(0, most).map((text): Block => ({ type: "text", text: shortened(text, 400) })),
  ]);
}

export function movedBlocks(moved: readonly Figure[], most: number): Block[] {
  return firstFew(moved, Math.min(most, MOST_UNFOLDED.figures), "moved", (figures) => figuresTable(figures, most));
}

/** Whether a figure is in the row of one of these studies. */
export function isStudied({ at }: Figure, studies: readonly Study[]): boolean {
  return studies.some((study) => "row" in study && study.row === at);
}

/** A section for each edit, from the figures that `moved`. */
export function effectBlocks(
  diff: DiffResult,
  moved: readonly Figure[],
  addons: readonly DiffAddon[],
  most: number,
): Block[] {
  const edits = editsOf(diff);
  const { studies, exploits = [] } = diff.details;
  const edited = new Set(edits.flatMap(({ subject, scenarios }) => (subject === "scenario" ? scenarios : [])));
  const uncompared = withNoRowCompared(diff);
  const effectsOf = (edit: Edit): Block[] => {
    if (edit.subject === "scenario") {
      const own = moved.filter((figure) => edit.scenarios.includes(figure.scenario) && !isStudied(figure, studies));
      // The heading names a lone scenario.
      const shown = edit.scenarios.length > 1 ? own : own.map((figure) => ({ ...figure, scenario: "" }));
      if (own.length > 0) return movedBlocks(shown, most);
      const isCompared = edit.scenarios.some((name) => !uncompared.includes(name));
      const text = isCompared ? "No figure moved on its account." : "No row is on both sides, so none was compared.";
      return [{ type: "text", text }];
    }
    const own = studies.filter((study) => showsEffectOf(edit, study));
    const figures = moved.filter((figure) => isStudied(figure, own));
    const mixed = own.find((study) => "row" in study && edited.has(study.scenario));
    const text = `${shortened(mixed?.scenario ?? "")} was edited too, and these figures include that.`;
    return [
      ...addons.flatMap(({ effects }) => effects?.(edit, diff, most) ?? []),
      ...(mixed ? [{ type: "text", text } as const] : []),
      ...folded(`${counted(figures.length, "figure")} moved with it`, figuresTable(figures, Math.floor(most / 4))),
    ];
  };
  const sectionOf = (edit: Edit): Block[] =>
    underHeading(heading(edit), [
      ...effectsOf(edit),
      ...(edit.changes.length > MOST_UNFOLDED.changes
        ? folded(`All ${grouped(edit.changes.length)} changes`, shortList(edit.changes, most))
        : []),
    ]);
  const hasExploit = (edit: Edit): number => Number(exploits.some((each) => isAbout(edit, each.edit)));
  const sections = (
    edits.length > MOST_UNFOLDED.sections ? edits.toSorted((a, b) => hasExploit(b) - hasExploit(a)) : edits
  )
    .slice(0, Math.max(MOST_UNFOLDED.sections, most))
    .map(sectionOf)
    .filter((blocks) => blocks.length > 0);
  return firstFew(sections, MOST_UNFOLDED.sections, "edited, with the effect of each", (some) => some.flat());
}
