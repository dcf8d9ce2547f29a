import { join } from "node:path";
import { expect, test } from "vitest";
import { render, run } from "../../../src/index.ts";
import { workbookOf } from "../../read/table/workbook-of.ts";
import { folderWith } from "../../support/cli.ts";
import { gameWith, unit, worth } from "../game/known-game.ts";

const OWN = "test/pricing/fixtures/own-points.csv";
const HEAD = "Move,Skill,Defense,Health,Actions";
const costs = ({ rows }) => rows.map(({ metrics }) => metrics.cost.value);
const costOf = (text, more = {}, files = {}) =>
  run({ kind: "cost", cards: join(folderWith({ "r.csv": text, ...files }), "r.csv"), ...more });

test("an audit of a roster with points is of those points", async () => {
  const result = await run({ kind: "audit", roster: OWN, quick: true, trials: 10, search: 1000 }, { threads: 1 });
  expect(result.rows[0].params.formula).toBe("roster");
  expect(result.details.versions[0].prices.map(({ cost }) => cost)).toEqual([5, 8, 20, 60, 18]);
  expect(result.notes.join(" ")).toContain("own points");
});

test("cost of a skirmish roster keeps to v2, and points to the roster's own", async () => {
  const result = await run({ kind: "cost", cards: OWN });
  expect(result.details.version).toBe("v2");
  expect(result.notes.join(" ")).toContain("--formula roster");
  expect(costs(await run({ kind: "cost", cards: OWN, formula: "roster" }))).toEqual([5, 8, 20, 60, 18]);
});

test.each(["Points", "COST", "Pts", "Cost (points)"])(
  "a column headed %s is read, and its prices stand as they are",
  async (heading) => {
    const result = await costOf(`Name,${heading},${HEAD}\nRat,0.5,5,4,5,1,2\nOx,12 pts,5,4,5,9,2`, {
      formula: "roster",
    });
    expect(costs(result)).toEqual([0.5, 12]);
  },
);

test("a card with no points yet leaves the others theirs, and those make no price list", async () => {
  const text = `Name,Points,${HEAD}\nRat,2,5,4,5,1,2\nOx,,5,4,5,9,2`;
  const result = await costOf(text);
  expect(result.notes.join(" ")).toContain("no whole price list: Ox has none.");
  expect(result.scenario.cards.cards.map(({ points }) => points)).toEqual([2, undefined]);
  await expect(costOf(text, { formula: "roster" })).rejects.toThrow(/not every card has a positive number/);
});

test("each sheet of a workbook may have its own word for points", async () => {
  const sheet = (heading, name, points) => [
    ["Name", heading, ...HEAD.split(",")],
    [name, points, 5, 4, 5, 3, 2],
  ];
  const folder = folderWith({
    "r.xlsx": workbookOf({ Farm: sheet("Points", "Ox", 9), Wood: sheet("Cost", "Elk", 7) }),
  });
  const result = await run({ kind: "cost", cards: join(folder, "r.xlsx"), formula: "roster" });
  expect(costs(result)).toEqual([9, 7]);
  expect(result.notes.join(" ")).not.toContain("not read");
});

test.each(["0", "-3", "TBD", "#REF!"])("a column with the price %j is passed over with a note", async (price) => {
  const text = `Name,Points,${HEAD}\nRat,2,5,4,5,1,2\nOx,${price},5,4,5,9,2`;
  const result = await costOf(text);
  expect(result.notes.join(" ")).toMatch(/not all positive numbers: Ox has/);
  expect(result.scenario.cards.cards.filter((card) => "points" in card)).toEqual([]);
  await expect(costOf(text, { formula: "roster" })).rejects.toThrow(/not every card has a positive number/);
});

test("two cards of one name cannot have different points", async () => {
  const cards = [unit("Imp", { points: 3 }), unit("imp", { points: 4 })];
  await expect(run({ kind: "cost", cards }, { models: [gameWith()] })).rejects.toThrow(/named "imp" cost 3 and 4/);
});

test("a list file needs only its shape, game and prices; one named roster wins over the column, with a note", async () => {
  const folder = folderWith({
    "r.csv": `Name,Points,${HEAD}\nRat,2,5,4,5,1,2`,
    "formulas/roster.yaml": "shape: list\ngame: skirmish\nprices: { rat: 7 }",
    "cost.yaml": "kind: cost\ncards: r.csv\nformula: roster",
  });
  const result = await run(join(folder, "cost.yaml"));
  expect([result.details.version, ...costs(result)]).toEqual(["roster", 7]);
  expect(result.notes.join(" ")).toContain("takes the place of the cards' own points");
});

// Their worth is 1, 2, 3, 4 and 6, which is 16 in all, as their points are.
const ROSTER = [
  unit("Rat", { power: 1, points: 2 }),
  unit("Imp", { points: 2 }),
  unit("Elk", { power: 3, points: 3 }),
  unit("Ox", { power: 4, points: 4 }),
  unit("Roc", { power: 4, armor: "heavy", points: 5 }),
];
const ask = (scenario) => run({ roster: ROSTER, ...scenario }, { models: [gameWith()], threads: 1 });

test("an audit says which cards cost too much or too little, and what they should cost", async () => {
  const report = await render(await ask({ kind: "audit", trials: 10, search: 1000 }), "md");
  expect(report).toMatch(
    /\n\nRat \(2, worth (1|0\.9\d)\) costs too much\. Roc \(5, worth (6|5\.9|6\.1)\) costs too little\./,
  );
});

test("a fitted list gives each card its worth, within its interval", async () => {
  const { details } = await ask({ kind: "fit", shape: "list", pairs: 2000, trials: 1000 });
  for (const [i, { fair }] of details.cards.entries()) {
    // Twice the 95% interval, so that five cards pass together on nearly any seed.
    expect(Math.abs(fair.value - worth(ROSTER[i]))).toBeLessThan(fair.high - fair.low);
    expect(fair.high / fair.low).toBeLessThan(1.15);
  }
  expect(Object.keys(details.formula.prices)).toEqual(ROSTER.map(({ name }) => name));
});

test("a pinned price sets the scale of a list", async () => {
  const { prices } = (await ask({ kind: "fit", shape: "list", pin: "Imp=20", pairs: 2000, trials: 100 })).details
    .formula;
  expect(prices.Imp).toBe(20);
  expect(prices.Ox / 40).toBeCloseTo(1, 1);
});
