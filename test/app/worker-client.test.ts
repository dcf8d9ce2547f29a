// Both sides of a call, joined by a real message channel.

import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { exposeServices } from "../../src/app/workers/expose-services.ts";
import { ownWorker } from "../../src/app/workers/start-worker.ts";
import { WorkerClient } from "../../src/app/workers/worker-client.ts";
import { InputError } from "../../src/engine/errors.ts";

const PATIENCE = 100;

beforeEach(() => void vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] }));
afterEach(() => void vi.useRealTimers().unstubAllGlobals());

/** A client whose workers offer `services` on this thread. A worker that is `stuck` hears nothing. */
async function connected(services) {
  const workers = [];
  vi.stubGlobal("Worker", function Worker() {
    const { port1, port2 } = new MessageChannel();
    onTestFinished(() => port1.close());
    const worker = Object.assign(port1, { stuck: false, terminate: vi.fn() });
    vi.stubGlobal("postMessage", port2.postMessage.bind(port2));
    vi.stubGlobal("addEventListener", (type, hear) =>
      port2.addEventListener(type, (event) => worker.stuck || hear(event)),
    );
    exposeServices({ echo: async (input) => input, ...services });
    workers.push(worker);
    return worker;
  });
  const client = new WorkerClient(ownWorker("answerer"), PATIENCE);
  await client.call("echo", "ready");
  return { client, workers };
}

function callAndCancel(client, service = "echo") {
  const controller = new AbortController();
  const call = client.call(service, "old", { signal: controller.signal });
  controller.abort();
  return expect(call).rejects.toThrow(/abort/);
}

test("drafts and progress come before the answer, and never after it", async () => {
  const running = {};
  const { client } = await connected({
    slow: (_, call) =>
      new Promise((finish) => {
        Object.assign(running, call, { finish });
        call.onDraft("rough");
        call.onProgress(0.5);
      }),
  });
  const heard = [];
  const onProgress = (share) => heard.push(share) && running.finish("final");
  heard.push(await client.call("slow", 0, { onDraft: (draft) => heard.push(draft), onProgress }));
  await running.onDraft("late");
  expect(heard).toEqual(["rough", 0.5, "final"]);
  expect(client.load).toBe(0);
});

test("a cancelled call is rejected at once, its service is told, and what it says later is ignored", async () => {
  const [controller, onDraft] = [new AbortController(), vi.fn()];
  const running = {};
  const { client, workers } = await connected({
    endless: (_, call) => {
      Object.assign(running, call);
      controller.abort();
      return new Promise(() => {});
    },
  });
  await expect(client.call("endless", 0, { signal: controller.signal, onDraft })).rejects.toThrow(/abort/);
  await client.call("echo", "heard");
  expect(running.signal.aborted).toBe(true);
  await running.onDraft("stale");
  vi.advanceTimersByTime(10 * PATIENCE);
  expect(onDraft).not.toHaveBeenCalled();
  expect(workers).toHaveLength(1);
});

test("a worker that does not hear a cancellation is replaced, and the new one is given the live calls", async () => {
  const forgotten = vi.fn();
  const { client, workers } = await connected({ forgotten });
  workers[0].stuck = true;
  await callAndCancel(client, "forgotten");
  const live = client.call("echo", 42);
  vi.advanceTimersByTime(PATIENCE);
  expect(workers[0].terminate).toHaveBeenCalled();
  expect(await live).toBe(42);
  expect(forgotten).not.toHaveBeenCalled();

  workers[1].stuck = true;
  await callAndCancel(client);
  vi.advanceTimersByTime(2 * PATIENCE - 1);
  expect(workers, "the second in a row gets twice as long").toHaveLength(2);
  vi.advanceTimersByTime(1);
  expect(workers).toHaveLength(3);

  workers[2].stuck = true;
  await callAndCancel(client);
  vi.advanceTimersByTime(100 * PATIENCE);
  expect(workers, "one that is still loading is left to load").toHaveLength(3);
});

test("a worker that dies fails its calls, and the next call starts another", async () => {
  const { client, workers } = await connected({});
  workers[0].stuck = true;
  const doomed = client.call("echo", "first");
  workers[0].onerror({ message: "out of memory" });
  await expect(doomed).rejects.toThrow("A worker stopped: out of memory.");
  expect(await client.call("echo", "second")).toBe("second");
});

test("a refusal arrives as an InputError with its path, place and code, and any other fault as an Error", async () => {
  const where = { path: ["hp"], place: { file: "a.yaml", line: 3 }, code: "missing" };
  const { client } = await connected({
    refuse: () => Promise.reject(new InputError("is missing.", where)),
    fail: () => Promise.reject("no reason"),
  });
  const refusal = await client.call("refuse", 0).catch((error) => error);
  expect(refusal).toBeInstanceOf(InputError);
  expect(refusal).toMatchObject({ ...where, reason: "is missing.", message: "a.yaml:3  hp: is missing." });
  await expect(client.call("fail", 0)).rejects.toMatchObject({ name: "Error", message: "no reason" });
});
