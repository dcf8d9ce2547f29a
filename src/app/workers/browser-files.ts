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

/** Own files are listed in the working folder, and where a formula is sought by its version. */
const OWN_FOLDERS = [".", "formulas"];

function namesIn(folder: string): string[] {
  const prefix = folder.replace(/\/?\.?$/, "/").replace(`${SHIPPED}/`, SHIPPED);
  const below = [...shipped.keys()].filter((path) => path.startsWith(prefix));
  return [...new Set(below.map((path) => path.slice(prefix.length).split("/")[0]))];
}

/** An own file answers to any path that ends in its name and leads to no shipped file. `used` collects those read. */
export function browserFiles(own: OwnFiles, used = new Set<string>()): Files {
  return {
    async load(path, maxBytes) {
      const name = baseName(path);
      const base64 = shipped.get(path);
      if (base64 !== undefined) return fromBase64(base64);
      const blob = path.startsWith(SHIPPED) ? undefined : own.get(name);
      if (!blob) return undefined;
      if (blob.size > maxBytes)
        throw new InputError(`The file is past the limit of ${grouped(maxBytes)} bytes.`, { place: { file: name } });
      used.add(name);
      return new Uint8Array(await blob.arrayBuffer());
    },
    list: async (folder) => (OWN_FOLDERS.includes(folder) ? [...own.keys()] : namesIn(folder)),
  };
}
