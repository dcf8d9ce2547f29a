import type { Command } from "commander";
import { whole } from "../../engine/fields.ts";
import { LIMITS } from "../../engine/limits.ts";
import { validate } from "../../engine/validate.ts";
import { replay } from "../../node/run.ts";
import { checkOutput, emit } from "../emit.ts";
import { runOptionsOf, type SharedFlags, withExamples, withModelFlag, withSharedFlags } from "../flags.ts";
import { repeatCommand } from "../repeat.ts";

export function define(command: Command): void {
  command
    .argument("<file>", "a scenario or a saved Result")
    .option("--trial <n>", "which trial to tell; the first is 0", "0")
    .option("--row <n>", "which row of a sweep; the first is 1", "1");
  withExamples(withSharedFlags(withModelFlag(command)), [
    "oddsmith replay scenarios/rpg/stance.yaml --trial 7",
    "oddsmith replay scenarios/skirmish/battle.yaml --trial 3 --out battle.html",
  ]).action(async (file: string, flags: SharedFlags & { trial: string; row: string }) => {
    checkOutput(flags);
    const trial = validate(whole(0, LIMITS.trials), flags.trial, ["--trial"]);
    const row = validate(whole(1, LIMITS.sweepRows), flags.row, ["--row"]);
    const result = await replay(file, trial, { ...(await runOptionsOf(flags)), row });
    await emit({ ...result, command: repeatCommand(command) }, flags);
  });
}
