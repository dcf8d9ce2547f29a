// Asks git questions. None of these commands writes to the checkout, the index or the stash.

import { execFile } from "node:child_process";
import { realpathSync } from "node:fs";
import { promisify } from "node:util";
import { InputError } from "../engine/errors.ts";
import { quoted } from "../engine/suggest.ts";
import { codeOf } from "./disk.ts";

const OR_SAVED = "or compare saved Results: oddsmith diff OLD.json NEW.json.";

class GitRefusal extends InputError {}

/** What a git command prints. Without `--no-optional-locks`, even `git status` rewrites the index. */
export async function git(args: readonly string[], cwd?: string): Promise<Buffer> {
  try {
    const options = { cwd, encoding: "buffer", maxBuffer: 2 ** 30, env: { ...process.env, LC_ALL: "C" } } as const;
    return (await promisify(execFile)("git", ["--no-optional-locks", ...args], options)).stdout;
  } catch (error) {
    if (codeOf(error) === "ENOENT")
      throw new InputError(`git was not found, and --base needs it. Install git, ${OR_SAVED}`);
    const [said] = String((error as { stderr?: Buffer }).stderr ?? error).split("\n");
    if (/not a git repository|must be run in a work tree/.test(said)) {
      throw new InputError(
        `This folder is not in a git repository, and --base needs one. Run it in a checkout, ${OR_SAVED}`,
      );
    }
    throw new GitRefusal(`git ${args[0]} failed: ${said.replace(/^fatal: /, "")}`);
  }
}

const line = async (...args: string[]): Promise<string> => (await git(args)).toString().replace(/\r?\n$/, "");

/** The answer, or undefined if git has none. */
function lineIfAny(...args: string[]): Promise<string | undefined> {
  return line(...args).catch((error: unknown) => {
    if (error instanceof GitRefusal) return undefined;
    throw error;
  });
}

const commitOf = (ref: string): Promise<string | undefined> =>
  ref.startsWith("-") ? Promise.resolve(undefined) : lineIfAny("rev-parse", "--verify", "--quiet", `${ref}^{commit}`);

/** The absolute path of the checkout that holds the working folder. */
export async function repositoryRoot(): Promise<string> {
  return realpathSync(await line("rev-parse", "--show-toplevel"));
}

async function missingRef(ref: string): Promise<InputError> {
  const names = await line("for-each-ref", "--count=8", "--format=%(refname:short)", "refs/heads", "refs/remotes");
  const hint = (await commitOf(`origin/${ref}`))
    ? `Did you mean origin/${ref}?`
    : `Fetch it, or name another (${names.split("\n").join(", ") || "HEAD"}).`;
  return new InputError(`${quoted(ref)} is not a branch, tag or commit in this repository. ${hint}`, {
    path: ["--base"],
  });
}

/** The last commit that `ref` and HEAD share, so that what has happened on `ref` since does not count as a change. */
export async function mergeBase(ref: string): Promise<string> {
  const path = ["--base"];
  if (!(await commitOf("HEAD")))
    throw new InputError("this branch has no commit yet. Commit once, then compare.", { path });
  const commit = await commitOf(ref);
  if (!commit) throw await missingRef(ref);
  const shared = await lineIfAny("merge-base", commit, "HEAD");
  if (shared) return shared;
  const isShallow = (await line("rev-parse", "--is-shallow-repository")) === "true";
  const why = isShallow
    ? "in this shallow clone. Run git fetch --unshallow first."
    : "at all. Name the branch that this one came from.";
  throw new InputError(`${quoted(ref)} shares no history with HEAD ${why}`, { path });
}

/** The names of the JSON files that the checkout's code mentions, without their folders. */
export async function jsonNamedInCode(): Promise<string[]> {
  const code = ["*.ts", "*.mts", "*.cts", "*.js", "*.mjs", "*.cjs"].map((pattern) => `:(top)${pattern}`);
  const plainly = ["-h", "-o", "--no-line-number", "--no-column", "--no-color"];
  const found = await lineIfAny("grep", "--untracked", ...plainly, "-E", "[^/\"'`]+\\.json", "--", ...code);
  return found?.split("\n") ?? [];
}

/** Paths, from the root, that were committed, edited, deleted or left untracked since `commit`. */
export async function changedSince(commit: string, root: string): Promise<string[]> {
  const paths = async (...args: string[]): Promise<string[]> =>
    (await git([...args, "--", ".", ":(exclude,glob)**/node_modules/**"], root)).toString().split("\0").filter(Boolean);
  // `git diff COMMIT` would do in one step, but it refreshes the index even with optional locks off.
  const committed = await paths("diff-tree", "-r", "-z", "--name-only", "--no-renames", commit, "HEAD");
  const uncommitted = await paths("status", "--porcelain", "-z", "--no-renames", "--untracked-files=all");
  return [...new Set([...committed, ...uncommitted.map((entry) => entry.slice("XY ".length))])].sort();
}
