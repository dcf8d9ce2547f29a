// The user's files as they were handed over, byte for byte, for scenarios and other files to name.

import { stringify } from "yaml";
import * as z from "zod";
import { extensionOf, freeName, newId, plainStemOf, type Stored, stemOf } from "../library/document.ts";
import { type Doc, defineKind, type Kind, kindOf, understand } from "../library/kind.ts";
import type { OwnFiles } from "../workers/browser-files.ts";
import { fromBase64 } from "./base64.ts";
import { everything } from "./documents.ts";
import { library } from "./store.ts";

export const bytesSchema = z.strictObject({ bytes: z.string().regex(/^[\w-]*$/) });

export type Bytes = z.output<typeof bytesSchema>;

const blobs = new WeakMap<Bytes, Blob>();

export function blobOf({ content }: Doc<Bytes>): Blob {
  const blob = blobs.get(content) ?? new Blob([fromBase64(content.bytes)]);
  blobs.set(content, blob);
  return blob;
}

export const FILE = defineKind({
  name: "file",
  heading: "Files, as they were dropped",
  schema: bytesSchema,
  isFile: true,
  toFile: (file) => [file.name, blobOf(file)],
});

/** Every document that is a file's bytes under a file's name, whatever its kind. */
export function allFiles(): Doc<Bytes>[] {
  const documents = everything().flatMap((stored) => (kindOf(stored)?.isFile && understand(stored)) || []);
  return documents.filter((document): document is Doc<Bytes> => "bytes" in (document.content as object));
}

export const byName = (files: readonly Doc<Bytes>[]): OwnFiles =>
  new Map(files.map((file) => [file.name, blobOf(file)]));

interface Kept {
  id: string;
  /** The name under which the bytes that it replaced are kept. */
  earlier?: string;
}

/** A file beside any other of its name. */
export function keepFile(kind: Kind, name: string, bytes: string): Kept {
  const files = allFiles();
  const same = files.find((file) => plainStemOf(file.name) === plainStemOf(name) && file.content.bytes === bytes);
  if (same) return updateFile(same, kind, bytes);
  const after = { id: newId(), kind: kind.name, name: freeName(name, files), content: { bytes } };
  library.apply([{ id: after.id, after }]);
  return after;
}

/** New bytes for a file. The last that it had stay beside it, in case this was another file of the same name. */
export function updateFile(before: Doc<Bytes>, kind: Kind, bytes: string): Kept {
  const { id, name, content } = before;
  const after = { ...before, kind: kind.name, content: kind.name === before.kind ? { ...content, bytes } : { bytes } };
  library.apply([{ id, before, after }]);
  if (content.bytes === bytes) return { id };
  const earlier = { ...before, id: `${id}-earlier`, name: `${stemOf(name)} (earlier)${extensionOf(name)}` };
  // One that the user has renamed is meant to be kept.
  const old = library.documents.get(earlier.id);
  if (old && old.name !== earlier.name) earlier.id = newId();
  library.apply([{ id: earlier.id, before: library.documents.get(earlier.id), after: earlier }]);
  return { id, earlier: earlier.name };
}

export function yamlFile({ name }: Stored, value: unknown): [string, string] {
  return [`${name}.yaml`, stringify(value, { aliasDuplicateObjects: false })];
}
