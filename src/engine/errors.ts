/** Keys and list positions leading to a value in a scenario. */
export type Path = readonly (string | number)[];

/** A place in a file; lines and columns count from 1. */
export interface Place {
  file: string;
  line?: number;
  column?: number;
}

export function formatPlace({ file, line, column }: Place): string {
  return [file, line, line === undefined ? undefined : column].filter((part) => part !== undefined).join(":");
}

/**
 * A fault in what the user gave. `reason` says what is wrong and what would be right. Code that knows
 * no files gives the `path` of the value; `read/` adds the `place`.
 */
export class InputError extends Error {
  override readonly name = "InputError";
  readonly reason: string;
  readonly path: Path;
  readonly place: Place | undefined;

  constructor(reason: string, where: { path?: Path; place?: Place } = {}) {
    const path = where.path ?? [];
    const steps = path.map((step) => (typeof step === "number" ? `[${step + 1}]` : `.${step}`));
    const place = where.place ? `${formatPlace(where.place)}  ` : "";
    super(`${place}${path.length ? `${steps.join("").replace(/^\./, "")}: ` : ""}${reason}`);
    this.reason = reason;
    this.path = path;
    this.place = where.place;
  }
}

/** The message of anything thrown. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
