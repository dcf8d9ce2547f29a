// The ways to take a measurement: a probe of oddsmith, a whole process, the C baseline, another roller.

import { execFileSync } from "node:child_process";
import { mkdirSync, statSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { DiceRoll } from "@dice-roller/rpg-dice-roller";
import { buildSync } from "esbuild";
import type { Probe, Reading } from "./probe.ts";

// Inside the package, so that plain Node resolves "oddsmith" to the build.
const FOLDER = "out/bench";
mkdirSync(FOLDER, { recursive: true });
buildSync({ entryPoints: ["bench/probe.ts"], outfile: `${FOLDER}/probe.mjs`, format: "esm" });

function output(program: string, args: readonly string[]): string {
  return execFileSync(program, args, { encoding: "utf8", maxBuffer: 2 ** 28, stdio: ["ignore", "pipe", "inherit"] });
}

export function probe(asked: Probe): Reading {
  return JSON.parse(output(process.execPath, [`${FOLDER}/probe.mjs`, JSON.stringify(asked)])) as Reading;
}

/** Seconds for a whole Node process. */
export function processSeconds(args: readonly string[]): number {
  const started = performance.now();
  output(process.execPath, args);
  return (performance.now() - started) / 1000;
}

/** Writes data as a JSON file for the command to read, and gives its path. */
export function asFile(name: string, data: unknown): string {
  writeFileSync(`${FOLDER}/${name}.json`, JSON.stringify(data));
  return `${FOLDER}/${name}.json`;
}

export type Baseline = (workload: string, trials: number) => number;

/** Trials a second of the C program at `path`: its source, its folder, or the program itself. */
export function openBaseline(path: string): Baseline {
  const source = path.endsWith(".c") ? path : statSync(path).isDirectory() ? `${path}/baseline.c` : undefined;
  const program = resolve(source ? `${FOLDER}/baseline` : path);
  if (source) output("cc", ["-O3", "-march=native", "-o", program, source]);
  return (workload, trials) =>
    (JSON.parse(output(program, [workload, String(trials)])) as { perSecond: number }).perSecond;
}

/** Checks a second with @dice-roller/rpg-dice-roller, its notation parsed only once. */
export function otherRollerRate(): number {
  const trials = 30_000;
  const check = new DiceRoll("3d6kh2+1");
  const bands = [0, 0, 0, 0];
  const started = performance.now();
  for (let i = 0; i < trials; i++) {
    check.roll();
    const { total } = check;
    bands[Number(total >= 7) + Number(total >= 10) + Number(total >= 13)]++;
  }
  return (1000 * trials) / (performance.now() - started);
}
