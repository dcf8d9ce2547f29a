// Reads one side of a comparison.

import { existsSync } from "node:fs";
import { answerRead } from "../analyses/ask.ts";
import { isDiff } from "../analyses/diff/diff-result.ts";
import type { Version } from "../analyses/diff/versions.ts";
import { InputError } from "../engine/errors.ts";
import { numberedApart } from "../engine/names.ts";
import type { Keyed } from "../engine/paths.ts";
import type { Result } from "../engine/result.ts";
import type { Scenario } from "../engine/scenario.ts";
import type { Files } from "../read/files.ts";
import { OVERRIDE, readScenario } from "../read/scenario.ts";
import { loadSource } from "../read/source.ts";
import { isFolder } from "./disk.ts";
import type { Session } from "./session.ts";

/** Where a side's files are, and what to read them with. */
export interface DiffSource {
  files: Files;
  host: Session;
  /** Overrides, which apply to both sides. */
  set: Keyed;
}

const readerFor =
  ({ files, host }: DiffSource, file: string): Version["read"] =>
  (scenario) =>
    readScenario(scenario, { ...host, files, file });

export async function scenarioVersion(
  name: string,
  document: unknown,
  file: string,
  side: DiffSource,
): Promise<Version> {
  const { files, host, set } = side;
  const scenario = await readScenario(document, { ...host, files, file, set });
  const hasChosenEffort = scenario.written.trials != null || scenario.written.precision != null;
  const answer = (variant: Scenario): Promise<Result> => answerRead({ ...scenario, ...variant }, host);
  return { name, playable: { scenario, hasChosenEffort, answer }, read: readerFor(side, file) };
}

/** Saved Results, each named for the scenario file that it came from. */
export function savedVersions(results: readonly Result[], side: DiffSource, file?: string): Version[] {
  if (results.some(isDiff)) {
    const place = file === undefined ? undefined : { file };
    throw new InputError(
      "This is already a comparison. Draw it again with oddsmith run, or give a Result that run saved.",
      { place },
    );
  }
  const names = numberedApart(results.map(({ source, title }) => source ?? title));
  return results.map((result, i) => ({ name: names[i], result, read: readerFor(side, "") }));
}

/** What a file holds: one scenario, called `name`, or saved Results. */
export async function fileVersions(name: string, file: string, side: DiffSource): Promise<Version[]> {
  const source = await loadSource(side.files, file);
  return "results" in source
    ? savedVersions(source.results, side, file)
    : [await scenarioVersion(name, source.document, file, side)];
}

/** Those of the old side's scenarios that are on disk. One that has lost its `kind` is broken, and was not removed. */
export const stillThere = (files: readonly string[]): string[] =>
  files.filter((file) => existsSync(file) && !isFolder(file));

/** The versions in several files. A fault in one is a finding, and must not hide what happened to the rest. */
export async function versionsIn(
  files: readonly string[],
  side: DiffSource,
  nameOf = (file: string): string => file,
): Promise<Version[]> {
  const versions: Version[] = [];
  for (const file of files) {
    try {
      versions.push(...(await fileVersions(nameOf(file), file, side)));
    } catch (error) {
      // A fault in a flag is the user's to mend now, and no news about the scenario.
      if (!(error instanceof InputError) || error.place?.file === OVERRIDE) throw error;
      versions.push({ name: nameOf(file), fault: error.message });
    }
  }
  return versions;
}
