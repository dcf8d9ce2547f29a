import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { outputOf } from "../../scripts/programs.ts";
import { folderWith } from "./cli.ts";

const IDENTITY = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"];

export function gitIn(folder, ...args) {
  return outputOf("git", [...IDENTITY, ...args], { cwd: folder }).trim();
}

/** A temporary git repository whose branch `main` holds `files`. An object is written as JSON, which is YAML too. */
export function repositoryWith(files = {}) {
  const folder = folderWith();
  const git = (...args) => gitIn(folder, ...args);
  const write = (more) => {
    for (const [path, content] of Object.entries(more)) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), typeof content === "string" ? content : JSON.stringify(content));
    }
  };
  const commit = (more = {}) => {
    write(more);
    git("add", "-A");
    git("commit", "-q", "--allow-empty", "-m", "Change");
  };
  git("init", "-q", "-b", "main");
  commit(files);
  return { folder, git, write, commit };
}
