import { fileURLToPath } from "node:url";

/** Whether this is the TypeScript source, run by tsx, and not the build, whose files all lie in `dist/`. */
export const isSource: boolean = import.meta.url.endsWith(".ts");

/** The absolute path of a file that ships with oddsmith, given from the package's root. */
export function packagePath(path: string): string {
  return fileURLToPath(new URL(`${isSource ? "../../" : "../"}${path}`, import.meta.url));
}
