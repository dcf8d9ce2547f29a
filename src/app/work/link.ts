// One tab's documents as the part of an address after #, which a browser never sends to a server: `#odds/2/eJyr…`.

import * as z from "zod";
import { InputError } from "../../engine/errors.ts";
import { storedSchema } from "../library/document.ts";
import { isSound, kindOf } from "../library/kind.ts";
import { base64Of, fromBase64 } from "./base64.ts";
import { type Bundle, fromSnapshot, type ReleasedTab, withFiles } from "./released.ts";
import { isTab, type Tab } from "./store.ts";

const LINK_FORMAT = 2;
/** Of the JSON in a link, before it is compressed. */
export const MOST_LINK_BYTES = 1_000_000;

const bundleSchema = z.strictObject({
  documents: z.array(storedSchema.refine((document) => !kindOf(document) || isSound(document))),
  open: z.array(z.string()),
});
const releasedSchema = z.strictObject({ work: z.unknown(), files: z.array(z.tuple([z.string(), z.string()])) });

/** Stops at the limit, because a short link can unpack into gigabytes. */
async function through(blob: Blob, transform: CompressionStream | DecompressionStream): Promise<Blob> {
  const reader = blob.stream().pipeThrough(transform).getReader();
  const pieces: BlobPart[] = [];
  for (let size = 0; size <= MOST_LINK_BYTES; ) {
    const { value } = await reader.read();
    if (!value) return new Blob(pieces);
    pieces.push(value);
    size += value.length;
  }
  await reader.cancel();
  throw new RangeError("too long");
}

/** Undefined if the documents are too large for a link. */
export async function writeLink(tab: Tab, bundle: Bundle): Promise<string | undefined> {
  const json = new Blob([JSON.stringify(bundle)]);
  if (json.size > MOST_LINK_BYTES) return undefined;
  // "deflate" ends in a checksum, so a link with one wrong letter is refused rather than misread.
  return `#${tab}/${LINK_FORMAT}/${await base64Of(await through(json, new CompressionStream("deflate")))}`;
}

async function unpack(tab: Tab, format: number, packed: string): Promise<Bundle> {
  const json = await through(new Blob([fromBase64(packed)]), new DecompressionStream("deflate"));
  const contents: unknown = JSON.parse(await json.text());
  if (format === LINK_FORMAT) return bundleSchema.parse(contents);
  const { work, files } = releasedSchema.parse(contents);
  const shelves = { files: new Map(files), photos: new Map() };
  return withFiles([fromSnapshot(tab as ReleasedTab, work, shelves)], shelves);
}

/** A link that only names a tab has no documents. */
export async function readLink(hash: string): Promise<Bundle & { tab: Tab }> {
  const [tab, format, packed = ""] = hash.replace(/^#/, "").split("/");
  const damaged = new InputError("This link is damaged or cut short. Ask for it again, and copy all of it.");
  if (Number(format) > LINK_FORMAT)
    throw new InputError(`This link has format ${format}, from a newer oddsmith. Upgrade oddsmith to open it.`);
  if (!isTab(tab)) throw damaged;
  if (format === undefined) return { tab, documents: [], open: [] };
  return { tab, ...(await unpack(tab, Number(format), packed).catch(() => Promise.reject(damaged))) };
}
