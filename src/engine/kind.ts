import type * as z from "zod";
import type { Analysis } from "./analysis.ts";
import type { Model } from "./model.ts";
import type { Keyed } from "./paths.ts";
import type { OpenRuling } from "./result.ts";

/** The `part` of a kind's parameters that is played, and the `reason` to give for refusing a value set in the rest. */
export interface PlayedPart {
  part: unknown;
  reason: string;
}

/** What models and analyses have in common: a name, and parameters that a scenario gives. */
export interface Question<Params> {
  kind: string;
  /** The game with points whose cards it takes. */
  game?: string;
  /** Set on a user's kind; and the second, if that has the name of a built-in one. */
  isUsers?: boolean;
  isInPlaceOfOurs?: boolean;
  /** The title of a scenario that gives none. */
  title?: string;
  /** The scenario's keys, less those of every kind. It has `rulings` if the game has any. */
  schema: z.ZodType<Params>;
  /** Keys that may name a file, each with the name of one of a manifest's readers, in the order to read them. */
  inputs?: Record<string, string>;
  /** For a kind that may leave some of its parameters out of the question: one part for each reason that it has. */
  played?(params: Params): PlayedPart | PlayedPart[];
  /** Where the rows are found by a search, why two answers cannot be compared row by row. */
  whyRowsVary?(params: Params): string | undefined;
  /** The rulings that can affect the answer, for the report. */
  rulings?(params: Params): OpenRuling[];
  /** Raised when a correction of the rules changes what the same scenario gives. Left out, it is 0. */
  revision?: number;
}

/** Anything that a scenario's `kind` can name. */
export type Kind<Details = object> = Model<unknown, string, Details> | Analysis<unknown, Details>;

/** Kinds by name. Each loads when first asked for, and may depend on the game that the scenario names. */
export type KindList = Record<string, (scenario: Keyed) => Promise<Kind>>;

export function isModel(kind: Kind): kind is Model {
  return !("run" in kind);
}
