// The library's two comparisons. They draw on every game, so they load only when called.

import type * as Files from "./diff.ts";
import type * as Base from "./diff-base.ts";

/** What changed between two Results, lists of Results, scenarios or folders. */
export const diff: typeof Files.diff = async (...args) => (await import("./diff.ts")).diff(...args);

/** What the working tree changes since it parted from a git ref. */
export const diffBase: typeof Base.diffBase = async (...args) => (await import("./diff-base.ts")).diffBase(...args);
