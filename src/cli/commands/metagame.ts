import { basename, extname } from "node:path";
import type { Command } from "commander";
import { InputError } from "../../engine/errors.ts";
import type { Keyed } from "../../engine/paths.ts";
import type { Result } from "../../engine/result.ts";
import { LIST_RULE } from "../../pricing/formula/shapes/list.ts";
import type { MetagameDetails } from "../../pricing/metagame/details.ts";
import { emit } from "../emit.ts";
import { type SharedFlags, withExamples, withGameFlags, withPlayFlags, withSharedFlags } from "../flags.ts";
import { checkNewFiles } from "../new-files.ts";
import { runShorthand } from "../shorthand.ts";

interface MetagameFlags extends SharedFlags, Keyed {
  rebalance?: boolean;
  save?: string;
  force?: boolean;
}

/** The flags that are keys of the scenario, under the same names. */
const KEYS = "game roster formula budget miniatures abilities mission terrain tactics rebalance quick".split(" ");

/** The list's file, with the command that remakes it. */
async function savedText({ details, command = "" }: Result, path: string): Promise<string> {
  const { formula } = (details as Partial<MetagameDetails>).rebalance ?? {};
  if (!formula)
    throw new InputError("This run made several rebalances, and only one can be saved.", { path: ["--save"] });
  const { savedFormula } = await import("../../pricing/report/formula-file.ts");
  return savedFormula(formula, LIST_RULE, command, path);
}

export function define(command: Command): void {
  command
    .requiredOption("--roster <file>", "the cards that players choose from")
    .requiredOption("--budget <points>", "the most that a warband may cost")
    .option("--formula <version>", "a version or a formula file (default: the roster's own points, or v2)")
    .option("--miniatures <n>", "the most in a warband (default: 16, or more if the game's armies are larger)")
    .option("--abilities <file>", "abilities of your own");
  withPlayFlags(command)
    .option("--rebalance", "propose small changes of price that make the most cards viable")
    .option("--save <file>", "write the rebalanced prices as a list; its version is the file's name")
    .option("--force", "let --save overwrite a file")
    .option("--quick", "play about a tenth as much, for a rough answer");
  withExamples(withSharedFlags(withGameFlags(command)), [
    "oddsmith metagame --roster scenarios/skirmish/roster.yaml --formula v4 --budget 200 --mission annihilation,objectives",
    "oddsmith metagame --model examples/lanes.ts --roster examples/lanes-roster.csv --budget 60 --rebalance --save season-2.yaml",
  ]).action(async (flags: MetagameFlags) => {
    const { save } = flags;
    if (save !== undefined && !flags.rebalance)
      throw new InputError("writes the prices of a rebalance. Add --rebalance.", { path: ["--save"] });
    checkNewFiles({ save }, flags);
    const result = await runShorthand(command, {
      kind: "metagame",
      ...Object.fromEntries(KEYS.map((key) => [key, flags[key]])),
      version: save && basename(save, extname(save)),
    });
    // The file may have appeared during the run.
    checkNewFiles({ save }, flags);
    await emit(result, flags, new Map(save ? [[save, await savedText(result, save)]] : []));
  });
}
