// The whole library as one JSON file. Files and photos are in it as base64.

import * as z from "zod";
import { attempt, InputError } from "../../engine/errors.ts";
import { refuseNewer } from "../../read/format-version.ts";
import { type Stored, storedSchema } from "./document.ts";

const LIBRARY_FORMAT = 1;
export const MOST_LIBRARY_BYTES = 400_000_000;

const fileSchema = z.object({ documents: z.array(storedSchema) });

/** A document a line. */
export function writeLibrary(documents: Iterable<Stored>): Blob {
  const lines = [...documents].map((document, i) => `${i > 0 ? "," : ""}\n${JSON.stringify(document)}`);
  return new Blob([`{"oddsmith":"library","format":${LIBRARY_FORMAT},"documents":[`, ...lines, "\n]}\n"]);
}

/** By how it begins, as written or with its keys sorted. */
export async function isLibrary(blob: Blob): Promise<boolean> {
  return /^\s*\{\s*("oddsmith"\s*:\s*"library"|"documents"\s*:\s*\[)/.test(await blob.slice(0, 100).text());
}

export async function readLibrary(blob: Blob, file: string): Promise<Stored[]> {
  const text = await blob.text();
  const json: unknown = attempt(() => JSON.parse(text));
  refuseNewer(json, "library", LIBRARY_FORMAT, file);
  const { data } = fileSchema.safeParse(json);
  if (!data) throw new InputError("This library is damaged or cut short. Export it again.", { place: { file } });
  return data.documents;
}
