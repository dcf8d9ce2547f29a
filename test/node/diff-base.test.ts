import { readFileSync, rmSync, symlinkSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { diff } from "../../src/node/diff.ts";
import { diffBase } from "../../src/node/diff-base.ts";
import { coin } from "../support/bent-coin.ts";
import { folderWith } from "../support/cli.ts";
import { gitIn, repositoryWith } from "../support/repository.ts";

async function diffIn(folder, ref = "main", options = {}) {
  const home = process.cwd();
  process.chdir(folder);
  try {
    return await diffBase(ref, { models: [coin], threads: 1, ...options });
  } finally {
    process.chdir(home);
  }
}

const toss = (chance, more = {}) => ({ kind: "coin", chance, ...more });
const moves = ({ rows }) =>
  rows.map(({ params, metrics }) => [params.scenario, metrics.heads.before, metrics.heads.after]);
const statuses = ({ details }) => Object.fromEntries(details.scenarios.map(({ name, status }) => [name, status]));

describe("the base", () => {
  test("is the merge base, whatever has happened on its branch since", async () => {
    const { folder, git, commit } = repositoryWith({ "scenarios/a.yaml": toss(0.1) });
    git("branch", "topic");
    commit({ "scenarios/a.yaml": toss(0.9) });
    git("checkout", "-q", "topic");
    commit({ "scenarios/a.yaml": toss(0.2) });
    expect(moves(await diffIn(folder))).toEqual([["scenarios/a.yaml", 0.1, 0.2]]);
  });

  test("is read without touching the checkout, the index or the stash", async () => {
    const { folder, git, write } = repositoryWith({ "scenarios/a.yaml": toss(0.1), "notes.txt": "one" });
    write({ "notes.txt": "stashed" });
    git("stash", "-q");
    write({ "scenarios/a.yaml": toss(0.2) });
    git("add", "-A");
    write({ "scenarios/a.yaml": toss(0.3) });
    // A new time on an unchanged file is what tempts git to rewrite its index.
    utimesSync(join(folder, "notes.txt"), 1e9, 1e9);
    const state = () => [
      readFileSync(join(folder, ".git/index")),
      git("stash", "list"),
      git("--no-optional-locks", "status", "-s"),
      git("reflog"),
    ];
    const before = state();
    const result = await diffIn(folder);
    expect(state()).toEqual(before);
    expect(moves(result)).toEqual([["scenarios/a.yaml", 0.1, 0.3]]);
    expect(result.details.unusedFiles).toEqual([]);
  });

  test("has its own copy of each file that a scenario refers to, even from a subfolder", async () => {
    const roster = (health) => [{ name: "Levy", move: 5, skill: 5, defense: 6, health, actions: 2 }];
    const { folder, write } = repositoryWith({
      "my game/scenarios/cost.yaml": { kind: "cost", cards: "../../cärds/roster.yaml", formula: "v1" },
      "cärds/roster.yaml": roster(3),
      "my game/scenarios/spare.yaml": roster(3),
    });
    write({ "cärds/roster.yaml": roster(5), "my game/scenarios/spare.yaml": roster(4), "README.md": "New" });
    const { rows, details } = await diffIn(join(folder, "my game"), "main", { trials: 64 });
    // v1: move 5 + 2 × 2 for skill + 2 × 1 for defense + 2 × health + 3 × 2 actions.
    expect(rows[0]).toMatchObject({
      params: { scenario: "scenarios/cost.yaml" },
      metrics: { cost: { before: 23, after: 27 } },
    });
    expect(details.unusedFiles).toEqual(["../README.md", "scenarios/spare.yaml"]);
  });

  test("has its own symbolic links", async () => {
    const { folder, commit, write } = repositoryWith({ "one/a.yaml": toss(0.1), "two/a.yaml": toss(0.2) });
    symlinkSync("one", join(folder, "scenarios"));
    commit();
    rmSync(join(folder, "scenarios"));
    symlinkSync("two", join(folder, "scenarios"));
    write({ "two/a.yaml": toss(0.3) });
    const result = await diffIn(folder);
    expect(moves(result)).toEqual([["scenarios/a.yaml", 0.1, 0.3]]);
    expect(result.details.unusedFiles).toEqual([]);
  });

  test("may lack the folder, which the report says", async () => {
    const { folder, write } = repositoryWith();
    write({ "scenarios/a.yaml": toss(0.1) });
    const result = await diffIn(folder);
    expect(statuses(result)).toEqual({ "scenarios/a.yaml": "added" });
    expect(result.notes[0]).toMatch(/The base, main, has no scenario at scenarios/);
  });
});

test("untracked, renamed, deleted and broken scenarios are named, and the rest compared", async () => {
  const { folder, write } = repositoryWith({
    "scenarios/gone.yaml": toss(0.1),
    "scenarios/old-name.yaml": toss(0.2, { title: "Heads or tails?" }),
    "scenarios/breaks.yaml": toss(0.3),
    "scenarios/mends.yaml": toss("half"),
  });
  for (const name of ["gone", "old-name"]) rmSync(join(folder, `scenarios/${name}.yaml`));
  write({
    "scenarios/deep/new-name.yaml": toss(0.25, { title: "Heads or tails?" }),
    "scenarios/breaks.yaml": "kind: coin\nchanse: 0.3\n",
    "scenarios/mends.yaml": toss(0.5),
    "scenarios/untracked.yaml": toss(0.6),
  });
  const result = await diffIn(folder);
  expect(statuses(result)).toEqual({
    "scenarios/breaks.yaml": "broken",
    "scenarios/deep/new-name.yaml": "compared",
    "scenarios/mends.yaml": "mended",
    "scenarios/untracked.yaml": "added",
    "scenarios/gone.yaml": "removed",
  });
  expect(result.details.scenarios[0].fault).toMatch(/^scenarios\/breaks.yaml:2:.*Did you mean "chance"/);
  expect(moves(result)).toEqual([["scenarios/deep/new-name.yaml", 0.2, 0.25]]);
});

test.each(["knd: coin\nchance: 0.3\n", "chance: 0.3\n", ""])(
  "a scenario that loses its kind is broken, and not removed: %j",
  async (text) => {
    const { folder, write } = repositoryWith({ "scenarios/a.yaml": toss(0.3) });
    write({ "scenarios/a.yaml": text });
    const result = await diffIn(folder);
    expect([statuses(result), result.notes]).toEqual([{ "scenarios/a.yaml": "broken" }, []]);

    const two = repositoryWith({
      "old/a.yaml": toss(0.3),
      "old/b.yaml": toss(0),
      "new/a.yaml": text,
      "new/b.yaml": toss(0),
    }).folder;
    const between = await diff(join(two, "old"), join(two, "new"), { models: [coin], threads: 1 });
    expect(statuses(between)).toEqual({ "a.yaml": "broken", "b.yaml": "compared" });
  },
);

test("a scenario with no row on both sides is named in the title", async () => {
  const swept = (chance) => toss(0.5, { sweep: { chance } });
  const { folder, write } = repositoryWith({ "scenarios/a.yaml": swept([0.1, 0.2]), "scenarios/b.yaml": toss(0.5) });
  write({ "scenarios/a.yaml": swept([0.3, 0.4]) });
  expect((await diffIn(folder)).title).toBe("Balance report: nothing moved, 1 scenario with no row to compare");
});

test("a formula above the working folder is found on both sides", async () => {
  const house = (base) => ({
    version: "house",
    shape: "expression",
    expression: "k * health",
    coefficients: { k: base },
  });
  const cards = [{ name: "Levy", move: 5, skill: 5, defense: 6, health: 3, actions: 2 }];
  const { folder, write } = repositoryWith({
    "scenarios/deep/cost.yaml": { kind: "cost", cards, formula: "house" },
    "formulas/house.yaml": house(2),
  });
  write({ "formulas/house.yaml": house(5) });
  const { rows } = await diffIn(join(folder, "scenarios/deep"), "main", { paths: ["."] });
  // By hand: 2 × 3 and 5 × 3.
  expect(rows[0].metrics.cost).toMatchObject({ before: 6, after: 15 });
});

test("a scenario that did not change is played once", async () => {
  const { folder, write } = repositoryWith({ "scenarios/a.yaml": toss(0.1) });
  write({ "scenarios/a.yaml": "# The same, but for its title.\nkind: coin\nchance: 0.1\ntitle: New" });
  let solved = 0;
  const exact = (params) => {
    solved++;
    return coin.exact(params);
  };
  expect(moves(await diffIn(folder, "main", { models: [{ ...coin, exact }] }))).toEqual([
    ["scenarios/a.yaml", 0.1, 0.1],
  ]);
  expect(solved).toBe(1);
});

describe("a clear message is given for", () => {
  const files = { "scenarios/a.yaml": toss(0.1) };

  test.each(["mian", "--output=oops", "-h", "", "main..HEAD"])("the ref %j", async (ref) => {
    await expect(diffIn(repositoryWith(files).folder, ref)).rejects.toThrow(/is not a branch, tag or commit.*\(main\)/);
  });

  test("a bad override, which is not a broken scenario", async () => {
    await expect(diffIn(repositoryWith(files).folder, "main", { trials: -1 })).rejects.toThrow(/trials: -1 is too low/);
  });

  test("a folder that is no repository", async () => {
    await expect(diffIn(folderWith())).rejects.toThrow(/not in a git repository/);
  });

  test("a path that neither side has, or that is outside the repository", async () => {
    const { folder } = repositoryWith(files);
    await expect(diffIn(folder, "main", { paths: ["tests"] })).rejects.toThrow(/no scenario at tests, here or at main/);
    await expect(diffIn(folder, "main", { paths: [folderWith()] })).rejects.toThrow(/outside this git repository/);
  });

  test("a shallow clone that does not reach the merge base", async () => {
    const { folder, git, commit } = repositoryWith(files);
    git("checkout", "-q", "-b", "topic");
    commit();
    const clone = folderWith();
    gitIn(clone, "clone", "-q", "--depth=1", "--no-single-branch", `file://${folder}`, ".");
    await expect(diffIn(clone, "main")).rejects.toThrow(/Did you mean origin\/main/);
    await expect(diffIn(clone, "origin/main")).rejects.toThrow(/git fetch --unshallow/);
  });
});

test("scenarios that were renumbered are followed by their titles", async () => {
  const [easy, hard] = [toss(0.1, { title: "Easy" }), toss(0.9, { title: "Hard" })];
  const { folder, write } = repositoryWith({ "scenarios/1.yaml": easy, "scenarios/2.yaml": hard });
  write({ "scenarios/1.yaml": toss(0.5, { title: "Intro" }), "scenarios/2.yaml": easy, "scenarios/3.yaml": hard });
  expect(moves(await diffIn(folder))).toEqual([
    ["scenarios/2.yaml", 0.1, 0.1],
    ["scenarios/3.yaml", 0.9, 0.9],
  ]);
});

test("a title does not say only that nothing moved, when a row took another's place", async () => {
  const sweep = (last) => ({ "scenarios/a.yaml": toss(0.1, { sweep: { chance: [0.1, last] } }) });
  const { folder, write } = repositoryWith(sweep(0.2));
  write(sweep(0.9));
  expect((await diffIn(folder)).title).toBe("Balance report: nothing moved, 1 scenario with rows added and removed");
});

test("a fit whose roster has only names and points is compared", async () => {
  const path = "scenarios/costs/from-results.yaml";
  expect((await diff(path, path, { threads: 1 })).title).toBe("Balance report: nothing moved");
});

test("a scenario that is unchanged at its path is not taken for another that has its old title", async () => {
  const { folder, write } = repositoryWith({ "scenarios/orc.yaml": toss(0.1, { title: "Fight 1" }) });
  write({
    "scenarios/imp.yaml": toss(0.5, { title: "Fight 1" }),
    "scenarios/orc.yaml": toss(0.1, { title: "Fight 2" }),
  });
  expect(moves(await diffIn(folder))).toEqual([["scenarios/orc.yaml", 0.1, 0.1]]);
});
