import { readFileSync } from "node:fs";
import Ajv from "ajv";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { diskFiles } from "../../src/node/disk.ts";
import { findScenarios } from "../../src/read/source.ts";

const accepts = new Ajv({ strict: false }).compile(JSON.parse(readFileSync("schema/scenario.json", "utf8")));
const shipped = [...(await findScenarios(diskFiles, "scenarios")), ...(await findScenarios(diskFiles, "data/starter"))];

test.each(shipped)("an editor finds no fault in %s", (path) => {
  expect(accepts(parse(readFileSync(path, "utf8"))), JSON.stringify(accepts.errors)).toBe(true);
});

test.each([
  { kind: "fihgt" },
  { kind: "fight", mosters: { hp: 1 } },
  { kind: "fight", heroes: { stance: "hihg" } },
  { kind: "fight", heroes: [{ stanse: "low" }] },
  { kind: "check", trials: -1 },
])("an editor marks %j", (scenario) => expect(accepts(scenario)).toBe(false));
