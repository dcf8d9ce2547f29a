/** How `read/` reaches files: the disk, a git commit, or what a browser was given. */
export interface Files {
  /** The file's bytes, or undefined if there is no such file. Throws an InputError if it is longer than `maxBytes`. */
  load(path: string, maxBytes: number): Promise<Uint8Array | undefined>;
  /** The names in a folder; none if there is no such folder. */
  list(folder: string): Promise<string[]>;
}

/** Paths that start with this name the files in oddsmith's own `data/` folder: `oddsmith:formulas/v1.yaml`. */
export const SHIPPED = "oddsmith:";

export function isAbsolute(path: string): boolean {
  return /^([/\\]|[a-z]:[/\\])/i.test(path);
}

export function baseName(path: string): string {
  return path.slice(Math.max(path.lastIndexOf("/"), path.lastIndexOf("\\")) + 1);
}

/** `campaign.xlsx#Party` is one sheet of a workbook. */
export function sheetIn(path: string): { file: string; sheet?: string } {
  const [, file = path, sheet] = path.match(/^(.*?\.xls[xm])#([^/\\]+)$/i) ?? [];
  return { file, sheet };
}

/** A path as a Result may hold it: never an absolute one. */
export function portablePath(path: string): string {
  return isAbsolute(path) ? baseName(path) : path;
}

/** Where `path`, written in the file `from`, leads. Backslashes count as slashes, as Windows users type them. */
export function resolvePath(from: string, path: string): string {
  const typed = path.trim().replaceAll("\\", "/");
  if (isAbsolute(typed) || typed.startsWith(SHIPPED)) return typed;
  const prefix = from.startsWith(SHIPPED) ? SHIPPED : "";
  const steps = from
    .slice(prefix.length)
    .replaceAll("\\", "/")
    .split("/")
    .slice(0, -1)
    .filter((step) => step !== ".");
  for (const step of typed.split("/")) {
    if (step === ".." && steps.length > 0 && steps.at(-1) !== ".." && steps.at(-1) !== "") steps.pop();
    else if (step !== "." && step !== "") steps.push(step);
  }
  return prefix + (steps.join("/") || ".");
}
