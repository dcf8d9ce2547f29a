import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { endingOf } from "../../scripts/programs.ts";
import { CLI, expectRefusal, folderWith, oddsmith } from "../support/cli.ts";
import { repositoryWith } from "../support/repository.ts";

const roll = (expression, more = {}) => ({ "scenarios/roll.yaml": { kind: "dice", expression, ...more } });

test("a diff that moved exits 0, or 1 under --strict, and ends with its command", () => {
  const { folder, write } = repositoryWith(roll("2d6"));
  expect(oddsmith(["diff", "--base", "main", "--strict"], folder).status).toBe(0);
  write(roll("2d6+1"));
  const { status, stdout, stderr } = oddsmith(["diff", "--base", "main", "--format", "md"], folder);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "Balance report: 1 figure moved.\n" });
  expect(stdout).toContain("| 7 | 8 | +1 | exact |");
  expect(stdout).toMatch(/```\noddsmith diff --base main\n```\n$/);
  expect(oddsmith(["diff", "--base", "main", "--strict"], folder).status).toBe(1);
});

test("a failed expect exits 1 from run and from diff, with a line that says by how much", () => {
  const { folder, write } = repositoryWith(roll("2d6"));
  write(roll("2d6+2", { expect: { metric: "mean", max: 7.5 } }));
  for (const command of [
    ["run", "scenarios"],
    ["diff", "--base", "main"],
  ]) {
    const { status, stderr } = oddsmith(command, folder);
    expect(stderr).toContain("expect failed: mean is 9 (exact), above its max of 7.5 by 1.5");
    expect(status).toBe(1);
  }
});

test("Results that run saved are compared by their scenarios' files", () => {
  const { folder, write } = repositoryWith({
    ...roll("2d6"),
    "scenarios/other.yaml": { kind: "dice", expression: "d4" },
  });
  oddsmith(["run", "scenarios", "--out", "old.json"], folder);
  write(roll("3d6"));
  oddsmith(["run", "scenarios", "--out", "new.json"], folder);
  const { rows } = JSON.parse(oddsmith(["diff", "old.json", "new.json", "--format", "json"], folder).stdout);
  expect(rows.map(({ params }) => params.scenario)).toEqual(["scenarios/other.yaml", "scenarios/roll.yaml"]);
  expect(rows[0].metrics.mean.value).toBe(0);
  expect(rows[1].metrics.mean.value).toBeCloseTo(3.5, 12);
});

test("a user's own model is played on both sides, and a change to its code is pointed out", () => {
  const model = readFileSync("examples/risk.ts", "utf8");
  const risk = (defenders) => ({ "scenarios/risk.yaml": { kind: "risk", defenders, trials: 20_000 } });
  const { folder, write } = repositoryWith({ ...risk(2), "risk.ts": model });
  write({ ...risk(1), "risk.ts": `${model}// Edited.\n` });
  const { rows, notes, title } = JSON.parse(
    oddsmith(["diff", "--base", "main", "--model", "risk.ts", "-f", "json"], folder).stdout,
  );
  // Three dice win every pair 855 times in 1,296 against one, and 2,890 in 7,776 against two.
  expect(Math.abs(rows[0].metrics.attacker.value - (855 / 1296 - 2890 / 7776))).toBeLessThan(0.015);
  expect(notes[0]).toMatch(/The model risk.ts changed, but both sides were played with the new one/);
  expect(title).toMatch(/1 changed model not compared/);
});

test("a change to code that a model may import is pointed out too", () => {
  const model = `import "./rules.ts";\n${readFileSync("examples/risk.ts", "utf8")}`;
  const { folder, write } = repositoryWith({
    "scenarios/risk.yaml": { kind: "risk", trials: 100 },
    "risk.ts": model,
    "rules.ts": "export {};",
  });
  write({ "rules.ts": "export const sides = 8;" });
  const { notes, title, details } = JSON.parse(
    oddsmith(["diff", "--base", "main", "--model", "risk.ts", "-f", "json"], folder).stdout,
  );
  expect(notes[0]).toMatch(/a model may import changed \(rules.ts\)/);
  expect(title).toMatch(/not compared/);
  expect(details.unusedFiles).toEqual([]);
});

test("so is a change to JSON that code names, but not to other JSON", () => {
  const { folder, write } = repositoryWith({
    "scenarios/risk.yaml": { kind: "risk", trials: 100 },
    "risk.ts": `import "./data/dice.json";\n${readFileSync("examples/risk.ts", "utf8")}`,
    "data/dice.json": "6",
  });
  write({ "data/dice.json": "8", "other.json": "{}" });
  const { notes, details } = JSON.parse(
    oddsmith(["diff", "--base", "main", "--model", "risk.ts", "-f", "json"], folder).stdout,
  );
  expect(notes[0]).toMatch(/a model may import changed \(data\/dice.json\)/);
  expect(details.unusedFiles).toEqual(["other.json"]);
});

test("no git, or nothing to compare, is refused clearly", () => {
  const cwd = folderWith();
  const withoutGit = endingOf(process.execPath, [CLI, "diff", "--base", "main"], { cwd, env: { PATH: cwd } });
  expectRefusal(withoutGit, /git was not found/);
  expectRefusal(oddsmith(["diff"], cwd), /Say what to compare/);
  expectRefusal(oddsmith(["diff", "old.json", "new.json"], cwd), /There is no file old.json/);
});
