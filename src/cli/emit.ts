// Where a command's Results go, and the exit code that they earn.

import { fstatSync, writeFileSync } from "node:fs";
import { isDiff } from "../analyses/diff/diff-result.ts";
import { formatPlace, InputError } from "../engine/errors.ts";
import { type Result, warningsIn } from "../engine/result.ts";
import { causeOf, wasRead } from "../node/disk.ts";
import { heedSignals } from "../node/interrupt.ts";
import { type Format, formatOfPath, render, reportFiles } from "../node/output.ts";
import { checkWritable, writeFiles } from "../node/write-files.ts";
import { changedPlay } from "../report/changed-play.ts";
import { oneLine } from "../report/plain-text.ts";
import type { SharedFlags } from "./flags.ts";
import { hints } from "./hints.ts";
import { endProgress, watchProgress } from "./progress.ts";

/** A line for the person, on stderr. */
export function say(line: string): void {
  endProgress();
  process.stderr.write(`${oneLine(line)}\n`);
}

/** Node's stdout writes to a file once, and says nothing if only a part was taken. */
function print(report: string | Uint8Array): void {
  const stats = fstatSync(1);
  if (process.stdout.isTTY || stats.isFIFO() || stats.isSocket()) {
    process.stdout.write(report);
    return;
  }
  try {
    writeFileSync(1, report);
  } catch (error) {
    throw new InputError(`The report cannot be written in full: ${causeOf(error)}.`);
  }
}

/** The format asked for. Call it before a run too: it refuses an output that cannot be made. */
export function checkOutput({ format, out }: SharedFlags): Format {
  if (out) checkWritable(out);
  if (out && wasRead(out)) {
    throw new InputError("The report would replace a file that it was made from. Give --out another name.", {
      place: { file: out },
    });
  }
  const chosen = format ?? (out ? formatOfPath(out) : "table");
  if (chosen === "png" && !out && process.stdout.isTTY)
    throw new InputError("A PNG cannot be shown in a terminal. Add --out chart.png.");
  return chosen;
}

/** Prints or saves the report. `alongside` are further files, written with it or not at all. */
export async function emit(
  results: Result | Result[],
  flags: SharedFlags,
  alongside: ReadonlyMap<string, string> = new Map(),
): Promise<void> {
  const format = checkOutput(flags);
  watchProgress().onStage?.("Writing the report");
  const printed = flags.out ? undefined : await render(results, format);
  const files = new Map([...(flags.out ? await reportFiles(results, flags.out, format) : []), ...alongside]);
  await heedSignals();
  endProgress();
  writeFiles(files);
  if (printed) print(printed);
  if (files.size > 0) say(`Wrote ${[...files.keys()].join(", ")}`);

  const isOnScreen = format === "table" && !flags.out && process.stdout.isTTY;
  const shown = isOnScreen ? [results].flat().flatMap(({ notes }) => notes) : [];
  for (const hint of hints) if (!shown.includes(hint)) say(hint);
  const hasHeadline = format === "table" || format === "md" || format === "html";
  for (const result of [results].flat()) {
    const { source, expectations, problems } = result;
    const warnings = format === "json" ? [] : warningsIn(result).map((warning) => `Warning: ${warning}`);
    const unsaid = hasHeadline ? [] : [...changedPlay(result, isDiff(result)), ...warnings];
    for (const line of unsaid) say(source ? `${source}  ${line}` : line);
    const unmet = expectations.filter(({ status }) => status !== "passed");
    if (!isOnScreen) {
      for (const problem of problems) say(`${formatPlace(problem)}  skipped: ${problem.reason}`);
      for (const { message } of unmet) say(source ? `${source}  ${message}` : message);
    }
    if (unmet.some(({ status }) => status === "failed") || (flags.strict && unmet.length + problems.length > 0))
      process.exitCode = 1;
  }
}
