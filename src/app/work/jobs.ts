// Work that goes on whichever tab is open. Each job has a worker to itself, so that quick questions never wait for it.

import type { AnswererServices } from "../workers/answerer.ts";
import type { Call } from "../workers/expose-services.ts";
import { answerer } from "../workers/page-workers.ts";
import { ownWorker } from "../workers/start-worker.ts";
import { WorkerClient } from "../workers/worker-client.ts";
import { type Headway, headwayOf } from "./headway.ts";
import { library, update } from "./store.ts";

export type JobWorker = WorkerClient<AnswererServices>;

export interface Task<Input, Output> {
  run(input: Input, call: Call<Output>, worker: JobWorker): Promise<Output>;
  /** The place to put a finished output in the library. */
  onDone?(output: Output, job: Job<Input, Output>): Promise<void>;
  /** What it is called and where it is seen, if that is not as for its document. */
  about?(input: Input): { name: string; isInView: boolean; show(): void };
}

export interface Job<Input = unknown, Output = unknown> extends Headway {
  /**
   * The id of the document that it works on, with "/audit" or the like if several may run on that at once. It ends when
   * the document is removed, or another job on this subject starts.
   */
  subject: string;
  task: Task<Input, Output>;
  input: Input;
  startedAt: number;
  status: "running" | "done" | "stopped";
  /** The newest draft or output, which until the first comes is that of the job before. */
  value?: Output;
  error?: Error;
}

/** Past this many, jobs share workers. */
const MOST_WORKERS = 3;
const PATIENCE_MS = 400;

const jobs = new Map<string, Job>();
const running = new Map<string, { controller: AbortController; worker: Promise<JobWorker> }>();
const workers: Promise<JobWorker>[] = [];

/** If the server has gone since the page was loaded, no worker can start, and the page's own must do. */
async function newWorker(): Promise<JobWorker> {
  const worker: JobWorker = new WorkerClient(ownWorker("answerer"), PATIENCE_MS);
  return worker.call("versions", undefined).then(
    () => worker,
    () => answerer,
  );
}

function freeWorker(): Promise<JobWorker> {
  const free = workers.find((worker) => ![...running.values()].some((each) => each.worker === worker));
  if (!free && workers.length < MOST_WORKERS) workers.push(newWorker());
  return free ?? workers[workers.length - 1];
}

export const runningJobs = (): Job[] => [...jobs.values()].filter(({ status }) => status === "running");

/** A subject's latest job. The caller knows which task it starts on such subjects. */
export const jobOn = <Input, Output>(subject: string): Job<Input, Output> | undefined =>
  jobs.get(subject) as Job<Input, Output> | undefined;

function note(subject: string, changes: Partial<Job>): void {
  const job = jobs.get(subject);
  if (job) jobs.set(subject, { ...job, ...changes });
  update();
}

export function stopJob(subject: string): void {
  running.get(subject)?.controller.abort();
  if (running.delete(subject)) note(subject, { status: "stopped" });
}

export function forgetJob(subject: string): void {
  stopJob(subject);
  if (jobs.delete(subject)) update();
}

export function startJob<Input, Output>(subject: string, task: Task<Input, Output>, input: Input): void {
  stopJob(subject);
  const [controller, worker] = [new AbortController(), freeWorker()];
  const { signal } = controller;
  const { value } = jobOn<Input, Output>(subject) ?? {};
  const job: Job<Input, Output> = { subject, task, input, startedAt: Date.now(), status: "running", value };
  running.set(subject, { controller, worker });
  jobs.set(subject, job);
  update();
  const report = (changes: Partial<Job>): void => {
    if (signal.aborted) return;
    if (changes.status) running.delete(subject);
    note(subject, changes);
  };
  const call: Call<Output> = {
    signal,
    onDraft: (value) => report({ value }),
    onProgress: (news) => report(headwayOf(news)),
  };
  worker
    .then((started) => task.run(input, call, started))
    .then(async (value) => {
      if (!signal.aborted) await task.onDone?.(value, job);
      report({ value, status: "done" });
    })
    .catch((error: Error) => report({ error, status: "done" }));
}

let known = new Set<string>();
library.subscribe(() => {
  for (const subject of jobs.keys()) {
    const [id] = subject.split("/");
    if (known.has(id) && !library.documents.has(id)) forgetJob(subject);
  }
  known = new Set(library.documents.keys());
});
