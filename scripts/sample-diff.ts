// reports/sample-diff.md: the balance report of a made-up pull request to the starter game.

import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { devNull, tmpdir } from "node:os";
import { join } from "node:path";
import { packagePath } from "../src/node/package-root.ts";
import { writeStarter } from "../src/node/starter.ts";
import { outputOf } from "./programs.ts";

const NEW_CARD = `
- name: Crossbowman
  move: 4
  skill: 4+
  defense: 6+
  health: 3
  actions: 2
  weapons:
    - { name: Crossbow, range: 1-18, attacks: 2, damage: 2 }
`;

const EDITS: [file: string, old: string | RegExp, fresh: string][] = [
  ["roster.yaml", /(?<=name: Spearman.*?)health: 5/s, "health: 7"],
  ["roster.yaml", /$/, NEW_CARD],
  ["formulas/draft1.yaml", "range: 1/3", "range: 1/4"],
  ["bestiary.csv", "Orc,15,5,1", "Orc,22,5,1"],
  ["bestiary.csv", "Ogre,", "Bandit,7,2,1\nOgre,"],
  ["RULES.md", "5 health", "7 health"],
];

/** The report names the base commit, whose id must not depend on the clock or on anyone's settings. */
const GIT_ENV = {
  PATH: process.env.PATH,
  GIT_CONFIG_GLOBAL: devNull,
  GIT_CONFIG_NOSYSTEM: "1",
  GIT_AUTHOR_DATE: "2000-01-01T00:00:00Z",
  GIT_COMMITTER_DATE: "2000-01-01T00:00:00Z",
};

/** The sample's files by path. It runs the built command, as a contributor would. */
export function sampleDiff(): Map<string, string> {
  const cwd = mkdtempSync(join(tmpdir(), "oddsmith-sample-"));
  const run = (program: string, ...args: string[]): string => outputOf(program, args, { cwd, env: GIT_ENV });
  const edit = (file: string, old: string | RegExp, fresh: string): void =>
    writeFileSync(join(cwd, file), readFileSync(join(cwd, file), "utf8").replace(old, fresh));
  try {
    writeStarter(cwd);
    // The audit would be most of the time that this takes, and the rest would only make the id change more often.
    for (const path of ["scenarios/audit.yaml", "schema", ".github", ".gitignore"])
      rmSync(join(cwd, path), { recursive: true });
    writeFileSync(join(cwd, "RULES.md"), "A Spearman has 5 health.\n");
    edit("scenarios/cost.yaml", /formula: .*/, "formula: draft1");
    run("git", "init", "--initial-branch=main");
    run("git", "add", "--all");
    run("git", "-c", "user.name=sample", "-c", "user.email=sample@example.invalid", "commit", "--message=Start");
    for (const each of EDITS) edit(...each);
    const report = run(process.execPath, packagePath("dist/cli.js"), "diff", "--base", "main", "--format", "md");
    return new Map([["reports/sample-diff.md", report]]);
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
}
