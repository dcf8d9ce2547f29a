import { readFileSync } from "node:fs";
import { Command } from "commander";
import { packagePath } from "../node/package-root.ts";
import { withExamples } from "./flags.ts";
import { hints } from "./hints.ts";

const COMMANDS: Record<string, [summary: string, load: () => Promise<{ define(command: Command): void }>]> = {
  run: ["Run scenarios, or draw a saved Result again", () => import("./commands/run.ts")],
  odds: ["The exact distribution of dice expressions", () => import("./commands/odds.ts")],
  lethality: ["How lethal monsters are to a party", () => import("./commands/lethality.ts")],
  budget: ["Points for monsters, to add up an encounter by hand", () => import("./commands/budget.ts")],
  cost: ["Price cards or a warband under a formula", () => import("./commands/cost.ts")],
  fit: ["Fit prices to simulated battles, or to recorded games", () => import("./commands/fit.ts")],
  audit: ["Measure a formula: imbalance, mispriced cards, exploits", () => import("./commands/audit.ts")],
  metagame: ["What gets played when everyone optimises, and a rebalance", () => import("./commands/metagame.ts")],
  diff: ["What a change does to the game's balance", () => import("./commands/diff.ts")],
  replay: ["Tell one trial, roll by roll", () => import("./commands/replay.ts")],
  init: ["Write a starter folder for a game's repository", () => import("./commands/init.ts")],
  app: ["Serve the workbench for a browser", () => import("./commands/app.ts")],
};

/** A flag that takes one value keeps its last, unless a parser of its own gathers them. */
function watchForRepeats(command: Command): void {
  for (const option of command.options.filter(
    ({ required, variadic, parseArg }) => required && !variadic && !parseArg,
  )) {
    const given = new Set<string>();
    command.on(`option:${option.name()}`, (value: string) => {
      if (given.add(value).size > 1) hints.add(`${option.long} was given more than once, and only the last counts.`);
    });
  }
}

/** The command line's parser. Only the command named in `args` is loaded, to keep start-up short. */
export async function createProgram(args: readonly string[]): Promise<Command> {
  const { version } = JSON.parse(readFileSync(packagePath("package.json"), "utf8")) as { version: string };
  const program = new Command("oddsmith")
    .description("Balance and probability for tabletop games: exact where it can be, simulated where it must.")
    .version(version)
    .exitOverride();
  const named = args[0] === "help" ? args[1] : args[0];
  for (const [name, [summary, load]] of Object.entries(COMMANDS)) {
    const command = program.command(name).description(summary);
    if (name !== named) continue;
    (await load()).define(command);
    watchForRepeats(command);
  }
  return withExamples(program, [
    "oddsmith odds 3d6kh2+1",
    "oddsmith lethality --hp 15 --damage 5 --armor 1",
    "oddsmith run scenarios/rpg/stance.yaml --out stance.html",
    "oddsmith fit --help",
  ]);
}
