// The flags that commands share, and what they mean for a run.

import { type Command, Option } from "commander";
import { InputError } from "../engine/errors.ts";
import { choice } from "../engine/fields.ts";
import type { Keyed } from "../engine/paths.ts";
import { DEFAULT_SETTINGS } from "../engine/settings.ts";
import { validate } from "../engine/validate.ts";
import { FORMATS, type Format } from "../node/output.ts";
import type { RunOptions } from "../node/run.ts";
import { parseDocument } from "../read/document.ts";
import { hints } from "./hints.ts";
import { watchProgress } from "./progress.ts";

/** As typed: the scenario's schema checks the values, so that flags and files obey the same rules. */
export interface SharedFlags {
  format?: Format;
  out?: string;
  seed?: string;
  trials?: string;
  precision?: string;
  threads?: string;
  method?: string;
  set?: string[];
  model?: string[];
  game?: string;
  strict?: boolean;
  solve?: string;
  target?: string;
  between?: string;
  eachRuling?: boolean;
}

/** For a flag that may be given several times. */
export function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

/** A script may put its own `--out` after another, so that is no fault. */
function lastOut(file: string, earlier?: string): string {
  if (earlier && earlier !== file) hints.add(`${earlier} was not written: only the last --out counts.`);
  return file;
}

export function withSharedFlags(command: Command, precision = String(DEFAULT_SETTINGS.precision)): Command {
  const format = new Option("-f, --format <format>", `${FORMATS.join(", ")} (default: from --out, or table)`);
  return command
    .optionsGroup("Shared options:")
    .addOption(format.argParser((value) => validate(choice("a format", FORMATS), value, ["--format"])))
    .option("-o, --out <file>", "write the report to a file", lastOut)
    .option("--set <path=value>", "override a key of the scenario; repeatable", collect)
    .option("--method <method>", "auto, exact or simulate")
    .option("--trials <n>", "play exactly this many trials a row")
    .option("--precision <p>", `play until each probability is within ±p (default: ${precision})`)
    .option("--seed <n>", "the same seed gives the same bytes (default: 1)")
    .option("--threads <n>", "how many threads play (default: one for each core)")
    .option("--solve <path>", "find the value of a number, such as monsters.hp, that meets --target")
    .option("--target <metric=value>", "what --solve aims for, such as death=10% (default: the first chance at 10%)")
    .option("--between <from..to>", "where --solve looks (default: every allowed value from -10 to 100)")
    .option("--each-ruling", "run again under each alternative ruling, and rank them by effect")
    .option("--strict", "exit 1 on skipped rows, an undecided expect or a diff that moved");
}

/** For commands that take scenarios of any kind. */
export function withModelFlag(command: Command): Command {
  return command.option("--model <file>", "load your own model from a TypeScript file; repeatable", collect);
}

/** For commands about a game with points. */
export function withGameFlags(command: Command): Command {
  return command
    .option("--model <file>", "load your own game from a TypeScript file; repeatable", collect)
    .option("--game <name>", "which game, if --model has several (default: its only one, or skirmish)");
}

export function withExamples(command: Command, examples: readonly string[]): Command {
  return command.addHelpText("after", `\nExamples:\n${examples.map((example) => `  ${example}`).join("\n")}`);
}

async function readAssignment(assignment: string): Promise<[string, unknown]> {
  const [, path, text] = assignment.match(/^\s*([^=]+?)\s*=(.*\S.*)$/s) ?? [];
  if (!path) throw new InputError(`"${assignment}" is not path=value, such as heroes.stance=low.`, { path: ["--set"] });
  const isStructured = /^\s*([[{"']|(true|false|[+-]?\d+(\.\d+)?)\s*$)/.test(text);
  return [path, isStructured ? await parseDocument(text, `--set ${path}`) : text.trim()];
}

function goalOf({ solve, target, between }: SharedFlags): Keyed | undefined {
  if (solve === undefined) {
    if (target ?? between)
      throw new InputError(
        "--target and --between go with --solve, such as --solve monsters.hp. To change a file's own solve, use --set, as in solve.to=40.",
      );
    return undefined;
  }
  const [, metric, value] = target?.match(/^(?:(.+)=)?(.*)$/s) ?? [];
  const [from, to] = between?.split("..") ?? [];
  if (between && !(from && to))
    throw new InputError(`"${between}" is not from..to, such as 1..50.`, { path: ["--between"] });
  return { for: solve, metric, target: value, from, to };
}

export async function runOptionsOf(flags: SharedFlags): Promise<RunOptions> {
  const { method, trials, precision, seed, eachRuling } = flags;
  const settings = Object.entries({ method, trials, precision, seed, eachRuling, solve: goalOf(flags) }).filter(
    ([, value]) => value !== undefined,
  );
  const given = await Promise.all((flags.set ?? []).map(readAssignment));
  // Order matters among paths, so one that is set twice takes its last place as well as its last value.
  const latest = given.filter(([path], i) => given.findLastIndex(([other]) => other === path) === i);
  return {
    set: Object.fromEntries([...latest, ...settings]),
    threads: flags.threads as number | undefined,
    models: flags.model,
    onHint: (line) => hints.add(line),
    ...watchProgress(),
  };
}

/** `--mission a --mission b` means `--mission a,b`. */
function joined(value: string, earlier?: string): string {
  return earlier === undefined ? value : `${earlier},${value}`;
}

/** How the battles of a fit, an audit or a metagame are played. */
export function withPlayFlags(command: Command): Command {
  return command
    .option("--mission <names>", "annihilation, objectives, or a mix: annihilation,objectives", joined)
    .option("--terrain <names>", "open, ruins, village, or a mix: open,ruins", joined)
    .option("--tactics <name>", "standard, naive or lookahead");
}
