import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { endingOf, outputOf } from "../../scripts/programs.ts";
import { testsNear } from "../../scripts/test-order.ts";
import { folderWith } from "../support/cli.ts";

test("npm start writes three reports, each with a chart", () => {
  const cwd = folderWith();
  cpSync("scenarios", join(cwd, "scenarios"), { recursive: true });
  // reports.test.ts plays this fit in full.
  const fit = join(cwd, "scenarios/costs/fit.yaml");
  writeFileSync(fit, JSON.stringify({ ...parse(readFileSync(fit, "utf8")), quick: true, pairs: 200, trials: 100 }));
  const printed = outputOf(process.execPath, [resolve("scripts/start.mjs")], { cwd });
  const paths = printed.match(/out\/\S+\.html/g);
  expect(paths).toHaveLength(3);
  for (const path of paths) expect(readFileSync(join(cwd, path), "utf8")).toContain("<svg");
});

test("npm run bench prints its figures", () => {
  const args = ["node_modules/tsx/dist/cli.mjs", "bench/main.ts", "--rounds", "1", "--only", "exact"];
  expect(outputOf(process.execPath, args)).toMatch(/exact fight against 50 HP +[\d.]+ ms/);
});

test("a program that hangs is ended and named, even if it ignores the signal and its child keeps its output open", () => {
  const script = "trap '' TERM; (while echo -n . ; do sleep 0.1; done) & wait";
  expect(() => endingOf("sh", ["-c", script], { timeout: 300 })).toThrow(/^sh -c trap .* ETIMEDOUT/);
});

test("a test that loops for ever fails the run, which names its file", () => {
  const cwd = folderWith({
    "vitest.config.mjs": `import { hangWatch } from ${JSON.stringify(resolve("scripts/hang-watch.ts"))};
      export default { test: { globals: true, reporters: [hangWatch(1000)] } };`,
    "loop.test.js": 'test("loops", () => { for (;;); });',
  });
  const { status, stderr } = endingOf(process.execPath, [resolve("node_modules/vitest/vitest.mjs"), "run"], { cwd });
  expect(status).toBe(1);
  expect(stderr).toContain("Still running: loop.test.js");
});

test.each([
  ["src/dice/rng.ts", ["test/dice/a.test.ts", "test/dice/b.test.ts"]],
  ["src/dice/notation/parse.ts", ["test/dice/a.test.ts", "test/dice/b.test.ts"]],
  ["src/dice/exact/solve.ts", ["test/dice/exact/c.test.ts"]],
  ["test/dice/b.test.ts", ["test/dice/b.test.ts"]],
  ["action/comment.mjs", ["test/action/d.test.ts"]],
  ["README.md", []],
])("after a change to %s, npm run check runs %j in full", (changed, near) => {
  const tests = ["dice/a", "dice/b", "dice/exact/c", "action/d"].map((name) => `test/${name}.test.ts`);
  expect(testsNear([changed], tests)).toEqual(near);
});
