// What a file given to `run` holds: a scenario, or saved Results.

import { InputError } from "../engine/errors.ts";
import { grouped, LIMITS } from "../engine/limits.ts";
import { isKeyed } from "../engine/paths.ts";
import { RESULT_FORMAT, type Result } from "../engine/result.ts";
import { parseDocument } from "./document.ts";
import { type Files, resolvePath } from "./files.ts";
import { loadBytes } from "./load.ts";
import { decodeText } from "./text.ts";

export type Source = { results: Result[]; isList: boolean } | { document: unknown };

/** A model of the user's own may have a key named `rows`, but its scenario has no `scenario` or `metrics` as well. */
export function isResult(value: unknown): boolean {
  if (!isKeyed(value) || !("format" in value && "rows" in value)) return false;
  return "scenario" in value || "metrics" in value || !("kind" in value) || Number(value.format) > RESULT_FORMAT;
}

/** Results can be large and have no use for line numbers, so they skip the reader that records them. */
function parsePlainJson(text: string): unknown {
  try {
    return /^\s*[[{]/.test(text) && text.includes('"rows"') ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}

export async function parseSource(text: string, file: string): Promise<Source> {
  const plain = parsePlainJson(text);
  const isSaved = (value: unknown): boolean => isResult(Array.isArray(value) ? value[0] : value);
  if (!isSaved(plain) && text.length > LIMITS.fileBytes) {
    throw new InputError(`The file is past the limit of ${grouped(LIMITS.fileBytes)} bytes.`, { place: { file } });
  }
  const document = isSaved(plain) ? plain : await parseDocument(text, file);
  if (!isSaved(document)) return { document };
  const { checkResult } = await import("./result.ts");
  return { results: [document].flat().map((each) => checkResult(each, file)), isList: Array.isArray(document) };
}

export async function loadSource(files: Files, file: string): Promise<Source> {
  if (/\.[cm]?[jt]s$/i.test(file)) {
    throw new InputError(`This is a program, not a scenario. To play its model, run a scenario with --model ${file}.`, {
      place: { file },
    });
  }
  const limit = /\.json$/i.test(file) ? LIMITS.resultBytes : LIMITS.fileBytes;
  return parseSource(decodeText(await loadBytes(files, file, undefined, limit), file), file);
}

const TELLING_KEYS = ["kind", "expect", "sweep", "solve", "trials", "rulings"];

/** Those of a file's top-level keys that mark a scenario. One that cannot be parsed is taken to have its `kind`. */
async function tellingKeysIn(text: string, path: string): Promise<string[]> {
  const seen = TELLING_KEYS.filter((key) => new RegExp(String.raw`\b${key}["']?\s*:`, "i").test(text));
  if (seen.length === 0 || isResult(parsePlainJson(text))) return [];
  const keys = await parseDocument(text, path).then(
    (document) => Object.keys(isKeyed(document) ? document : {}).map((key) => key.toLowerCase()),
    () => ["kind"],
  );
  return seen.filter((key) => keys.includes(key));
}

/**
 * The scenarios in a folder and those below it, by name: the YAML and JSON files with a top-level
 * `kind`. Rosters and bestiaries have none. A broken scenario is still found, so that it gets its error.
 * `onKindless` hears of each other file that has a key which only a scenario has.
 */
export async function findScenarios(
  files: Files,
  folder: string,
  onKindless?: (file: string, key: string) => void,
  depth = 0,
): Promise<string[]> {
  const found: string[] = [];
  for (const name of (await files.list(folder)).sort()) {
    if (name.startsWith(".") || name === "node_modules") continue;
    const path = resolvePath(`${folder.replace(/[/\\]+$/, "")}/`, name);
    if (/\.(ya?ml|json)$/i.test(name)) {
      const text = decodeText(await loadBytes(files, path, undefined, LIMITS.resultBytes), path);
      const keys = await tellingKeysIn(text, path);
      if (keys.includes("kind")) found.push(path);
      else if (keys.length > 0) onKindless?.(path, keys[0]);
    } else if (depth < 16) found.push(...(await findScenarios(files, path, onKindless, depth + 1)));
  }
  return found;
}
