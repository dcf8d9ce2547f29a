// The scenario of a saved Result, read to be asked again.

import { InputError } from "../engine/errors.ts";
import { isKeyed, type Keyed } from "../engine/paths.ts";
import type { Problem, Result } from "../engine/result.ts";
import { playOf, revisedBetween } from "../engine/rulings.ts";
import type { Scenario } from "../engine/scenario.ts";
import { type ReadOptions, type ReadScenario, readScenario } from "./scenario.ts";
import { labelledAsSwept } from "./swept-files.ts";
import { columnFor } from "./swept-names.ts";

const variedIn = ({ sweep, solve }: Keyed): string[] => [
  ...(isKeyed(sweep) ? Object.keys(sweep) : []),
  ...(isKeyed(solve) ? [String(solve.for)] : []),
];

const isAtOrUnder = (path: string, outer: string): boolean => `${path}.`.startsWith(`${outer}.`);

/** A Result keeps no value for a path that it swept or solved for, so another question would quietly play the default. */
function lostValueNotes(saved: Result, { normalised }: Scenario, set: Keyed): string[] {
  const given = [...variedIn(normalised), ...Object.keys(set)];
  return variedIn(saved.scenario)
    .filter((path) => !given.some((each) => isAtOrUnder(path, each)))
    .map(
      (path) =>
        `The saved Result varied ${path} and keeps no value for it, so its default was played. Set ${path}, or run the scenario's own file.`,
    );
}

/** The files are gone, so a name can no longer pick from one. */
function relabelNotes({ normalised }: Scenario, set: Keyed): string[] {
  const path = [...Object.keys(set), ...variedIn(normalised)].find((each) => each.endsWith(".name"));
  return path
    ? [`In a saved Result, ${path} is only a label. To pick another entry, run the scenario's own file.`]
    : [];
}

/** The saved scenario is read without overrides, as one that picks another value for a ruling revises nothing. */
async function revisedSince(saved: Result, overridden: Scenario, options: ReadOptions): Promise<string[]> {
  const asSaved = await readScenario(saved.scenario, { ...options, set: {}, isOneRow: true }).catch(
    (error: unknown) => {
      // An override may be what mends it.
      if (error instanceof InputError) return overridden;
      throw error;
    },
  );
  return revisedBetween(saved, playOf(asSaved));
}

/** The points under the saved rows' names for what is swept, unless an override sweeps that afresh. */
function labelledAsSaved({ points }: Scenario, { rows }: Result, set: Keyed): Scenario["points"] {
  const isKept = (path: string): boolean =>
    !Object.keys(set).some((each) => isAtOrUnder(`sweep.${path}`, each) || isAtOrUnder(each, `sweep.${path}`));
  const swept = Object.keys(points[0].labels);
  const columns = Object.keys(rows[0]?.params ?? {});
  return labelledAsSwept(points, new Map(swept.filter(isKept).map((path) => [path, columnFor(path, columns)])));
}

/** A saved Result's scenario, with what was skipped or noted in the files of each key that no override replaces. */
export async function readAgain(saved: Result, options: ReadOptions): Promise<ReadScenario> {
  const scenario = await readScenario(saved.scenario, options);
  const { set = {} } = options;
  const all = Object.entries(saved.reading ?? {});
  const kept = all.filter(([key]) => !Object.hasOwn(set, key) && !Object.hasOwn(set, `sweep.${key}`));
  const isAmong = (entries: typeof all, { file }: Problem): boolean =>
    entries.some(([, { skippedIn }]) => skippedIn.includes(file));
  const traps = [...lostValueNotes(saved, scenario, set), ...relabelNotes(scenario, set)];
  // A chart or a CSV has no notes.
  for (const trap of traps) options.onHint?.(trap);
  return {
    ...scenario,
    points: labelledAsSaved(scenario, saved, set),
    problems: [...saved.problems.filter((each) => isAmong(kept, each) || !isAmong(all, each)), ...scenario.problems],
    notes: [...kept.flatMap(([, { notes }]) => notes), ...scenario.notes, ...traps],
    remarks: { ...scenario.remarks, ...Object.fromEntries(kept) },
    revised: await revisedSince(saved, scenario, options),
  };
}
