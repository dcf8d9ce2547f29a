// Plays jobs on this thread while they are few, and on a piscina pool once that pays.

import { fileURLToPath } from "node:url";
import type { Piscina } from "piscina";
import { InputError, messageOf } from "../engine/errors.ts";
import type { Executor } from "../engine/host.ts";
import { type Job, type Played, playJob } from "../engine/job.ts";
import type { Model } from "../engine/model.ts";
import { isBuiltIn } from "../games/catalogue.ts";
import { nearPath } from "./disk.ts";
import { heedSignals, interruptibly } from "./interrupt.ts";
import { inTurn, urgently } from "./job-queue.ts";
import { isSource, packagePath } from "./package-root.ts";
import type { Reply, Task, Word } from "./worker.ts";

/** Workers take about this long to start and warm up, so less work is done sooner without them. */
const WORTH_A_POOL_SECONDS = isSource ? 1 : 0.3;
/** Until code has run this long, it is too cold for its speed to say how much work is left. */
const WARM_SECONDS = 0.04;

/** A worker stopped for a reason that is no fault in the input. */
export class WorkerError extends Error {
  override readonly name = "WorkerError";
}

/** A model that was handed over as an object has no file for a worker to load. */
async function canTravel(model: Model): Promise<boolean> {
  return Boolean(model.module) || isBuiltIn(model);
}

export class Pool implements Executor {
  private readonly threads: number;
  private workers: Promise<Piscina<Task, Reply>> | undefined;
  private lastTurn = Promise.resolve();
  private secondsHere = 0;
  private sent = 0;
  private readonly listeners = new Map<number, ((done: number) => void) | undefined>();

  /** An `eager` pool uses its workers even for the smallest job. */
  constructor(threads: number, eager = false) {
    this.threads = threads;
    if (eager) this.workers = this.start();
  }

  get capacity(): number {
    return this.workers ? 3 * this.threads : 1;
  }

  async play(model: Model, job: Job, secondsLeft: number, onTrials?: (done: number) => void): Promise<Played> {
    const isWorthIt =
      this.threads > 1 && this.secondsHere > WARM_SECONDS && this.secondsHere + secondsLeft > WORTH_A_POOL_SECONDS;
    if ((this.workers || isWorthIt) && (await canTravel(model))) {
      this.workers ??= this.start();
      // Work that has yet to be timed may be one short round of a search, which must not wait behind long work.
      return this.send(await this.workers, model, job, secondsLeft === 0, onTrials);
    }
    // Jobs take turns at this, since a signal that is still waiting when one starts is lost.
    this.lastTurn = this.lastTurn.then(heedSignals);
    await this.lastTurn;
    const played = interruptibly(() => playJob(model, job, onTrials));
    this.secondsHere += played.seconds;
    return played;
  }

  async expect(model: Model): Promise<void> {
    if (this.workers || this.threads === 1 || !(await canTravel(model))) return;
    this.workers ??= this.start();
    const workers = await this.workers;
    // A job of nothing has a worker load the model. Any fault in that is met again by the first real job.
    const job = { kind: model.kind, game: model.game, module: model.module, pieces: [] };
    for (let i = 0; i < this.threads; i++) this.send(workers, model, job, true).catch(() => {});
  }

  async close(): Promise<void> {
    const { workers } = this;
    this.workers = undefined;
    await (await workers)?.destroy();
  }

  private async start(): Promise<Piscina<Task, Reply>> {
    const { Piscina } = await import("piscina");
    const workers = new Piscina<Task, Reply>({
      filename: packagePath(isSource ? "src/node/worker-from-source.mjs" : "dist/worker.js"),
      ...inTurn(),
      minThreads: this.threads,
      maxThreads: this.threads,
      // With its next job already in hand, a worker never waits for the main thread to get a core.
      concurrentTasksPerWorker: 2,
      // Under Deno, a worker that sleeps in `Atomics.wait` may never wake.
      atomics: process.versions.deno ? "disabled" : "sync",
    });
    workers.on("message", (word?: Partial<Word>) => this.listeners.get(word?.task ?? -1)?.(word?.done ?? 0));
    // A failure also rejects the worker's jobs, which is where it is reported.
    return workers.on("error", () => {});
  }

  private async send(
    workers: Piscina<Task, Reply>,
    model: Model,
    job: Job,
    isUrgent: boolean,
    onTrials?: (done: number) => void,
  ): Promise<Played> {
    const task = this.sent++;
    this.listeners.set(task, onTrials);
    const reply = await workers
      .run(isUrgent ? urgently({ task, job }) : { task, job })
      .catch((error: unknown) => {
        const file = model.module && nearPath(fileURLToPath(model.module));
        const playing = file ? ` It was playing the model "${model.game ?? model.kind}" of ${file}.` : "";
        throw new WorkerError(`A worker thread stopped: ${messageOf(error).replace(/\.?$/, ".")}${playing}`, {
          cause: error,
        });
      })
      .finally(() => this.listeners.delete(task));
    if ("fault" in reply) throw new InputError(reply.fault.reason, reply.fault);
    return reply;
  }
}
