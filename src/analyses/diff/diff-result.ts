// The shape of a Result of kind `diff`.

import type { Difference } from "../../engine/difference.ts";
import type { Estimate, Metric, Result, Row, Ruling } from "../../engine/result.ts";

/** One figure, new minus old, with the 95% interval of that difference. */
export interface Change extends Difference {
  before: number;
  after: number;
  /** Whether it moved by more than luck could explain, allowing for all the figures in the report. */
  flagged: boolean;
  /** Set on a chance that is not flagged, though its trials were too few to rule out a move of 2 points. */
  unsettled?: true;
  /** Set on a search's figure that differs, though another search might make it differ too. */
  unjudged?: true;
}

/** `params.scenario` names the scenario. `labels` are the new ones, with the old as `verdictBefore` and so on. */
export interface DiffRow extends Row {
  metrics: Record<string, Change>;
}

/** What happened to one scenario. Only a `compared` one has rows. */
export interface ScenarioChange {
  name: string;
  /** Its old name, if it was renamed. */
  formerly?: string;
  /** A `broken` one cannot be run now, and a `mended` one could not be before. */
  status: "compared" | "added" | "removed" | "broken" | "mended";
  fault?: string;
  /** Of a broken one: how many bounds it had. */
  unchecked?: number;
  /** Two kinds may give one name to different metrics, so each scenario keeps its own. */
  metrics?: Record<string, Metric>;
  /** Rows and metrics that only one side has. */
  added?: string[];
  removed?: string[];
}

/** Something that the change itself touched, as against what moved because of it. */
export interface Edit {
  subject: "card" | "monster" | "ability" | "formula" | "scenario";
  name: string;
  status: "added" | "changed" | "removed";
  /** "health 5 → 7", "coefficients.range 2 → 3". */
  changes: string[];
  /** Those in which it was found. */
  scenarios: string[];
  warning?: string;
}

export type EditName = Pick<Edit, "subject" | "name">;

/** How a warband fares against the field. */
export interface Strength {
  /** At equal points. */
  score: Estimate;
  /** The extra points that the field needs to draw level, as a share of the warband's. */
  handicap: Estimate;
  /** No greater handicap could be tried. */
  isBeyondReach?: boolean;
}

/** A warband that beats the field, and did not do so as well before. */
export interface NewExploit extends Strength {
  /** A `worse` one already beat the field. An `unconfirmed` one rests on two audits' searches alone. */
  status: "new" | "worse" | "unconfirmed";
  scenario: string;
  formula: string;
  cards: { name: string; count: number }[];
  cost: number;
  /** Missing if it could not be fielded. For an `unconfirmed` one, the best that the old audit found. */
  before?: Strength;
  /** Against the field, on each side. */
  trials?: number;
  /** The edit that it is laid to, if any. */
  edit?: EditName;
}

interface Subject {
  subject: "card" | "monster";
  name: string;
  /** The scenario in which it was found. */
  scenario: string;
  /** "skill 4+ → 3+". */
  edits: string[];
  /** The edits behind those: its own, an ability's or a formula's. Without this, its own. */
  causes?: EditName[];
  /** What it was priced by and played against. */
  setting: string;
  /** The figures that its table shows. */
  metrics: Record<string, Metric>;
  /** For a card: the version that prices it now, and the price at which it would be fair. */
  formula?: string;
  fair?: Estimate;
  /** For a card: how its games were played, as in "mission objectives, terrain open". */
  play?: string;
  /** Set if its version was fitted to other missions or terrains than those. */
  isOtherPlay?: true;
  /** Where other edits moved a card's score too: the move that its own edit makes. */
  ownEffect?: Estimate;
}

/** A changed card or monster as it was played. A new one has no `before`. */
export interface Studied extends Subject {
  before?: Row;
  after: Row;
}

/** The same as the Result keeps it: with the position of its row, or, if it is new, with its figures. */
export type Study = Subject & ({ row: number } | { figures: Pick<Row, "metrics" | "labels"> });

export interface DiffDetails {
  scenarios: ScenarioChange[];
  /** A diff that was saved by the first release has neither `edits` nor `exploits`. */
  edits?: Edit[];
  exploits?: NewExploit[];
  studies: Study[];
  /** For each added scenario, the headline of its own report. */
  answers?: { scenario: string; headline: string }[];
  /** How many of the rows are the scenarios' own. The rest were played for the studies. */
  scenarioRows: number;
  /** Changed files that no scenario reads. */
  unusedFiles: string[];
  /** How the new side's bounds fared. The Result's `expectations` lists the first of those not passed. */
  expectations: Record<"passed" | "failed" | "undecided", number>;
  rulings: Ruling[];
  /** What was compared with what, in a sentence. */
  sides: string;
}

export interface DiffResult extends Result<DiffDetails & Record<string, unknown>> {
  rows: DiffRow[];
}

/** Whether a study or an exploit's cause is of this edit. */
export function isAbout(edit: Edit, other: EditName | undefined): boolean {
  return other?.subject === edit.subject && other.name === edit.name;
}

export function hasMoved({ metrics }: DiffRow): boolean {
  return Object.values(metrics).some(({ flagged }) => flagged);
}

/** A user's model may be named `diff` too, but a scenario that was run always has a method. */
export function isDiff({ kind, scenario }: Result<object>): boolean {
  return kind === "diff" && !("method" in scenario);
}
