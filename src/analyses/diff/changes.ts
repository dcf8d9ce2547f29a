// Decides which figures moved. docs/methods/comparing.md gives the reasoning.

import { type Difference, difference, type Measured } from "../../engine/difference.ts";
import { halfWidth } from "../../engine/intervals.ts";
import type { Row } from "../../engine/result.ts";
import type { Change } from "./diff-result.ts";
import type { RowPair } from "./match-rows.ts";

/** The most often that luck flags anything in a report, at each of its two looks. */
const FALSE_ALARMS_A_LOOK = 0.01;
/** The smallest move in a chance that a report should not miss: 2 points. */
const MOVE_TO_FIND = 0.02;

const measured = ({ metrics, trials }: Row, name: string): Measured => ({ estimate: metrics[name], trials });

/** Whether the same dice gave the very same figures, as they do when a change cannot matter. */
function isRepeat({ before, after, metrics, hasSameSeed }: RowPair): boolean {
  const isSame = (name: string): boolean =>
    (["value", "low", "high"] as const).every((part) => before.metrics[name][part] === after.metrics[name][part]);
  return hasSameSeed && before.trials === after.trials && Object.keys(metrics).every(isSame);
}

/** The error rate for each figure: the report's, split evenly among those that luck could move (Bonferroni). */
export function levelFor(pairs: readonly RowPair[]): number {
  const hasInterval = ({ before, after }: RowPair, name: string): boolean =>
    halfWidth(before.metrics[name]) + halfWidth(after.metrics[name]) > 0;
  const uncertain = pairs.flatMap((pair) =>
    isRepeat(pair) ? [] : Object.keys(pair.metrics).filter((name) => hasInterval(pair, name)),
  );
  return FALSE_ALARMS_A_LOOK / Math.max(1, uncertain.length);
}

/** Whether luck could explain a difference between two figures that have no interval. */
function couldBeLuck(pair: RowPair, name: string, gap: number, alpha: number): boolean {
  const { before, after, isRerun, metrics, slack } = pair;
  // A plain figure, such as how many monsters a party can face, may have been read off simulated ones.
  if (metrics[name].type === "value") return isRerun && slack[name] !== 0;
  // A mean that no trial stirred may hide an event as rare as this (the "rule of three", at any level).
  return Math.abs(gap) < -Math.log(alpha) / Math.min(before.trials || Infinity, after.trials || Infinity);
}

function changeOf(pair: RowPair, name: string, alpha: number): Change {
  const metric = pair.metrics[name];
  const [before, after] = [measured(pair.before, name), measured(pair.after, name)];
  const at = (level?: number): Difference => difference(before, after, metric.type, level);
  const shown = at();
  const sides = { before: before.estimate.value, after: after.estimate.value };
  if (shown.basis === "exact") {
    return { ...shown, ...sides, flagged: shown.value !== 0 && !couldBeLuck(pair, name, shown.value, alpha) };
  }
  const { low, high } = halfWidth(shown) === 0 ? shown : at(alpha);
  const flagged = low > 0 || high < 0;
  const isShare = metric.type === "probability" || metric.unit === "%";
  const isUnsettled = isShare && !flagged && Math.max(-low, high) >= MOVE_TO_FIND;
  return { ...shown, ...sides, flagged, ...(isUnsettled && { unsettled: true }) };
}

/** Whether a figure that was read off simulated ones moved no more than luck can, while nothing else in its row did. */
function isWithinSlack(pair: RowPair, name: string, { value }: Change, alpha: number): boolean {
  const { metrics, slack } = pair;
  if (!Object.hasOwn(slack, name) || Math.abs(value) > slack[name] * (1 + 1e-9)) return false;
  return Object.keys(metrics).every((other) => Object.hasOwn(slack, other) || !changeOf(pair, other, alpha).flagged);
}

/** A search's figure is never flagged, whatever its dice say. */
function judged(pair: RowPair, name: string, alpha: number): Change {
  const change = changeOf(pair, name, alpha);
  if (!pair.searched.includes(name) && !(change.flagged && isWithinSlack(pair, name, change, alpha))) return change;
  const { unsettled: _, flagged, ...rest } = change;
  return { ...rest, flagged: false, ...(flagged && !pair.isRerun && { unjudged: true }) };
}

/** Each figure of a row, new minus old. `alpha` is from `levelFor`. */
export function changesOf(pair: RowPair, alpha: number): Record<string, Change> {
  const isUnchanged = isRepeat(pair);
  const unchanged = (name: string): Change => {
    const { value } = pair.after.metrics[name];
    const basis = halfWidth(pair.after.metrics[name]) > 0 ? "paired" : "exact";
    return { value: 0, low: 0, high: 0, basis, before: value, after: value, flagged: false };
  };
  return Object.fromEntries(
    Object.keys(pair.metrics).map((name) => [name, isUnchanged ? unchanged(name) : judged(pair, name, alpha)]),
  );
}
