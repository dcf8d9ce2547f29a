import { expect, test } from "vitest";
import { expectRefusal, folderWith, oddsmith } from "../support/cli.ts";

const ORC = "kind: fight\nheroes: { name: Bran }\nmonsters: { name: Orc, hp: 15 }\n";
const HARMLESS = "{ move: 6, skill: 4, defense: 4, health: 3, actions: 2, weapons: [] }";

test.each([
  ["a misspelt key", ORC.replace("hp", "hpp"), /^a\.yaml:3:\d+ +monsters\.hpp: .*Did you mean "hp"\?/],
  ["a misspelt shared key", `${ORC}trails: 100`, /^a\.yaml:4:9 .*Did you mean "trials"\?/],
  [
    "a misspelt value",
    "kind: fight\nmonsters: { hp: 15 }\nheroes:\n  stance: hihg",
    /^a\.yaml:4:11 {2}heroes\.stance: "hihg" is not a stance\. Did you mean "high"\? \(/,
  ],
  ["a misspelt kind", "kind: fihgt", /^a\.yaml:1:7 .*Did you mean "fight"\?/],
  ["no kind", "monsters: { hp: 1 }", /kind: is missing; give one of .*check/],
  ["a formula in place of a scenario", "version: v9\nshape: sum", /kind: is missing.*formula, name it in a scenario/],
  ["a short rest", "kind: day\nencounters: [{ monsters: { hp: 3 } }, short rest]", /only the long rest/],
  [
    "an encounter in words",
    "kind: fight\nmonsters: Ogre, 3 Goblin",
    /\[\{ from: bestiary.csv, name: Ogre \}, \{ from: bestiary.csv, name: Goblin, count: 3 \}\]/,
  ],
  ["purchases as a list", "kind: campaign\nencounters: { monsters: { hp: 3 } }\nspend: [hp]", /as one text/],
  ["no monsters", "kind: fight", /monsters: is missing; give one or a list, or the path of a file\./],
  ["a negative HP", ORC.replace("15", "-15"), /^a\.yaml:3:\d+ +monsters\.hp: -15 is too low: it must be at least 1/],
  [
    "a fault in the second of a list",
    "kind: fight\nmonsters:\n  - { hp: 1 }\n  - { hp: 2.5 }",
    /^a\.yaml:4:11 +monsters\[2\]\.hp: 2\.5 is not a whole/,
  ],
  [
    "a fault in a swept value",
    `${ORC}sweep:\n  heroes.stance: [low, hgih]`,
    /^a\.yaml:5:\d+ +sweep\.heroes\.stance: "hgih"/,
  ],
  ["a fault in a named file", "kind: fight\nheroes: party.yaml\nmonsters: { hp: 3 }", /^party\.yaml:2:\d+ .*armor/],
  [
    "a missing named file",
    "kind: fight\nheroes: prty.yaml\nmonsters: { hp: 3 }",
    /^a\.yaml:2:9 +There is no file prty\.yaml\. Did you mean party\.yaml\?/,
  ],
  [
    "a file that names itself",
    "kind: fight\nheroes: loop.yaml\nmonsters: { hp: 3 }",
    /loop\.yaml leads back to itself/,
  ],
  ["broken YAML", "kind: fight\nmonsters: { hp: 3\n", /^a\.yaml:\d+:\d+ .*not valid YAML/],
  ["an empty file", "", /^a\.yaml:1 +The file is empty/],
  ["prose", "hello", /^a\.yaml:1 +This is not a scenario/],
  ["a duel that cannot end", `kind: duel\na: ${HARMLESS}\nb: ${HARMLESS}`, /^a\.yaml:\d.*damage/],
  ["too many trials", `${ORC}trials: 1e12`, /at most 2,000,000,000/],
  [
    "too many trials in all",
    `${ORC}method: simulate\ntrials: 1e9\nsweep: { monsters.hp: { from: 1, to: 500 } }`,
    /past the limit of 200,000,000,000/,
  ],
  [
    "an exact answer that there is not",
    "kind: fight\nmonsters: { hp: 9, count: 3 }\nmethod: exact",
    /^a\.yaml:3:9 +method: .*no exact solver/,
  ],
  ["a newer format", `${ORC}format: 2\nnovelty: 1`, /^a\.yaml:4:9 .*format 2, from a newer oddsmith/],
])("%s gives one clear message", (_, text, message) => {
  const files = { "a.yaml": text, "party.yaml": "- name: A\n- { name: B, armor: -1 }", "loop.yaml": "- loop.yaml" };
  expectRefusal(oddsmith(["run", "a.yaml"], folderWith(files)), message);
});

test.each([
  [["run", "orc.yml"], /There is no file orc\.yml\. Did you mean orc\.yaml\?/],
  [["run", "empty"], /holds no scenario/],
  [["run", "/dev/zero"], /past the limit of 20,000,000 bytes/],
  [["run", "orc.yaml", "--trials", "many"], /trials: "many" is not a/],
  [["run", "orc.yaml", "--threads", "0"], /threads: 0 is too low/],
  [["run", "orc.yaml", "--format", "pdf"], /"pdf" is not a format/],
  [["run", "orc.yaml", "--out", "a.pdf"], /extension names no format/],
  [["run", "orc.yaml", "--out", "orc.yaml", "--format", "json"], /would replace/],
  [["run", "orc.yaml", "--set", "hp"], /not path=value/],
  [["run", "orc.yaml", "--set", "monsters.hp=-1"], /monsters\.hp: -1 is too low/],
  [["run", "orc.yaml", "orc.yaml", "-f", "svg"], /A picture holds one report/],
  [["replay", "orc.yaml", "--row", "2"], /no row 2/],
  [["run", "newer.json"], /format 99, from a newer oddsmith/],
  [["run", "damaged.json"], /saved Result is damaged/],
  [["run", "hollow.json"], /saved Result is damaged/],
  [["run"], /missing required argument/],
])("oddsmith %j is refused", (args, message) => {
  const saved = (more) =>
    JSON.stringify({ format: 1, kind: "cost", title: "", scenario: {}, metrics: {}, rows: [], ...more });
  const files = {
    "orc.yaml": ORC,
    "empty/roster.yaml": "- name: A",
    "newer.json": saved({ format: 99 }),
    "damaged.json": saved({ rows: [{ method: "exact" }] }),
    "hollow.json": saved({ details: { solve: 1 } }),
  };
  expectRefusal(oddsmith(args, folderWith(files)), message);
});

test("an unknown command or flag exits 2 and suggests the nearest", () => {
  expect(oddsmith(["rnu"])).toMatchObject({ status: 2, stderr: expect.stringContaining("Did you mean run?") });
  expect(oddsmith(["run", "a", "--trails", "1"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("--trials"),
  });
});
