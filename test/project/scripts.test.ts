import { execFileSync } from "node:child_process";
import { cpSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { folderWith } from "../support/cli.ts";

test("npm start writes three reports, each with a chart", () => {
  const cwd = folderWith();
  cpSync("scenarios", join(cwd, "scenarios"), { recursive: true });
  const printed = execFileSync(process.execPath, [resolve("scripts/start.mjs")], {
    cwd,
    encoding: "utf8",
    stdio: "pipe",
  });
  const paths = printed.match(/out\/\S+\.html/g);
  expect(paths).toHaveLength(3);
  for (const path of paths) expect(readFileSync(join(cwd, path), "utf8")).toContain("<svg");
});

test("npm run bench prints its figures", () => {
  const args = ["node_modules/tsx/dist/cli.mjs", "bench/main.ts", "--rounds", "1", "--only", "exact"];
  expect(execFileSync(process.execPath, args, { encoding: "utf8", stdio: "pipe" })).toMatch(
    /exact fight against 50 HP +[\d.]+ ms/,
  );
});
