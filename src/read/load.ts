import { InputError, type Place } from "../engine/errors.ts";
import { LIMITS } from "../engine/limits.ts";
import { nearest } from "../engine/suggest.ts";
import { baseName, type Files, resolvePath, sheetIn } from "./files.ts";

/** A file's bytes. If it is missing, the error stands at `namedAt` and suggests a neighbour. */
export async function loadBytes(
  files: Files,
  named: string,
  namedAt?: Place,
  maxBytes: number = LIMITS.fileBytes,
): Promise<Uint8Array> {
  const path = sheetIn(named).file;
  // A commit, or a browser, may hold a name with its accents composed otherwise than they were typed.
  for (const spelling of new Set([path, path.normalize("NFC"), path.normalize("NFD")])) {
    const bytes = await files.load(spelling, maxBytes);
    if (bytes) return bytes;
  }
  const name = baseName(path);
  const neighbours = await files.list(resolvePath(path, "."));
  const guess = neighbours.find((other) => other.startsWith(`${name}.`)) ?? nearest(name, neighbours);
  throw new InputError(`There is no file ${path}.${guess ? ` Did you mean ${resolvePath(path, guess)}?` : ""}`, {
    place: namedAt,
    code: "no-file",
  });
}
