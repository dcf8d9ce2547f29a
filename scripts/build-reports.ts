import { builtInKinds } from "../src/analyses/kinds.ts";
import { reportFiles } from "../src/node/output.ts";
import { runAll } from "../src/node/run.ts";
import { scenarioJsonSchema } from "../src/read/json-schema.ts";
import { toJson } from "../src/report/formats/json.ts";

/** Whether a path under reports/ is a scenario's report. Those directly in the folder are made otherwise. */
export function isGenerated(path: string): boolean {
  return /^reports\/.+\/.+\.(md|svg)$/.test(path);
}

/** What is built from the code alone. */
export async function buildSchema(): Promise<Map<string, string>> {
  return new Map([["schema/scenario.json", `${toJson(await scenarioJsonSchema(builtInKinds))}\n`]]);
}

/** The Markdown and SVG that scenarios produce, by path: `scenarios/rpg/stance.yaml` gives `reports/rpg/stance.md`. */
export async function buildReports(scenarios: readonly string[]): Promise<Map<string, string | Uint8Array>> {
  const files = new Map<string, string | Uint8Array>();
  for (const result of await runAll(scenarios)) {
    const path = String(result.source).replace(/^scenarios\/(.*)\.\w+$/, "reports/$1.md");
    const report = await reportFiles({ ...result, command: `oddsmith run ${result.source}` }, path);
    for (const [name, content] of report) files.set(name.replaceAll("\\", "/"), content);
  }
  return files;
}
