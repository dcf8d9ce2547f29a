// Runs scenarios from the disk or from objects: what both the library and the commands call.

import { answerRead } from "../analyses/ask.ts";
import { InputError, messageOf } from "../engine/errors.ts";
import type { Host } from "../engine/host.ts";
import type { Keyed } from "../engine/paths.ts";
import type { Result } from "../engine/result.ts";
import type { Scenario } from "../engine/scenario.ts";
import type { Settings } from "../engine/settings.ts";
import { builtIn, RESERVED_KINDS } from "../games/catalogue.ts";
import { portablePath } from "../read/files.ts";
import { readAgain } from "../read/saved-scenario.ts";
import { type ReadOptions, type ReadScenario, readScenario } from "../read/scenario.ts";
import { findScenarios, isResult, loadSource } from "../read/source.ts";
import { diskFiles, isFolder, nearPath } from "./disk.ts";
import { type SessionOptions, withHost } from "./session.ts";

export interface RunOptions extends SessionOptions, Partial<Settings> {
  /** Values by path that override the scenario's: `{ "heroes.stance": "low" }`. */
  set?: Keyed;
  /** Takes each line of advice that is no part of a Result, such as that a default has a better successor. */
  onHint?(line: string): void;
}

/** A scenario or a Result as an object, or the path of a file. */
export type Given = string | Keyed | Result;

/** The overrides that options amount to. */
export function overridesOf({ set, method, trials, precision, seed }: RunOptions): Keyed {
  const settings = Object.entries({ method, trials, precision, seed }).filter(([, value]) => value !== undefined);
  return { ...set, ...Object.fromEntries(settings) };
}

/** Another way to answer a scenario than running it, such as a replay. */
export type Answer = (scenario: Scenario, host: Host) => Result | Promise<Result>;

export interface Answered {
  results: Result[];
  /** Whether the Results make a list even if there is one: several files, a folder, or a saved list. */
  isList: boolean;
}

type Task = { saved: Result } | { scenario: ReadScenario; file?: string };

/** The scenarios in a folder that the user named, which must hold some. */
export async function scenariosIn(path: string, { onHint }: RunOptions = {}): Promise<string[]> {
  const found = await findScenarios(diskFiles, nearPath(path), (file, key) =>
    onHint?.(`${portablePath(file)} was not run: it has ${key}, as a scenario does, but no kind.`),
  );
  if (found.length === 0)
    throw new InputError("The folder holds no scenario: no YAML or JSON file with a kind.", { place: { file: path } });
  return found;
}

/**
 * The first release did not mark the Result of a user's model, whose name one of our kinds may since have taken.
 * Ours would refuse its scenario, or fill in keys that it lacks.
 */
async function isOfOwnModel({ kind, scenario }: Result): Promise<boolean> {
  if (RESERVED_KINDS.includes(kind) || !Object.hasOwn(builtIn.kinds, kind)) return false;
  return readScenario(scenario, { ...builtIn, files: diskFiles, isOneRow: true }).then(
    ({ normalised }) => Object.entries(normalised).some(([key, value]) => value !== undefined && !(key in scenario)),
    (error: unknown) => error instanceof InputError,
  );
}

/** A saved Result's `details` differ by kind and have no schema, so the test of them is whether they can be presented. */
async function drawable(saved: Result, file?: string): Promise<Result> {
  try {
    await builtIn.present(saved);
    return saved;
  } catch (error) {
    if (await isOfOwnModel(saved)) return { ...saved, ownKind: true };
    const reason = `This saved Result is damaged: it lacks something that a ${saved.kind} report needs (${messageOf(error)}). Run its scenario again.`;
    throw new InputError(reason, { place: file === undefined ? undefined : { file } });
  }
}

/**
 * Reads everything first, so that a fault in the last file costs no waiting, and then answers each.
 * A saved Result is returned as it is, unless an override or another `answer` calls for its scenario.
 */
export async function answerAll(givens: readonly Given[], options: RunOptions, answer?: Answer): Promise<Answered> {
  const set = overridesOf(options);
  return withHost(options, async (host) => {
    const reading = (file?: string): ReadOptions => ({
      ...host,
      files: diskFiles,
      file,
      set,
      isOneRow: Boolean(answer),
      onHint: options.onHint,
    });
    const ofSaved = async (saved: Result, file?: string): Promise<Task> =>
      !answer && Object.keys(set).length === 0
        ? { saved: await drawable(saved, file) }
        : { scenario: await readAgain(saved, reading(file)), file };
    const tasks: Task[] = [];
    let isList = givens.length > 1;
    for (const given of givens) {
      if (typeof given !== "string") {
        tasks.push(
          isResult(given) ? await ofSaved(given as Result) : { scenario: await readScenario(given, reading()) },
        );
        continue;
      }
      isList ||= isFolder(given);
      for (const file of isFolder(given) ? await scenariosIn(given, options) : [nearPath(given)]) {
        const source = await loadSource(diskFiles, file);
        if ("document" in source) {
          tasks.push({ scenario: await readScenario(source.document, reading(file)), file });
          continue;
        }
        isList ||= source.isList;
        for (const saved of source.results) tasks.push(await ofSaved(saved, file));
      }
    }
    const results: Result[] = [];
    for (const task of tasks) {
      if ("saved" in task) results.push(task.saved);
      else
        results.push({
          ...(await answerRead(task.scenario, host, answer)),
          ...(task.file && { source: portablePath(task.file) }),
        });
    }
    return { results, isList };
  });
}

async function answerOne(given: Given, options: RunOptions, answer?: Answer): Promise<Result> {
  const { results } = await answerAll([given], options, answer);
  if (results.length !== 1)
    throw new InputError(
      `${given} holds ${results.length} scenarios or Results. Only one can be taken here; in a program, runAll takes several.`,
    );
  return results[0];
}

/** Runs one scenario of any kind, or opens a saved Result. */
export function run(scenario: Given, options: RunOptions = {}): Promise<Result> {
  return answerOne(scenario, options);
}

/** Runs several scenarios, files or folders on one pool. */
export async function runAll(scenarios: readonly Given[], options: RunOptions = {}): Promise<Result[]> {
  return (await answerAll(scenarios, options)).results;
}

/** Tells one trial of a scenario; `row` counts from 1. The story is in `details.replay.lines`. */
export async function replay(
  scenario: Given,
  trial: number,
  options: RunOptions & { row?: number } = {},
): Promise<Result> {
  const { replayTrial } = await import("../engine/replay.ts");
  return answerOne(scenario, options, (checked) => replayTrial(checked, trial, options.row));
}
