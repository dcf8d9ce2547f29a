// `npm run bench`: speed and memory, as ratios within one run. docs/methods/speed.md has the method.

import { Command, Option } from "commander";
import { grouped } from "../src/engine/limits.ts";
import { openBaseline } from "./instruments.ts";
import { type Line, SECTIONS } from "./sections.ts";

function format({ what, figure, unit, atLeast, atMost }: Line): string {
  const shown = figure >= 1000 ? grouped(Number(figure.toPrecision(3))) : String(Number(figure.toPrecision(3)));
  const isMet = figure >= (atLeast ?? -Infinity) && figure <= (atMost ?? Infinity);
  const bound = atLeast === undefined ? `at most ${atMost}` : `at least ${atLeast}`;
  const target = (atLeast ?? atMost) === undefined ? "" : `${bound.padEnd(14)} ${isMet ? "met" : "MISSED"}`;
  return `${what.padEnd(54)} ${shown.padStart(11)} ${unit.padEnd(9)} ${target}`.trimEnd();
}

const program = new Command("npm run bench --")
  .argument("[baseline]", "the C baseline: its source, its folder or the built program")
  .option("--baseline <path>", "the same")
  .option("--rounds <n>", "keep the best of this many", "3")
  .addOption(new Option("--only <sections...>").choices(Object.keys(SECTIONS)))
  .parse();
const {
  baseline = program.args[0],
  rounds,
  only = Object.keys(SECTIONS),
} = program.opts<{ baseline?: string; rounds: string; only?: string[] }>();

if (!baseline) console.error("No C baseline was given, so there are no ratios to it: npm run bench -- PATH");
const setup = { rounds: Number(rounds), baseline: baseline ? openBaseline(baseline) : undefined };
for (const name of only) console.log(`${SECTIONS[name](setup).map(format).join("\n")}\n`);
