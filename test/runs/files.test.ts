import { readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { expect, test } from "vitest";
import { endingOf } from "../../scripts/programs.ts";
import { render, run, save } from "../../src/index.ts";
import { CLI, expectRefusal, folderWith } from "../support/cli.ts";

const FIXTURES = "test/runs/fixtures";
const lethality = (file) => run({ kind: "lethality", monsters: `${FIXTURES}/${file}`, trials: 64 });

test("a report on stdout that the file cannot hold in full exits 2", () => {
  const script = `ulimit -f 4; "${process.execPath}" "${CLI}" odds 100d100 -f csv > cut.csv`;
  expectRefusal(endingOf("bash", ["-c", script], { cwd: folderWith() }), /cannot be written in full/);
});

test("a chart replaces only a file that the old report showed", async () => {
  const folder = folderWith({ "pic (1).svg": "mine", "pic (1).md": "Notes on pic (1).svg" });
  const result = await run({ kind: "dice", expression: "2d6" });
  for (const _time of ["first", "second"]) {
    const written = await save(result, `${folder}/pic (1).md`);
    expect(written.map((path) => basename(path))).toEqual(["pic (1)-2.svg", "pic (1).md"]);
  }
  expect(readFileSync(`${folder}/pic (1).svg`, "utf8")).toBe("mine");
});

test("a saved Result that is run again still lists what was skipped, until that file is replaced", async () => {
  const [saved, first] = [`${folderWith()}/saved.json`, await lethality("skipped.csv")];
  expect(first.problems).toMatchObject([{ line: 3, reason: expect.stringContaining("Ogre") }]);
  await save(first, saved);
  await save(await run(saved, { seed: 2 }), saved);
  expect((await run(saved, { set: { heroes: { armor: 2 } } })).problems).toEqual(first.problems);
  expect((await run(saved, { set: { monsters: { hp: 5 } } })).problems).toEqual([]);
  // As the first release saved it.
  writeFileSync(saved, JSON.stringify({ ...first, reading: undefined }));
  expect((await run(saved, { seed: 2 })).problems).toEqual(first.problems);
});

test("a saved Result that is asked another question names the value that it did not keep", async () => {
  const saved = `${folderWith()}/saved.json`;
  const scenario = { kind: "fight", monsters: { hp: 9, armor: 2 }, solve: { for: "monsters.armor", from: 0, to: 3 } };
  await save(await run(scenario), saved);
  const lost = async (set) => (await run(saved, { set })).notes.filter((note) => note.includes("keeps no value"));
  expect(await lost({ eachRuling: true })).toEqual([expect.stringContaining("varied monsters.armor")]);
  for (const set of [{ "monsters.armor": 2 }, { monsters: { hp: 9 } }, { "sweep.monsters.armor": [1, 2] }])
    expect(await lost({ eachRuling: true, ...set })).toEqual([]);
  expect(await lost({ seed: 2 })).toEqual([]);
  const hints = [];
  await run(saved, { set: { eachRuling: true }, onHint: (line) => hints.push(line) });
  expect(hints).toContainEqual(expect.stringContaining("keeps no value"));
});

test.each(["table", "json", "csv", "md", "html", "svg"])("%s passes on no control character", async (format) => {
  const result = { ...(await lethality("escape.csv")), title: "\u009b31m" };
  expect(await render(result, format)).not.toMatch(/(?!\n)\p{Cc}/u);
});

test("an accent in a path matches however it is composed", async () => {
  const [whole, apart] = ["é".normalize("NFC"), "é".normalize("NFD")];
  const folder = folderWith({
    [`${whole}t${whole}/${apart}lf.yaml`]: "hp: 7",
    [`${whole}.yaml`]: `kind: exchange\nmonsters: { hp: 1 }\nheroes: ${apart}t${apart}/${whole}lf.yaml`,
  });
  expect((await run(`${folder}/${apart}.yaml`)).scenario.heroes[0].hp).toBe(7);
});
