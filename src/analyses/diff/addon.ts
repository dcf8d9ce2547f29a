import type { Host } from "../../engine/host.ts";
import type { Result } from "../../engine/result.ts";
import type { Block } from "../../report/page.ts";
import type { DiffResult, DiffRow, Edit, NewExploit, Studied } from "./diff-result.ts";
import type { PathEdit } from "./edits.ts";
import type { RowPair } from "./match-rows.ts";
import type { Pair } from "./versions.ts";

/** What a game found to be edited, and what came of playing it. */
export interface Findings {
  edits: Edit[];
  studies: Studied[];
  exploits?: NewExploit[];
  /** Whether `edits` already tell of a difference in a scenario. Those that no game explains are listed by path. */
  explains(difference: PathEdit, scenario: string): boolean;
}

/** What a game adds to a comparison. */
export interface DiffAddon {
  /** The old Result in the terms of the new, where one name need not mean one thing in both. */
  align?(before: Result, after: Result): Result;
  /** A Result with rows added for figures that stand only in its details, and that the `other` has too. */
  withRows?(result: Result, other: Result): Result;
  /** Two rows of a kind, with any further figures that should be compared. */
  extend?(kind: string, rows: RowPair): RowPair;
  /** Plays what was edited, such as cards or monsters. `alpha` is the report's error rate for each figure. */
  study?(pairs: readonly Pair[], alpha: number, host: Host, notes: string[]): Promise<Findings[]>;
  /** Whether a figure of a scenario's row only says again what an edit or another figure says. */
  repeats?(name: string, row: DiffRow, diff: Pick<DiffResult, "rows" | "details">): boolean;
  /** What one of its edits did, in tables of at most `most` rows. */
  effects?(edit: Edit, diff: DiffResult, most: number): Block[];
  /** What follows the edits: charts, how to read them, and findings that belong to no one edit. */
  blocks?(diff: DiffResult, most: number): Block[];
  /** For the headline. */
  sentences?(diff: DiffResult): string[];
}
