// Sweeps and overrides over entries or rows that are not all alike.

import { join } from "node:path";
import { expect, test } from "vitest";
import { defineModel, render, run, z } from "../../src/index.ts";
import { folderWith } from "../support/cli.ts";

const ask = (scenario, set?) => run({ trials: 200, ...scenario }, { threads: 1, set });
const notesOf = async (...given) => (await ask(...given)).notes.join(" ");
const ORC = { name: "Orc", hp: 15, damage: 5 };
const DUEL = { kind: "fight", heroes: { name: "Bran" }, monsters: ORC };
const dungeon = (hp) => ({
  kind: "dungeon",
  rooms: [{ name: "Gate", monsters: { ...ORC, hp } }, { check: { miss: { damage: 2 } } }, "rest", { monsters: { hp } }],
});

test("a path over all rooms gives no monsters to those that have none", async () => {
  const [set, written] = [await ask(dungeon(3), { "rooms.monsters.hp": 8 }), await ask(dungeon(8))];
  expect([set.scenario, set.rows]).toEqual([written.scenario, written.rows]);
});

test("in a user's model a path reaches every entry, and a number that is no chance is solved in whole steps", async () => {
  const model = defineModel({
    kind: "own",
    schema: z.object({
      more: z.number().default(0),
      units: z.array(z.object({ bonus: z.object({ hit: z.number() }).optional() })),
    }),
    metrics: { sum: { label: "Sum", type: "value" } },
    exact: ({ more, units }) => ({ sum: units.reduce((sum, { bonus }) => sum + (bonus?.hit ?? 0), more) }),
  });
  const scenario = { kind: "own", units: [{ bonus: { hit: 1 } }, {}], solve: { for: "more", from: 0, to: 1 } };
  const { rows } = await run(scenario, { models: [model], set: { "units.bonus.hit": 2 } });
  expect(rows.map(({ metrics }) => metrics.sum.value)).toEqual([4, 5]);
});

test("a metric is not named for the fight of one row alone", async () => {
  const [rats, orc] = [
    { name: "Rats", monsters: { hp: 1 } },
    { name: "Boss", monsters: ORC },
  ];
  const { metrics } = await ask({
    kind: "day",
    sweep: { encounters: { a: [rats, rats], b: [orc, rats], c: [orc, rats] } },
  });
  expect([1, 2].map((n) => metrics[`deathBy:${n}`].label)).toEqual(["A death by fight 1", "A death by fight 2 (Rats)"]);
});

test("stances that were not played are not spoken of", async () => {
  const headline = async (stances) =>
    (await render(await ask({ ...DUEL, sweep: { "heroes.stance": stances } }), "md")).split("\n")[2];
  expect(await headline(["normal", "high"])).toContain("fixed stance tried");
  expect(await headline(["low", "normal", "high"])).not.toContain("tried");
});

test("rows without the metric are named by expect and by solve", async () => {
  const swept = { ...DUEL, sweep: { "rulings.morale": ["never", "half"] } };
  expect(await notesOf({ ...swept, expect: { metric: "rout", min: 0 } })).toMatch(
    /not checked.*: rulings.morale never\./,
  );
  expect(await notesOf({ ...swept, solve: { for: "monsters.hp", metric: "rout", to: 3 } })).toMatch(
    /left out: rulings.morale never\./,
  );
});

test("a chance is solved in twentieths, and swept in percent", async () => {
  const tried = async (more) =>
    (await ask({ ...dungeon(8), ...more })).rows.map(({ params }) => params["rooms.Gate.chance"]);
  expect(await tried({ solve: { for: "rooms.Gate.chance" } })).toEqual(Array.from({ length: 21 }, (_, i) => i / 20));
  expect(await tried({ sweep: { "rooms.Gate.chance": { from: "0%", to: "50%", step: "25%" } } })).toEqual([
    0, 0.25, 0.5,
  ]);
});

test("on a plateau, solve quotes the two values either side of the target", async () => {
  // Against 10 health, blows of 5 to 9 all take two to kill.
  const card = {
    move: 6,
    skill: 4,
    defense: 5,
    health: 10,
    actions: 2,
    weapons: [{ range: "melee", attacks: 1, damage: 5 }],
  };
  const result = await ask({ kind: "duel", a: card, b: card, solve: { for: "b.weapons.damage", target: "45%" } });
  expect(await render(result, "md")).toMatch(/damage at 9, where side a wins 50%.*damage at 10,/);
});

test("names that pick nothing, or stand for more or less than they seem to, get a note", async () => {
  const from = join(folderWith({ "cave.csv": "name,hp\nRat,1\nBat,2" }), "cave.csv");
  const picked = { ...DUEL, monsters: [{ from, name: "Rat" }, ORC], sweep: { "monsters.Rat.name": ["Rat", "Bat"] } };
  expect(await notesOf(picked)).toContain("has the rest of the monsters too");
  expect(await notesOf({ ...DUEL, monsters: { ...ORC, name: "3 Orcs" } })).toContain("played as one monster");
  const saved = join(folderWith({ "saved.json": JSON.stringify(await ask(DUEL)) }), "saved.json");
  expect((await run(saved, { set: { "monsters.name": "Rat" } })).notes.join()).toContain("only a label");
});

test("a ruling whose meaning holds a swept figure says so", async () => {
  const a = { move: 6, skill: 4, defense: 5, health: 1, actions: 1 };
  const { rulings } = await ask({ kind: "battle", a, b: a, trials: 1, sweep: { "rulings.turns": [2, 6] } });
  expect(rulings.find(({ name }) => name === "mission").meaning).toMatch(/after 2 turns.*in other rows/);
});

test("a monster's name need be in only one of the rooms", async () => {
  const rooms = (hp) => ({
    kind: "dungeon",
    rooms: [{ monsters: [{ name: "Rat", hp: 2 }] }, { monsters: [{ ...ORC, hp }] }],
  });
  expect((await ask(rooms(3), { "rooms.monsters.Orc.hp": 8 })).scenario).toEqual((await ask(rooms(8))).scenario);
  expect((await ask(rooms(3), { "rooms.monsters.orc.hp": 8 })).scenario).toEqual((await ask(rooms(8))).scenario);
  await expect(ask(rooms(3), { "rooms.monsters.Troll.hp": 8 })).rejects.toThrow('"Troll" is not the name of an entry');
  await expect(ask(rooms(3), { "rooms.monsters.ork.hp": 8 })).rejects.toThrow('Did you mean "Orc"? (Rat, Orc)');
});

test("a swept path that changes no figure is named, and no other", async () => {
  const card = { skill: 4, defense: 4, health: 5, weapons: [{ attacks: 2, damage: 1 }] };
  // A duel is one Attack each, however many actions a card has.
  const notes = await notesOf({ kind: "duel", a: card, b: card, sweep: { "a.actions": [1, 3], "a.health": [4, 5] } });
  expect(notes).toBe(
    "Every value of a.actions gave exactly the same figures. If you did not expect that, check that it comes into play.",
  );
  // Both average 10.5.
  expect(await notesOf({ kind: "dice", sweep: { expression: ["3d6", "1d20"] } })).toBe("");
});

test("a stance's headline names the one hero that was swept, and takes no label for a stance", async () => {
  const party = { ...DUEL, heroes: [{ name: "Bran", stance: "high" }, { name: "Pip" }] };
  const onePip = await ask({ ...party, sweep: { "heroes.Pip.stance": ["low", "normal"] } });
  expect(await render(onePip, "md")).toContain("when Pip is at normal stance");
  const labelled = await ask({ ...DUEL, sweep: { "heroes.stance": { Plain: "normal", Smart: "best" } } });
  expect(await render(labelled, "md")).not.toContain("fixed stance");
});
