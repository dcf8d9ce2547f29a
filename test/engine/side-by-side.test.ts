import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { answerRows } from "../../src/engine/answer.ts";
import { inlineExecutor } from "../../src/engine/host.ts";
import { sideBySide } from "../../src/engine/side-by-side.ts";
import { coin } from "../support/coin.ts";

test("a fault waits for every part to end, and is the first in order", async () => {
  const ended = [];
  const part = async (name, milliseconds, fails) => {
    await sleep(milliseconds);
    ended.push(name);
    if (fails) throw new Error(name);
  };
  await expect(sideBySide([part("first", 5, true), part("second", 0, true), part("third", 10)])).rejects.toThrow(
    "first",
  );
  expect(ended).toHaveLength(3);
});

test("trials that are played side by side are counted as one total, which never goes back", async () => {
  const heard = [];
  const host = { kinds: {}, executor: inlineExecutor, onProgress: (done, total) => heard.push([done, total]) };
  const play = (trials) =>
    answerRows(coin, [{ params: coin.schema.parse({}) }], { trials, seed: 1, method: "simulate" }, host);
  await sideBySide([play(30_000), play(50_000)]);
  const done = heard.map(([each]) => each);
  expect(done).toEqual(done.toSorted((a, b) => a - b));
  expect(heard.at(-1)).toEqual([80_000, 80_000]);
  await play(1000);
  expect(heard.at(-1)).toEqual([1000, 1000]);
});
