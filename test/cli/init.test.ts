import { existsSync, readFileSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { outputOf } from "../../scripts/programs.ts";
import { expectRefusal, folderWith, oddsmith } from "../support/cli.ts";
import { repositoryWith } from "../support/repository.ts";

test("the starter runs and diffs as it is written", () => {
  const { folder } = repositoryWith();
  expect(oddsmith(["init"], folder).status).toBe(0);
  const { status, stdout } = oddsmith(["diff", "--base", "main", "--format", "json"], folder);
  const { scenarios, expectations } = JSON.parse(stdout).details;
  expect(scenarios).toEqual(
    ["audit", "cost", "lethality"].map((kind) => ({ name: `scenarios/${kind}.yaml`, status: "added" })),
  );
  expect({ status, expectations }).toEqual({ status: 0, expectations: { passed: 1, failed: 0, undecided: 0 } });
});

test("its schema hints lead to the schema, and its workflow to the installed action", () => {
  const folder = folderWith();
  oddsmith(["init", "game"], folder);
  const read = (...path) => readFileSync(resolve(folder, "game", ...path), "utf8");
  for (const kind of ["audit", "cost", "lethality"]) {
    const [, hint] = read("scenarios", `${kind}.yaml`).match(/^# yaml-language-server: \$schema=(.*)/);
    expect(read("scenarios", hint)).toBe(readFileSync("schema/scenario.json", "utf8"));
  }
  const step = parse(read(".github/workflows/balance.yml")).jobs.report.steps.at(-1);
  const { name, files } = JSON.parse(readFileSync("package.json", "utf8"));
  expect(step.uses).toBe(`./node_modules/${name}`);
  expect(files).toEqual(expect.arrayContaining(["action.yml", "action"]));
  expect(Object.keys(parse(readFileSync("action.yml", "utf8")).inputs)).toEqual(
    expect.arrayContaining(Object.keys(step.with)),
  );
});

test("git ignores what npm installs, but not the tarball that the workflow installs from", () => {
  const { folder } = repositoryWith();
  oddsmith(["init"], folder);
  const paths = ["node_modules/oddsmith/action.yml", "oddsmith-0.1.0.tgz", "package-lock.json", "roster.yaml"];
  expect(outputOf("git", ["check-ignore", ...paths], { cwd: folder })).toBe(`${paths[0]}\n`);
});

test("init overwrites nothing, even through a link, and writes the rest", () => {
  const folder = folderWith({ "roster.yaml": "mine", ".gitignore": "my own" });
  symlinkSync("elsewhere.csv", join(folder, "bestiary.csv"));
  const { status, stderr } = oddsmith(["init"], folder);
  expect(status).toBe(0);
  expect(stderr).toContain("Kept roster.yaml");
  expect(readFileSync(join(folder, "roster.yaml"), "utf8")).toBe("mine");
  expect(readFileSync(join(folder, ".gitignore"), "utf8")).toBe("my own");
  expect(["elsewhere.csv", "party.yaml"].map((name) => existsSync(join(folder, name)))).toEqual([false, true]);
});

test("a file in a folder's way stops init before it writes anything", () => {
  const folder = folderWith({ scenarios: "a file" });
  expectRefusal(oddsmith(["init"], folder), /part of its path is a file/);
  expect(existsSync(join(folder, "roster.yaml"))).toBe(false);
});
