// What was edited, in words.

import { numberedApart } from "../../engine/names.ts";
import { isKeyed, type Keyed } from "../../engine/paths.ts";
import { eachSkipped } from "../../read/entries.ts";
import { formatNumber } from "../../report/figures.ts";
import type { Edit, Studied } from "./diff-result.ts";
import type { Revision, Sides } from "./revisions.ts";

/** A creature's stats by name, as a player would write them. */
export type StatBlock = Record<string, string | number>;

/** "health 5 → 6", for each stat that differs. */
export function statEdits({ before, after }: Sides<StatBlock>): string[] {
  const shown = (value: string | number | undefined): string => String(value ?? "") || "none";
  return Object.keys({ ...before, ...after })
    .filter((stat) => before[stat] !== after[stat])
    .map((stat) => `${stat} ${shown(before[stat])} → ${shown(after[stat])}`);
}

/** A card's or a monster's own edit, if there is one. A newcomer has no `changes`. */
export function ownEdit(subject: Studied["subject"], name: string, scenario: string, changes?: string[]): Edit[] {
  const known = { subject, name, scenarios: [scenario] };
  if (!changes) return [{ ...known, status: "added", changes: ["new"] }];
  return changes.length > 0 ? [{ ...known, status: "changed", changes }] : [];
}

/** The abilities that a creature has on both sides, but with another meaning. */
export function abilityEdits({ before, after }: Sides<readonly { name: string }[]>, scenario: string): Edit[] {
  return after.flatMap((ability): Edit[] => {
    const { name } = ability;
    const changes = pathEdits({ before: before.find((old) => old.name === name) ?? ability, after: ability }).map(
      describeEdit,
    );
    return changes.length > 0 ? [{ subject: "ability", name, status: "changed", changes, scenarios: [scenario] }] : [];
  });
}

/** The edits that touch one creature, as its study tells them. */
export function causesTold(causes: readonly Edit[]): Required<Pick<Studied, "edits" | "causes">> {
  return {
    edits: causes.flatMap(({ subject, name, changes }) =>
      subject === "ability" ? `${name} redefined` : subject === "formula" ? "repriced by the formula" : changes,
    ),
    causes: causes.map(({ subject, name }) => ({ subject, name })),
  };
}

/** One value that differs. A side that lacks it has undefined. */
export interface PathEdit extends Sides<unknown> {
  /** Keys, and the names of entries in lists. */
  path: string[];
  /** Of the named things that the value lies in, or is. */
  names: string[];
  /** The sides are the names in a list, whose order alone is meant. */
  isOrder?: true;
}

const nameOf = (value: unknown): string[] => (isKeyed(value) && typeof value.name === "string" ? [value.name] : []);

/** A list's entries by name, or by position if none has one. A list of plain values is one value. */
function partsOf(value: unknown): Keyed | undefined {
  if (!Array.isArray(value)) return isKeyed(value) ? value : undefined;
  if (!value.every(isKeyed)) return undefined;
  const areNamed = value.flatMap(nameOf).length > 0;
  const names = numberedApart(value.map((entry, i) => nameOf(entry)[0] ?? (areNamed ? "unnamed" : String(i + 1))));
  return Object.fromEntries(value.map((entry, i) => [names[i], entry]));
}

/** A new order of the named entries that two lists share. */
function reordering(lists: Sides<unknown>, path: string[], names: string[]): PathEdit[] {
  const [old, fresh] = [lists.before, lists.after].map((list) => (Array.isArray(list) ? list.flatMap(nameOf) : []));
  const [before, after] = [old, fresh].map((own) =>
    [...new Set(own)].filter((name) => old.includes(name) && fresh.includes(name)),
  );
  return String(before) === String(after) ? [] : [{ path, names, before, after, isOrder: true }];
}

/** Every difference between two pieces of plain data. */
export function pathEdits(
  { before, after }: Sides<unknown>,
  path: string[] = [],
  above: string[] = [],
  isInList = false,
): PathEdit[] {
  if (JSON.stringify(before) === JSON.stringify(after)) return [];
  const names = [...above, ...nameOf(before), ...nameOf(after)];
  const [old, fresh] = [before, after].map(partsOf);
  const isEntry = isInList || names.length > above.length;
  // What only one side has is told key by key, unless it has a name or a place to be told by.
  const isWhole = (!old && (before !== undefined || isEntry)) || (!fresh && (after !== undefined || isEntry));
  if (isWhole) return [{ path, names, before, after }];
  const at = (parts: Keyed | undefined, key: string): unknown =>
    parts && Object.hasOwn(parts, key) ? parts[key] : undefined;
  const within = Object.keys({ ...old, ...fresh }).flatMap((key) =>
    pathEdits(
      { before: at(old, key), after: at(fresh, key) },
      [...path, key],
      names,
      Array.isArray(before) && Array.isArray(after),
    ),
  );
  return [...within, ...reordering({ before, after }, path, names)];
}

export function isAddedOrRemoved({ before, after }: PathEdit): boolean {
  return (before === undefined || after === undefined) && isKeyed(before ?? after);
}

/** "coefficients.range 0.3333 → 0.25", "heroes.Mira added". */
export function describeEdit(edit: PathEdit): string {
  const { path, before, after } = edit;
  if (edit.isOrder) return `${path.join(".")} reordered`;
  if (isAddedOrRemoved(edit)) return `${path.join(".")} ${after ? "added" : "removed"}`;
  const shown = (value: unknown): string => {
    if (typeof value === "number") return formatNumber(value, 4);
    if (Array.isArray(value)) return `[${value.map(shown).join(", ")}]`;
    return isKeyed(value) ? JSON.stringify(value) : String(value ?? "none");
  };
  const sides = [before, after].map(shown);
  const apart = sides[0] === sides[1] ? [before, after].map((value) => JSON.stringify(value)) : sides;
  return `${path.join(".")} ${apart.join(" → ")}`;
}

/** Whether a difference is one of these edits: a change within the thing edited, or its coming or going. */
export function isAmong(difference: PathEdit, edits: readonly Edit[]): boolean {
  const moved = isAddedOrRemoved(difference) ? difference.names.at(-1) : undefined;
  return edits.some(({ name, status }) => difference.names.includes(name) && (name !== moved || status !== "changed"));
}

/** Each edit once, with all the scenarios that it was found in. A scenario's own edit is known by its changes alone. */
export function mergedEdits(edits: readonly Edit[]): Edit[] {
  const merged = new Map<string, Edit>();
  for (const edit of edits) {
    const key = JSON.stringify([edit.subject, edit.subject === "scenario" || edit.name, edit.status, edit.changes]);
    const first = merged.get(key) ?? edit;
    merged.set(key, { ...first, scenarios: [...new Set([...first.scenarios, ...edit.scenarios])] });
  }
  return [...merged.values()];
}

/** The edits that take out what no scenario has any more. A row that could not be read looks the same. */
export function removals<Params>(
  subject: Edit["subject"],
  revisions: readonly Revision<Params>[],
  namesIn: (params: Params) => string[],
): Edit[] {
  const kept = new Set(revisions.flatMap(({ after }) => namesIn(after)));
  return revisions.flatMap(({ name: scenario, before, results }) => {
    const [earlier, skipped] = [results.before, results.after].map(({ problems }) =>
      eachSkipped(problems).map(({ name }) => name),
    );
    const told = (name: string): string => {
      if (skipped.includes(name)) return "no longer readable, so left out";
      return skipped.length > earlier.length && skipped.includes(undefined)
        ? "removed, or in a row that was skipped"
        : "removed";
    };
    return namesIn(before)
      .filter((name) => !kept.has(name))
      .map((name): Edit => ({ subject, name, status: "removed", changes: [told(name)], scenarios: [scenario] }));
  });
}
