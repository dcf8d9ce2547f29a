import { type Command, Option } from "commander";
import { InputError } from "../../engine/errors.ts";
import { answerAll } from "../../node/run.ts";
import { checkOutput, emit } from "../emit.ts";
import { runOptionsOf, type SharedFlags, withExamples, withModelFlag, withSharedFlags } from "../flags.ts";
import { repeatCommand } from "../repeat.ts";

export function define(command: Command): void {
  command.argument("<files...>", "scenarios, folders of them, or saved Results");
  // Other commands have this flag, so it is met here by habit.
  command.addOption(
    new Option("--party <file>").hideHelp().argParser((file) => {
      throw new InputError(`A scenario names its party under heroes. For another, give --set heroes=${file}.`);
    }),
  );
  withExamples(withSharedFlags(withModelFlag(command)), [
    "oddsmith run scenarios/rpg/stance.yaml",
    "oddsmith run scenarios/rpg/stance.yaml --set monsters.damage=8 --out stance.html",
    "oddsmith run scenarios/rpg/stance.yaml --method simulate --trials 1000000 --format json",
  ]).action(async (files: string[], flags: SharedFlags) => {
    checkOutput(flags);
    const { results, isList } = await answerAll(files, await runOptionsOf(flags));
    const repeatable = results.map((result) =>
      result.command || !result.source ? result : { ...result, command: repeatCommand(command, [result.source]) },
    );
    await emit(isList ? repeatable : repeatable[0], flags);
  });
}
