// What the progress line says at a given moment.

import { grouped } from "../engine/limits.ts";
import { amountDone, type Progress, stageAndTime } from "../engine/progress.ts";
import { oneLine } from "../report/plain-text.ts";

/** The states of the line, by which two threads take turns at the terminal. */
export const SCREEN = { blank: 0, drawing: 1, drawn: 2, closed: 3 } as const;

const BAR = 16;

/** The stage and the time left come first, so that a narrow terminal cuts off only the rest. */
export function progressLine(progress: Progress, now: number): string {
  const count = amountDone(progress);
  const [words, title] = [oneLine(stageAndTime(progress, now)), oneLine(progress.title ?? "")];
  if (!count) return `${words}  ${title}`;
  const share = count.done / count.total;
  const bar = "█".repeat(Math.round(share * BAR)).padEnd(BAR, "░");
  return `${words}  ${bar} ${Math.floor(100 * share)}%  ${grouped(count.done)} of ${grouped(count.total)} ${count.unit}  ${title}`;
}
