// What a release exported, accepted or stored must keep working. test/frozen/ holds a sample of each;
// add to it with a new format version, and never edit what is there.

import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { createProgram } from "../../src/cli/program.ts";
import { builtIn } from "../../src/games/catalogue.ts";
import * as library from "../../src/index.ts";
import { diskFiles } from "../../src/node/disk.ts";
import { readScenario } from "../../src/read/scenario.ts";
import { expectRefusal, folderWith, oddsmith } from "../support/cli.ts";

const FOLDER = "test/frozen/format-1";
const names = JSON.parse(readFileSync("test/frozen/public-names.json", "utf8"));
const saved = JSON.parse(readFileSync(`${FOLDER}/results.json`, "utf8"));

test("the library keeps its exports and its types", () => {
  expect(Object.keys(library)).toEqual(expect.arrayContaining(names.exports));
  expect(readFileSync("src/index.ts", "utf8").split(/\W+/)).toEqual(expect.arrayContaining(names.types));
});

test("every kind is still there", () =>
  expect(Object.keys(builtIn.kinds)).toEqual(expect.arrayContaining(names.kinds)));

test.each(Object.entries(names.commands))("%s keeps its flags", async (name, flags) => {
  const command = (await createProgram([name])).commands.find((each) => each.name() === name);
  expect(command.options.flatMap(({ short, long }) => [short, long])).toEqual(expect.arrayContaining(flags));
});

test("saved Results open whole and can be drawn", async () => {
  const opened = await library.runAll([`${FOLDER}/results.json`]);
  expect(opened).toEqual(saved);
  expect(await library.render(opened, "html")).toContain("<svg");
});

/** The paths of all the fields in a value, with list positions left out. */
const fieldsOf = (value, path = "") =>
  typeof value !== "object" || value === null
    ? [path]
    : Object.entries(value).flatMap(([key, inner]) => fieldsOf(inner, Array.isArray(value) ? path : `${path}/${key}`));

/** The release's scenario, less what has been corrected on purpose: one default ruling and two shipped traits. */
function corrected(scenario) {
  const { rulings, abilities } = scenario;
  if (!rulings?.abilityUse) return scenario;
  const isRedefined = ({ name }) => name === "sneaky" || name === "elite soldier";
  return {
    ...scenario,
    rulings: { ...rulings, abilityUse: rulings.abilityUse === "replaces" ? "strategic" : rulings.abilityUse },
    ...(abilities && { abilities: abilities.map((each) => (isRedefined(each) ? { name: each.name } : each)) }),
  };
}

describe.each(saved.filter(({ source }) => source).map((result) => [result.source, result]))("%s", (source, then) => {
  const read = async (document) => (await readScenario(document, { ...builtIn, files: diskFiles })).normalised;

  test("with the files that it names, it asks the same question and gets the same fields", async () => {
    const now = JSON.parse(await library.render(await library.run(source), "json"));
    expect(now.scenario).toMatchObject(corrected(then.scenario));
    expect(now.problems).toEqual([]);
    const fields = new Set(fieldsOf(now));
    expect(fieldsOf({ ...then, command: [] }).filter((field) => !fields.has(field))).toEqual([]);
  });

  test("the scenario inside its Result can still be run", async () => {
    expect(await read(then.scenario)).toMatchObject(then.scenario);
  });
});

test.each([
  ["a party", "kind: fight\nmonsters: { hp: 1 }\nheroes: new.yaml"],
  ["a bestiary", "kind: lethality\nmonsters: new.yaml"],
  ["monster abilities", "kind: fight\nmonsters: { hp: 1, abilities: [stun] }\nabilities: new.yaml"],
  ["a warband", "kind: battle\na: new.yaml\nb: new.yaml"],
  ["card abilities", "kind: battle\nabilities: new.yaml"],
  ["a formula", "kind: fit\nfrom: new.yaml"],
  ["a Thrum build", "kind: thrum-bout\nbuild: new.yaml"],
])("%s in a newer format is refused", (_, scenario) => {
  const folder = folderWith({ "a.yaml": scenario, "new.yaml": "format: 2\nnovelty: 1" });
  expectRefusal(oddsmith(["run", "a.yaml"], folder), /new\.yaml.*format 2, from a newer oddsmith/);
});
