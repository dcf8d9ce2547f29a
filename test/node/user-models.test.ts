import { existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { outputOf } from "../../scripts/programs.ts";
import { expectRefusal, folderWith, oddsmith } from "../support/cli.ts";
import { expectNear } from "../support/models.ts";

function resultOf(args, folder) {
  const { status, stdout, stderr } = oddsmith([...args, "--format", "json"], folder);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  return JSON.parse(stdout);
}

const example = (name) =>
  resultOf(["run", `examples/${name}.yaml`, "--model", `examples/${name}.ts`, "--trials", "1000000"]);

test("Risk's three dice against two give the published 2890, 2611 and 2275 of 7776", () => {
  const [one, two] = example("risk").rows;
  for (const [name, ways] of Object.entries({ attacker: 2890, split: 2611, defender: 2275 }))
    expectNear(two.metrics[name], ways / 7776, name);
  // Against one die, the attacker loses when it is at least the best of three: (1 + 8 + … + 216) / 1296.
  expectNear(one.metrics.defender, 441 / 1296);
});

test("fifth-edition death saves give the published survival of 4761 in 8000", () => {
  const { rows, expectations } = example("death-saves");
  expectNear(rows[0].metrics.survives, 4761 / 8000);
  expect(expectations.map(({ status }) => status)).toEqual(["passed"]);
});

test("each example of a model is under 40 lines, and that of a game with points at most 80", () => {
  const models = readdirSync("examples").filter((name) => name.endsWith(".ts"));
  expect(models.length).toBeGreaterThan(1);
  for (const text of models.map((name) => readFileSync(`examples/${name}`, "utf8")))
    expect(text.split("\n").length).toBeLessThan(text.includes("defineGame") ? 81 : 40);
});

/** A model whose `top` is on line 1, its `more` on line 4 and its `trial` on line 6. */
const model = ({
  top = "",
  more = "",
  trial = "out.x = n;",
  imports = 'import { defineModel, z } from "oddsmith";',
}) => `${top}
${imports}
export default defineModel({ kind: "own", metrics: { x: { label: "X", type: "mean" } },
  schema: z.object({ n: z.number().default(2) }), ${more}
  prepare: ({ n }) => ({ trial(rng, out) {
    ${trial}
  } }) });
`;
const SCENARIO = { "own.yaml": "kind: own\ntrials: 1000" };
const runOwn = (file = "own.ts") => ["run", "own.yaml", "--model", file];
const usingHelper = (from) => model({ top: `import { double } from "${from}";`, trial: "out.x = double(n) / 2;" });
const HELPER = "export const double = (n: number): number => 2 * n;";

test.each([
  [
    "with zod imported by name",
    "own.ts",
    { "own.ts": model({ imports: 'import { defineModel } from "oddsmith"; import { z } from "zod";' }) },
  ],
  [
    "in a CommonJS project",
    "own.ts",
    {
      "own.ts": usingHelper("./rules.js"),
      "rules.ts": HELPER,
      "package.json": '{ "type": "commonjs" }',
      "tsconfig.json": '{ "extends": "./missing.json" }',
    },
  ],
  [
    "under an awkward path",
    "my game (v2) #1/é 100%.mts",
    { "my game (v2) #1/é 100%.mts": usingHelper("../lib/rules"), "lib/rules.ts": HELPER },
  ],
  [
    "as JavaScript",
    "own.js",
    { "own.js": usingHelper("./rules.js"), "rules.js": "export const double = (n) => 2 * n;" },
  ],
  [
    "with data, as Notepad saves it",
    "own.ts",
    {
      "own.ts": `\ufeff${model({ top: 'import cards from "./cards.json";', trial: "out.x = cards.length;" }).replaceAll("\n", "\r\n")}`,
      "cards.json": "[1, 2]",
    },
  ],
])("a model with no node_modules loads %s", (_, file, files) => {
  expect(resultOf(runOwn(file), folderWith({ ...SCENARIO, ...files })).rows[0].metrics.x.value).toBe(2);
});

/** Slow enough on the main thread for the pool to start, and leaves a file if a worker loads it. */
const POOLED = `import { writeFileSync } from "node:fs"; import { isMainThread } from "node:worker_threads"; \
if (!isMainThread) writeFileSync("worker-was-here", ""); let slowTrials = isMainThread ? 600 : 0; \
const dawdle = () => slowTrials-- > 0 && Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 0.2);`;

function onThreads(counts, files) {
  return counts.map((threads) => {
    const folder = folderWith(files);
    const ended = oddsmith([...runOwn(), "--threads", String(threads), "--format", "json"], folder);
    expect(existsSync(join(folder, "worker-was-here"))).toBe(threads > 1);
    return ended;
  });
}

test("1, 2 and 7 threads give the same bytes", () => {
  const [one, ...others] = onThreads([1, 2, 7], {
    "own.yaml": "kind: own\ntrials: 200000\nsweep: { n: [3, 7] }",
    "own.ts": model({ top: POOLED, trial: "dawdle(); out.x = rng.die(6) / n;" }),
  });
  expectNear(JSON.parse(one.stdout).rows[1].metrics.x, 0.5);
  expect(others).toEqual([one, one]);
});

test("an error in a trial names the file and the trial that repeats it, on any number of threads", () => {
  const files = {
    "own.yaml": "kind: own\nseed: 4\ntrials: 400000\nsweep: { n: [1, 2] }",
    "own.ts": model({
      top: POOLED,
      trial: 'dawdle(); if (rng.below(30000) === 0 && n === 2) throw new Error("no cards left");',
    }),
  };
  const [one, three] = onThreads([1, 3], files);
  expectRefusal(one, /^own\.ts:6:\d+ +The model "own" failed in trial \d+ .*: no cards left/);
  expect(three).toEqual(one);

  const [, flags] = one.stderr.match(/replay (--trial [^)]*)\)/);
  const replay = (typed) =>
    oddsmith(["replay", "own.yaml", "--model", "own.ts", ...typed.split(" ")], folderWith(files));
  expect(replay(flags).stderr).toBe(one.stderr);
  expect(replay(flags.replace(/\d+/, (trial) => trial - 1)).status).toBe(0);
});

test.each([
  // The fault lies past the rough trials, so it is met where only the nearest values are played again.
  ["--solve n --target x=7 --between 1..9", "n === 7 && rng.below(50000) === 0", /with n 7 .*--row 7\)/],
  ["--each-ruling", 'rulings.ties === "lose"', /with ruling ties: lose .*--set rulings\.ties=lose\)/],
])("under %s, the error names the row, and its flags repeat the trial", (typed, isFaulty, named) => {
  const files = {
    "own.yaml": "kind: own\ntrials: 400000",
    "own.ts": model({
      more: 'rulings: ({ rulings }) => [{ name: "ties", value: rulings.ties, meaning: "Ties.", alternatives: ["lose"] }],',
      trial: `out.x = n; if (${isFaulty}) throw new Error("no cards left");`,
    })
      .replace("z.object({", 'z.object({ rulings: z.object({ ties: z.string().default("win") }).prefault({}),')
      .replace("({ n })", "({ n, rulings })"),
  };
  const command = (name, flags) =>
    oddsmith([name, "own.yaml", "--model", "own.ts", ...flags.split(" ")], folderWith(files));
  const failed = command("run", typed);
  expectRefusal(failed, named);
  const [, flags, trial] = failed.stderr.match(/replay (--trial (\d+)[^)]*)\)/);
  expectRefusal(command("replay", `${typed} ${flags}`), new RegExp(`in trial ${trial} .*no cards left`));
});

test.each([
  ["a syntax error", { trial: "out.x = = 1;" }, /^own\.ts:6:13 .*Unexpected "="/],
  ["a missing import", { top: 'import "./gone.ts";' }, /^own\.ts .*imports gone\.ts, which cannot be found/],
  ["a throw while loading", { top: 'throw new Error("not ready");' }, /^own\.ts:1:\d+ .*not ready/],
  [
    "a throw in another file",
    { top: 'import { fail } from "./lib/fail.ts";', trial: "fail();" },
    /^lib\/fail\.ts:2:\d+ .*trial 0.*deep down/,
  ],
  [
    "a throw in the schema",
    { more: "schema: z.object({}).transform(() => JSON.parse('x'))," },
    /^own\.ts:4:\d+ .*in its schema/,
  ],
  ["a misspelt metric", { trial: "out.y = 1;" }, /^own\.ts:6:\d+ .*"y", which is not one of its metrics \(x\)/],
  ["a metric that is no number", { trial: "out.x = 0 / 0;" }, /^own\.ts +.*trial 0.*NaN/],
  [
    "a throw in labels",
    { more: "labels: (metrics) => ({ word: metrics.y.value })," },
    /^own\.ts:4:\d+ .*failed in labels/,
  ],
])("%s is one clear line", (_, parts, message) => {
  const helper = 'export function fail(): never {\n  throw new Error("deep down");\n}';
  expectRefusal(
    oddsmith(runOwn(), folderWith({ ...SCENARIO, "own.ts": model(parts), "lib/fail.ts": helper })),
    message,
  );
});

test.each([
  ["own.ts", "export const sides = 6;", /exports no model/],
  ["own.ts", model({}).replace('"own"', '"fight"'), /built-in kind/],
  ["own.ts", model({}).replace("trial(rng", "async trial(rng"), /must not be async/],
  ["own.yaml", "", /TypeScript or JavaScript file/],
  ["gone.ts", "", /no file gone\.ts/],
])("--model %s is refused when it is no usable model (%#)", (file, code, message) => {
  expectRefusal(oddsmith(runOwn(file), folderWith({ ...SCENARIO, "own.ts": code })), message);
});

test("neither a scenario nor a saved Result can load code", () => {
  const folder = folderWith({
    ...SCENARIO,
    "own.ts": model({ top: 'import { writeFileSync } from "node:fs"; writeFileSync("ran", "");' }),
    "asks/kind.yaml": "kind: ../own.ts",
    "asks/model.yaml": "kind: own\nmodel: ../own.ts",
    "asks/module.yaml": "kind: dice\nexpression: d6\nmodule: ../own.ts",
    "asks/input.yaml": "kind: fight\nmonsters: ../own.ts",
  });
  for (const name of readdirSync(join(folder, "asks")))
    expect(oddsmith(["run", `asks/${name}`], folder).status).toBe(2);
  expect(existsSync(join(folder, "ran"))).toBe(false);

  const saved = JSON.stringify(resultOf(runOwn(), folder));
  expect(existsSync(join(folder, "ran"))).toBe(true);
  expect(saved).not.toContain(folder);
  const elsewhere = folderWith({ "saved.json": saved, "own.ts": readFileSync(join(folder, "own.ts")) });
  expect(oddsmith(["run", "saved.json"], elsewhere).stdout).toContain('"X" averages 2');
  expectRefusal(oddsmith(["run", "saved.json", "--seed", "2"], elsewhere), /"own" is not a kind/);
  expect(existsSync(join(elsewhere, "ran"))).toBe(false);
});

test("a model that is reached through a link is blamed at its own line", () => {
  const folder = folderWith({ ...SCENARIO, "real/own.ts": model({ trial: 'throw new Error("oops");' }) });
  symlinkSync("real", join(folder, "link"));
  expectRefusal(oddsmith(runOwn("link/own.ts"), folder), /^real\/own\.ts:6:/);
});

test("in the library, each run reads the model's files afresh", () => {
  const script = `import { writeFileSync } from "node:fs";
    import { run } from ${JSON.stringify(pathToFileURL(resolve("dist/index.js")))};
    const x = async () => (await run("own.yaml", { models: ["own.ts"] })).rows[0].metrics.x.value;
    const before = await x();
    writeFileSync("rules.ts", "export const double = (n: number) => 10 * n;");
    console.log(JSON.stringify([before, await x()]));`;
  const cwd = folderWith({ ...SCENARIO, "own.ts": usingHelper("./rules.ts"), "rules.ts": HELPER, "main.mjs": script });
  expect(JSON.parse(outputOf(process.execPath, ["main.mjs"], { cwd }))).toEqual([2, 10]);
});

test.each([
  ["out.x = rng.below([].length);", /own\.ts:6.*trial 0.*rng\.below was given 0/],
  ["out.x = rng.die();", /rng\.die was given undefined/],
  ["out.x = rng.die(2.5);", /rng\.die was given 2\.5/],
  ["out.x = +rng.chance(50);", /rng\.chance was given 50; it needs a probability from 0 to 1/],
  ["return { x: n };", /it returned "x".*out\.x =/],
])("the slip `%s` is named, and neither hangs nor gives a number", (trial, message) => {
  expectRefusal(oddsmith(runOwn(), folderWith({ ...SCENARIO, "own.ts": model({ trial }) })), message);
});

test("a model given in place of a scenario is pointed to --model", () => {
  expectRefusal(oddsmith(["run", "examples/risk.ts"]), /not a scenario.*--model examples\/risk\.ts/);
});

test("a key that every scenario has cannot be a model's own", () => {
  const folder = folderWith({ ...SCENARIO, "own.ts": model({}).replace("{ n: z", "{ precision: z") });
  expectRefusal(oddsmith(runOwn(), folder), /"precision" is a key of every scenario/);
});
