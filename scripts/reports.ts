// `npm run reports` rebuilds reports/ and the JSON Schema; `npm run reports -- SCENARIO…` only those scenarios' reports.

import { readdirSync, rmSync } from "node:fs";
import { writeFiles } from "../src/node/write-files.ts";
import { buildAll, buildReports, isGenerated } from "./build-reports.ts";

const only = process.argv.slice(2);
const files = await (only.length > 0 ? buildReports(only) : buildAll());
writeFiles(files);
if (only.length === 0) {
  const present = readdirSync("reports", { recursive: true, encoding: "utf8" }).map((name) => `reports/${name}`);
  for (const path of present) if (isGenerated(path) && !files.has(path)) rmSync(path);
}
console.error(`Wrote ${files.size} files.`);
