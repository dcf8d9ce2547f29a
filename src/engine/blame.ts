// Turns what a user's own model throws into an error at its file and line.

import { InputError, messageOf, type Place } from "./errors.ts";
import type { Model } from "./model.ts";
import type { Scalar } from "./result.ts";
import { shellCommand } from "./shell-command.ts";

/** A model's file: its URL, and its path as the user would write it. */
export interface ModelSource {
  module: string;
  file: string;
}

/** Which row of a scenario is meant: its swept values, and the flags that make `replay` pick it. */
export interface RowName {
  labels?: Record<string, Scalar>;
  flags?: readonly string[];
}

/** " with range 3", or nothing outside a sweep. */
export function withValues({ labels = {} }: RowName): string {
  const values = Object.entries(labels).map(([path, value]) => `${path} ${value}`);
  return values.length > 0 ? ` with ${values.join(", ")}` : "";
}

/** For `blaming`: which trial it was, and how to see it again. */
export function inTrial(trial: number, seed: number, row: RowName): string {
  const command = shellCommand(["replay", "--trial", `${trial}`, "--seed", `${seed}`, ...(row.flags ?? [])]);
  return `in trial ${trial}${withValues(row)} (to repeat it, keep your flags and use: ${command})`;
}

/** The path in a URL, or a path as it is, with forward slashes. */
function pathOf(location: string): string {
  const path = location.startsWith("file:") ? decodeURIComponent(new URL(location).pathname) : location;
  return path
    .replace(/\?.*$/, "")
    .replaceAll("\\", "/")
    .replace(/^\/(?=[A-Za-z]:)/, "");
}

const folderOf = (path: string): string => path.slice(0, path.lastIndexOf("/") + 1);

/** A place in the model's file, or in one beside or below it. Anywhere else is not the user's. */
export function placeInModel(
  { module, file }: ModelSource,
  location: string,
  line: number,
  column?: number,
): Place | undefined {
  const [folder, path] = [folderOf(pathOf(module)), pathOf(location)];
  const below = path.slice(folder.length);
  const isOwn = path.startsWith(folder) && !/(^|\/)node_modules\//.test(below);
  return isOwn ? { file: folderOf(file) + below, line, column } : undefined;
}

/** The innermost call in an error's stack that the user wrote. */
export function placeOfThrow(source: ModelSource, error: unknown): Place {
  const stack = error instanceof Error ? (error.stack ?? "") : "";
  const calls = [...stack.matchAll(/^\s+at (?:async )?(?:[^/\\\n]*? \()?(.+):(\d+):(\d+)\)?$/gm)];
  const places = calls.flatMap(
    ([, location, line, column]) => placeInModel(source, location, Number(line), Number(column)) ?? [],
  );
  // Without a call in the model's own file, what lies below its folder may be oddsmith itself.
  return places.some(({ file }) => file === source.file) ? places[0] : { file: source.file };
}

function reasonOf(model: Model, error: unknown): string {
  const [, name] = messageOf(error).match(/^Cannot add property (.+), object is not extensible$/) ?? [];
  if (name === undefined) return messageOf(error);
  return `it set "${name}", which is not one of its metrics (${Object.keys(model.metrics).join(", ")}).`;
}

/** An error in a model, at its file if it has one. */
export function faultIn({ file }: Model & Partial<ModelSource>, reason: string): InputError {
  return new InputError(reason, file ? { place: { file } } : {});
}

/** Runs a step of a model. If a user's own model throws, the error names its file and says what it was `doing`. */
export function blaming<T>(model: Model & Partial<ModelSource>, doing: () => string, step: () => T): T {
  try {
    return step();
  } catch (error) {
    const { module, file } = model;
    // An InputError is worded for the user already, by a schema, an inner step or the model's own choice.
    if (!module || !file || error instanceof InputError) throw error;
    const place = placeOfThrow({ module, file }, error);
    throw new InputError(`The model "${model.kind}" failed ${doing()}: ${reasonOf(model, error)}`, { place });
  }
}
