// actions/checkout fetches one commit and no other branch. A comparison needs history back to the merge base.

import { spawnSync } from "node:child_process";

/** Most pull requests are a few commits from their base, so the whole history is the last resort. */
const DEPTHS = ["--depth=50", "--depth=1000", "--unshallow"];

function git(...args) {
  const { status, stdout, stderr, error } = spawnSync("git", args, { encoding: "utf8" });
  if (error) throw new Error("git was not found. Install it in the job before the checkout.");
  return { ok: status === 0, said: (status === 0 ? stdout : stderr).trim() };
}

const isShallow = () => git("rev-parse", "--is-shallow-repository").said === "true";

/** Fetches as much of `branch` and of HEAD as it takes for them to meet, and returns the branch's ref. */
export function fetchBase(branch) {
  if (!git("check-ref-format", `refs/heads/${branch}`).ok) throw new Error(`"${branch}" is not the name of a branch.`);
  const head = git("rev-parse", "HEAD");
  if (!head.ok) throw new Error(`There is no checkout here. Run actions/checkout first. (${head.said})`);
  const ref = `origin/${branch}`;
  for (const depth of DEPTHS) {
    if (git("merge-base", `refs/remotes/${ref}`, "HEAD").ok) break;
    const refspec = `+refs/heads/${branch}:refs/remotes/${ref}`;
    const wanted = isShallow() ? [depth, "origin", refspec, head.said] : ["origin", refspec];
    const fetched = git("fetch", "--quiet", "--no-tags", ...wanted);
    if (!fetched.ok) {
      throw new Error(
        `The branch ${branch} could not be fetched. Check its name, or give actions/checkout "fetch-depth: 0". (${fetched.said})`,
      );
    }
  }
  return ref;
}
