// Bytes to text, in the encodings that editors and spreadsheets save.

import { InputError } from "../engine/errors.ts";

function encodingOf(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  // UTF-16 without a mark: in mostly Latin text, every other byte is zero.
  const zeros = [0, 0];
  const sample = bytes.subarray(0, 400);
  sample.forEach((byte, i) => {
    if (byte === 0) zeros[i % 2]++;
  });
  if (zeros[1] > sample.length / 4 && zeros[0] < sample.length / 20) return "utf-16le";
  if (zeros[0] > sample.length / 4 && zeros[1] < sample.length / 20) return "utf-16be";
  return "utf-8";
}

function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    // As a stream, because some versions of Node otherwise take Windows-1252 for Latin-1 and lose its dashes and quotes.
    return new TextDecoder("windows-1252").decode(bytes, { stream: true });
  }
}

/** The text of a UTF-8, UTF-16 or Windows-1252 file, with `\n` line ends, composed accents and ordinary spaces. */
export function decodeText(bytes: Uint8Array, file: string): string {
  const text = decode(bytes);
  if (text.includes("\0")) {
    throw new InputError("This is not a text file, or it is in an encoding such as UTF-32. Save it as UTF-8.", {
      place: { file },
    });
  }
  const plain = text
    .replace(/\r\n?/g, "\n")
    .replace(/[\u00a0\u202f]/g, " ")
    .replace(/[\u200b\ufeff]/g, "");
  // DOS tools end a file with Ctrl-Z.
  return (plain.endsWith("\x1a") ? plain.slice(0, -1) : plain).normalize("NFC");
}
