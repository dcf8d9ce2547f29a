// YAML and JSON to plain data, with the origin of every object and list.

import { InputError, type Place } from "../engine/errors.ts";
import type { Files } from "./files.ts";
import { loadBytes } from "./load.ts";
import { decodeText } from "./text.ts";

/** Text copied from a page with its Markdown fence. The fence's lines are left blank, so that faults keep their line. */
function unfenced(text: string): string {
  return /^\s*(```|~~~)/.test(text) ? text.replace(/^[ \t]*(`{3,}|~{3,})[\w \t]*$/gm, "") : text;
}

/** Parses text as JSON if the file is named so or is nothing else, and otherwise as YAML. */
export async function parseDocument(given: string, file: string): Promise<unknown> {
  const text = unfenced(given);
  const isJson = /\.jsonc?$/i.test(file) || (!/\.ya?ml$/i.test(file) && /^\s*(\[\s*)?\{\s*"/.test(text));
  const value = isJson
    ? (await import("./json.ts")).parseJson(text, file)
    : (await import("./yaml.ts")).parseYaml(text, file);
  if (value == null)
    throw new InputError("The file is empty: it needs keys and values, in YAML or JSON.", { place: { file, line: 1 } });
  return value;
}

export async function loadDocument(files: Files, path: string, namedAt?: Place): Promise<unknown> {
  return parseDocument(decodeText(await loadBytes(files, path, namedAt), path), path);
}
