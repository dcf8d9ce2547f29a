import type { Result } from "../src/engine/result.ts";
import { builtIn } from "../src/games/catalogue.ts";
import { reportFiles } from "../src/node/output.ts";
import { packagePath } from "../src/node/package-root.ts";
import { scenarioJsonSchema } from "../src/read/json-schema.ts";
import { toJson } from "../src/report/formats/json.ts";
import { endingOf } from "./programs.ts";
import { sampleDiff } from "./sample-diff.ts";

type Built = Map<string, string | Uint8Array>;

/** Whether a path under reports/ is a scenario's report. */
export function isGenerated(path: string): boolean {
  return /^reports\/.+\/.+\.(md|svg)$/.test(path);
}

/** The built command plays faster than the sources do, and is what users run. */
function resultsOf(scenarios: readonly string[]): Result[] {
  const args = [packagePath("dist/cli.js"), "run", ...scenarios, "--format", "json"];
  const { stdout, stderr } = endingOf(process.execPath, args);
  // A failed `expect` exits 1, and still has its report.
  if (!stdout) throw new Error(stderr);
  return [JSON.parse(stdout)].flat();
}

/** The Markdown and SVG that scenarios produce, by path: `scenarios/rpg/stance.yaml` gives `reports/rpg/stance.md`. */
export async function buildReports(scenarios: readonly string[]): Promise<Built> {
  const files: Built = new Map();
  for (const result of resultsOf(scenarios)) {
    const path = String(result.source).replace(/^scenarios\/(.*)\.\w+$/, "reports/$1.md");
    const report = await reportFiles({ ...result, command: `oddsmith run ${result.source}` }, path);
    for (const [name, content] of report) files.set(name.replaceAll("\\", "/"), content);
  }
  return files;
}

/** A page that links to every report, with its title. */
function indexOf(reports: Built): string {
  const pages = [...reports].filter(([path]) => path.endsWith(".md"));
  const rows = pages.map(([path, text]) => {
    const [title, answer] = String(text).slice("# ".length).split("\n\n");
    return `| [${title}](${path.slice("reports/".length)}) | ${answer} |`;
  });
  const intro =
    "What the files in [scenarios/](../scenarios) produce. `npm run reports` rebuilds them, and the [sample balance report](sample-diff.md) of a pull request.";
  return `# Reports\n\n${intro}\n\n| Question | Answer |\n| --- | --- |\n${rows.join("\n")}\n`;
}

/** Every generated file that is committed. */
export async function buildAll(): Promise<Built> {
  const reports = await buildReports(["scenarios"]);
  const schema = `${toJson(await scenarioJsonSchema(builtIn.kinds))}\n`;
  return new Map([
    ...reports,
    ...sampleDiff(),
    ["reports/README.md", indexOf(reports)],
    ["schema/scenario.json", schema],
  ]);
}
