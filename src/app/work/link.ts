// One tab's work as the part of an address after #, which a browser never sends to a server: `#odds/1/eJyr…`.

import * as z from "zod";
import { InputError } from "../../engine/errors.ts";
import type { OwnFiles } from "../workers/browser-files.ts";
import { fromBase64, toBase64 } from "./base64.ts";
import { isTab, type Tab, WORK_FORMAT, type Work, workSchema } from "./work.ts";

/** Of the JSON in a link, before it is compressed. */
export const MOST_LINK_BYTES = 1_000_000;

export interface Linked {
  /** The tab to show, and its work unless the link only names the tab. */
  work: Partial<Work> & { tab: Tab };
  files: OwnFiles;
}

const contentsSchema = z.strictObject({ work: z.unknown(), files: z.array(z.tuple([z.string(), z.string()])) });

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

const base64Of = async (blob: Blob): Promise<string> => toBase64(new Uint8Array(await blob.arrayBuffer()));

/** The link to the open tab's work and the files that it reads, or undefined if they are too large for one. */
export async function writeLink(work: Work, own: OwnFiles): Promise<string | undefined> {
  if ([...own.values()].reduce((sum, { size }) => sum + size, 0) > MOST_LINK_BYTES) return undefined;
  const files = await Promise.all([...own].map(async ([name, blob]) => [name, await base64Of(blob)]));
  const json = new Blob([JSON.stringify({ work: work[work.tab], files })]);
  if (json.size > MOST_LINK_BYTES) return undefined;
  // "deflate" ends in a checksum, so a link with one wrong letter is refused rather than misread.
  return `#${work.tab}/${WORK_FORMAT}/${await base64Of(await through(json, new CompressionStream("deflate")))}`;
}

async function unpack(tab: Tab, packed: string): Promise<Linked> {
  const json = await through(new Blob([fromBase64(packed)]), new DecompressionStream("deflate"));
  const { work, files } = contentsSchema.parse(JSON.parse(await json.text()));
  return {
    work: { tab, [tab]: workSchema.shape[tab].parse(work) },
    files: new Map(files.map(([name, bytes]) => [name, new Blob([fromBase64(bytes)])])),
  };
}

export async function readLink(hash: string): Promise<Linked> {
  const [tab, format, packed = ""] = hash.replace(/^#/, "").split("/");
  const damaged = new InputError("This link is damaged or cut short. Ask for it again, and copy all of it.");
  if (Number(format) > WORK_FORMAT)
    throw new InputError(`This link has format ${format}, from a newer oddsmith. Upgrade oddsmith to open it.`);
  if (!isTab(tab)) throw damaged;
  if (format === undefined) return { work: { tab }, files: new Map() };
  return unpack(tab, packed).catch(() => Promise.reject(damaged));
}
