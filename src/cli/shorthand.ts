import type { Command } from "commander";
import { InputError } from "../engine/errors.ts";
import type { Keyed } from "../engine/paths.ts";
import type { Result } from "../engine/result.ts";
import { type Answer, answerAll } from "../node/run.ts";
import { checkOutput } from "./emit.ts";
import { runOptionsOf, type SharedFlags } from "./flags.ts";
import { repeatCommand } from "./repeat.ts";

/**
 * Runs the scenario that a command such as `lethality` stands for. Keys left undefined are dropped,
 * and paths in it are relative to the working folder. A fault in a value that a flag gave names the flag.
 */
export async function runShorthand(command: Command, scenario: Keyed, answer?: Answer): Promise<Result> {
  const flags = command.opts<SharedFlags>();
  checkOutput(flags);
  const given = Object.fromEntries(Object.entries(scenario).filter(([, value]) => value !== undefined));
  try {
    const { results } = await answerAll([given], await runOptionsOf(flags), answer);
    return { ...results[0], command: repeatCommand(command) };
  } catch (error) {
    if (!(error instanceof InputError) || error.place?.line) throw error;
    const key = error.path.findLast((step) => typeof step === "string");
    const option = command.options.find(
      (each) => each.attributeName() === key && command.getOptionValueSource(key) === "cli",
    );
    throw option?.long ? new InputError(error.reason, { path: [option.long] }) : error;
  }
}
