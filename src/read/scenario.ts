// From a scenario as it was written to one that the engine can answer: overrides set, files inlined, all checked.

import { DeclaredKeys } from "../engine/declared-keys.ts";
import { attempt, InputError } from "../engine/errors.ts";
import type { KindList } from "../engine/kind.ts";
import { isKeyed, type Keyed } from "../engine/paths.ts";
import { assigned } from "../engine/points.ts";
import { type Assignment, isOverwritten } from "../engine/reach.ts";
import type { Problem, Remarks } from "../engine/result.ts";
import { checkScenario, FOR_DATA_FILES, findKind, type Scenario } from "../engine/scenario.ts";
import { COMMON_KEYS, SCENARIO_FORMAT } from "../engine/settings.ts";
import type { Files } from "./files.ts";
import { refuseNewer } from "./format-version.ts";
import { mergeKeyed, placed, placeOf } from "./origins.ts";
import { Picks } from "./picks.ts";
import type { Reader, ReaderList, Reading } from "./reader.ts";
import { labelledAsSwept, withKeyInlined, withPicksInlined } from "./swept-files.ts";

export interface ReadOptions extends Pick<Reading, "onHint"> {
  files: Files;
  kinds: KindList;
  readers: ReaderList;
  /** The scenario's file. Without one, paths are relative to the working folder. */
  file?: string;
  /** Values by path, which take the place of the scenario's own and of any sweep of that path. */
  set?: Keyed;
  /** Set if only one row will be played, so that the limits on all of them together do not apply. */
  isOneRow?: boolean;
}

export interface ReadScenario extends Scenario {
  /** The scenario as written, with its files inlined: where `placed` finds a fault's line. */
  written: Keyed;
  problems: Problem[];
  remarks: Record<string, Remarks>;
  /** If it comes from a saved Result, the rulings that have been revised since. */
  revised?: string[];
}

function overridden(given: Keyed, set: Keyed): Keyed {
  const scenario = mergeKeyed(given, Object.fromEntries(Object.entries(set).filter(([path]) => !path.includes("."))));
  // A flag that asks another question sets the file's own aside.
  if (set.solve || set.eachRuling) {
    for (const key of ["solve", "eachRuling", "expect"]) if (!(key in set)) delete scenario[key];
  }
  if ("precision" in set && !("trials" in set)) delete scenario.trials;
  const swept = Object.entries(set).filter(([path]) => path.startsWith("sweep."));
  if (isKeyed(scenario.sweep) || swept.length > 0) {
    const sweep = mergeKeyed(isKeyed(scenario.sweep) ? scenario.sweep : {}, {});
    if (!("sweep" in set)) for (const path of Object.keys(set)) delete sweep[path];
    for (const [path, values] of swept) sweep[path.slice("sweep.".length)] = values;
    scenario.sweep = Object.keys(sweep).length > 0 ? sweep : undefined;
  }
  return scenario;
}

/** The "file" of a fault in an overriding value, which is at no line of the scenario. */
export const OVERRIDE = "(override)";

function blamingOverride(error: unknown, set: Keyed): unknown {
  if (!(error instanceof InputError) || error.place) return error;
  const keys = error.path.filter((step) => typeof step === "string");
  const path = Object.keys(set).find(
    (each) => each.split(".")[0] === keys[0] && each.split(".").at(-1) === keys.at(-1),
  );
  if (path !== undefined) return new InputError(error.reason, { path: [path], place: { file: OVERRIDE } });
  // A whole key may name a file, and then a fault inside it has a line of its own.
  const isInside = Object.keys(set).some((each) => each.includes(".") && keys.join(".").startsWith(`${each}.`));
  return isInside ? new InputError(error.reason, { path: error.path, place: { file: OVERRIDE } }) : error;
}

/** A whole key is set first, wherever it stands, as it may name a file. So a path before it would beat its own values. */
function refuseClash(narrow: Assignment, set: Keyed, keys: DeclaredKeys): void {
  const [key, paths] = [String(narrow.at[0]), Object.keys(set)];
  if (paths.indexOf(key) < paths.indexOf(narrow.path)) return;
  const whole = { [key]: set[key] };
  if (!isOverwritten(whole, attempt(() => assigned(whole, [narrow], keys)) ?? whole)) return;
  const reason = `${key} is set after it with another value, so one of the two would never be played. Drop one, or set the narrower path last.`;
  throw new InputError(reason, { path: narrow.at, code: "unplayed" });
}

const lacksAnyOf = (one: Keyed, other: Keyed): boolean => Object.keys(other).some((key) => one[key] === undefined);

const isBlank = (value: unknown): boolean => value == null || (isKeyed(value) && Object.keys(value).length === 0);

/** With a `?` after its name, a reader leaves a key that was not given as it is. */
async function readerNamed(readers: ReaderList, name: string): Promise<Reader> {
  const read = await readers[name.replace(/\?$/, "")]();
  return name.endsWith("?") ? async (value, reading) => (value == null ? value : read(value, reading)) : read;
}

export async function readScenario(
  given: unknown,
  { files, kinds, readers, file = "", set = {}, isOneRow, onHint }: ReadOptions,
): Promise<ReadScenario> {
  if (!isKeyed(given)) {
    const place = file ? { file, line: 1 } : undefined;
    throw new InputError(`This is not a scenario, which is a set of keys such as kind: fight. ${FOR_DATA_FILES}`, {
      place,
    });
  }
  const written = overridden(given, set);
  if (given.expect && !written.expect)
    onHint?.("The scenario's expect was not checked, as another question was asked.");
  if (isKeyed(set.solve) && isKeyed(given.solve) && lacksAnyOf(set.solve, given.solve))
    onHint?.("The scenario's own solve was set aside whole. To change one part of it, use --set, as in solve.to=40.");
  if (set.trials && set.precision) onHint?.("The precision was not used, as a number of trials was given.");
  try {
    refuseNewer(written, "scenario", SCENARIO_FORMAT);
    const { inputs = {}, game: gameName, schema } = await findKind(written, kinds);
    const keys = new DeclaredKeys(schema);
    const deep = Object.entries(set)
      .filter(([path]) => path.includes(".") && !path.startsWith("sweep."))
      .map(([path, value]): Assignment => ({ path, value, at: path.split(".") }));
    // Overrides that are made as the files are read, and must not be made again.
    const made = new Set<string>();
    const deepIn = (isWanted: (key: string) => boolean): Assignment[] =>
      deep.filter(({ path, at }) => isWanted(String(at[0])) && !made.has(path));
    const isCommon = (key: string): boolean => COMMON_KEYS.includes(key);
    for (const narrow of deepIn((key) => !isCommon(key))) refuseClash(narrow, set, keys);
    const problems: Problem[] = [];
    const notes: string[] = [];
    const remarks: ReadScenario["remarks"] = {};
    const brought = {};
    const sweptPicks = new Map<string, string>();
    const unread = new Set(Object.keys(inputs));
    for (const [key, name] of Object.entries(inputs)) {
      const read = await readerNamed(readers, name);
      const scenario = assigned(
        written,
        deepIn((each) => !unread.has(each)),
        keys,
      );
      const reading: Reading = { files, file, place: undefined, scenario, gameName, problems, notes, brought, onHint };
      const before = { problems: problems.length, notes: notes.length };
      const sweep = isKeyed(written.sweep) ? written.sweep : {};
      const picksOf = (value: unknown, from: Partial<Reading>): Picks =>
        new Picks(key, value, read, { ...reading, ...from }, keys);
      let swept: Keyed | undefined;
      if (Object.hasOwn(sweep, key)) {
        swept = await withKeyInlined(key, sweep, (value) => picksOf(value, { place: placeOf(sweep, [key]) }));
      } else {
        const picks = picksOf(
          written[key] ?? undefined,
          key in set ? { file: "" } : { place: placeOf(written, [key]) },
        );
        for (const each of deepIn((other) => other === key)) if (await picks.take(each)) made.add(each.path);
        const picked = await withPicksInlined(key, sweep, picks);
        if (picked) sweptPicks.set(key, picked.path);
        swept = picked?.sweep;
        const value = swept ? undefined : await picks.inlined();
        if (value !== undefined) written[key] = value;
        if (swept) made.add(key);
        if (swept && Object.values(swept[key] as Keyed).some((entries) => Array.isArray(entries) && entries.length > 1))
          notes.push(`Each row is named for the entry that was swept, but has the rest of the ${key} too.`);
      }
      if (swept) {
        written.sweep = swept;
        delete written[key];
      }
      unread.delete(key);
      const skippedIn = [...new Set(problems.slice(before.problems).map((problem) => problem.file))];
      if (skippedIn.length > 0 || notes.length > before.notes)
        remarks[key] = { skippedIn, notes: notes.slice(before.notes) };
    }
    const whole = Object.keys(set)
      .filter((key) => !key.includes(".") && !isCommon(key) && !isBlank(set[key]) && !made.has(key))
      .map((key): Assignment => ({ path: key, value: written[key], at: [key], wasRead: true }));
    const own = [...whole, ...deepIn((key) => !isCommon(key))];
    const checked = await checkScenario(assigned(written, deepIn(isCommon), keys), kinds, { set: own, isOneRow });
    if (checked.solve && isKeyed(written.sweep) && Object.hasOwn(written.sweep, checked.solve.for))
      onHint?.(`The sweep of ${checked.solve.for} was not used, as that is the number to solve for.`);
    const points = labelledAsSwept(checked.points, sweptPicks);
    return { ...checked, points, written, problems, notes: [...notes, ...checked.notes], remarks };
  } catch (error) {
    throw placed(blamingOverride(error, set), written);
  }
}
