// Which prices and which setting a changed card is judged by. In the known game a unit of power p is worth p.

import { expect, test } from "vitest";
import { diff, render, run, z } from "../../../src/index.ts";
import { chanceOfA, gameWith, unit } from "../game/known-game.ts";

/** In a forest, flying is worth nothing; elsewhere it is worth 30% more. */
const wooded = gameWith({
  setting: { terrain: z.enum(["plain", "forest"]).default("plain") },
  army: { units: [2, 6], legal: [2, 12] },
  prepare(a, b, { terrain }) {
    const grounded = (army) => army.map((each) => ({ ...each, flying: each.flying && terrain === "plain" }));
    const chance = chanceOfA(grounded(a), grounded(b));
    return (rng) => (rng.chance(chance) ? 1 : 0);
  },
});
const options = { models: [wooded], threads: 1 };

const POWERS = { Rat: 1, Imp: 2, Fox: 2, Elk: 3, Ox: 3, Yak: 4 };
const roster = (changes = {}) =>
  Object.entries(POWERS).map(([name, power]) => unit(name, { power, points: 10 * power, ...changes[name] }));
const cost = (cards, formula?) => ({ kind: "cost", cards, formula, trials: 1 });
const byPower = (play) => ({ version: "p1", shape: "expression", expression: "10 * power", fittedOn: { play } });

test.each([
  ['terrain "plain"', 26],
  ['terrain "forest"', 20],
  ['terrain ["forest","plain"]', 23],
])("a card that learns to fly, under prices fitted with %s, is worth %d", async (play, worth) => {
  const [before, after] = [roster(), roster({ Imp: { flying: true } })].map((cards) => cost(cards, byPower(play)));
  const report = await diff(before, after, options);
  expect(Math.abs(report.details.studies[0].fair.value - worth)).toBeLessThan(1.4);
  expect(report.details.studies[0].play).toBe(play);
  expect(await render(report, "table")).toMatch(/were played with terrain/);
});

test("an audit warns if it leaves out a terrain that the prices were fitted to, unless another was asked for", async () => {
  const warnings = async (play, more) =>
    (await run({ kind: "audit", formula: byPower(play), roster: roster(), quick: true, trials: 100, ...more }, options))
      .details.warnings;
  expect(await warnings('terrain "forest"')).toContainEqual(expect.stringContaining("add --terrain forest."));
  expect(await warnings('terrain ["plain","forest"]')).toContainEqual(expect.stringContaining("forest,plain."));
  expect(String(await warnings('terrain "plain"', { terrain: "forest" }))).not.toContain("--terrain");
});

test("a card that is too cheap is no new exploit under a new name, unless it is cheaper still", async () => {
  const exploits = async (points) => {
    const [before, after] = [{ points: 12 }, { name: "Vixen", points }].map((Fox) => cost(roster({ Fox })));
    return (await diff(before, after, options)).details.exploits.map(({ status }) => status);
  };
  expect(await exploits(12)).toEqual([]);
  expect(await exploits(7)).toEqual(["worse"]);
});

test("with two sets of prices, each verdict says whose it is", async () => {
  const both = (cards) =>
    Promise.all([
      run({ ...cost(cards), title: "Own" }, options),
      run({ ...cost(cards, byPower('terrain "plain"')), title: "Formula" }, options),
    ]);
  const report = await diff(await both(roster()), await both(roster({ Imp: { power: 3 } })), options);
  const headline = (await render(report, "md")).split("\n\n")[1];
  expect(headline).toMatch(/Imp costs 20 at the roster's points; about \d+ would be fair/);
  expect(headline).toMatch(/Imp costs 30 under p1/);
});

test("a warning that the change brought about is a note, and an old one is not", async () => {
  const listed = (unique) => ({ version: "l1", shape: "list", prices: { Rat: 10 }, legal: { unique } });
  const [clean, stray] = ["Rat", "Bat"].map((name) => cost([unit("Rat")], listed(name)));
  expect((await diff(clean, stray, options)).notes.join()).toMatch(/New warning: .*Bat/);
  expect((await diff(stray, stray, options)).notes).toEqual([]);
});

test("a warning whose figures moved is not new", async () => {
  const [before, after] = [15, 16].map((target) => ({ kind: "dice", expression: `1d20+1d4>=${target}` }));
  expect((await diff(before, after)).notes).toEqual([]);
});

test.each([
  ["a ruling's own words for the default", z.string().default("plain"), "terrain open ground", "plain"],
  ["a number", z.int().default(1), "terrain 2", 2],
])("a record that holds %s gives the game a value that it knows", async (_, terrain, play, wanted) => {
  const seen = new Set();
  const game = gameWith({
    setting: { terrain },
    rulings: (setting) => [
      { name: "terrain", value: `${setting.terrain}`.replace("plain", "open ground"), meaning: "" },
    ],
    prepare(_a, _b, setting) {
      seen.add(setting.terrain);
      return (rng) => Number(rng.chance(0.5));
    },
  });
  const [before, after] = [roster(), roster({ Imp: { power: 3 } })].map((cards) => cost(cards, byPower(play)));
  await diff(before, after, { models: [game], threads: 1 });
  expect([...seen]).toEqual([wanted]);
});

test("two cards with the same stats keep their own pasts when both are renamed", async () => {
  const named = (cheap, fair) => cost(roster({ Imp: { name: cheap, points: 12 }, Fox: { name: fair } }));
  expect((await diff(named("Imp", "Fox"), named("Sprite", "Vixen"), options)).details.exploits).toEqual([]);
});

test("an audit's stronger find is played on both sides, so a change of setting makes a new exploit", async () => {
  // Priced by power alone, a flyer is fair in a forest, and 30% too cheap on the plain.
  const cards = roster({ Imp: { flying: true } });
  const audit = (terrain) => ({ kind: "audit", roster: cards, terrain, quick: true, trials: 100 });
  const { exploits } = (await diff(audit("forest"), audit("plain"), options)).details;
  expect(exploits).toMatchObject([{ status: "new" }]);
  expect(Math.abs(exploits[0].before.score.value - 0.5)).toBeLessThan(0.08);
});

test("a fair price says so if its scenario does not play what the prices were fitted to", async () => {
  const formula = byPower('terrain "forest"');
  const audit = (cards) => ({ kind: "audit", roster: cards, formula, quick: true, trials: 100 });
  const report = await diff(audit(roster()), audit(roster({ Imp: { flying: true } })), options);
  expect(await render(report, "md")).toContain(
    "would be fair in this scenario, which does not play what p1 was fitted to",
  );
});

test("an audit's find among cards that the old side lacked is still reported", async () => {
  const renamed = roster({ Fox: { points: 8 } }).map((card) => ({ ...card, name: `New ${card.name}`, cost: 3 }));
  const audit = (cards) => ({ kind: "audit", roster: cards, quick: true, trials: 100 });
  const { exploits } = (await diff(audit(roster()), audit(renamed), options)).details;
  expect(exploits.flatMap(({ cards }) => cards.map(({ name }) => name))).toContain("New Fox");
});
