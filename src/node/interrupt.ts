import { setImmediate as breathe } from "node:timers/promises";
import { Script } from "node:vm";
import { codeOf } from "./disk.ts";

let caller: Script | undefined;
const context: { work?: () => unknown } = {};

export const wasInterrupted = (error: unknown): boolean => codeOf(error) === "ERR_SCRIPT_EXECUTION_INTERRUPTED";

/**
 * Runs synchronous work that Ctrl-C can cut short. A signal's handler must wait for the thread, and one
 * block of a huge battle can hold it for minutes; only inside a script can Node break in.
 */
export function interruptibly<T>(work: () => T): T {
  // With no handler, the system ends the process at once.
  if (process.listenerCount("SIGINT") === 0) return work();
  caller ??= new Script("work()");
  context.work = work;
  try {
    return caller.runInNewContext(context, { breakOnSigint: true, displayErrors: false }) as T;
  } catch (error) {
    // Node kept the signal from the handlers.
    if (wasInterrupted(error)) process.emit("SIGINT", "SIGINT");
    throw error;
  }
}

/** Runs the handlers of any signal that came while the thread was busy. The first turn may have begun before it. */
export async function heedSignals(): Promise<void> {
  await breathe();
  await breathe();
}
