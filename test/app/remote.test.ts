import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Remote } from "../../src/app/workers/remote.ts";
import { InputError } from "../../src/engine/errors.ts";

const PATIENCE = 100;

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** A Remote whose workers do nothing but what the test has them say. */
function scripted() {
  const workers = [];
  const remote = new Remote(() => {
    const worker = { heard: [], terminate: vi.fn(), postMessage: (request) => worker.heard.push(request) };
    workers.push(Object.assign(worker, { say: (data) => worker.onmessage({ data }) }));
    return worker;
  }, PATIENCE);
  workers[0].say({ type: "ready" });
  return { remote, workers };
}

test("a cancelled call is rejected at once, and what its worker says later is ignored", async () => {
  const { remote, workers } = scripted();
  const [controller, onDraft] = [new AbortController(), vi.fn()];
  const old = remote.call("answer", "old", { signal: controller.signal, onDraft });
  controller.abort();
  await expect(old).rejects.toThrow(/abort/);
  workers[0].say({ type: "draft", id: 0, output: "stale" });
  workers[0].say({ type: "cancelled", id: 0 });
  vi.advanceTimersByTime(10 * PATIENCE);
  expect(onDraft).not.toHaveBeenCalled();
  expect(workers).toHaveLength(1);
});

test("a worker that does not hear a cancellation is replaced, and the new one is given the live calls", async () => {
  const { remote, workers } = scripted();
  const controller = new AbortController();
  remote.call("answer", "old", { signal: controller.signal }).catch(() => {});
  controller.abort();
  const live = remote.call("answer", "new");
  vi.advanceTimersByTime(PATIENCE);
  expect(workers[0].terminate).toHaveBeenCalled();
  expect(workers[1].heard).toEqual([{ type: "call", id: 1, service: "answer", input: "new" }]);
  workers[1].say({ type: "done", id: 1, output: 42 });
  expect(await live).toBe(42);
});

test("a worker that dies fails its calls, and the next call starts another", async () => {
  const { remote, workers } = scripted();
  const doomed = remote.call("answer", "first");
  workers[0].onerror({ message: "out of memory" });
  await expect(doomed).rejects.toThrow("A worker stopped: out of memory.");
  const refused = remote.call("answer", "second");
  workers[1].say({ type: "refused", id: 1, reason: "is missing.", path: ["hp"], place: { file: "a.yaml", line: 3 } });
  await expect(refused).rejects.toEqual(
    new InputError("is missing.", { path: ["hp"], place: { file: "a.yaml", line: 3 } }),
  );
});
