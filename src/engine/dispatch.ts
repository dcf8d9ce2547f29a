// Keeps the executor supplied with jobs, and hands back what comes of each, in order. The clock decides only how
// much work travels together, which no figure depends on.

import type { Host } from "./host.ts";
import type { Played, Work } from "./job.ts";
import type { Model } from "./model.ts";

/** Long enough to hide a job's overhead; short enough for smooth progress and a prompt Ctrl-C. */
const JOB_SECONDS = 0.04;
/** A job may be this many times the last, so that one cheap row cannot lead to a huge job of dear ones. */
const GROWTH = 4;
const FIRST_JOB_TRIALS = 512;

export interface Cut {
  work: Work;
  trials: number;
  /** Takes what came of it, and may add to the supply. */
  receive(played: Played): void;
}

export interface Supply {
  readonly isEmpty: boolean;
  /** All the trials to expect, those played included. */
  readonly total: number;
  /** Work of about so many trials. */
  take(wanted: number): Cut;
}

/** The trials of all that a host is dispatching, counted from when the latest began. */
const counts = new WeakMap<Host, { done: number; total: number }>();

/** Tells the host of a supply's progress. Supplies that are played side by side are told as one. */
function joinCount(host: Host, supply: Supply): { add(trials: number): void; leave(): void } {
  const count = counts.get(host) ?? { done: 0, total: 0 };
  let [done, total] = [0, supply.total];
  counts.set(host, Object.assign(count, { done: 0, total: count.total - count.done + total }));
  host.onCount?.("Playing", "trials", count.total);
  return {
    add(trials) {
      count.done += trials;
      count.total += supply.total - total;
      [done, total] = [done + trials, supply.total];
      host.onProgress?.(count.done, count.total);
    },
    leave() {
      count.total -= total - done;
    },
  };
}

export async function dispatch(model: Model, supply: Supply, host: Host): Promise<void> {
  if (supply.isEmpty) return host.signal?.throwIfAborted();
  const { add, leave } = joinCount(host, supply);
  await keepSupplied(model, supply, host, add).finally(leave);
}

async function keepSupplied(
  model: Model,
  supply: Supply,
  { executor, signal }: Host,
  onTrials: (more: number) => void,
): Promise<void> {
  const queue: (Cut & { played: Promise<Played>; count(trials: number): void })[] = [];
  let done = 0;
  let jobTrials = FIRST_JOB_TRIALS;
  let secondsPerTrial = 0;

  const send = (cut: Cut): void => {
    let counted = 0;
    const count = (trials: number): void => {
      // Word from a worker may come after its job's end.
      if (trials < counted) return;
      done += trials - counted;
      onTrials(trials - counted);
      counted = trials;
    };
    const job = { kind: model.kind, game: model.game, module: model.module, ...cut.work };
    const played = executor.play(model, job, (supply.total - done) * secondsPerTrial, count);
    // A failure is met when the job's turn comes; until then it must not count as unhandled.
    played.catch(() => {});
    queue.push({ ...cut, played, count });
  };

  for (;;) {
    signal?.throwIfAborted();
    while (!supply.isEmpty && queue.length < executor.capacity) send(supply.take(jobTrials));
    const sent = queue.shift();
    if (!sent) return;
    const played = await sent.played;
    sent.receive(played);
    secondsPerTrial = played.seconds / sent.trials;
    jobTrials = Math.max(1, Math.min(GROWTH * Math.max(jobTrials, sent.trials), JOB_SECONDS / secondsPerTrial));
    sent.count(sent.trials);
  }
}
