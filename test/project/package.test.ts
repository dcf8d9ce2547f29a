// The product as a user gets it: installed outside the checkout.

import { execFileSync, spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { folderWith, oddsmith } from "../support/cli.ts";

const FILES = {
  "package.json": '{ "private": true, "type": "module" }',
  // Seconds of work, so the workers play most of it.
  "a.yaml": "kind: fight\nmonsters: { hp: 5, damage: 2, count: 4 }\ntrials: 5000000",
  "use.ts": `import { run, type Result } from "oddsmith";
    const result: Result = await run({ kind: "check" });
    // @ts-expect-error: an estimate is not a number.
    export const miss: number = result.rows[0].metrics.miss;`,
};
// Without npm's own variables, which would point the inner npm at this checkout.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(?!config_(registry|cache|cafile))/.test(name)),
);
const npm = (cwd, ...args) =>
  execFileSync("npm", [...args, "--prefer-offline", "--no-audit", "--no-fund", "--silent"], {
    cwd,
    env,
    encoding: "utf8",
  });

function expectWorking(folder) {
  const installed = (...args) =>
    spawnSync(join(folder, "node_modules/.bin/oddsmith"), args, { cwd: folder, encoding: "utf8" });
  const args = ["run", "a.yaml", "--format", "json", "--threads", "2"];
  expect(installed(...args)).toMatchObject(oddsmith(args, folder));
  expect(installed("odds", "2d6", "--out", "a.png").status).toBe(0);
  expect(installed("init", "game").status).toBe(0);
  expect(installed("cost", "node_modules/oddsmith/scenarios/skirmish/roster.yaml", "--formula", "v3").status).toBe(0);
  const tsc = [
    resolve("node_modules/typescript/bin/tsc"),
    "--noEmit",
    "--strict",
    "--skipLibCheck",
    "--module",
    "nodenext",
    "use.ts",
  ];
  expect(spawnSync(process.execPath, tsc, { cwd: folder, encoding: "utf8" })).toMatchObject({ status: 0, stdout: "" });
}

test("installed from npm pack, it works: workers, data, pictures and types", () => {
  const folder = folderWith(FILES);
  npm(".", "pack", "--ignore-scripts", "--pack-destination", folder);
  npm(folder, "install", `./${readdirSync(folder).find((name) => name.endsWith(".tgz"))}`);
  expectWorking(folder);
});

// This installs every development dependency a second time, and tests the last commit rather than the working tree.
test.runIf(process.env.CI)("installed from a git URL, it builds itself and works", () => {
  const folder = folderWith(FILES);
  npm(folder, "install", `git+${pathToFileURL(".").href.replace(/\/$/, "")}`);
  expectWorking(folder);
});

test("the lockfile names no registry", () => {
  expect(readFileSync("package-lock.json", "utf8")).not.toContain('"resolved"');
});
