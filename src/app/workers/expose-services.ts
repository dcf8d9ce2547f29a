// A worker's side of a call: Comlink carries it, and this adds cancellation.

import { type Endpoint, expose } from "comlink";
import { InputError, messageOf } from "../../engine/errors.ts";
import type { Progress } from "../../engine/progress.ts";

/** Given to a service as it works. */
export interface Call<Output> {
  signal: AbortSignal;
  /** Hands over a rough output before the final one. */
  onDraft(draft: Output): void;
  /** Tells how the work is getting on, or only the share of it that is done. */
  onProgress(news: Progress | number): void;
}

/** What a worker can be asked to do, by name. */
export type Services = Record<string, (input: never, call: never) => Promise<unknown>>;

export interface Exposed {
  call(id: number, service: string, input: unknown, listener?: Omit<Call<unknown>, "signal">): Promise<unknown>;
  cancel(id: number): void;
  isReady: true;
}

const { port1, port2 } = new MessageChannel();
const yielding: (() => void)[] = [];
port1.onmessage = () => yielding.shift()?.();

/** Lets waiting messages through. Unlike a timer, it is neither rounded up nor slowed in a hidden tab. */
export function yieldToMessages(): Promise<void> {
  return new Promise((resume) => {
    yielding.push(resume);
    port2.postMessage(undefined);
  });
}

/** With no `port`, they are offered to the page. */
export function exposeServices(services: Services, port?: Endpoint): void {
  const running = new Map<number, AbortController>();
  const exposed: Exposed = {
    async call(id, service, input, listener) {
      const controller = new AbortController();
      running.set(id, controller);
      const call: Call<unknown> = {
        signal: controller.signal,
        onDraft: (draft) => listener?.onDraft(draft),
        onProgress: (news) => listener?.onProgress(news),
      };
      try {
        // A call that was cancelled while it queued is never begun.
        await yieldToMessages();
        call.signal.throwIfAborted();
        return await services[service](input as never, call as never);
      } catch (error) {
        // Comlink drops an Error's own fields, so an InputError travels as a plain object.
        throw error instanceof InputError ? { ...error } : new Error(messageOf(error));
      } finally {
        running.delete(id);
      }
    },
    cancel: (id) => running.get(id)?.abort(),
    isReady: true,
  };
  expose(exposed, port);
}
