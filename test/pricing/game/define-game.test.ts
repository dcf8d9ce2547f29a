import { join } from "node:path";
import { mean } from "simple-statistics";
import { describe, expect, test } from "vitest";
import { createSampler } from "../../../src/dice/sampler.ts";
import { inlineExecutor } from "../../../src/engine/host.ts";
import { diff, render, replay, run, z } from "../../../src/index.ts";
import { drawCards } from "../../../src/pricing/card-space.ts";
import { battleReferee } from "../../../src/pricing/referee.ts";
import { workbookOf } from "../../read/table/workbook-of.ts";
import { folderWith } from "../../support/cli.ts";
import { expectNear } from "../../support/models.ts";
import { chanceOfA, gameWith, STATS, unit, worth } from "./known-game.ts";

const known = gameWith();
const ask = (scenario, game = known) => run(scenario, { models: [game], threads: 1 });
const costs = async (scenario, game) =>
  (await ask({ kind: "cost", ...scenario }, game)).rows.map(({ metrics }) => metrics.cost.value);

describe("a battle", () => {
  test("gives the game's own chance, with a unit for each miniature", async () => {
    const [a, b] = [unit("A"), unit("B", { power: 3 })];
    const { rows, scenario } = await ask({
      kind: "battle",
      a: { ...a, count: 3 },
      b: { ...b, count: 2 },
      trials: 20_000,
    });
    // Both armies are worth 6, so only the seat counts: odds of 3 to 1.
    expect(chanceOfA([a, a, a], [b, b])).toBeCloseTo(0.75, 12);
    expectNear(rows[0].metrics.win, 0.75);
    expect(Object.keys(rows[0].metrics)).toEqual(["win", "loss", "draw", "score"]);
    expect(scenario.game).toBe("known");
  });

  test("hands over names and stats alone, and each game starts with the armies as they were", async () => {
    const seen = new Set();
    const prepare = (a, b) => () => {
      seen.add(JSON.stringify([a, b]));
      a[0].power -= 1;
      a[1].wounds = 1;
      b.pop();
      return 0.5;
    };
    await ask(
      { kind: "battle", a: unit("A", { count: 2, points: 5 }), b: unit("B"), trials: 50 },
      gameWith({ prepare }),
    );
    const [a, b] = ["A", "B"].map((name) => unit(name, { flying: false }));
    expect([...seen].map((text) => JSON.parse(text))).toEqual([[[a, a], [b]]]);
  });

  test("takes a setting, further fields and metrics, and tells a replay", async () => {
    const game = gameWith({
      fields: { banner: z.string().default("none") },
      setting: { rounds: z.int().default(3) },
      metrics: { margin: { label: "Margin", type: "mean" } },
      prepare:
        (a, _b, { rounds }) =>
        (_rng, out) => {
          out.margin = rounds * a[0].banner.length;
          return 1;
        },
      narrate: (a, b, { rounds }) => [`${a[0].name} beats ${b[0].name} in ${rounds}.`],
    });
    const battle = { kind: "battle", a: unit("A", { banner: "red" }), b: unit("B"), rounds: 5, trials: 10 };
    expect((await ask(battle, game)).rows[0].metrics.margin.value).toBe(15);
    expect((await replay(battle, 0, { models: [game] })).details.replay.lines).toEqual(["A beats B in 5."]);
  });

  test("is drawn without its game, with names kept as text", async () => {
    const result = await ask({ kind: "battle", a: unit("<b>A</b>", { flying: true }), b: unit("B"), trials: 10 });
    expect(await render(result, "html")).toMatch(/&lt;b&gt;A&lt;\/b&gt;.*>none<.*>yes</s);
  });
});

test("pricing plays each pair from both seats, so a game that seat a always wins is even", async () => {
  const referee = battleReferee(gameWith({ prepare: () => () => 1 }), {}, { kinds: {}, executor: inlineExecutor });
  const pair = { a: [unit("A", { count: 1 })], b: [unit("B", { count: 1 })] };
  expect((await referee([pair], 10, 1))[0].score).toBe(0.5);
  expect((await referee([pair, pair], 3, 1)).map(({ score }) => score)).toEqual([2 / 3, 1 / 3]);
});

describe("cost", () => {
  test("is a point a step, between and beyond the levels too", async () => {
    const cards = [
      unit("Worst", { power: 1 }),
      unit("Best", { power: 4, cost: 1, armor: "heavy", flying: true }),
      unit("Odd", { power: 6, cost: 2.5 }),
      unit("Below", { power: 0 }),
    ];
    // By hand: 1; 1 + 3 + 3 + 2 + 1; 1 + 5 + 1.5; 1.
    expect(await costs({ cards })).toEqual([1, 10, 7.5, 1]);
  });

  test("reads a roster from CSV, XLSX or YAML by its stats' names, where a stat named cost is no price", async () => {
    const folder = folderWith({
      "r.csv": "Unit;POWER;Cost;Armor;Flying\nImp;2;3+;Light;x\nOx;4;4;HEAVY;\n",
      "r.xlsx": workbookOf({
        Units: [
          ["Name", "Power", "Cost", "Armor", "Flying"],
          ["Imp", 2, 3, "light", "yes"],
          ["Ox", 4, 4, "heavy", "no"],
        ],
      }),
      "r.yaml":
        "- { name: Imp, power: 2, cost: 3, armor: light, flying: true }\n- { name: Ox, power: 4, cost: 4, armor: heavy }",
    });
    for (const file of ["r.csv", "r.xlsx", "r.yaml"])
      expect(await costs({ cards: join(folder, file) })).toEqual([5, 6]);
  });

  test("takes tables by word and flag, and expressions over any stat", async () => {
    const coefficients = {
      base: 10,
      power: { 1: 1, 4: 2 },
      cost: { 4: 1 },
      armor: { None: 1, heavy: 3 },
      flying: { no: 1, yes: 1.5 },
    };
    const cards = unit("A", { armor: "light", flying: true });
    // A level between two that are listed pays for the better: 10 × 2 × 1 × 3 × 1.5.
    expect(await costs({ cards, formula: { version: "p", shape: "product", coefficients } })).toEqual([90]);
    const formula = { version: "e", shape: "expression", expression: "power * (5 - cost) + 10 * armor + 100 * flying" };
    expect(await costs({ cards, formula })).toEqual([112]);
  });

  test.each([
    [{ cards: unit("A", { armor: "hevy" }) }, /"hevy" is not a level of armor. Did you mean "heavy"/],
    [{ cards: unit("A"), formula: "v2" }, /for the game "skirmish", not known/],
    [
      { cards: unit("A"), formula: { version: "e", shape: "expression", expression: "cost" } },
      /costs less with cost 3 than with 4/,
    ],
    [
      { cards: unit("A"), formula: { version: "p", shape: "product", coefficients: { power: 2 } } },
      /a factor for each level/,
    ],
    [{ cards: unit("A"), game: "knwon" }, /"knwon" is not a game. Did you mean "known"/],
  ])("refuses %j", (scenario, message) => expect(costs(scenario)).rejects.toThrow(message));
});

describe("the card space", () => {
  const names = (game, use, limits) =>
    new Set(drawCards({ game, limits }, 3000, createSampler(1), use).map(({ name }) => name));

  test("is every mix of the levels, with those that are measured kept out of a fit", () => {
    const [measured, fitted] = [names(known, "measuring"), names(known, "fitting")];
    expect(measured.size + fitted.size).toBe(4 * 4 * 3 * 2);
    expect([...measured].filter((name) => fitted.has(name))).toEqual([]);
  });

  test("keeps to what is legal and to its limits, which may go past the levels", async () => {
    const game = gameWith({ isLegal: ({ armor, flying }) => !(flying && armor === "heavy") });
    const { details, scenario } = await ask(
      {
        kind: "fit",
        quick: true,
        trials: 100,
        pairs: 100,
        keep: true,
        limits: { power: "3-6", cost: 2, armor: "light to heavy" },
      },
      game,
    );
    expect(details.kept.cards.filter(({ armor, flying }) => flying && armor === "heavy")).toEqual([]);
    // Four powers, with light armor flying or not, and heavy not.
    expect(names(game, "fitting", scenario.limits).size).toBe(4 * 3);
    expect(Object.keys(details.formula.coefficients.power)).toEqual(["1", "2", "3", "4", "5", "6"]);
  });
});

test("a fitted product finds the worth that the game was built on", async () => {
  const { details, rows } = await ask({ kind: "fit", shape: "product", pairs: 3000, trials: 4000 });
  const cards = drawCards({ game: known }, 20, createSampler(2)).map((card, i) => ({ ...card, name: `Card ${i}` }));
  const ratios = (await costs({ cards, formula: details.formula })).map((cost, i) => cost / worth(cards[i]));
  for (const ratio of ratios) expect(Math.abs(ratio / mean(ratios) - 1)).toBeLessThan(0.08);
  expect(rows.map(({ params }) => params.formula)).toEqual(["a point a step", "fitted"]);
  expect(details).toMatchObject({ isUnseen: true, formula: { game: "known" } });
});

test("an audit says that such a game has nothing to retest under", () =>
  expect(ask({ kind: "audit", retest: "naive" }, gameWith())).rejects.toThrow(/no missions, tactics or terrains/));

test("an audit finds the edge of the seat, and the stat that buys nothing", async () => {
  const game = gameWith({ stats: { ...STATS, colour: ["red", "blue"] } });
  const { details } = await ask({ kind: "audit", quick: true, trials: 10, search: 1000 }, game);
  expectNear(details.firstPlayer, 0.75);
  expect(details.statSteps.filter(({ buysNothing }) => buysNothing).map(({ step }) => step)).toEqual([
    "colour red → blue",
  ]);
});

test("a diff names a changed card, prices it and plays it against the field", async () => {
  const roster = (power) => ({
    kind: "cost",
    cards: [unit("Imp", { power, points: 4 }), unit("Ox", { points: 4 }), unit("Elk", { power: 3, points: 6 })],
  });
  const { details, rows } = await diff(roster(2), roster(3), { models: [known], threads: 1 });
  expect(details.studies).toMatchObject([{ name: "Imp", edits: ["power 2 → 3"] }]);
  const { score } = rows[details.studies[0].row].metrics;
  // Its points were in proportion to its worth, and now it is worth half as much again: 1.5^6 to 1, less the seats' blur.
  expect(score.before).toBeCloseTo(0.5, 1);
  expect(score.after).toBeGreaterThan(0.8);
});

test.each([
  [{ stats: undefined }, /declares no stats/],
  [{ stats: { points: [1, 2] } }, /"points" cannot name a stat/],
  [{ stats: { power: [] } }, /stats.power: give a list/],
  [{ stats: { power: [1, 1] } }, /lists 1 twice/],
  [{ army: { units: [5, 2] } }, /army: give the least and the most/],
  [{ prepare: undefined }, /prepare: give a function/],
  [{ setting: { seed: z.int() } }, /setting.seed: is a key that oddsmith uses/],
  [{ prepar: 1 }, /Did you mean "prepare"/],
])("defineGame refuses %j", (changes, message) => expect(() => gameWith(changes)).toThrow(message));

test("a stat whose levels are listed best first is pointed out by a fit and by an audit", async () => {
  const game = gameWith({ stats: { ...STATS, cost: [1, 2, 3, 4] } });
  const reportOf = async (scenario) => render(await ask({ quick: true, ...scenario }, game), "md");
  expect(await reportOf({ kind: "fit", trials: 100 })).toContain(
    "no level of cost is worth more than the first. If it should be, are the levels listed worst first",
  );
  expect(await reportOf({ kind: "audit", trials: 2, search: 1000 })).toMatch(/cost 3 → 4 make an army worse/);
});

test.each([
  [{ units: [4, 4] }, [4]],
  [{ units: [3, 4], legal: [2, 5] }, [2, 3, 4, 5]],
])("pricing keeps to the legal sizes of %j", async (army, sizes) => {
  const seen = new Set();
  const prepare = (a, b) => {
    seen.add(a.length).add(b.length);
    return known.definition.prepare(a, b);
  };
  const roster = [1, 2, 3, 4].map((power) => unit(`P${power}`, { power, points: 4 + power }));
  await ask({ kind: "audit", roster, quick: true, trials: 2, search: 1000 }, gameWith({ army, prepare }));
  await ask({ kind: "fit", quick: true, trials: 100, pairs: 100, exploits: 1 }, gameWith({ army, prepare }));
  expect([...seen].sort()).toEqual(sizes);
});

test("an audit of armies that cannot spend more claims no handicap of 0%", async () => {
  const roster = [1, 2, 3, 4].map((power) => unit(`P${power}`, { power, points: 5 }));
  const game = gameWith({ army: { units: [4, 4] } });
  const result = await ask({ kind: "audit", roster, quick: true, trials: 2, search: 1000 }, game);
  const report = await render(result, "md");
  expect(report).toMatch(/The best exploit found scores \d+%\. It is 4 × P4/);
  expect(report).toMatch(/no more could be tried.*warbands of 4 miniatures/);
});

test("a diff of a battle goes by its cards' own points", async () => {
  const battle = (points) => ({
    kind: "battle",
    a: unit("Imp", { points }),
    b: unit("Ox", { points: 4 }),
    trials: 100,
  });
  const { details, rows } = await diff(battle(4), battle(8), { models: [known], threads: 1 });
  expect(details.studies).toMatchObject([{ name: "Imp", edits: ["points 4 → 8"] }]);
  expect(rows[details.studies[0].row].metrics.cost).toMatchObject({ before: 4, after: 8 });
});

test("a sheet's names may stand under a heading of its own", async () => {
  const cards = join(folderWith({ "r.csv": "Ship,Power,Cost,Armor\nBrig,2,3,light" }), "r.csv");
  expect((await ask({ kind: "cost", cards })).rows[0].params.card).toBe("Brig");
});

test("one level out of order is named by a fit, and none is where all are in order", async () => {
  const outOfOrder = async (armor) =>
    (await ask({ kind: "fit", shape: "product", trials: 100 }, gameWith({ stats: { ...STATS, armor } }))).details
      .outOfOrder;
  expect(await outOfOrder(["none", "heavy", "light"])).toEqual(["armor light"]);
  expect(await outOfOrder(STATS.armor)).toBeUndefined();
});

test("a misspelt column of a flag is refused, as no card would have it", async () => {
  const cards = join(folderWith({ "r.csv": "Name,Power,Cost,Armor,Flyng\nImp,2,3,light,x" }), "r.csv");
  await expect(ask({ kind: "cost", cards })).rejects.toThrow(/"Flyng" is not known. Did you mean "flying"/);
});

test("a metagame lets warbands be as large as the game's usual armies", async () => {
  const roster = [unit("Weak", { points: 1 }), unit("Strong", { power: 4, points: 1 })];
  const game = gameWith({ army: { units: [20, 30] } });
  const { details } = await ask({ kind: "metagame", roster, budget: 25, quick: true }, game);
  // At a point each, 25 of the stronger card beat any other list.
  expect([details.miniatures, details.lists[0].points]).toEqual([[1, 30], 25]);
});

test("a sheet's cell is read as the number, flag, list or text that its field takes", async () => {
  const fields = { bonus: z.number().max(5).default(0), hero: z.boolean().default(false) };
  const game = gameWith({
    fields: { ...fields, tags: z.array(z.string()).default([]), code: z.string().max(3).optional() },
  });
  const read = (cells) => {
    const sheet = `Name,Power,Cost,Armor,Bonus,Hero,Tags,Code\nImp,2,3,light,${cells}`;
    return ask({ kind: "cost", cards: join(folderWith({ "r.csv": sheet }), "r.csv") }, game);
  };
  expect((await read('2,x,"fear, undead",007')).scenario.cards.cards).toMatchObject([
    { bonus: 2, hero: true, tags: ["fear", "undead"], code: "007" },
  ]);
  await expect(read("9,no,,")).rejects.toThrow(/9 is too high/);
  await expect(read("1,no,,1234")).rejects.toThrow(/at most 3 characters/);
});

test("a roster's card that the game forbids gets a note", async () => {
  const game = gameWith({ isLegal: ({ power, flying }) => power < 4 || !flying });
  const cards = [unit("Imp", { points: 2 }), unit("Dragon", { power: 4, flying: true, points: 5 })];
  for (const asked of [
    { kind: "cost", cards },
    { kind: "metagame", roster: cards, budget: 12, quick: true },
  ])
    expect((await ask(asked, game)).notes.join()).toContain("isLegal forbids Dragon,");
});
