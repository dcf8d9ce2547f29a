// The caller's end of the line to a worker.

import { InputError } from "../../engine/errors.ts";
import type { Call, Reply, Request, Services } from "./messages.ts";

interface Pending extends Partial<Call<never>> {
  request: Request;
  resolve(output: never): void;
  reject(error: unknown): void;
}

type Output<Service extends Services[string]> = Awaited<ReturnType<Service>>;

export class Remote<Offered extends Services> {
  private readonly start: () => Worker;
  private readonly patience: number;
  private readonly pending = new Map<number, Pending>();
  private worker: Worker | undefined;
  private isReady = false;
  private watchdog: ReturnType<typeof setTimeout> | undefined;
  private givenUp = 0;
  private calls = 0;

  /** A worker too deep in a sum to hear a cancellation within `patience` milliseconds is replaced. */
  constructor(start: () => Worker, patience: number) {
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
    call: Partial<Call<Output<Offered[Name]>>> = {},
  ): Promise<Output<Offered[Name]>> {
    const id = this.calls++;
    const request: Request = { type: "call", id, service, input };
    const cancel = (): void => this.cancel(id);
    return new Promise<Output<Offered[Name]>>((resolve, reject) => {
      call.signal?.throwIfAborted();
      call.signal?.addEventListener("abort", cancel);
      this.pending.set(id, { ...call, request, resolve, reject });
      if (this.worker) this.worker.postMessage(request);
      else this.restart();
    }).finally(() => call.signal?.removeEventListener("abort", cancel));
  }

  private cancel(id: number): void {
    const pending = this.pending.get(id);
    this.pending.delete(id);
    pending?.reject(pending.signal?.reason);
    this.worker?.postMessage({ type: "cancel", id } satisfies Request);
    if (this.isReady) this.watchdog ??= setTimeout(() => this.giveUp(), this.patience * 2 ** this.givenUp);
  }

  /** A busy computer can look like a stuck worker, so each one replaced in a row gets twice as long. */
  private giveUp(): void {
    this.givenUp++;
    this.restart();
  }

  private stop(): void {
    this.calm();
    this.worker?.terminate();
    this.worker = undefined;
    this.isReady = false;
  }

  private calm(): void {
    clearTimeout(this.watchdog);
    this.watchdog = undefined;
  }

  private restart(): void {
    this.stop();
    this.worker = this.start();
    this.worker.onmessage = ({ data }: MessageEvent<Reply>) => this.receive(data);
    this.worker.onerror = ({ message = "it could not be loaded" }) => {
      this.stop();
      for (const { reject } of this.pending.values()) reject(new Error(`A worker stopped: ${message}.`));
      this.pending.clear();
    };
    for (const { request } of this.pending.values()) this.worker.postMessage(request);
  }

  private receive(reply: Reply): void {
    if (reply.type === "ready") this.isReady = true;
    else if (reply.type === "cancelled") {
      this.calm();
      this.givenUp = 0;
    } else if (reply.type === "progress") this.pending.get(reply.id)?.onProgress?.(reply.share);
    else if (reply.type === "draft") this.pending.get(reply.id)?.onDraft?.(reply.output as never);
    else {
      const pending = this.pending.get(reply.id);
      this.pending.delete(reply.id);
      if (reply.type === "refused") pending?.reject(new InputError(reply.reason, reply));
      else if (reply.type === "failed") pending?.reject(new Error(reply.message));
      else pending?.resolve(reply.output as never);
    }
  }
}

/** Starts one of the built workers, which lie beside the script that asks. */
export function builtWorker(name: "answerer" | "player" | "painter"): Worker {
  return new Worker(new URL(`${name}.js`, import.meta.url), { type: "module", name });
}
