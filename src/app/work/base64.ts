// Base64 in the alphabet that is safe in an address (RFC 4648, section 5). Reading takes the ordinary one too.

import { fromBase64 as decode, toBase64url } from "@exodus/bytes/base64.js";

export const toBase64 = (bytes: Uint8Array): string => toBase64url(bytes);

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  return decode(text.replaceAll("-", "+").replaceAll("_", "/")) as Uint8Array<ArrayBuffer>;
}

export const base64Of = async (blob: Blob): Promise<string> => toBase64(new Uint8Array(await blob.arrayBuffer()));
