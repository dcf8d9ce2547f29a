// Plain JavaScript has no types to catch `{ trails: 1000 }`. It is only a warning, as a program may pass on more than it must.

import { unknownWord } from "../engine/suggest.ts";
import type { DiffBaseOptions } from "./diff-base.ts";

const OPTIONS = Object.keys({
  method: true,
  trials: true,
  precision: true,
  seed: true,
  threads: true,
  set: true,
  models: true,
  signal: true,
  row: true,
  paths: true,
  ignored: true,
  onProgress: true,
  onStage: true,
  onHint: true,
  onScenario: true,
  onCount: true,
  onPoint: true,
} satisfies Record<keyof DiffBaseOptions | "row", true>);

export function warnOfUnknownOptions(options: object): void {
  for (const key of Object.keys(options).filter((each) => !OPTIONS.includes(each)))
    process.emitWarning(unknownWord(key, "an option of oddsmith, and was not used", OPTIONS));
}
