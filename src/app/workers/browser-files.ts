// The files that a scenario can name in a browser: those shipped, and those that the user has opened.

import { InputError } from "../../engine/errors.ts";
import { grouped } from "../../engine/limits.ts";
import { baseName, type Files, SHIPPED } from "../../read/files.ts";
import { fromBase64 } from "../work/base64.ts";

/** JSON of [path, base64] pairs for `data/` and `scenarios/`, put in by the build. */
declare const SHIPPED_FILES: string;

/** The user's files by name. A browser does not tell their folders. */
export type OwnFiles = ReadonlyMap<string, Blob>;

const shipped = new Map<string, string>(JSON.parse(SHIPPED_FILES));

/** A formula is sought by its file's name, so a roster.yaml must not pass for the formula "roster". */
async function formulasAmong(own: OwnFiles): Promise<string[]> {
  const files = [...own].filter(([name]) => /\.(ya?ml|json)$/i.test(name));
  const texts = await Promise.all(files.map(([, blob]) => blob.slice(0, 100_000).text()));
  return files.filter((_, i) => /\b(shape|coefficients|prices)["']?\s*:/i.test(texts[i])).map(([name]) => name);
}

function namesIn(folder: string): string[] {
  const prefix = folder.replace(/\/?\.?$/, "/").replace(`${SHIPPED}/`, SHIPPED);
  const below = [...shipped.keys()].filter((path) => path.startsWith(prefix));
  return [...new Set(below.map((path) => path.slice(prefix.length).split("/")[0]))];
}

/** Two paths from one starting folder lead to two files. A formula is sought along several, which may not. */
function refuseSecond(path: string, earlier: Map<string, string>): void {
  if (/(^|\/)formulas\//.test(path)) return;
  const key = `${path.match(/^(\w:)?[./\\]*/)?.[0]} ${baseName(path)}`;
  const other = earlier.get(key) ?? path;
  if (other !== path)
    throw new InputError(`A browser does not tell folders, so ${other} and ${path} would be one file. Rename one.`);
  earlier.set(key, path);
}

/** An own file answers to any path that ends in its name, but for one in oddsmith's `data/`. `used` collects those read. */
export function browserFiles(own: OwnFiles, used = new Set<string>()): Files {
  const paths = new Map<string, string>();
  return {
    async load(path, maxBytes) {
      const name = baseName(path);
      const blob = path.startsWith(SHIPPED) ? undefined : own.get(name);
      const base64 = shipped.get(path);
      if (!blob) return base64 === undefined ? undefined : fromBase64(base64);
      if (blob.size > maxBytes)
        throw new InputError(`The file is past the limit of ${grouped(maxBytes)} bytes.`, { place: { file: name } });
      refuseSecond(path, paths);
      used.add(name);
      return new Uint8Array(await blob.arrayBuffer());
    },
    async list(folder) {
      if (folder === "formulas") return formulasAmong(own);
      return folder === "." ? [...own.keys()] : namesIn(folder);
    },
  };
}
