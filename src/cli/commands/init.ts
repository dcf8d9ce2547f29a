import type { Command } from "commander";
import { shellCommand } from "../../engine/shell-command.ts";
import { writeStarter } from "../../node/starter.ts";
import { say } from "../emit.ts";
import { withExamples } from "../flags.ts";

export function define(command: Command): void {
  command.argument("[folder]", "the root of the game's repository", ".");
  withExamples(command, ["oddsmith init my-game"]).action((folder: string) => {
    const { written, kept } = writeStarter(folder);
    for (const path of written) say(`Wrote ${path}`);
    for (const path of kept) say(`Kept ${path}, which was already there`);
    if (written.length === 0) return;
    say("");
    say(`Try it:  ${folder === "." ? "" : `${shellCommand(["cd", folder])} && `}oddsmith run scenarios`);
    say("Commit the files, change a card or a monster, and see what that does:  oddsmith diff --base HEAD");
    say("For a report on each pull request, do what the top of .github/workflows/balance.yml says.");
  });
}
