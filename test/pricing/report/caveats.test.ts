// What a pricing report must not leave unsaid, in a game where the side of more power wins by the square of its lead.

import { sum } from "simple-statistics";
import { expect, test } from "vitest";
import { builtIn } from "../../../src/games/catalogue.ts";
import { defineGame, diff, run, z } from "../../../src/index.ts";

const strengthOf = (army) => sum(army.map(({ power }) => power)) ** 2;
const game = defineGame({
  name: "heave",
  stats: { power: [1, 2, 3, 4, 5] },
  army: { units: [3, 6] },
  setting: { mission: z.enum(["field", "race"]).default("field") },
  prepare: (a, b) => (rng) => Number(rng.chance(strengthOf(a) / (strengthOf(a) + strengthOf(b)))),
});
const options = { models: [game], threads: 1 };
const ask = (scenario) => run({ quick: true, ...scenario }, options);
const headlineOf = async (scenario) => (await builtIn.present(await ask(scenario))).headline;

const roster = ["Imp", "Elf", "Ox"].map((name, i) => ({ name, power: i + 1 }));
const listOf = (prices, more = {}) => ({ version: "mine", game: "heave", shape: "list", prices, ...more });
const FAIR = { Imp: 10, Elf: 20, Ox: 30 };

test("a quick fit says that luck alone could make its imbalance", async () => {
  // 25 even games miss a half by √(0.25 ÷ 25) × √(2 ÷ π) = 8 points on average.
  expect(await headlineOf({ kind: "fit", shape: "sum" })).toContain("luck alone could make it 58–42");
});

test("a card added beside pinned prices is no ground to call them fairer, and another mission is named", async () => {
  const from = listOf(FAIR, { fittedOn: { play: 'mission "race"' } });
  const headline = await headlineOf({ kind: "fit", from, pin: "all", roster: [...roster, { name: "Yak", power: 5 }] });
  expect(headline).toContain("no fair comparison");
  expect(headline).toContain("mine was fitted to race, and this plays field. For the same, add --mission race.");
});

test("a roster's card that the new version would not allow is refused by name", async () => {
  await expect(ask({ kind: "fit", shape: "sum", roster, legal: { cards: { power: [2, 5] } } })).rejects.toThrow(
    /^roster\[1\]: "Imp" would not be legal/,
  );
});

test("kept battles and the version that they gave, with its list rules, are refitted without the game", async () => {
  const { details } = await ask({ kind: "fit", shape: "sum", keep: true, legal: { miniatures: [3, 6] } });
  const again = await run({ kind: "fit", games: details.kept, from: details.formula }, { threads: 1 });
  expect(again.details.formula.legal.miniatures).toEqual([3, 6]);
});

test("a sweep tells each case, and keeps a warning that all of them have", async () => {
  const formula = listOf(FAIR, { legal: { unique: ["Oxx"] } });
  const page = await builtIn.present(await ask({ kind: "metagame", roster, formula, sweep: { budget: [90, 120] } }));
  expect(page.headline).toContain("the list rules name Oxx");
  expect(page.blocks.find(({ type }) => type === "list").items).toEqual(
    [90, 120].map((budget) => expect.stringContaining(`With budget ${budget}: Under mine at ${budget} points, 3 of 3`)),
  );
});

test("a swept audit gives each case its own two rows", async () => {
  const formulas = { Fair: listOf(FAIR), Flat: listOf({ Imp: 20, Elf: 20, Ox: 20 }, { version: "flat" }) };
  const against = listOf(FAIR, { version: "old" });
  const { blocks } = await builtIn.present(await ask({ kind: "audit", roster, against, sweep: { formula: formulas } }));
  expect(blocks.find(({ type }) => type === "list").items).toEqual([
    expect.stringContaining("mine is not measurably fairer or less fair than old"),
    expect.stringContaining("flat is less fair than old"),
  ]);
});

test("a unique card is judged in a full warband, and rebalanced prices record their play", async () => {
  // One Imp is a fifth of only 50 points, and such a warband would score 1 in 17 against one of 200.
  const formula = listOf(FAIR, { legal: { unique: ["Imp"] } });
  const { rows, details } = await ask({ kind: "metagame", roster, formula, budget: 200, rebalance: true });
  expect(rows[0].metrics.scoreBefore.value).toBeGreaterThan(0.4);
  expect(details.rebalance.formula.fittedOn.play).toBe('mission "field"');
});

test("a metagame that a list rule overturns is not reported as unmoved", async () => {
  // An Ox at half its worth is all that is played, once more than one is allowed.
  const under = (legal) => ({
    kind: "metagame",
    roster,
    budget: 120,
    quick: true,
    formula: listOf({ ...FAIR, Ox: 15 }, { legal }),
  });
  const report = await diff(under({ unique: ["Ox"] }), under({}), options);
  expect(report.title).not.toContain("nothing moved");
  expect(report.rows[2].metrics.share).toMatchObject({ after: 1, flagged: false, unjudged: true });
});

test("a cost warns of a list rule that names no card of the list", async () => {
  const formula = listOf(FAIR, { legal: { unique: ["Oxx"] } });
  const { details } = await run({ kind: "cost", cards: roster, formula }, options);
  expect(details.warnings).toEqual(["the list rules name Oxx, which the list does not have."]);
});
