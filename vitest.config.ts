import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";
import { hangWatch } from "./scripts/hang-watch.ts";
import { HANG_MS } from "./scripts/programs.ts";
import { isEndToEnd, startsProcesses, testPath } from "./scripts/test-order.ts";

function weightOf({ moduleId }: TestSpecification): number {
  const path = testPath(moduleId);
  return isEndToEnd(path) ? 2 : Number(startsProcesses(path));
}

/** A long file that began last would run alone while the other cores stood idle. */
class LongestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    return (await super.sort(files)).toSorted((a, b) => weightOf(b) - weightOf(a));
  }
}

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    setupFiles: ["test/support/seed-properties.ts"],
    // Vite's runner reaches every import through a getter, which halves the speed of a battle. So Node loads the modules
    // itself, at the price of `vi.mock`.
    execArgv: ["--import", "tsx"],
    experimental: { viteModuleRunner: false, nodeLoader: false },
    maxWorkers: "100%",
    // Loading the sources afresh for each file would add a minute. So a test must put back any global that it changes.
    isolate: false,
    sequence: { sequencer: LongestFirst },
    testTimeout: HANG_MS,
    hookTimeout: HANG_MS,
    // Vitest adds its annotations for GitHub only where no reporter is named.
    reporters: [
      "default",
      hangWatch(2 * HANG_MS),
      ...(process.env.GITHUB_ACTIONS === "true" ? ["github-actions"] : []),
    ],
    // Were a shared browser to stick, each of its tests would wait out the limit, and hours would pass with no word.
    bail: process.env.CI ? 3 : 0,
  },
});
