// The expected figures are those of the same names typed into the scenario.

import { join } from "node:path";
import { expect, test } from "vitest";
import { paramsKey } from "../../src/analyses/play-again.ts";
import { diff, run } from "../../src/index.ts";
import { fighter } from "../games/skirmish/cards.ts";
import { folderWith } from "../support/cli.ts";

const FILES = {
  "roster.json": ["Rat", "Wolf", "Troll"].map((name, i) => fighter({ name, health: 1 + 3 * i })),
  "band.json": { cards: ["Rat", "Wolf"].map((name) => ({ from: "roster.json", name, count: 2 })) },
  "monsters.json": ["Orc", "Ogre"].map((name, i) => ({ name, hp: 5 + 10 * i, damage: 5, armor: 0 })),
  "heroes.json": ["Bran", "Tor"].map((name, i) => ({ name, armor: 2 * i })),
};

function answer(scenario, set = {}) {
  const files = Object.entries({ ...FILES, "asked.json": scenario }).map(([name, it]) => [name, JSON.stringify(it)]);
  return run(join(folderWith(Object.fromEntries(files)), "asked.json"), { threads: 1, set });
}
const figures = ({ rows }) => rows.map(({ metrics }) => metrics);
const card = (name, more = {}) => ({ from: "roster.json", name, ...more });
const duel = (name) => ({ kind: "duel", a: card(name, { skill: 2 }), b: card("Wolf") });
const fight = (hero, monster) => ({
  kind: "fight",
  heroes: { from: "heroes.json", name: hero },
  monsters: [{ from: "monsters.json", name: monster }],
});
const battle = (a) => ({ kind: "battle", a, b: card("Wolf"), trials: 1 });

test.each([
  [duel("Rat"), { "a.name": "troll" }, duel("Troll")],
  [duel(undefined), { "a.name": "Troll" }, duel("Troll")],
  [fight("Bran", "Orc"), { "heroes.name": "Tor", "monsters.Orc.name": "Ogre" }, fight("Tor", "Ogre")],
  [battle(card("Rat")), { "a.name": "Troll" }, battle(card("Troll"))],
  [
    battle("band.json"),
    { "a.Rat.name": "Troll", "a.Troll.count": 3 },
    battle([card("Troll", { count: 3 }), card("Wolf", { count: 2 })]),
  ],
])("a name that is set picks that entry: %#", async (scenario, set, typed) => {
  expect((await answer(scenario, set)).scenario).toEqual((await answer(typed)).scenario);
});

test("a swept name is one row to diff and to expect, in a scenario and in its saved Result", async () => {
  const bound = { metric: "win", min: 0.001, where: { a: "Troll" } };
  const swept = await answer({
    ...duel("Rat"),
    sweep: { "a.name": ["Wolf", "Troll"], "a.defense": [4] },
    expect: bound,
  });
  expect(swept.expectations).toHaveLength(1);
  const again = await run(swept.scenario, { threads: 1, set: { first: "a" } });
  const { rows } = await diff(swept, again, { threads: 1 });
  expect(rows.map(({ metrics }) => metrics.win.flagged)).toEqual([true, true]);
});

test("so does each name of a sweep, whose Result runs again without the file", async () => {
  const sweep = { "a.defense": [4], "a.name": ["Wolf", "Troll"] };
  const bound = { metric: "win", min: 0.001, where: { "a.name": "Troll" } };
  const swept = await answer({ ...duel("Rat"), sweep, expect: bound });
  const typed = await Promise.all(["Wolf", "Troll"].map((name) => answer(duel(name), { "a.defense": 4 })));
  expect(swept.rows.map(({ params }) => params["a.name"])).toEqual(["Wolf", "Troll"]);
  expect(figures(swept)).toEqual(typed.flatMap(figures));
  expect(figures(await run(swept.scenario, { threads: 1 }))).toEqual(figures(swept));
});

test("a name that the file lacks is refused where it was given", async () => {
  await expect(answer(duel("Rat"), { "a.name": "Trol" })).rejects.toThrow(/\(override\) +a.name: .*mean "Troll"/);
  await expect(answer({ ...duel("Rat"), sweep: { "a.name": ["Trol"] } })).rejects.toThrow(/sweep.a.name: "Trol"/);
});

test("two sweeps that would pick under one key are refused", async () => {
  for (const other of [{ "a.Wolf.name": ["Rat"] }, { a: ["band.json"] }]) {
    const sweep = { ...other, "a.Rat.name": ["Troll"] };
    await expect(answer({ ...battle("band.json"), sweep })).rejects.toThrow("cannot be swept with");
  }
});

test("a bound on one card's name is not checked against another's", async () => {
  const bound = { metric: "win", min: 0, where: { "a.Wolf.name": "Troll" } };
  const scenario = { ...battle("band.json"), sweep: { "a.Rat.name": ["Troll"] }, expect: bound };
  await expect(answer(scenario)).rejects.toThrow('"a.Wolf.name" is not a key that the rows have');
});

test("a bound on a name that a saved Result's sweep lacks is refused for its value", async () => {
  const { scenario } = await answer({ ...duel("Rat"), sweep: { "a.name": ["Wolf", "Troll"] } });
  const bound = { metric: "win", min: 0, where: { "a.name": "Trol" } };
  await expect(run({ ...scenario, expect: bound }, { threads: 1 })).rejects.toThrow(/"Trol" is not its value.*"Troll"/);
});

test("a saved Result that is run again keeps the name of what it swept", async () => {
  const saved = await answer({ ...battle("band.json"), sweep: { "a.Rat.name": ["Troll", "Rat"] } });
  const file = join(folderWith({ "saved.json": JSON.stringify(saved) }), "saved.json");
  const again = (set) => run(file, { threads: 1, seed: 2, set });
  expect((await again({})).rows.map(({ params }) => params)).toEqual(saved.rows.map(({ params }) => params));
  const bound = { metric: "win", min: 0, where: { "a.Wolf.name": "Troll" } };
  await expect(again({ expect: bound })).rejects.toThrow('"a.Wolf.name" is not a key that the rows have');
  expect((await again({ "sweep.a": { Rats: saved.scenario.sweep.a.Rat } })).rows[0].params).toEqual({ a: "Rats" });
});

test("a name that is added to a sweep is the only edit", async () => {
  const sweeping = (...names) => answer({ ...duel("Rat"), sweep: { "a.name": names } });
  const { details } = await diff(await sweeping("Rat"), await sweeping("Rat", "Troll"), { threads: 1 });
  expect(details.edits.flatMap(({ changes }) => changes)).toEqual(["sweep.a.Troll added"]);
});

test("rows that replace one card are not compared with rows that replace another", async () => {
  const replacing = (name) => answer({ ...battle("band.json"), sweep: { [`a.${name}.name`]: ["Troll", name] } });
  const { rows } = await diff(await replacing("Rat"), await replacing("Wolf"), { threads: 1 });
  expect(rows).toEqual([]);
});

test("two swept names under one key are not taken for each other", () => {
  const keyOf = (main, off) => paramsKey({ "gear.main.name": main, "gear.off.name": off });
  expect(keyOf("axe", "bow")).not.toBe(keyOf("bow", "axe"));
  expect(keyOf("axe", "bow")).toBe(paramsKey({ "gear.off.name": "bow", "gear.main.name": "axe" }));
});

test("any other name is a label", async () => {
  expect((await answer({ ...duel("Rat"), a: fighter() }, { "a.name": "Bob" })).scenario.a.name).toBe("Bob");
  const { scenario, notes } = await answer(battle(card("Rat")), { "a.name": "Vermin" });
  expect(scenario.a).toMatchObject({ name: "Vermin", cards: [{ name: "Rat" }] });
  expect(notes).toContain("a.name is only a label here, as roster.json has no entry of that name.");
});
