import {
  accessSync,
  chmodSync,
  constants,
  existsSync,
  mkdirSync,
  mkdtempSync,
  realpathSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { InputError } from "../engine/errors.ts";
import { causeOf } from "./disk.ts";

function refusal(file: string, error: unknown): InputError {
  return new InputError(`It cannot be written: ${causeOf(error)}. Nothing was changed.`, { place: { file } });
}

/** Refuses a path that plainly cannot be written, so that a long run is not played for nothing. */
export function checkWritable(path: string): void {
  try {
    let nearest = resolve(path);
    while (!existsSync(nearest)) nearest = dirname(nearest);
    const isItself = nearest === resolve(path);
    if (statSync(nearest).isDirectory() === isItself) throw { code: isItself ? "EISDIR" : "ENOTDIR" };
    accessSync(nearest, constants.W_OK);
    // Some folders claim to be writable and are not, so only trying tells.
    if (!isItself) rmdirSync(mkdtempSync(join(nearest, ".oddsmith-")));
  } catch (error) {
    throw refusal(path, error);
  }
}

/**
 * Writes files whole or not at all: each goes to a draft beside it, and only when every draft is
 * complete do they take their names. It is synchronous, so a signal's handler cannot cut in.
 */
export function writeFiles(files: ReadonlyMap<string, string | Uint8Array>): void {
  const drafts: { draft: string; target: string }[] = [];
  let current = "";
  try {
    for (const [path, content] of files) {
      current = path;
      checkWritable(path);
      const existing = statSync(path, { throwIfNoEntry: false });
      // A device or a pipe, such as /dev/stdout, must be written to and not replaced.
      if (existing && !existing.isFile()) {
        writeFileSync(path, content);
        continue;
      }
      const target = existing ? realpathSync(path) : path;
      const draft = join(dirname(target), `.${basename(target).slice(0, 100)}.${process.pid}.tmp`);
      mkdirSync(dirname(target), { recursive: true });
      drafts.push({ draft, target });
      writeFileSync(draft, content, { flush: true });
      if (existing) chmodSync(draft, existing.mode);
    }
    for (const { draft, target } of drafts) renameSync(draft, target);
  } catch (error) {
    for (const { draft } of drafts) rmSync(draft, { force: true });
    throw error instanceof InputError ? error : refusal(current, error);
  }
}
