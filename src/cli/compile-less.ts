import { setFlagsFromString } from "node:v8";

/** A later V8 may lack a flag, and would say so on stderr. */
const LATEST_NODE = 24;

/**
 * A third of the processor time of a fit or an audit goes on compiling, once for each thread. With less inlining they
 * end about 7% sooner, and long ones take as long as before. The flags hold for the process, so the library sets none.
 */
export function compileLess(): void {
  if (Number.parseInt(process.versions.node, 10) > LATEST_NODE) return;
  setFlagsFromString("--no-turbo-loop-peeling");
  setFlagsFromString("--max-inlined-bytecode-size=120");
}
