// The answer to `solve`, in words.

import { exactly, type Result, type Row } from "../../../engine/result.ts";
import { howMany, pathInWords, valueInWords } from "../../../report/circumstances.ts";
import { formatBrief, formatEstimate, listed } from "../../../report/figures.ts";
import { claimOf } from "../../../report/present-any.ts";
import type { SolveDetails } from "../solve-for.ts";

type Solve = SolveDetails["solve"];
type Answer = Solve["answers"][number];

/** It starts in lower case. `rows` are the values tried for this answer, in order. */
export function solveSentence(
  result: Result,
  solve: Solve,
  { meetings, nearest }: Answer,
  rows: readonly Row[],
): string {
  const metric = result.metrics[solve.metric];
  const target = formatEstimate(exactly(solve.target), metric);
  const tried = rows.map(({ params }) => Number(params[solve.for]));
  const estimateAt = (at: number): Row["metrics"][string] => (rows[tried.indexOf(at)] ?? rows[0]).metrics[solve.metric];
  const figure = (at: number): string => {
    const brief = formatBrief(estimateAt(at), metric);
    // A miss must not be rounded to the target that it misses.
    return brief === target && !meetings.some(({ how }) => how === "at")
      ? formatEstimate(estimateAt(at), metric)
      : brief;
  };
  const claim = (at: number): string => claimOf(metric, figure(at));
  const subject = pathInWords(solve.for);
  const count = (at: number): string | undefined => howMany(result, solve.for, at);
  const setTo = (at: number): string => `with ${count(at) ?? `${subject} at ${valueInWords(at)}`}`;

  if (meetings.length > 1 || meetings.some(({ how, from, to }) => how === "at" && from !== to)) {
    const places = meetings.map(({ how, from, to }) => {
      const [first, last] = [from, to].map(valueInWords);
      return from === to
        ? `at ${first}`
        : how === "at"
          ? `anywhere from ${first} to ${last}`
          : `between ${first} and ${last}`;
    });
    return `there is more than one answer: ${claimOf(metric, target)} with ${subject} ${listed(places, "or")}.`;
  }
  if (meetings.length === 1) {
    const [{ from, to, nearest: nearer }] = meetings;
    if (from === to) return `${setTo(from)}, ${claim(from)}, which meets the target of ${target}.`;
    const other = nearer === from ? to : from;
    return `the nearest to the target of ${target} is ${setTo(nearer)}, where ${claim(nearer)}; ${setTo(other)}, ${figure(other)}.`;
  }

  const [least, most] = [tried[0], tried[tried.length - 1]].sort((a, b) => a - b);
  const range = `from ${valueInWords(least)} to ${valueInWords(most)}`;
  const best = estimateAt(nearest);
  const isSame = (at: number): boolean => Math.abs(estimateAt(at).value - best.value) < 1e-12;
  // On a plateau, luck alone decides which simulated value is nearest.
  const isAsNear = (at: number): boolean =>
    isSame(at) || (estimateAt(at).low <= best.high && best.low <= estimateAt(at).high);
  if (least === most)
    return `${setTo(least)}, the only value tried, ${claim(least)}, which misses the target of ${target}.`;
  if (tried.every(isSame)) {
    const span = count(least) ? `from ${count(least)} to ${count(most)}` : `with ${subject} anywhere ${range}`;
    return `${span}, ${claim(nearest)}: nothing tried comes nearer to the target of ${target}.`;
  }
  const ends = [isSame, isAsNear].map((test) => [least, most].filter(test)).find((found) => found.length > 0);
  const end = ends?.length === 1 ? ends[0] : undefined;
  if (end === undefined)
    return `the target of ${target} is out of reach with ${subject} anywhere ${range}. At best, ${setTo(nearest)}, ${claim(nearest)}.`;
  const verdict = `${count(end)} ${end === 1 ? "is" : "are"} ${end === most ? "not enough" : end === 1 ? "too much" : "too many"}`;
  if (count(end)) return `even ${verdict}: ${claim(end)}, and the target is ${target}.`;
  return `even ${setTo(end)}, the ${end === most ? "highest" : "lowest"} tried, ${claim(end)}, which misses the target of ${target}.`;
}
