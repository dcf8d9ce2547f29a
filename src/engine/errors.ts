/** Keys and list positions leading to a value in a scenario. */
export type Path = readonly (string | number)[];

/** A place in a file; lines and columns count from 1. */
export interface Place {
  file: string;
  line?: number;
  column?: number;
  /** In a workbook of several. */
  sheet?: string;
}

export const onSheet = ({ sheet }: Place): string => (sheet ? `Sheet ${sheet}: ` : "");

export function formatPlace({ file, line, column }: Place): string {
  return [file, line, line === undefined ? undefined : column].filter((part) => part !== undefined).join(":");
}

/** The faults that some code treats apart from the rest. It must never tell them by their wording. */
export type ErrorCode = "missing" | "no-file" | "no-headings" | "unpriced" | "ambiguous-ac" | "unplayed" | "no-entry";

/**
 * A fault in what the user gave. `reason` says what is wrong and what would be right. Code that knows
 * no files gives the `path` of the value; `read/` adds the `place`.
 */
export class InputError extends Error {
  override readonly name = "InputError";
  readonly reason: string;
  readonly path: Path;
  readonly place: Place | undefined;
  readonly code: ErrorCode | undefined;

  constructor(reason: string, where: { path?: Path; place?: Place; code?: ErrorCode } = {}) {
    const path = where.path ?? [];
    const steps = path.map((step) => (typeof step === "number" ? `[${step + 1}]` : `.${step}`));
    const place = where.place ? `${formatPlace(where.place)}  ${onSheet(where.place)}` : "";
    super(`${place}${path.length ? `${steps.join("").replace(/^\./, "")}: ` : ""}${reason}`);
    this.reason = reason;
    this.path = path;
    this.place = where.place;
    this.code = where.code;
  }
}

export function hasCode(error: unknown, code: ErrorCode): error is InputError {
  return error instanceof InputError && error.code === code;
}

/** What `work` gives, or undefined if it throws. */
export function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** The message of anything thrown. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
