// Compares two things that the user names: saved Results, scenarios, or folders of scenarios.

import { comparePairs } from "../analyses/diff/compare.ts";
import type { DiffResult } from "../analyses/diff/diff-result.ts";
import {
  areComparable,
  kindOf,
  normalisedOf,
  type Pair,
  pairVersions,
  type Version,
} from "../analyses/diff/versions.ts";
import { InputError } from "../engine/errors.ts";
import type { Keyed } from "../engine/paths.ts";
import { RESULT_FORMAT, type Result } from "../engine/result.ts";
import { COMMON_KEYS } from "../engine/settings.ts";
import { quoted } from "../engine/suggest.ts";
import { portablePath, resolvePath } from "../read/files.ts";
import { isResult } from "../read/source.ts";
import { type DiffSource, fileVersions, savedVersions, scenarioVersion, stillThere, versionsIn } from "./diff-side.ts";
import { diskFiles, isFolder, nearPath } from "./disk.ts";
import { overridesOf, type RunOptions, scenariosIn } from "./run.ts";
import { withHost } from "./session.ts";

/** A path, a scenario, a Result or a list of Results. */
export type Compared = string | Keyed | Result | readonly Result[];

async function folderVersions(folder: string, side: DiffSource, olds: readonly Version[]): Promise<Version[]> {
  // The two folders' scenarios are known by their paths within them.
  const prefix = resolvePath(`${folder.replace(/\/+$/, "")}/`, "name").slice(0, -"name".length);
  const kept = stillThere(olds.flatMap(({ name, playable }) => (playable ? prefix + name : [])));
  const found = [...new Set([...(await scenariosIn(folder)), ...kept])];
  const versions = await versionsIn(found, side, (file) => file.slice(prefix.length));
  return versions.map((version) => ({ ...version, fault: version.fault?.replaceAll(prefix, "") }));
}

async function versionsOf(given: Compared, side: DiffSource, olds: readonly Version[] = []): Promise<Version[]> {
  if (typeof given === "string") {
    const path = nearPath(given);
    return isFolder(path) ? folderVersions(path, side, olds) : fileVersions(portablePath(path), path, side);
  }
  if (Array.isArray(given) || isResult({ format: RESULT_FORMAT, ...given }))
    return savedVersions([given].flat() as Result[], side);
  const version = await scenarioVersion("", given, "", side);
  return [{ ...version, name: String(normalisedOf(version)?.title) }];
}

/** One against one is a pair whatever the two are called. */
function pairsOf(olds: readonly Version[], news: readonly Version[]): Pair[] {
  if (olds.length !== 1 || news.length !== 1) return pairVersions(olds, news);
  const [before, after] = [olds[0], news[0]];
  if (areComparable(before, after)) return [{ before: { ...before, name: after.name }, after }];
  const [old, fresh] = [before, after].map((version) => quoted(kindOf(version)));
  throw new InputError(`The old is of kind ${old} and the new of kind ${fresh}. Only two of one kind can be compared.`);
}

/** What changed from `before` to `after`. Scenarios are played on the same dice; Results are taken as they are. */
export function diff(before: Compared, after: Compared, options: RunOptions = {}): Promise<DiffResult> {
  return withHost(options, async (host) => {
    const side = { files: diskFiles, host, set: overridesOf(options) };
    const olds = await versionsOf(before, side);
    const news = await versionsOf(after, side, olds);
    const [old, fresh] = [before, after].map((given) =>
      typeof given === "string" ? portablePath(nearPath(given)) : undefined,
    );
    const overridden = Object.keys(side.set);
    const isIgnored = overridden.length > 0 && [...olds, ...news].some(({ result }) => result);
    // A flag such as --seed may have no use, but a value for the model must reach one.
    const lost = overridden.find((path) => !COMMON_KEYS.includes(path) || path === "sweep" || path === "solve");
    if (lost && [...olds, ...news].every(({ result }) => result)) {
      const reason = "would never be played: saved Results are compared as they are. Run each again with it first.";
      throw new InputError(reason, { path: [lost] });
    }
    const context = {
      asked: { before: old, after: fresh },
      sides: `${fresh ?? "The new version"} is compared with ${old ?? "the old"}.`,
      unusedFiles: [],
      notes: isIgnored
        ? [`Saved Results are compared as they are: ${overridden.join(", ")} did not apply to them.`]
        : [],
    };
    return comparePairs(pairsOf(olds, news), context, host, await host.diffAddons());
  });
}
