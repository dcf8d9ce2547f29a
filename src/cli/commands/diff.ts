import type { Command } from "commander";
import { type DiffResult, hasMoved } from "../../analyses/diff/diff-result.ts";
import { InputError } from "../../engine/errors.ts";
import { checkOutput, emit, say } from "../emit.ts";
import { runOptionsOf, type SharedFlags, withExamples, withModelFlag, withSharedFlags } from "../flags.ts";
import { repeatCommand } from "../repeat.ts";

interface DiffFlags extends SharedFlags {
  base?: string;
}

async function compare(paths: string[], flags: DiffFlags): Promise<DiffResult> {
  const options = await runOptionsOf(flags);
  if (flags.base !== undefined) {
    const { diffBase } = await import("../../node/diff-base.ts");
    return diffBase(flags.base, { ...options, paths, ignored: flags.out ? [flags.out] : [] });
  }
  if (paths.length === 2) return (await import("../../node/diff.ts")).diff(paths[0], paths[1], options);
  throw new InputError("Say what to compare: oddsmith diff --base main, or oddsmith diff OLD.json NEW.json.");
}

export function define(command: Command): void {
  command
    .argument(
      "[paths...]",
      "the old and the new: Results, scenarios or folders; with --base, where the scenarios are (default: scenarios)",
    )
    .option("--base <ref>", "compare the working tree with its merge base with this branch, tag or commit");
  withExamples(withSharedFlags(withModelFlag(command)), [
    "oddsmith diff --base HEAD scenarios/rpg/stance.yaml",
    "oddsmith diff --base HEAD scenarios/rpg --format md",
  ]).action(async (paths: string[], flags: DiffFlags) => {
    const isOnScreen = checkOutput(flags) === "table" && !flags.out;
    const result = await compare(paths, flags);
    await emit({ ...result, command: repeatCommand(command) }, flags);
    const broken = result.details.scenarios.filter(({ status }) => status === "broken");
    if (!isOnScreen)
      for (const line of [...broken.map(({ fault }) => `${fault}`), ...result.notes, `${result.title}.`]) say(line);
    if (flags.strict && (broken.length > 0 || result.rows.some(hasMoved))) process.exitCode = 1;
  });
}
