import { distance } from "fastest-levenshtein";

const MOST_LISTED = 24;

/** The known word that `word` most likely misspells, if any is close. */
export function nearest(word: string, known: readonly string[]): string | undefined {
  const plain = (text: string): string => text.toLowerCase().replace(/[\s_-]/g, "");
  const letters = (text: string): string => [...text].sort().join("");
  const typed = plain(word.slice(0, 100));
  let best: string | undefined;
  let least = Math.max(typed.length > 3 ? 2 : 1, Math.floor(typed.length / 3)) + 1;
  for (const candidate of known) {
    // Two letters swapped are one slip, though they take two edits.
    const apart = distance(typed, plain(candidate)) - Number(letters(typed) === letters(plain(candidate)));
    if (apart < least) [best, least] = [candidate, apart];
  }
  return best;
}

/** A value as a message shows it: quoted, on one line, and short. */
export function quoted(value: unknown): string {
  if (Array.isArray(value)) return "a list";
  if (typeof value === "object" && value !== null) return "a set of keys";
  const text = typeof value === "string" ? JSON.stringify(value) : String(value);
  return text.length > 60 ? `${text.slice(0, 58)}…"` : text;
}

/** `"hihg" is not a stance. Did you mean "high"? (low, normal, high)`, given `what` = "a stance". */
export function unknownWord(word: unknown, what: string, known: readonly string[]): string {
  const guess = nearest(String(word), known);
  const list = known.slice(0, MOST_LISTED).join(", ") + (known.length > MOST_LISTED ? ", …" : "");
  return `${quoted(word)} is not ${what}.${guess ? ` Did you mean "${guess}"?` : ""}${list ? ` (${list})` : ""}`;
}

/** What to say of a key that was left out or left empty; nothing if it has a value. */
export function absence(value: unknown, wanted: string): string | undefined {
  return value == null ? `${value === null ? "has no value" : "is missing"}; give ${wanted}.` : undefined;
}
