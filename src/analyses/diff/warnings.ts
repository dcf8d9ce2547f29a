// What the new side's own reports would have warned of.

import { grouped } from "../../engine/limits.ts";
import { type Expectation, warningsIn } from "../../engine/result.ts";
import { namesake } from "../expect/by-name.ts";
import type { DiffDetails, DiffResult } from "./diff-result.ts";
import { boundsOf, type Pair } from "./versions.ts";

/** Every report prints its unmet bounds, skipped rows and notes in full, and this one must fit in a comment. */
const MOST_LISTED = 10;
const LONGEST_LINE = 300;

const clipped = (text: string): string =>
  text.length > LONGEST_LINE ? `${text.slice(0, LONGEST_LINE).replace(/\p{Cs}$/u, "")}…` : text;

interface Warnings extends Pick<DiffResult, "expectations" | "problems" | "notes"> {
  counts: DiffDetails["expectations"];
}

/** Those that the change brought about. One whose figures moved is no new one, nor is one that was a note. */
function newWarnings({ before, after }: Pair): string[] {
  const gistOf = (warning: string): string => warning.replace(/\d[\d.,]*/g, "");
  const old = before?.result;
  const known = new Set(
    old &&
      warningsIn(old)
        .concat(old.notes ?? [])
        .map(gistOf),
  );
  const all = after?.result ? warningsIn(after.result) : [];
  return all.flatMap((warning) => (known.has(gistOf(warning)) ? [] : `New warning: ${warning}`));
}

/** A bound on `deathIn:3` passes to another room when one is added before it. The pair must not be aligned yet. */
export function strayedBounds({ before, after }: Pair): string[] {
  const [olds, news] = [before?.result?.metrics ?? {}, after?.result?.metrics ?? {}];
  return [...new Set(boundsOf(after))].flatMap((metric) => {
    const [then, now] = [olds, news].map(
      (metrics) => Object.hasOwn(metrics, metric) && namesake(metric, metrics[metric]),
    );
    const isThereStill = Object.entries(news).some((each) => namesake(...each) === then);
    const isFromElsewhere = Object.entries(olds).some((each) => namesake(...each) === now);
    return then && now && then !== now && (isThereStill || isFromElsewhere) && boundsOf(before).includes(metric)
      ? `In ${after?.name}, the bound on ${metric} was about ${then}, and is now about ${now}. A bound may give a name, as in ${metric.replace(/\d+$/, () => then)}.`
      : [];
  });
}

export function warningsOf(pairs: readonly Pair[], notes: readonly string[]): Warnings {
  const news = pairs.flatMap(({ after }) => after ?? []);
  const all = news.flatMap(({ name, result }) =>
    (result?.expectations ?? []).map((each) => ({
      ...each,
      params: { ...each.params, scenario: name },
      message: clipped(`${name}: ${each.message}`),
    })),
  );
  const those = (status: Expectation["status"]): Expectation[] => all.filter((each) => each.status === status);
  const problems = new Map(
    news.flatMap(({ result }) => result?.problems ?? []).map((each) => [JSON.stringify(each), each]),
  );
  const more =
    problems.size > MOST_LISTED ? [`${grouped(problems.size)} rows were skipped in all; oddsmith run lists each.`] : [];
  return {
    expectations: [...those("failed"), ...those("undecided")].slice(0, MOST_LISTED),
    problems: [...problems.values()].slice(0, MOST_LISTED).map((each) => ({ ...each, reason: clipped(each.reason) })),
    counts: { passed: those("passed").length, failed: those("failed").length, undecided: those("undecided").length },
    notes: [...more, ...notes, ...new Set(pairs.flatMap(newWarnings))].slice(0, MOST_LISTED).map(clipped),
  };
}
