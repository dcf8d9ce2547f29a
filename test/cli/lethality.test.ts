import { expect, test } from "vitest";
import { expectRefusal, folderWith, oddsmith } from "../support/cli.ts";

const QUICK = ["--trials", "256", "--format", "json"];
const FILES = {
  "mixed.csv": "name,ac,hd,damage\nToad,4,2,1d8\nSlime,?,2,1d6\nCrab,15,3,2d6\n",
  "party.yaml": "- { name: Bran, origin: human }",
};

test("flags describe one monster, by number or by tier", () => {
  const { stdout } = oddsmith(["lethality", "--hp", "rugged", "--damage", "+5", "--armor", "heavy", ...QUICK]);
  const { hp, damage, armor } = JSON.parse(stdout).rows[0].metrics;
  expect([hp.value, damage.value, armor.value]).toEqual([15, 5, 3]);
});

test("a skipped row is reported beside the rest, and fails only under --strict", () => {
  const folder = folderWith(FILES);
  const args = ["lethality", "mixed.csv", "--party", "party.yaml", "--ac", "descending", ...QUICK];
  const { status, stdout, stderr } = oddsmith(args, folder);
  const armors = JSON.parse(stdout).rows.map(({ params, metrics, method }) => [
    params.monster,
    metrics.armor.value,
    method,
  ]);
  expect(armors.sort()).toEqual([
    ["Crab", 0, "exact"],
    ["Toad", 2, "exact"],
  ]);
  expect(stderr).toMatch(/mixed.csv:3 +skipped: Slime/);
  expect([status, oddsmith([...args, "--strict"], folder).status]).toEqual([0, 1]);
});

test.each([
  [["mixed.csv"], /mixed.csv:2 .*--ac/],
  [["mixed.csv", "--ac", "up"], /--ac: "up"/],
  [["mixed.csv", "--hp", "5"], /in place of a bestiary/],
  [["--damage", "2"], /needs --hp/],
  [["--hp", "-5"], /--hp: -5 is too low/],
  [["--encounter", "Ogre"], /--encounter: needs a bestiary/],
  [["--suggest", "safe"], /--suggest: needs a bestiary/],
  [["mixed.csv", "--ac", "ascending", "--suggest", "perilus"], /--suggest: "perilus".*"perilous"/],
  [["mixed.csv", "--ac", "ascending", "--suggest", "safe", "--worth"], /--suggest: cannot go with worth/],
  [["mixed.csv", "--ac", "ascending", "--suggest", "safe", "--each-ruling"], /--each-ruling: cannot go with suggest/],
  [["--most", "3"], /--most: .* needs suggest/],
  [["mixed.csv", "--ac", "ascending", "--encounter", "2 Tod"], /--encounter: "Tod".*"Toad"/],
])("lethality %j is refused", (args, message) => {
  expectRefusal(oddsmith(["lethality", ...args], folderWith(FILES)), message);
});

test("budget takes a party, and refuses an encounter past its limit", () => {
  const folder = folderWith(FILES);
  const args = ["budget", "mixed.csv", "--party", "party.yaml", "--ac", "descending", "--sample", "60", ...QUICK];
  const { scenario, rows } = JSON.parse(oddsmith(args, folder).stdout);
  expect([scenario.heroes[0].name, ...rows.map(({ params }) => params.monster).sort()]).toEqual([
    "Bran",
    "Crab",
    "Toad",
  ]);
  expectRefusal(oddsmith([...args, "--most", "31"], folder), /--most: 31 is too high/);
});

test("run, which has no --party, says what to give instead", () =>
  expect(oddsmith(["run", "a.yaml", "--party", "p.yaml"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("--set heroes=p.yaml"),
  }));

test("a flag of one value that is given two says which counts, and a repeatable one does not", () => {
  const { stderr } = oddsmith(["lethality", "--hp", "5", "--hp", "9", "--set", "seed=1", "--set", "title=T", ...QUICK]);
  expect(stderr.trim()).toBe("--hp was given more than once, and only the last counts.");
});

test("a flag that gathers its values is not said to keep the last", () => {
  const missions = ["--mission", "annihilation", "--mission", "objectives"];
  const roster = ["--roster", "scenarios/skirmish/town-watch.yaml", "--budget", "60", "--miniatures", "3"];
  const { status, stderr } = oddsmith(["metagame", ...roster, ...missions, "--quick"]);
  expect([status, stderr.includes("more than once")]).toEqual([0, false]);
});

test("the worth of abilities to a group names its count", () => {
  const { stdout } = oddsmith([
    "lethality",
    "--hp",
    "5",
    "--count",
    "4",
    "--worth",
    "--trials",
    "64",
    "--format",
    "md",
  ]);
  expect(stdout).toContain("4 × Monster");
});
