import { expect, test } from "vitest";
import { builtIn } from "../../../src/games/catalogue.ts";
import { defineModel, replay, run, z } from "../../../src/index.ts";
import { runCoin } from "../../support/coin.ts";

test("against one orc, the ruling on monster damage matters most", async () => {
  const result = await run({
    kind: "fight",
    monsters: { hp: 15, damage: 5, armor: 1 },
    eachRuling: true,
    trials: 40_000,
  });
  const [asked, first, ...rest] = result.rows;
  // 26% and 67% are the figures that come with the ruling, computed apart from oddsmith.
  expect([asked.params.ruling, first.params.ruling]).toEqual(["as asked", "monsterDamage: always"]);
  expect(Math.abs(asked.metrics.death.value - 0.26)).toBeLessThan(0.015);
  expect(Math.abs(first.metrics.change.value - 0.41)).toBeLessThan(0.02);
  const sizes = [first, ...rest].map(({ metrics }) => Math.abs(metrics.change.value));
  expect(sizes).toEqual(sizes.toSorted((a, b) => b - a));
  const { headline } = await builtIn.present(result);
  expect(headline).toContain("matters most is monsterDamage: always");
  expect(headline).not.toContain("may matter as much");
});

test("a close second is named", async () => {
  // Both end a fight when a side is at half its HP, and save about 20 points; 300 trials tell each to about 5.
  const scenario = { kind: "fight", heroes: { armor: 1 }, monsters: { hp: 15, damage: 2 }, eachRuling: true };
  const { headline } = await builtIn.present(await run({ ...scenario, trials: 300 }, { threads: 1 }));
  expect(headline).toMatch(/matters most is \w+: half.* But \w+: half may matter as much/);
});

test("morale and retreat are tried although they are off, unless the answers must be exact", async () => {
  const duel = { kind: "fight", heroes: { hp: 10 }, monsters: { hp: 15, damage: 3 }, eachRuling: true };
  const [auto, exact] = [await run({ ...duel, trials: 2000 }), await run({ ...duel, method: "exact" })];
  const changeUnder = ({ rows }, ruling) => rows.find(({ params }) => params.ruling === ruling)?.metrics.change;
  // Either ends some fights early, and so can only spare the hero.
  for (const ruling of ["morale: half", "retreat: half"]) {
    expect(changeUnder(auto, ruling).high).toBeLessThan(0);
    expect(changeUnder(exact, ruling)).toBeUndefined();
    expect(exact.notes.at(-1)).toContain(ruling);
  }
  expect(changeUnder(exact, "deathSaves: once")).toEqual(changeUnder(auto, "deathSaves: once"));
});

// Each of 12 plain intervals misses 0 once in 20, so one or more would in about a third of runs.
test("of many rulings that change nothing, luck seldom makes one matter", async () => {
  const words = Array.from({ length: 13 }, (_, i) => `way${i}`);
  const idle = defineModel({
    kind: "idle",
    schema: z.object({ rulings: z.object({ way: z.enum(words).default("way0") }).prefault({}) }),
    metrics: { heads: { label: "Heads", type: "probability" } },
    rulings: ({ rulings: { way } }) => [{ name: "way", value: way, text: "", alternatives: words.slice(1) }],
    prepare: ({ rulings }) => ({
      trial(rng, out) {
        for (let i = 0; i <= words.indexOf(rulings.way); i++) out.heads = +rng.chance(0.5);
      },
    }),
  });
  let claims = 0;
  for (let seed = 1; seed <= 60; seed++) {
    const result = await run({ kind: "idle", eachRuling: true, trials: 640, seed }, { models: [idle] });
    claims += Number((await builtIn.present(result)).headline.includes("matters most"));
  }
  expect(claims).toBeLessThanOrEqual(7);
});

test("a kind without rulings says so", () => expect(runCoin({ eachRuling: true })).rejects.toThrow(/no ruling/));

test("a replay says how to reach the row of another ruling", async () => {
  const fight = { kind: "fight", monsters: { hp: 15, damage: 5 }, eachRuling: true };
  await expect(replay(fight, 0, { row: 2 })).rejects.toThrow(/no row 2.* add --set rulings\./);
  const { notes, rulings } = await replay(fight, 0, { set: { "rulings.monsterDamage": "always" } });
  expect(notes).toContainEqual(expect.stringContaining("only the rows as asked"));
  expect(rulings).toContainEqual(expect.objectContaining({ name: "monsterDamage", value: "always" }));
});

test("a ruling that it does not try is named", async () => {
  const a = "scenarios/skirmish/raiders.yaml";
  const { notes } = await run({ kind: "battle", a, b: a, eachRuling: true, trials: 10 }, { threads: 1 });
  const [note] = notes.filter((each) => each.includes("not tried"));
  expect(note).toMatch(/mission, terrain, tactics/);
  expect(note).not.toMatch(/deployment/);
});

test("a kind with an effort of its own keeps it under each ruling", async () => {
  const roster = "scenarios/skirmish/town-watch.yaml";
  const scenario = { kind: "metagame", roster, formula: "v2", budget: 60, miniatures: 3, quick: true };
  const [plain, each] = await Promise.all([false, true].map((eachRuling) => run({ ...scenario, eachRuling })));
  const asAsked = each.rows.filter(({ params }) => params.ruling === "as asked");
  expect(asAsked.map(({ metrics }) => metrics.score)).toEqual(plain.rows.flatMap(({ metrics }) => metrics.score ?? []));
});
