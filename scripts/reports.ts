// `npm run reports [-- SCENARIO…]` rebuilds reports/ from scenarios/, and the JSON Schema.

import { readdirSync, rmSync } from "node:fs";
import { writeFiles } from "../src/node/write-files.ts";
import { buildReports, buildSchema, isGenerated } from "./build-reports.ts";

const only = process.argv.slice(2);
const files = new Map([...(await buildSchema()), ...(await buildReports(only.length > 0 ? only : ["scenarios"]))]);
if (only.length === 0) {
  const present = readdirSync("reports", { recursive: true, encoding: "utf8" }).map((name) => `reports/${name}`);
  for (const path of present) if (isGenerated(path) && !files.has(path)) rmSync(path);
}
writeFiles(files);
console.error(`Wrote ${files.size} files.`);
