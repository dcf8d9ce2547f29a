// The product as a user gets it: installed outside the checkout.

import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { endingOf, outputOf } from "../../scripts/programs.ts";
import { folderWith, oddsmith } from "../support/cli.ts";

/** The `node` programs to run the package on. `.ci/run` lists one of each supported version. */
const NODES = process.env.ODDSMITH_NODES?.split(delimiter) ?? [process.execPath];

const PROJECT = {
  "package.json": '{ "private": true, "type": "module" }',
  "use.ts": `import { type AuditDetails, run, type Result } from "oddsmith";
    export const health = (audit: AuditDetails): number => audit.versions[0].exploits.found[0].cards[0].health;
    const result: Result = await run({ kind: "check" });
    // @ts-expect-error: an estimate is not a number.
    export const miss: number = result.rows[0].metrics.miss;`,
};

/** A folder with no package.json or node_modules, where only oddsmith's own hooks can make a model's imports work. */
const GAME = {
  // Over a second of work each, so the workers play most of it.
  "fight.yaml": "kind: fight\nmonsters: { hp: 5, damage: 2, count: 4 }\ntrials: 3000000",
  "own.yaml": "kind: own\ntrials: 500000",
  "sum.ts": `import type { Rng } from "oddsmith";
    export const sum = (rng: Rng, dice: number): number => (dice ? rng.die(6) + sum(rng, dice - 1) : 0);`,
  "own.ts": `import { writeFileSync } from "node:fs";
    import { isMainThread } from "node:worker_threads";
    import { defineModel } from "oddsmith";
    import { z } from "zod";
    import { sum } from "./sum";
    if (!isMainThread) writeFileSync("loaded-by-a-worker", "");
    export default defineModel({ kind: "own", schema: z.object({}), metrics: { sum: { label: "Sum", type: "mean" } },
      prepare: () => ({ trial(rng, out) { out.sum = sum(rng, 200); } }) });`,
};
const LONG_RUNS = [["fight.yaml"], ["own.yaml", "--model", "own.ts"]].map((args) => ["run", ...args, "-f", "json"]);

// Without npm's own variables, which would point the inner npm at this checkout.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(?!config_(registry|cache|cafile))/.test(name)),
);
const npm = (cwd, ...args) =>
  outputOf("npm", [...args, "--prefer-offline", "--no-audit", "--no-fund", "--silent"], { cwd, env });

let fromCheckout: ReturnType<typeof oddsmith>[] | undefined;

/** Runs the command that is installed in `project`, with `node` first on the PATH. */
function commandIn(project, cwd, node = process.execPath) {
  const PATH = `${dirname(node)}${delimiter}${process.env.PATH}`;
  return (...args) => endingOf(join(project, "node_modules/.bin/oddsmith"), args, { cwd, env: { ...env, PATH } });
}

function expectRunning(project, node = process.execPath) {
  const game = folderWith(GAME);
  const installed = commandIn(project, game, node);
  fromCheckout ??= LONG_RUNS.map((args) => oddsmith([...args, "--threads", "1"], game));
  expect(fromCheckout).toMatchObject([{ status: 0 }, { status: 0 }]);
  expect(LONG_RUNS.map((args) => installed(...args, "--threads", "2"))).toMatchObject(fromCheckout);
  expect(existsSync(join(game, "loaded-by-a-worker"))).toBe(true);
  expect(installed("odds", "2d6", "--out", "a.png").status).toBe(0);
  expect(readFileSync(join(game, "a.png"), "latin1").slice(1, 4)).toBe("PNG");
}

function expectComplete(project) {
  const installed = commandIn(project, project);
  expect(installed("init", "game").status).toBe(0);
  expect(readdirSync(join(project, "game"))).toEqual(expect.arrayContaining([".github", ".gitignore"]));
  expect(installed("cost", "node_modules/oddsmith/scenarios/skirmish/roster.yaml", "--formula", "v3").status).toBe(0);
  const flags = ["--noEmit", "--strict", "--skipLibCheck", "--module", "nodenext"];
  const tsc = [resolve("node_modules/typescript/bin/tsc"), ...flags, "use.ts"];
  expect(endingOf(process.execPath, tsc, { cwd: project })).toMatchObject({ status: 0, stdout: "" });
}

describe("installed from npm pack", () => {
  const project = mkdtempSync(join(tmpdir(), "oddsmith-"));
  beforeAll(() => {
    for (const [name, text] of Object.entries(PROJECT)) writeFileSync(join(project, name), text);
    npm(".", "pack", "--ignore-scripts", "--pack-destination", project);
    npm(project, "install", `./${readdirSync(project).find((name) => name.endsWith(".tgz"))}`);
  });
  afterAll(() => rmSync(project, { recursive: true, force: true }));

  test("it has its data, its starter and its types", () => expectComplete(project));

  for (const node of NODES) {
    const version = outputOf(node, ["--version"]).trim();
    test(`on Node ${version}, threads and a model of one's own give the same bytes, and a chart is drawn`, () =>
      expectRunning(project, node));
  }
});

// This installs every development dependency a second time, and tests the last commit rather than the working tree.
test.runIf(process.env.CI)("installed from a git URL, it builds itself and works", () => {
  const project = folderWith(PROJECT);
  npm(project, "install", `git+${pathToFileURL(".").href.replace(/\/$/, "")}`);
  expectRunning(project);
  expectComplete(project);
});

test("the lockfile names no registry", () => {
  expect(readFileSync("package-lock.json", "utf8")).not.toContain('"resolved"');
});
