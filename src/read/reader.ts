import type { Place } from "../engine/errors.ts";
import type { Keyed } from "../engine/paths.ts";
import type { Problem } from "../engine/result.ts";
import type { Files } from "./files.ts";

/** What a reader knows as it inlines one key of a scenario. */
export interface Reading {
  files: Files;
  /** The file that the value was written in; paths in it are relative to this. "" means the working folder. */
  file: string;
  /** Where the value was written. */
  place: Place | undefined;
  /** The whole scenario, with the keys before this one in the kind's `inputs` already inlined. */
  scenario: Keyed;
  /** The game that the kind is about, if it serves any. */
  gameName?: string;
  /** Add rows that were skipped here; they go into the Result. */
  problems: Problem[];
  /** Add anything else that the report should say about the reading. */
  notes: string[];
  /** What files have brought for a later key of the scenario, by that key, as a party brings its abilities. */
  brought?: Record<string, unknown[]>;
  /** Takes a line of advice for the person who asked, which is no part of the Result. */
  onHint?(line: string): void;
  /** Stands in for each `{ from, name }` in turn. `choose` gives the entry as written, or that of another name. */
  onPick?(choose: (name?: unknown) => Keyed): Keyed;
}

/**
 * Replaces the files that a value names with their contents, as plain data for the kind's schema to
 * check. It is called with undefined for a key that was left out, and leaves inlined data as it is.
 */
export type Reader = (value: unknown, reading: Reading) => Promise<unknown>;

/** Readers by the names that kinds use in `inputs`. Each loads when first needed. */
export type ReaderList = Record<string, () => Promise<Reader>>;
