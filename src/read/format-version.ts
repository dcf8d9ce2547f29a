import { InputError } from "../engine/errors.ts";
import { isKeyed } from "../engine/paths.ts";
import { placeOf } from "./origins.ts";

/** Refuses a file whose `format` is later than `newest`, before its unknown keys can mislead. `what` is "roster", "formula"… */
export function refuseNewer(document: unknown, what: string, newest: number, file?: string): void {
  if (!isKeyed(document) || !(Number(document.format) > newest)) return;
  throw new InputError(
    `This ${what} has format ${document.format}, from a newer oddsmith; this one reads up to format ${newest}. Upgrade oddsmith to open it.`,
    { place: placeOf(document, ["format"]) ?? (file ? { file } : undefined) },
  );
}
