// This thread plays both the page and its answerer, with stand-ins for the workers between them.

import { readFileSync } from "node:fs";
import { afterEach, expect, test, vi } from "vitest";
import { orderedPlayer, ownWorker } from "../../src/app/workers/start-worker.ts";

afterEach(() => void vi.unstubAllGlobals());

function startAnswerer() {
  const [workers, inside] = [[], new EventTarget()];
  const send = (to, data, ports = []) => to.dispatchEvent(new MessageEvent("message", { data, ports }));
  vi.stubGlobal("Worker", function Worker(_, { name }) {
    const worker = Object.assign(new EventTarget(), { name, terminate: vi.fn() });
    worker.postMessage = (data, ports) => (name === "player" ? Object.assign(worker, { ports }) : send(inside, data));
    workers.push(worker);
    return worker;
  });
  vi.stubGlobal("postMessage", (data, options) => send(workers[0], data, options?.transfer));
  vi.stubGlobal("addEventListener", inside.addEventListener.bind(inside));
  vi.stubGlobal("removeEventListener", inside.removeEventListener.bind(inside));
  return { answerer: ownWorker("answerer")(expect.fail), workers };
}

const ended = (workers) => workers.map(({ terminate }) => terminate.mock.calls.length);

test("a player is reached through its port, and ends when told or with its answerer", async () => {
  const { answerer, workers } = startAnswerer();
  const [first, second] = [orderedPlayer(expect.fail), orderedPlayer(expect.fail)];
  expect(workers.map(({ name }) => name)).toEqual(["answerer", "player", "player"]);
  second.endpoint.postMessage("a job");
  expect(await new Promise((heard) => workers[2].ports[0].once("message", heard))).toBe("a job");
  first.stop();
  expect(ended(workers)).toEqual([0, 1, 0]);
  answerer.stop();
  expect(ended(workers)).toEqual([1, 1, 1]);
  second.stop();
});

test("a player's fault reaches its own client, and no other", () => {
  const { workers } = startAnswerer();
  const faults = [[], []];
  const players = faults.map((heard) => orderedPlayer((message) => heard.push(message)));
  workers[2].onerror({});
  expect(faults).toEqual([[], ["it could not be loaded"]]);
  for (const player of players) player.stop();
});

test("of the built scripts, only the page's starts another", () => {
  const makesWorkers = (name) => readFileSync(`dist/app/${name}.js`, "utf8").includes("new Worker(new URL(");
  expect(["page", "answerer", "player", "painter"].filter(makesWorkers)).toEqual(["page"]);
});
