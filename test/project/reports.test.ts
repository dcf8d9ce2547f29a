import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { buildAll, isGenerated } from "../../scripts/build-reports.ts";

test("reports/ and schema/ are what `npm run reports` makes", async () => {
  const built = await buildAll();
  const present = readdirSync("reports", { recursive: true }).map((name) => `reports/${name}`);
  expect(present.filter(isGenerated).sort()).toEqual([...built.keys()].filter(isGenerated).sort());
  const stale = [...built].filter(([path, content]) => readFileSync(path, "utf8") !== content).map(([path]) => path);
  expect(stale, "stale: run `npm run reports`").toEqual([]);
});
