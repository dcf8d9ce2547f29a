// A saved Result that today's code would play differently says so when it is played again or compared.

import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { builtIn } from "../../src/games/catalogue.ts";
import { defineModel, diff, replay, run, z } from "../../src/index.ts";
import { diskFiles } from "../../src/node/disk.ts";
import { readAgain } from "../../src/read/saved-scenario.ts";
import { folderWith, oddsmith } from "../support/cli.ts";

const frozen = JSON.parse(readFileSync("test/frozen/format-1/results.json", "utf8"));
const released = (kind) => frozen.find((result) => result.kind === kind);
const fileOf = (result) => `${folderWith({ "saved.json": JSON.stringify(result) })}/saved.json`;
const headlineOf = async (result) => (await builtIn.present(result)).headline;
const CHANGED = /Play has changed/;
const options = { threads: 1 };

/** The release's battle is naive on both sides, among ruins. This is the same in the open, as the release would write it. */
function battleWith(tactics) {
  const battle = released("battle");
  const value = [...new Set(typeof tactics === "string" ? [tactics] : Object.values(tactics))].join(", ");
  const rulings = battle.rulings.map((ruling) => (ruling.name === "tactics" ? { ...ruling, value } : ruling));
  return { ...battle, scenario: { ...battle.scenario, terrain: "open", tactics, trials: 4 }, rulings };
}

test("of the release's Results, only Thrum's bouts and battles of the standard tactic or among ruins are out of date", async () => {
  const outdated = [];
  for (const saved of frozen.filter(({ kind }) => kind !== "diff")) {
    const { revised } = await readAgain(saved, { ...builtIn, files: diskFiles, set: { seed: 2 } });
    if (revised.length > 0) outdated.push(`${saved.kind}: ${revised}`);
  }
  expect(outdated.sort()).toEqual([
    "audit: tactics",
    "battle: terrain",
    "fit: tactics",
    "handicap: tactics",
    "thrum-bout: the rules",
    "thrum-level: the rules",
  ]);
});

test.each(frozen.filter(({ kind }) => !["diff", "audit", "fit"].includes(kind)))(
  "the release's $kind gives the figures that it saved, or says that play has changed",
  async (saved) => {
    const again = await run(fileOf(saved), { ...options, set: { title: "Again" } });
    // A replay's one trial, or a row that is now solved, says by its method that it is another answer.
    const moved = saved.rows.flatMap(({ method, metrics }, i) => {
      const now = again.rows[i];
      const isSame = (name) => Math.abs(metrics[name].value - now.metrics[name].value) < 1e-9;
      return now.method === method ? Object.keys(metrics).filter((name) => !isSame(name)) : [];
    });
    expect(again.revised ? [] : moved).toEqual([]);
  },
);

test("a diff with the release's Thrum bout says that a rule was corrected, and one with today's does not", async () => {
  const old = released("thrum-bout");
  expect(await headlineOf(await diff(old, old.scenario, options))).toMatch(/has changed .*\(a rule was corrected\)/);
  const fresh = await run(old.scenario, options);
  expect(await headlineOf(await diff(fresh, old.scenario, options))).not.toMatch(CHANGED);
  expect(await run(fileOf(fresh), { ...options, seed: 2 })).not.toHaveProperty("revised");
});

test.each([
  ["best", "fight", 1],
  ["best", "round", undefined],
  ["low", "fight", undefined],
])("stance %s under a surprise that lasts a %s is at revision %s", async (stance, lasts, revision) => {
  const fight = { monsters: { hp: 9 }, surprise: "monsters" };
  const common = { heroes: { stance, count: 2 }, rulings: { surprise: lasts }, trials: 1 };
  for (const asked of [
    { kind: "fight", ...fight },
    { kind: "day", encounters: [fight] },
  ]) {
    const { rulings } = await run({ ...asked, ...common }, options);
    expect(rulings.find(({ name }) => name === "stance").revision).toBe(revision);
  }
});

test("under eachRuling, an alternative's revision counts", async () => {
  const asked = { kind: "fight", heroes: { stance: "best", count: 2 }, monsters: { hp: 9 }, surprise: "monsters" };
  const fresh = await run({ ...asked, eachRuling: true, trials: 20 }, options);
  expect(await run(fileOf(fresh), { ...options, seed: 2 })).not.toHaveProperty("revised");
  const old = { ...fresh, rulings: fresh.rulings.map(({ revision: _, ...ruling }) => ruling) };
  expect((await run(fileOf(old), { ...options, seed: 2 })).revised).toEqual(["stance"]);
});

test.each([
  [{ terrain: "ruins" }, ["terrain"]],
  [{ terrain: "open", rulings: { charge: "replaces" } }, ["charge"]],
  [{ terrain: "open" }, undefined],
])("the release's naive battle with %j has revised %j", async (keys, revised) => {
  const battle = released("battle");
  const saved = { ...battle, scenario: { ...battle.scenario, rulings: {}, ...keys, trials: 4 } };
  expect((await run(fileOf(saved), { ...options, seed: 2 })).revised).toEqual(revised);
});

test("a model's revision must be a whole number", () => {
  const model = { kind: "coin", schema: z.object({}), metrics: { heads: { type: "value" } }, exact: () => ({}) };
  expect(() => defineModel({ ...model, revision: "1.1" })).toThrow("whole number");
});

test("a saved Result opens as it was, and says that play has changed once it is run again", async () => {
  const file = fileOf(battleWith("standard"));
  expect(await run(file, options)).toEqual(battleWith("standard"));
  expect(await headlineOf(await run(file, options))).not.toMatch(CHANGED);
  const again = await run(file, { ...options, seed: 2 });
  expect(await headlineOf(again)).toMatch(CHANGED);
  expect(await headlineOf(await run(fileOf(again), options))).toMatch(CHANGED);
  expect(await run(fileOf(again), { ...options, seed: 3 })).not.toHaveProperty("revised");
});

describe("a replay", () => {
  test.each(["standard", "lookahead", { a: "naive", b: "standard" }])("of %j says so", async (tactics) =>
    expect(await headlineOf(await replay(fileOf(battleWith(tactics)), 1, options))).toMatch(CHANGED),
  );

  test("of naive play does not, even if an override picks another tactic", async () => {
    const file = fileOf(battleWith("naive"));
    for (const set of [{}, { tactics: "standard" }])
      expect(await headlineOf(await replay(file, 1, { ...options, set }))).not.toMatch(CHANGED);
  });

  test("in a format with no headline says so on stderr", () => {
    const { status, stderr } = oddsmith(["replay", fileOf(battleWith("standard")), "--threads", "1", "-f", "csv"]);
    expect(status).toBe(0);
    expect(stderr).toMatch(CHANGED);
  });
});

describe("a diff", () => {
  const [old, naive] = [battleWith("standard"), battleWith("naive")];

  test("with a new Result or a scenario says so, either way round", async () => {
    const fresh = await run(old.scenario, options);
    for (const [before, after] of [
      [old, fresh],
      [fresh, old],
      [old, old.scenario],
    ])
      expect(await headlineOf(await diff(before, after, options))).toMatch(CHANGED);
  });

  test("of two old Results, or of old naive play with anything, does not", async () => {
    for (const [before, after] of [
      [old, old],
      [naive, old],
      [naive, naive.scenario],
      [naive, old.scenario],
    ])
      expect(await headlineOf(await diff(before, after, options))).not.toMatch(CHANGED);
  });
});

test("any model can revise a ruling, and only the number counts", async () => {
  const coin = (meaning, revision) => [
    defineModel({
      kind: "coin",
      schema: z.object({}),
      metrics: { heads: { label: "Heads", type: "probability" } },
      exact: () => ({ heads: 0.5 }),
      rulings: () => [{ name: "edge", value: "again", meaning, revision }],
    }),
  ];
  const file = fileOf(await run({ kind: "coin" }, { models: coin("toss again", 2) }));
  expect((await run(file, { models: coin("it is tossed again", 2), seed: 2 })).revised).toBeUndefined();
  expect((await run(file, { models: coin("toss again", 3), seed: 2 })).revised).toEqual(["edge"]);
});
