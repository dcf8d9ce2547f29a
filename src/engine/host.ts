import { type Job, type Played, playJob } from "./job.ts";
import type { KindList } from "./kind.ts";
import type { Model } from "./model.ts";

/** Plays jobs somewhere: on this thread, in a pool, in Web Workers. */
export interface Executor {
  /** How many jobs are worth handing over at once. It may grow, as when a pool starts. */
  readonly capacity: number;
  /** `secondsLeft` estimates one thread's time for all the remaining work, so that a small run can skip a pool. */
  play(model: Model, job: Job, secondsLeft: number): Promise<Played>;
}

/** What the engine needs from the program around it. */
export interface Host {
  kinds: KindList;
  executor: Executor;
  /** Aborting rejects the run, after the jobs in hand. */
  signal?: AbortSignal;
  /** Called as trials are played. An analysis may go through several totals. */
  onProgress?(done: number, total: number): void;
}

/** Plays every job on the calling thread. */
export const inlineExecutor: Executor = { capacity: 1, play: async (model, job) => playJob(model, job) };
