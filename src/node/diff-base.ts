// Compares the scenarios in the working tree with those at a merge base.

import { join, relative, sep } from "node:path";
import { comparePairs } from "../analyses/diff/compare.ts";
import type { DiffResult } from "../analyses/diff/diff-result.ts";
import { pairVersions } from "../analyses/diff/versions.ts";
import { InputError } from "../engine/errors.ts";
import { LIMITS } from "../engine/limits.ts";
import { baseName, type Files, resolvePath } from "../read/files.ts";
import { findScenarios } from "../read/source.ts";
import { stillThere, versionsIn } from "./diff-side.ts";
import { diskFiles } from "./disk.ts";
import { changedSince, jsonNamedInCode, mergeBase, repositoryRoot } from "./git.ts";
import { CommitFiles, pathInRepository, realPath } from "./git-files.ts";
import { overridesOf, type RunOptions } from "./run.ts";
import { withHost } from "./session.ts";

const CODE_FILE = /\.[cm]?[jt]s$/;

export interface DiffBaseOptions extends RunOptions {
  /** Scenarios, or folders of them. By default, `scenarios`. */
  paths?: readonly string[];
  /** Files not to name as changed, such as the report itself. */
  ignored?: readonly string[];
}

/** A path from the root, as a path from the working folder. */
const fromHere = (root: string, path: string): string =>
  relative(process.cwd(), join(root, path)).split(sep).join("/") || ".";

/** The names under which git would report a change to a file: its own, and that of the file it links to. */
function namesInRepository(root: string, path: string): string[] {
  const own = pathInRepository(root, path);
  return own === undefined ? [] : [own, pathInRepository(root, realPath(path)) ?? own];
}

function checkedPath(root: string, path: string): string {
  const inside = pathInRepository(root, path.replaceAll("\\", "/"));
  if (inside !== undefined) return fromHere(root, inside);
  throw new InputError("It lies outside this git repository, so it has no old version.", { place: { file: path } });
}

async function scenariosAt(files: Files, path: string): Promise<string[]> {
  if ((await files.list(path)).length > 0) return findScenarios(files, path);
  const isFile = await files.load(path, LIMITS.resultBytes).catch(() => undefined);
  return isFile ? [resolvePath("", path)] : [];
}

/** The scenario files on each side, and a note of any path that only one side has. */
async function findBoth(
  paths: readonly string[],
  base: Files,
  ref: string,
): Promise<{ olds: string[]; news: string[]; notes: string[] }> {
  const [olds, news, notes] = [new Set<string>(), new Set<string>(), [] as string[]];
  for (const path of paths) {
    const [old, fresh] = [await scenariosAt(base, path), await scenariosAt(diskFiles, path)];
    if (old.length + fresh.length === 0) {
      throw new InputError(
        `There is no scenario at ${path}, here or at ${ref}. Name the folder that holds them, or start one with oddsmith init.`,
      );
    }
    if (old.length === 0)
      notes.push(
        `The base, ${ref}, has no scenario at ${path}: what is there now counts as added, with nothing to compare it with.`,
      );
    const present = [...fresh, ...stillThere(old)];
    if (present.length === 0)
      notes.push(`The working tree has no scenario at ${path}: what ${ref} has there counts as removed.`);
    for (const file of old) olds.add(file);
    for (const file of present) news.add(file);
  }
  return { olds: [...olds], news: [...news], notes };
}

/** What a model imports is not known here, so any code may be part of one, and any JSON that code names. */
async function importable(paths: readonly string[]): Promise<string[]> {
  const named = paths.some((path) => path.endsWith(".json")) ? await jsonNamedInCode() : [];
  return paths.filter((path) => CODE_FILE.test(path) || named.includes(baseName(path)));
}

/** What the working tree changes since it parted from `ref`. The old files come from git's objects, not a checkout. */
export async function diffBase(ref: string, options: DiffBaseOptions = {}): Promise<DiffResult> {
  const root = await repositoryRoot();
  const commit = await mergeBase(ref);
  const paths = (options.paths?.length ? options.paths : ["scenarios"]).map((path) => checkedPath(root, path));
  const base = await CommitFiles.at(root, commit);
  const found = await findBoth(paths, base, ref);
  // The search opened every YAML file, which does not make them used.
  base.used.clear();
  const used = new Set((options.ignored ?? []).flatMap((path) => namesInRepository(root, path)));
  const working: Files = {
    list: diskFiles.list,
    load(path, maxBytes) {
      for (const name of namesInRepository(root, path)) used.add(name);
      return diskFiles.load(path, maxBytes);
    },
  };

  return withHost(options, async (host) => {
    const set = overridesOf(options);
    const olds = await versionsIn(found.olds, { files: base, host, set });
    const news = await versionsIn(found.news, { files: working, host, set });
    const unused = (await changedSince(commit, root)).filter((path) => !used.has(path) && !base.used.has(path));
    const models = (options.models ?? []).flatMap((model) =>
      typeof model === "string" ? namesInRepository(root, model) : [],
    );
    const code = models.length > 0 ? await importable(unused.filter((path) => !models.includes(path))) : [];
    const changedModels = [
      ...unused.filter((path) => models.includes(path)).map((path) => `The model ${fromHere(root, path)} changed, but`),
      ...(code.length > 0
        ? [
            `Code that a model may import changed (${fromHere(root, code[0])}${code.length > 1 ? ` and ${code.length - 1} more` : ""}), but`,
          ]
        : []),
    ].map(
      (what) => `${what} both sides were played with the new one. To see what that change does, compare saved Results.`,
    );
    const context = {
      asked: { base: ref, commit, paths },
      sides: `The working tree is compared with ${ref} at the merge base, ${commit.slice(0, 10)}.`,
      unusedFiles: unused
        .filter((path) => !models.includes(path) && !code.includes(path))
        .map((path) => fromHere(root, path)),
      notes: [...changedModels, ...found.notes],
      changedModels: changedModels.length,
    };
    return comparePairs(pairVersions(olds, news), context, host, await host.diffAddons());
  });
}
