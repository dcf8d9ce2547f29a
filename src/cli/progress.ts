import type { SingleBar } from "cli-progress";
import { grouped } from "../engine/limits.ts";

/** A run shorter than this shows no bar, and never loads one. */
const PATIENCE_MS = 600;

let bar: SingleBar | undefined;
let state: "waiting" | "loading" | "ended" = "waiting";

async function start(done: number, total: number): Promise<void> {
  const { SingleBar, Presets } = (await import("cli-progress")).default;
  if (state === "ended") return;
  const formatValue = (value: number, _: unknown, type: string): string =>
    type === "percentage" ? String(value) : grouped(value);
  const options = {
    stream: process.stderr,
    clearOnComplete: true,
    linewrap: true,
    format: "{bar} {percentage}%  {value} of {total}",
    formatValue,
  };
  bar = new SingleBar({ ...options, barsize: 30 }, Presets.shades_classic);
  bar.start(total, done);
}

/** The one progress bar on stderr. */
export const progressBar = {
  update(done: number, total: number): void {
    if (state === "waiting" && performance.now() > PATIENCE_MS) {
      state = "loading";
      void start(done, total);
    }
    bar?.setTotal(total);
    bar?.update(done);
  },
  /** Wipes it, before anything else is printed. */
  end(): void {
    state = "ended";
    bar?.stop();
    bar = undefined;
  },
};
