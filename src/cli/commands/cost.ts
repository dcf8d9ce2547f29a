import type { Command } from "commander";
import { emit } from "../emit.ts";
import { type SharedFlags, withExamples, withGameFlags, withSharedFlags } from "../flags.ts";
import { runShorthand } from "../shorthand.ts";

export function define(command: Command): void {
  command
    .argument("<file>", "a card, a roster or a warband: YAML, JSON, CSV or XLSX")
    .option(
      "--formula <version>",
      "a version, a formula file, or roster for its own points (default: the warband's own, or v2)",
    )
    .option("--abilities <file>", "your own abilities: says if one has changed since its price was fitted");
  withExamples(withSharedFlags(withGameFlags(command)), [
    "oddsmith cost scenarios/skirmish/roster.yaml",
    "oddsmith cost scenarios/skirmish/roster.yaml --formula v4 --out costs.csv",
    "oddsmith cost scenarios/skirmish/raiders.yaml",
  ]).action(async (file: string, flags: SharedFlags & { formula?: string; abilities?: string }) => {
    await emit(
      await runShorthand(command, {
        kind: "cost",
        game: flags.game,
        cards: file,
        formula: flags.formula,
        abilities: flags.abilities,
      }),
      flags,
    );
  });
}
