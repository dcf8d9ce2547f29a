// A sweep, an override or a solve either reaches the model or is refused.

import { readdirSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { InputError } from "../../src/engine/errors.ts";
import { builtIn } from "../../src/games/catalogue.ts";
import { defineModel, diff, run, z } from "../../src/index.ts";
import { diskFiles } from "../../src/node/disk.ts";
import { loadDocument } from "../../src/read/document.ts";
import { readScenario } from "../../src/read/scenario.ts";
import { findScenarios } from "../../src/read/source.ts";
import { expectRefusal, folderWith, oddsmith } from "../support/cli.ts";

const read = (scenario, more = {}) => readScenario(scenario, { ...builtIn, files: diskFiles, ...more });

/** One scenario of each kind, with its defaults filled in and its files inlined. */
const samples = new Map();
const FROZEN = "test/frozen/format-1/scenarios";
for (const file of [
  ...readdirSync(FROZEN).map((name) => `${FROZEN}/${name}`),
  ...(await findScenarios(diskFiles, "scenarios")),
]) {
  const document = await loadDocument(diskFiles, file);
  if (samples.has(document.kind)) continue;
  const { kind, points } = await read(document, { file });
  samples.set(document.kind, { kind: kind.kind, ...points[0].params });
}

/** Each number and flag in some parameters: its path as a user writes it, and the steps to it. */
function leavesOf(value, path = [], steps = []) {
  if (typeof value === "number" || typeof value === "boolean")
    return typeof steps.at(-1) === "number" ? [] : [{ path: path.join("."), steps, value }];
  if (typeof value !== "object" || value === null) return [];
  if (!Array.isArray(value))
    return Object.keys(value).flatMap((key) => leavesOf(value[key], [...path, key], [...steps, key]));
  return value
    .slice(0, 2)
    .flatMap((item, i) => leavesOf(item, item?.name ? [...path, item.name] : path, [...steps, i]));
}

const WAYS = {
  set: (scenario, path, value) => read(scenario, { set: { [path]: value } }),
  sweep: (scenario, path, value) => read({ ...scenario, sweep: { [path]: [value] } }),
  solve: (scenario, path, value) => read({ ...scenario, solve: { for: path, from: value, to: value } }),
};
const refusal = (error) => (error instanceof InputError ? undefined : Promise.reject(error));

describe.each(Object.keys(builtIn.kinds))("%s", (kind) => {
  const scenario = samples.get(kind);
  const leaves = leavesOf(scenario);
  const ways = fc.constantFrom(...Object.values(WAYS));

  test("has a scenario under scenarios/ to try", () => expect(scenario).toBeDefined());

  test.runIf(leaves.length > 0)("a value that is set gives the parameters that writing it in the file gives", () =>
    fc.assert(
      fc.asyncProperty(fc.constantFrom(...leaves), ways, fc.constantFrom(-1, 1), async (leaf, way, step) => {
        const value = typeof leaf.value === "boolean" ? !leaf.value : Number((leaf.value + step).toPrecision(12));
        const [point] = (await way(scenario, leaf.path, value).catch(refusal))?.points ?? [];
        if (!point) return;
        const edited = structuredClone(scenario);
        leaf.steps.slice(0, -1).reduce((inner, key) => inner[key], edited)[leaf.steps.at(-1)] = value;
        const at = ({ params }) => leaf.steps.reduce((inner, key) => inner?.[key], params);
        expect(at(point)).toEqual(at((await read(edited)).points[0]));
      }),
      { numRuns: 15 },
    ),
  );

  test("a misspelt key is refused", () =>
    fc.assert(
      fc.asyncProperty(fc.constantFrom({ path: "" }, ...leaves), ways, async ({ path }, way) => {
        await expect(way(scenario, `${path}zzz`, 1)).rejects.toThrow(InputError);
      }),
      { numRuns: 8 },
    ));
});

describe("a model of one's own", () => {
  const cards = z.array(z.object({ power: z.int() }));
  const pile = z.object({ cards, draws: z.int().default(1), idle: z.int().default(0) });
  const models = [
    defineModel({
      kind: "pile",
      schema: z.object({ pile, spare: cards.default([]), isOn: z.coerce.boolean().default(true) }),
      metrics: { total: { label: "Total", type: "value" } },
      exact: ({ pile }) => ({ total: pile.draws * pile.cards[0].power }),
    }),
  ];
  const scenario = { kind: "pile", pile: { cards: [{ power: 3 }] }, spare: [] };
  const totals = async (more, set = {}) =>
    (await run({ ...scenario, ...more }, { models, set })).rows.map(({ metrics }) => metrics.total.value);

  test("with a key named cards has its sweep played: draws × a mean card of 2", async () => {
    const { rows } = await run("test/runs/fixtures/deck.yaml", { models: ["test/runs/fixtures/deck.ts"] });
    expect(rows.map(({ metrics }) => Math.round(metrics.total.value))).toEqual([2, 4, 10]);
  });

  test("a key beside its cards is its own, and any other is theirs", async () => {
    expect(await totals({ sweep: { "pile.draws": [1, 2] } })).toEqual([3, 6]);
    expect(await totals({}, { "pile.power": 5 })).toEqual([5]);
  });

  test("a value that is played and changes nothing is no error", async () => {
    expect(await totals({ sweep: { "pile.idle": [1, 2] } }, { "pile.draws": 1, isOn: true, seed: 4 })).toEqual([3, 3]);
  });

  test.each([
    [{ sweep: { "pile.drows": [1, 2] } }, {}, /^sweep\.pile\.drows: would never be played/],
    [{ solve: { for: "pile.drows" } }, {}, /^solve: pile\.drows would never be played/],
    [{}, { "spare.power": 2 }, /spare\.power: would never be played/],
    [{ sweep: { "pile.power": [1, 2] } }, { "pile.cards.power": 9 }, /pile\.power is set after it/],
    [{ sweep: { "pile.draws": [1, 2], pile: [scenario.pile] } }, {}, /pile is set after it/],
  ])("%j with %j is refused", (more, set, message) => expect(totals(more, set)).rejects.toThrow(message));

  test("with a key of every scenario is refused once that is given", async () => {
    const own = { ...models[0], schema: z.object({ trials: z.int().default(3) }) };
    await expect(run({ kind: "pile", trials: 5 }, { models: [own] })).rejects.toThrow(/never reach the model/);
  });
});

describe("what a question leaves out", () => {
  const monsters = [
    { name: "Ogre", hp: 20 },
    { name: "Goblin", hp: 5 },
    { name: "Dragon", hp: 90 },
  ];
  const encounter = { kind: "lethality", monsters, encounter: "Ogre, 2 Goblin" };

  test.each([
    ["monsters.Goblin.count", encounter],
    ["monsters.Dragon.hp", encounter],
    ["formula.abilities.sheild", { kind: "audit" }],
    ["baseline.abilities.sheild", { kind: "fit" }],
    [
      "formula.prices.Archr",
      { kind: "cost", cards: [{ name: "Archer" }], formula: { shape: "list", prices: { Archer: 9 } } },
    ],
    ["values.y", { kind: "dice", expression: "d6+@x", values: { x: 1 } }],
  ])("%s is refused", async (path, scenario) => {
    for (const way of Object.values(WAYS)) await expect(way(scenario, path, 8)).rejects.toThrow(/never be played/);
  });

  test("what some row plays is not", async () => {
    await read(encounter, { set: { "monsters.Goblin.hp": 5, ac: "ascending" } });
    await read({ kind: "dice", sweep: { expression: ["d6", "d6+@x"], "values.x": [1, 2] } });
  });

  test("saved Results take a seed without complaint, but no value for the model", async () => {
    const saved = await run({ kind: "check" });
    await diff(saved, saved, { seed: 2 });
    await expect(diff(saved, saved, { set: { modifier: 2 } })).rejects.toThrow(/never be played/);
  });
});

describe("two overrides of one value", () => {
  const fightWith = (sets) =>
    oddsmith(
      ["run", "fight.yaml", "--threads", "1", "--format", "json", ...sets.flatMap((each) => ["--set", each])],
      folderWith({ "fight.yaml": "kind: fight\nmonsters: { hp: 5 }", "orc.yaml": "name: Orc\nhp: 7" }),
    );

  test.each([
    [["monsters.hp=3", "monsters={hp: 9}"]],
    [["monsters.Orc.hp=3", "monsters=[{name: Orc, hp: 9}]"]],
    [["monsters={hp: 4}", "monsters.hp=3", "monsters={hp: 9}"]],
  ])("%j is refused", (sets) => expectRefusal(fightWith(sets), /hp: monsters is set after it/));

  test.each([
    [["monsters.hp=9", "monsters.hp=3"]],
    [["monsters={hp: 9}", "monsters.hp=3"]],
    [["monsters.hp=3", "monsters={armor: 1}"]],
    [["monsters.hp=3", "monsters=orc.yaml"]],
  ])("%j plays the 3", (sets) => expect(JSON.parse(fightWith(sets).stdout).scenario.monsters[0].hp).toBe(3));
});

describe("a blank key", () => {
  test.each([...samples])("of %s is one that was not given", async (_, scenario) => {
    const common = { title: null, seed: null, sweep: null, expect: null, solve: null, format: null, rulings: null };
    for (const key of Object.keys(scenario)) {
      const { [key]: _left, rulings: _rulings, ...rest } = scenario;
      const without = await read(rest).catch(refusal);
      const blank = await read({ ...rest, ...common, [key]: null }).catch(refusal);
      expect(blank?.normalised, key).toEqual(without?.normalised);
    }
  });

  test("is read inside an entry, and refused at its line where a value is needed", async () => {
    const folder = folderWith({
      "a.yaml": "kind: fight\ntitle:\nheroes:\n  origin:\n  stance:\nmonsters: { hp: 5, armor: }",
      "b.yaml": "kind: fight\nmonsters:\n  armor:\n  hp:",
    });
    expect(await run(`${folder}/a.yaml`)).toMatchObject({ title: "A fight", scenario: { heroes: [{ hp: 8 }] } });
    await expect(run(`${folder}/b.yaml`)).rejects.toThrow(/b\.yaml:4.*monsters\.hp: has no value/);
  });
});
