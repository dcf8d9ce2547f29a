// Runs `oddsmith diff`, draws its Result as Markdown and HTML, writes the job summary, and ends as the diff did.

import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { fetchBase } from "./history.mjs";
import { addToSummary, annotate, input, inputLines, setOutput } from "./runner.mjs";

const CLI = fileURLToPath(new URL("../dist/cli.js", import.meta.url));

/** Runs a command that writes the file `out`. Exit code 1 still comes with a report. */
function oddsmith(command, out, args) {
  const { status, stderr } = spawnSync(process.execPath, [CLI, command, `--out=${out}`, ...args], {
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  if (!existsSync(out)) throw new Error(stderr.trim() || `oddsmith ${command} was stopped.`);
  return { status, stderr };
}

function whatToCompare() {
  const saved = [input("before"), input("after")].filter(Boolean);
  if (saved.length === 2) return ["--", ...saved];
  if (saved.length === 1) throw new Error("Give both of the inputs before and after, or neither.");
  const branch = input("base") || process.env.GITHUB_BASE_REF;
  if (!branch) throw new Error("This run is not for a pull request, so name a branch in the input base.");
  return [`--base=${fetchBase(branch)}`, "--", ...inputLines("scenarios")];
}

function report() {
  const folder = mkdtempSync(join(process.env.RUNNER_TEMP ?? tmpdir(), "oddsmith-"));
  const [json, markdown, html] = ["json", "md", "html"].map((extension) => join(folder, `report.${extension}`));
  const flags = inputLines("models").map((model) => `--model=${model}`);
  if (input("strict").toLowerCase() === "true") flags.push("--strict");

  const { status, stderr } = oddsmith("diff", json, [...flags, ...whatToCompare()]);
  process.stderr.write(stderr);
  for (const out of [markdown, html]) oddsmith("run", out, [json]);

  const { rows, title } = JSON.parse(readFileSync(json, "utf8"));
  addToSummary(readFileSync(markdown, "utf8"));
  setOutput("folder", folder);
  setOutput(
    "moved",
    rows.some(({ metrics }) => Object.values(metrics).some(({ flagged }) => flagged)),
  );
  if (status !== 0) annotate("error", `${title}. See the job summary.`);
  return status;
}

try {
  process.exitCode = report();
} catch (error) {
  annotate("error", `No balance report was made. ${error.message}`);
  process.exitCode = 2;
}
