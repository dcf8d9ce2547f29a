// How far along a run is, and how long it has left, for the terminal and the workbench alike.

import type { Watcher } from "./host.ts";
import { grouped } from "./limits.ts";

/** So many were done by this time. */
interface Mark {
  done: number;
  at: number;
}

/** Times are those of `Date.now`, which threads agree on. */
export interface Progress {
  title?: string;
  stage: string;
  stageSince: number;
  /** The trials or rows in hand, and when the last of those that are done ended. */
  count?: { unit: "trials" | "rows"; done: number; total: number; since: number; at: number };
  /**
   * The trials that an analysis has played and has left since it first told of them, and when that was. Its parts
   * differ in speed, so its pace is taken from the older of two recent marks.
   */
  plan?: Mark & { left: number; since: number; marks: [Mark, Mark] };
  /** Set in an analysis, which goes through one count after another: the points of its sweep. */
  points?: { done: number; total: number; since: number; currentSince: number };
}

const WORKING = "Working";
/** A pace is measured over at least this long, or this share of the time so far. */
const PACE = { milliseconds: 1000, share: 0.25 };

/** A watcher that gives `show` the whole state after each change. */
export function watcherFor(show: (progress: Progress) => void, clock = Date.now): Required<Watcher> {
  let progress: Progress = { stage: "Reading", stageSince: clock() };
  let named: string | undefined;
  const begin = (stage: string, changes: Partial<Progress>): void => {
    progress = { ...progress, stage, stageSince: clock(), count: undefined, ...changes };
    show(progress);
  };
  show(progress);
  return {
    onScenario(title) {
      named = undefined;
      begin(WORKING, { title, plan: undefined, points: undefined });
    },
    onStage(name, left) {
      const [now, { plan }] = [clock(), progress];
      named = name;
      const start = { done: 0, at: now };
      begin(named, {
        plan: left === undefined ? plan : { ...start, since: now, marks: [start, start], ...plan, left },
      });
    },
    onPoint(done, total) {
      const now = clock();
      const since = done > 0 ? (progress.points?.since ?? now) : now;
      if (done > 0) named = undefined;
      begin(named ?? WORKING, {
        plan: undefined,
        points: done < total ? { done, total, since, currentSince: now } : undefined,
      });
    },
    onCount(doing, unit, total) {
      begin(named ?? doing, { count: { unit, done: 0, total, since: clock(), at: clock() } });
    },
    onProgress(done, total) {
      const { count, plan } = progress;
      if (!count) return;
      const [at, more] = [clock(), done - count.done];
      Object.assign(count, { done, total, at });
      if (plan && count.unit === "trials") {
        Object.assign(plan, { done: plan.done + more, left: Math.max(plan.left - more, total - done), at });
        const [, newer] = plan.marks;
        if (at - newer.at > Math.max(PACE.milliseconds, PACE.share * (at - plan.since)))
          plan.marks = [newer, { done: plan.done, at }];
      }
      show(progress);
    },
  };
}

/** A first trial that has run this long says something about the rest. */
const LONG_TRIAL_MS = 500;
const UNITS = [
  ["years", 365 * 86_400],
  ["days", 86_400],
  ["hours", 3600],
  ["min", 60],
] as const;

function duration(milliseconds: number): string {
  const seconds = milliseconds / 1000;
  const [name, size] = UNITS.find(([, each]) => seconds >= 2 * each) ?? ["s", 1];
  return `${grouped(Math.max(1, seconds / size))} ${name}`;
}

function timeLeft({ count, plan, points, stageSince }: Progress, now: number): string {
  const soFar = `${duration(now - stageSince)} so far`;
  // Cold code is many times slower than it will be.
  if (plan?.done && plan.at - plan.since < PACE.milliseconds && !points?.done) return soFar;
  const measure = plan?.done ? plan : count && { ...count, left: count.total - count.done };
  const from = plan?.done ? plan.marks[0] : { done: 0, at: count?.since ?? now };
  const left =
    measure && measure.done > from.done
      ? (measure.left * (measure.at - from.at)) / (measure.done - from.done)
      : undefined;
  if (points && (points.done > 0 || (left !== undefined && measure === plan))) {
    const spent = now - points.currentSince;
    const each = points.done > 0 ? (points.currentSince - points.since) / points.done : spent + (left ?? 0);
    const current = left !== undefined && measure === plan ? left : Math.max(left ?? 0, each - spent);
    return `about ${duration(current + each * (points.total - points.done - 1))} left`;
  }
  if (left !== undefined) return `about ${duration(left)} left${points ? " in this step" : ""}`;
  const waited = now - (measure?.since ?? now);
  if (!measure || measure.done > 0 || measure.left < 2 || waited < LONG_TRIAL_MS) return soFar;
  return `over ${duration(waited * (measure.left - 1))} left at this rate`;
}

/** "Fitting (2 of 5): about 3 min left". */
export function stageAndTime(progress: Progress, now: number): string {
  const { stage, points } = progress;
  const point = points && points.total > 1 ? ` (${grouped(points.done + 1)} of ${grouped(points.total)})` : "";
  return `${stage}${point}: ${timeLeft(progress, now)}`;
}

/** Of the whole analysis, if it has told its size, or else the count in hand. */
export function amountDone({ plan, count }: Progress): { done: number; total: number; unit: string } | undefined {
  return plan?.done ? { done: plan.done, total: Math.ceil(plan.done + plan.left), unit: "trials" } : count;
}

export function shareDone(progress: Progress): number | undefined {
  const amount = amountDone(progress);
  return amount && amount.done / amount.total;
}
