import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { endingOf } from "../../scripts/programs.ts";
import { folderWith, oddsmith } from "../support/cli.ts";
import { gitIn, repositoryWith } from "../support/repository.ts";

const action = parse(readFileSync("action.yml", "utf8"));
const roll = (expression, more = {}) => ({ "scenarios/roll.yaml": { kind: "dice", expression, ...more } });

/** Runs the step "Compare" from action.yml, as the runner would. */
function compare(cwd, inputs = {}) {
  const step = action.runs.steps.find(({ id }) => id === "report");
  const temp = folderWith({ output: "", summary: "" });
  const given = Object.entries(step.env).map(([variable, expression]) => {
    const [, name] = expression.match(/inputs\.([\w-]+)/);
    return [variable, inputs[name] ?? action.inputs[name].default];
  });
  const env = {
    PATH: process.env.PATH,
    GITHUB_ACTION_PATH: resolve("."),
    GITHUB_BASE_REF: "main",
    GITHUB_OUTPUT: join(temp, "output"),
    GITHUB_STEP_SUMMARY: join(temp, "summary"),
    RUNNER_TEMP: temp,
    ...Object.fromEntries(given),
  };
  const { status, stdout } = endingOf("bash", ["-e", "-c", step.run], { cwd, env });
  const outputs = Object.fromEntries(
    readFileSync(env.GITHUB_OUTPUT, "utf8")
      .split("\n")
      .map((line) => line.split("=")),
  );
  return { status, log: stdout, outputs, summary: readFileSync(env.GITHUB_STEP_SUMMARY, "utf8") };
}

/** What actions/checkout leaves: one commit, and no branch. */
function shallowCheckout(origin, ref) {
  const folder = folderWith();
  gitIn(folder, "init", "-q");
  gitIn(folder, "remote", "add", "origin", `file://${origin}`);
  gitIn(folder, "fetch", "-q", "--depth=1", "origin", ref);
  gitIn(folder, "checkout", "-q", "FETCH_HEAD");
  return folder;
}

test("a shallow checkout far from its base gets the summary and the report's files", () => {
  const { folder, git, commit } = repositoryWith(roll("2d6"));
  git("checkout", "-q", "-b", "topic");
  commit(roll("2d6+1"));
  git("checkout", "-q", "main");
  commit(roll("2d6+9"));
  for (let i = 0; i < 55; i++) git("commit", "-q", "--allow-empty", "-m", "Later");

  const { status, outputs, summary } = compare(shallowCheckout(folder, "topic"));
  expect(summary).toContain("| 7 | 8 | +1 | exact |");
  expect({ status, moved: outputs.moved }).toEqual({ status: 0, moved: "true" });
  expect(readdirSync(outputs.folder)).toEqual(["report.html", "report.json", "report.md"]);
});

test("saved Results are compared, and a failed expect fails the step with the report still made", () => {
  const { folder, write } = repositoryWith(roll("2d6"));
  oddsmith(["run", "scenarios", "--out", "old.json"], folder);
  write(roll("2d6", { expect: { metric: "mean", max: 6 } }));
  oddsmith(["run", "scenarios", "--out", "new $(one).json"], folder);
  const { status, outputs, summary } = compare(folder, { before: "old.json", after: "new $(one).json" });
  expect(summary).toMatch(/^# Balance report: nothing moved, 1 expectation failed/);
  expect({ status, moved: outputs.moved }).toEqual({ status: 1, moved: "false" });
});

test("a base that does not exist fails the step with its name", () => {
  const { status, log, outputs } = compare(shallowCheckout(repositoryWith(roll("2d6")).folder, "main"), {
    base: "trunk",
  });
  expect(log).toMatch(/^::error::.*The branch trunk could not be fetched/);
  expect({ status, folder: outputs.folder }).toEqual({ status: 2, folder: undefined });
});

test("no input is ever written into a shell script", () => {
  for (const { run = "" } of action.runs.steps) expect(run).not.toContain("${{");
});
