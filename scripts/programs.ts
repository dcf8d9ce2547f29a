// Runs a program to its end. Vitest's time limit cannot fire in a test that waits like this, so the limit is here.

import { type SpawnSyncOptions, spawnSync } from "node:child_process";

/** A guard against hangs, not a measure of speed: `npm run bench` shows that. */
export const HANG_MS = 300_000;

export interface Ending {
  status: number | null;
  stdout: string;
  stderr: string;
}

type Options = Pick<SpawnSyncOptions, "cwd" | "env" | "input" | "timeout"> & { encoding?: BufferEncoding };

/** How a program ends. One that cannot start, or does not end, is an error that names it. */
export function endingOf(program: string, args: readonly string[], options: Options = {}): Ending {
  const { status, stdout, stderr, error } = spawnSync(program, args, {
    encoding: "utf8",
    maxBuffer: 2 ** 28,
    timeout: HANG_MS,
    killSignal: "SIGKILL",
    ...options,
  });
  if (!error) return { status, stdout, stderr };
  // The last words show whether it stuck at its work or on its way out.
  const lastWords = [stdout, stderr].map((text) => text?.slice(-300) ?? "");
  throw new Error([`${program} ${args.join(" ")}: ${error.message}`, ...lastWords].join("\n"));
}

/** What a program prints. It must exit with 0. */
export function outputOf(program: string, args: readonly string[], options?: Options): string {
  const { status, stdout, stderr } = endingOf(program, args, options);
  if (status !== 0) throw new Error(`${program} ${args.join(" ")} exited with ${status}:\n${stderr}`);
  return stdout;
}
