import type { Command } from "commander";
import { shellCommand } from "../engine/shell-command.ts";
import { nearPath } from "../node/disk.ts";
import { isAbsolute, portablePath } from "../read/files.ts";

/** Flags that change where an answer goes or how fast it comes, never what it is. */
const NOT_REPEATED = ["format", "out", "threads", "strict", "force"];

function portable(word: string): string {
  const [, before = "", path] = word.match(/^([\w.]+=)?(.*)$/s) ?? [];
  return isAbsolute(path) ? before + portablePath(nearPath(path)) : word;
}

/** The shell command that gives the same Result, with no absolute path. */
export function repeatCommand(command: Command, args: readonly string[] = command.args): string {
  const flags = command.options.flatMap((option) => {
    const name = option.attributeName();
    if (NOT_REPEATED.includes(name) || command.getOptionValueSource(name) !== "cli") return [];
    const values: unknown[] = [command.getOptionValue(name)].flat();
    return values.flatMap((value) =>
      typeof value === "boolean" ? [option.long ?? ""] : [option.long ?? "", String(value)],
    );
  });
  return shellCommand(["oddsmith", command.name(), ...[...args, ...flags].map(portable)]);
}
