import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith, oddsmith } from "../support/cli.ts";

const FILES = {
  "s/orc.yaml": "kind: fight\nheroes: ../party.yaml\nmonsters: { from: foes.yaml, name: orc, damage: 2 }",
  "s/foes.yaml": "- { name: Orc, hp: 15, damage: 9, armor: 1 }\n- { name: Rat, hp: 1 }",
  "s/deep/check.json": '{ "kind": "check", "modifier": 1, "roll": "advantage" }',
  "party.yaml": "- { name: Bran, hp: 10, armor: light }",
};
const json = (args, folder) => JSON.parse(oddsmith([...args, "-f", "json"], folder).stdout);

test("files are found beside the scenario, a pick is overridden, and the Result holds no absolute path", () => {
  const folder = folderWith(FILES);
  for (const cwd of [folder, "."]) {
    const result = json(["run", join(folder, "s/orc.yaml")], cwd);
    // The first case of the reference values for fights.
    expect(result.rows[0].metrics.death.value).toBeCloseTo(0.43566665345265637, 9);
    expect(JSON.stringify(result)).not.toContain(folder);
  }
});

test("--set reaches into a file that the scenario names", () => {
  const result = json(
    ["run", "s/orc.yaml", "--set", "heroes.Bran.stance=low", "--set", "monsters.damage=5"],
    folderWith(FILES),
  );
  // The second case of the reference values.
  expect(result.rows[0].metrics.death.value).toBeCloseTo(0.57598536194613, 9);
  expect(result.command).toBe("oddsmith run s/orc.yaml --set heroes.Bran.stance=low --set monsters.damage=5");
});

test("a sweep over files shows their names", () => {
  const files = {
    ...FILES,
    "elf.yaml": "origin: elf",
    "a.yaml": "kind: fight\nmonsters: { hp: 9 }\nsweep: { heroes: [party.yaml, elf.yaml] }",
  };
  expect(json(["run", "a.yaml"], folderWith(files)).rows.map(({ params }) => params.heroes)).toEqual([
    "party.yaml",
    "elf.yaml",
  ]);
});

test("a folder's scenario that lacks its kind is named, and a bestiary is not", () => {
  const folder = folderWith({ ...FILES, "s/guard.yaml": "knid: check\nexpect: { metric: miss, max: 0 }" });
  expect(oddsmith(["run", "s"], folder).stderr).toBe(
    "s/guard.yaml was not run: it has expect, as a scenario does, but no kind.\n",
  );
});

test("a folder gives a list of its scenarios' Results, and passes over other files", () => {
  expect(json(["run", "s"], folderWith(FILES)).map(({ source }) => source)).toEqual([
    "s/deep/check.json",
    "s/orc.yaml",
  ]);
});

test("a saved Result draws as the run itself did, in every format", () => {
  const folder = folderWith(FILES);
  const args = ["run", "s/orc.yaml", "--method", "simulate", "--trials", "999"];
  oddsmith([...args, "--out", "saved.json"], folder);
  for (const format of ["table", "json", "csv", "md", "html", "svg"]) {
    const direct = oddsmith([...args, "-f", format], folder);
    expect(direct.stdout.length).toBeGreaterThan(100);
    expect(oddsmith(["run", "saved.json", "-f", format], folder)).toEqual({
      status: 0,
      stdout: direct.stdout,
      stderr: "",
    });
  }
});

test("Markdown is written with its pictures, into folders that are made for it", () => {
  const folder = folderWith(FILES);
  expect(oddsmith(["run", "s/deep/check.json", "--out", "new/er/my check.md"], folder).stdout).toBe("");
  expect(readdirSync(join(folder, "new/er")).sort()).toEqual(["my check.md", "my check.svg"]);
  expect(readFileSync(join(folder, "new/er/my check.md"), "utf8")).toContain("(my%20check.svg)");
});

test("of two --out only the last is written, and that is said", () => {
  const folder = folderWith(FILES);
  const { status, stderr } = oddsmith(["run", "s/orc.yaml", "--out", "a.csv", "--out", "b.json"], folder);
  expect([status, readdirSync(folder).filter((name) => /^[ab]\./.test(name))]).toEqual([0, ["b.json"]]);
  expect(stderr).toContain("a.csv was not written: only the last --out counts.");
});
