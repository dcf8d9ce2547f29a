// The caller's side of a call to a worker: Comlink carries it, and this replaces a worker that is stuck or dead.

import { proxy, type Remote, wrap } from "comlink";
import { InputError } from "../../engine/errors.ts";
import type { Progress } from "../../engine/progress.ts";
import type { Call, Exposed, Services } from "./expose-services.ts";
import type { Start, Started } from "./start-worker.ts";

type Output<Service extends Services[string]> = Awaited<ReturnType<Service>>;

export class WorkerClient<Offered extends Services> {
  private readonly start: Start;
  private readonly patience: number;
  private readonly pending = new Map<number, { send(): void; reject(error: unknown): void }>();
  private live: { worker: Started; remote: Remote<Exposed>; isReady?: true } | undefined;
  private watchdog: ReturnType<typeof setTimeout> | undefined;
  private replaced = 0;
  private calls = 0;

  /** A worker too deep in a sum to hear a cancellation within `patience` milliseconds is replaced. */
  constructor(start: Start, patience: number) {
    this.start = start;
    this.patience = patience;
    this.restart();
  }

  get load(): number {
    return this.pending.size;
  }

  call<Name extends keyof Offered & string>(
    service: Name,
    input: Parameters<Offered[Name]>[0],
    { signal, onDraft, onProgress }: Partial<Call<Output<Offered[Name]>>> = {},
  ): Promise<Output<Offered[Name]>> {
    const id = this.calls++;
    const cancel = (): void => this.cancel(id, signal?.reason);
    // These come over a channel of their own, so one may arrive after the answer.
    const listener = proxy({
      onDraft: (draft: Output<Offered[Name]>) => this.pending.has(id) && onDraft?.(draft),
      onProgress: (news: Progress | number) => this.pending.has(id) && onProgress?.(news),
    });
    return new Promise<Output<Offered[Name]>>((resolve, reject) => {
      signal?.throwIfAborted();
      signal?.addEventListener("abort", cancel);
      const send = (): void =>
        void this.live?.remote.call(id, service, input, (onDraft ?? onProgress) && listener).then(
          (output) => resolve(output as Output<Offered[Name]>),
          (error) => reject(error instanceof Error ? error : new InputError(error.reason, error)),
        );
      this.pending.set(id, { send, reject });
      if (this.live) send();
      else this.restart();
    }).finally(() => {
      this.pending.delete(id);
      signal?.removeEventListener("abort", cancel);
    });
  }

  private cancel(id: number, reason: unknown): void {
    this.pending.get(id)?.reject(reason);
    void this.live?.remote.cancel(id).then(() => {
      this.clearWatchdog();
      this.replaced = 0;
    });
    if (!this.live?.isReady) return;
    // A busy computer can look like a stuck worker, so each one replaced in a row gets twice as long.
    this.watchdog ??= setTimeout(() => this.restart(), this.patience * 2 ** this.replaced++);
  }

  private clearWatchdog(): void {
    clearTimeout(this.watchdog);
    this.watchdog = undefined;
  }

  private stop(): void {
    this.clearWatchdog();
    this.live?.worker.stop();
    this.live = undefined;
  }

  private restart(): void {
    this.stop();
    const worker = this.start((message) => {
      this.stop();
      for (const { reject } of this.pending.values()) reject(new Error(`A worker stopped: ${message}.`));
      this.pending.clear();
    });
    const live = { worker, remote: wrap<Exposed>(worker.endpoint) };
    this.live = live;
    void live.remote.isReady.then((isReady) => Object.assign(live, { isReady }));
    for (const { send } of this.pending.values()) send();
  }
}
