// A user's model may be named like a part of ours, and may misbehave.

import { describe, expect, test } from "vitest";
import { defineModel, diff, render, replay, run, z } from "../../src/index.ts";
import { expectRefusal, folderWith, oddsmith } from "../support/cli.ts";

const FIXTURES = "test/runs/fixtures";

const modelWith = (more) =>
  defineModel({
    kind: "race",
    schema: z.object({ rows: z.int().default(3) }),
    metrics: { hit: { label: "Hit", type: "probability" } },
    prepare: () => ({
      trial(_rng, out) {
        out.hit = 1;
      },
    }),
    ...more,
  });

describe("names like ours", () => {
  test("details-key gives a report", async () => {
    const result = await run(`${FIXTURES}/details-key.yaml`, { models: [`${FIXTURES}/details-key.ts`], trials: 100 });
    expect(await render(result)).toMatch(/"Hit" happens .*Simulated: 100 trials/s);
  });

  test.each(["replay", "solve", "eachRuling", "sweep", "scenarios"])("details may have a key %s", async (key) => {
    const models = [modelWith({ details: () => ({ [key]: { trial: 1, lines: [] } }) })];
    expect(await render(await run({ kind: "race", trials: 1 }, { models }))).toMatch(/"Hit" happens /);
    expect(await render(await replay({ kind: "race" }, 4, { models }))).toMatch(/Trial 4/);
  });

  test("a kind may be named diff, and have a key named rows", async () => {
    const [models, scenario] = [[modelWith({ kind: "diff" })], { format: 1, kind: "diff", rows: 2, trials: 64 }];
    const result = await run(`${folderWith({ "a.json": JSON.stringify(scenario) })}/a.json`, { models });
    expect(await render(result)).toMatch(/"Hit" happens /);
    expect((await diff(result, scenario, { models })).rows[0].metrics.hit.value).toBe(0);
  });

  test("a kind that takes the place of a built-in one says so, and is not given its report", async () => {
    const result = await run({ kind: "dungeon", trials: 1 }, { models: [modelWith({ kind: "dungeon" })] });
    expect(await render(result)).toMatch(/"Hit" happens .*Your own model/s);
  });

  test.each([
    ["dungeon", {}],
    ["budget", {}],
    ["metagame", {}],
    ["thrum-abilities", { schema: z.object({}) }],
  ])("a %s of one's own opens as the first release saved it", async (kind, more) => {
    const { ownKind: _, ...saved } = await run({ kind, trials: 1 }, { models: [modelWith({ kind, ...more })] });
    const opened = await run(`${folderWith({ "a.json": JSON.stringify(saved) })}/a.json`);
    expect(await render(opened)).toMatch(/"Hit" happens /);
  });

  test("a damaged Result of our own dungeon is not taken for one", async () => {
    const saved = await run({ kind: "dungeon", rooms: { monsters: { hp: 1 } }, trials: 1 });
    const folder = folderWith({ "a.json": JSON.stringify({ ...saved, details: {} }) });
    await expect(run(`${folder}/a.json`)).rejects.toThrow("damaged");
  });
});

test("a model's own percentage may be expected to pass 100%", async () => {
  const models = [modelWith({ metrics: { hit: { label: "Payout", type: "mean", unit: "%" } } })];
  const { expectations } = await run({ kind: "race", trials: 100, expect: { metric: "hit", max: "110%" } }, { models });
  expect(expectations).toMatchObject([{ status: "passed" }]);
});

describe("a model that misbehaves", () => {
  test("by leaving the process is named at its line, and the process is put back as it was", async () => {
    const { exit } = process;
    await expect(run(`${FIXTURES}/exit-model.yaml`, { models: [`${FIXTURES}/exit-model.ts`] })).rejects.toThrow(
      /exit-model\.ts:3:.*process\.exit\(0\)/,
    );
    expect(process.exit).toBe(exit);
  });

  test.each([
    ['Promise.reject(new Error("late"));', /^m\.mjs:3:.*promise that failed: late/],
    ['setTimeout(() => { throw new Error("late"); });', /^m\.mjs:3:.*in a timer: late/],
    ['return Promise.reject("late");', /^m\.mjs.*returned a promise/],
  ])("with %s is named", (slip, message) => {
    const model = `import { defineModel, z } from "oddsmith";
      export default defineModel({ kind: "m", schema: z.object({}), metrics: { x: { label: "X", type: "mean" } },
      prepare: () => ({ trial(rng) { if (rng.die(50) === 1) { ${slip} } } }) });`;
    const folder = folderWith({ "m.mjs": model, "m.yaml": "kind: m" });
    expectRefusal(oddsmith(["run", "m.yaml", "--model", "m.mjs", "--threads", "1"], folder), message);
  });
});

test("a timer that fails after the run is told of in one line", () => {
  const model = `import { defineModel, z } from "oddsmith";
    process.once("beforeExit", () => setTimeout(() => { throw new Error("late"); }));
    export default defineModel({ kind: "m", schema: z.object({}), metrics: { x: { label: "X", type: "value" } }, exact: () => ({ x: 1 }) });`;
  const { status, stderr } = oddsmith(
    ["run", "m.yaml", "--model", "m.mjs"],
    folderWith({ "m.mjs": model, "m.yaml": "kind: m" }),
  );
  expect([status, stderr]).toEqual([2, "The model failed after its run, as in a timer: late\n"]);
});

test("a path into a default keeps the rest of it, and an exact chance of 40 is refused", async () => {
  const draw = defineModel({
    kind: "draw",
    schema: z.object({
      deck: z.object({ land: z.int().default(0), spell: z.int().default(0) }).default({ land: 24, spell: 36 }),
      scale: z.number().default(1),
    }),
    metrics: { land: { label: "A land", type: "probability" } },
    exact: ({ deck: { land, spell }, scale }) => ({ land: (scale * land) / (land + spell) }),
  });
  const drawn = (set) => run({ kind: "draw" }, { models: [draw], set });
  expect((await drawn({ "deck.land": 12 })).rows[0].metrics.land.value).toBe(12 / 48);
  await expect(drawn({ scale: 100 })).rejects.toThrow(/gave 40 for "land". A probability is from 0 to 1/);
});
