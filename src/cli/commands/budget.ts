import type { Command } from "commander";
import { SURVEY_PRECISION } from "../../games/rpg/lethality/params.ts";
import { emit } from "../emit.ts";
import { type SharedFlags, withExamples, withSharedFlags } from "../flags.ts";
import { runShorthand } from "../shorthand.ts";

type Flags = SharedFlags & Partial<Record<"party" | "most" | "sample" | "ac" | "surprise" | "abilities", string>>;

export function define(command: Command): void {
  command
    .argument("<file>", "a bestiary: CSV, TSV, XLSX, JSON, YAML, Markdown or pasted stat lines")
    .option("--party <file>", "the heroes (default: four new heroes in light armor)")
    .option("--most <n>", "the most monsters in an encounter (default: 8)")
    .option("--sample <n>", "how many encounters to fit to (default: 50 a monster, at least 5,000)")
    .option("--ac <direction>", "ascending or descending, where the file's armor classes do not show it")
    .option("--surprise <side>", "who has the advantage of surprise: heroes or monsters")
    .option("--abilities <file>", "your own abilities and traits");
  withExamples(withSharedFlags(command, String(SURVEY_PRECISION)), [
    "oddsmith budget scenarios/lethality/bestiary.csv --party scenarios/rpg/party.yaml --out points.html",
  ]).action(async (monsters: string, flags: Flags) => {
    const { party: heroes, most, sample, ac, surprise, abilities } = flags;
    await emit(
      await runShorthand(command, { kind: "budget", heroes, monsters, most, sample, ac, surprise, abilities }),
      flags,
    );
  });
}
