// What can be told of a test file from its path and its text, so that no list of slow tests has to be kept.

import { readFileSync } from "node:fs";
import { posix, relative } from "node:path";

export const testPath = (file: string): string => relative(".", file).replaceAll("\\", "/");

/** These drive a browser, install the package, or run every scenario or documented command. */
export const isEndToEnd = (test: string): boolean => /^test\/(docs\/|project\/|app\/workbench)/.test(test);

/** Starting the command or git once costs as much as a hundred other tests. */
export const startsProcesses = (test: string): boolean =>
  /\boddsmith\(|child_process|scripts\/programs|support\/repository/.test(readFileSync(test, "utf8"));

/** The tests that have changed, and those of the nearest folder that mirrors any other changed file's. */
export function testsNear(changed: readonly string[], tests: readonly string[]): string[] {
  const within = (folder: string): string[] => {
    const found = tests.filter((test) => posix.dirname(test) === folder);
    return found.length > 0 || folder === "." ? found : within(posix.dirname(folder));
  };
  const near = changed.flatMap((path) =>
    path.endsWith(".test.ts") ? path : within(posix.dirname(path.replace(/^src\/|^(?=action\/)/, "test/"))),
  );
  return tests.filter((test) => near.includes(test));
}
