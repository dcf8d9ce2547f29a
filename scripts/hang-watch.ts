// A test that loops for ever blocks its own time limit. This watches from Vitest's main process instead.

import type { Reporter, Vitest } from "vitest/node";
import { testPath } from "./test-order.ts";

/** Fails the run, naming the files that are still open, once no test has ended for `limitMs`. */
export function hangWatch(limitMs: number): Reporter {
  const open = new Set<string>();
  let vitest: Vitest;
  let timer: NodeJS.Timeout | undefined;
  const giveUp = (): void => {
    console.error(`No test has ended for ${limitMs / 1000} s. Still running: ${[...open].map(testPath).join(", ")}`);
    process.exitCode = 1;
    // As with Ctrl-C, only the second time ends a worker that does not answer.
    for (let i = 0; i < 2; i++) void vitest.cancelCurrentRun("test-failure");
  };
  const restart = (): void => {
    clearTimeout(timer);
    if (open.size > 0) timer = setTimeout(giveUp, limitMs).unref();
  };
  return {
    onInit(started) {
      vitest = started;
    },
    onTestModuleQueued({ moduleId }) {
      open.add(moduleId);
      restart();
    },
    onTestCaseResult: restart,
    onTestModuleEnd({ moduleId }) {
      open.delete(moduleId);
      restart();
    },
  };
}
