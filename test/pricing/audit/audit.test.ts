// Whole audits, on real battles.

import { expect, test } from "vitest";
import { builtIn } from "../../../src/games/catalogue.ts";
import { run } from "../../../src/index.ts";
import { chartsOf } from "../../../src/report/page.ts";
import { expectRefusal, oddsmith } from "../../support/cli.ts";
import { card } from "./known-game.ts";

const sum = (version, coefficients, abilities = {}) => ({
  version,
  shape: "sum",
  coefficients: {
    move: 1,
    skill: 0,
    defense: 0,
    health: 0,
    actions: 1,
    range: 0,
    attacks: 0,
    damage: 1,
    ...coefficients,
  },
  abilities,
});
const [blind, seeing] = [sum("blind", {}), sum("seeing", { health: 3 }, { Charge: 3 })];
const roster = [
  ...[2, 3, 4, 6].map((health) => card(`Health ${health}`, { health })),
  card("Giant", { health: 12 }),
  card("Idler", { actions: 3 }),
  card("Charger", { abilities: ["Charge"] }),
];
const ask = (scenario) => run(scenario, { threads: 1 });

test("a formula blind to health is found out, and one that prices it does better", async () => {
  const playtests = { a: roster[4], b: roster[0], wins: 0, losses: 30 };
  const result = await ask({
    kind: "audit",
    formula: seeing,
    against: blind,
    roster,
    playtests,
    retest: "naive",
    limits: { warband: "2-4" },
    quick: true,
  });
  const { rows, details, notes } = result;
  expect(rows.map(({ params }) => params.formula)).toEqual(["blind", "seeing"]);
  expect(details.changes.imbalance.value).toBeCloseTo(
    rows[1].metrics.imbalance.value - rows[0].metrics.imbalance.value,
    12,
  );
  expect(details.changes.imbalance.high).toBeLessThan(0);
  expect(details.changes.cards[0]).toMatchObject({ card: "Giant", before: 7, after: 43 });
  expect(notes[0]).toBe("blind does not price 1 of the 7 cards, so the audit leaves them out: Charger.");

  const [old] = details.versions;
  expect(old.exploits.found[0].cards[0].name).toBe("Giant");
  expect(rows[1].metrics.handicap.high).toBeLessThan(rows[0].metrics.handicap.low);
  const priceOf = (name) => old.prices.find((price) => price.card === name);
  expect(priceOf("Giant").fair.low).toBeGreaterThan(priceOf("Giant").cost);
  expect(priceOf("Health 2").fair.high).toBeLessThan(priceOf("Health 2").cost);

  // With only Move and Attack, neither of which may be repeated, a third action cannot be used.
  const idle = details.statSteps.filter(({ buysNothing }) => buysNothing);
  expect(idle.map(({ step }) => step)).toEqual(["actions 2 → 3, with no ability"]);
  expect(idle[0].score).toEqual({ value: 0.5, low: 0.5, high: 0.5 });
  expect(details.matchups).toHaveLength((6 * 5) / 2);
  expect(details.retests.map(({ change }) => change)).toEqual(["tactics: naive"]);

  const page = await builtIn.present(result);
  expect(page.headline).toMatch(/^seeing is fairer than blind.* The 30 reported games disagree with the simulator\.$/);
  expect(chartsOf(page.blocks)).toHaveLength(3);
});

test("the side that starts wins a duel of sure shots, and an audit repeats itself", async () => {
  const weapons = { range: [0, 60], attacks: 10, damage: 10 };
  const snipers = [4, 5, 6].map((move) => card(`Move ${move}`, { move, skill: 2, defense: 6, weapons }));
  const scenario = {
    kind: "audit",
    formula: sum("flat", { move: 0 }),
    roster: snipers,
    limits: { warband: 1 },
    quick: true,
  };
  const result = await ask(scenario);
  expect(result.details.firstPlayer.value).toBeGreaterThan(0.99);
  expect(await ask(result.scenario)).toEqual(result);
});

test("a card that the audited version does not price is refused", async () => {
  await expect(ask({ kind: "audit", formula: blind, roster })).rejects.toThrow(/Charger has no cost/);
  await expect(ask({ kind: "audit", formula: seeing, roster: card("Odd", { abilities: "Teleport" }) })).rejects.toThrow(
    /"Teleport" is not a defined ability/,
  );
});

test("every unpriced card is named at once, with the way to measure the rest", async () => {
  await expect(ask({ kind: "audit", formula: "v1", roster: "scenarios/skirmish/roster.yaml" })).rejects.toThrow(
    /--against may leave some out\. Shieldbearer has no cost \(nor Halberdier, .*, Captain\): v1/,
  );
});

test("a game of nothing but draws is not passed off as fair", async () => {
  const unarmed = ["Monk", "Nun"].map((name) => card(name, { weapons: [] }));
  const scenario = { kind: "audit", roster: unarmed, limits: { warband: 1 }, search: 1000, trials: 5, quick: true };
  const { headline } = await builtIn.present(await ask(scenario));
  expect(headline).toMatch(/No warband was found .* But 100% of games are drawn/);
});

test("three miniatures need the cost of two more to draw level with five of the same", async () => {
  const [three, five] = [3, 5].map((count) => card("Guard", { count }));
  for (const [a, b, weaker] of [
    [three, five, "a"],
    [five, three, "b"],
  ]) {
    const result = await ask({ kind: "handicap", a, b, formula: seeing, trials: 500 });
    expect(result.rows[0].labels.weaker).toBe(weaker);
    expect(Math.abs(result.rows[0].metrics.points.value - 2 * 19)).toBeLessThan(3);
    expect((await builtIn.present(result)).headline).toContain(`more points for Side ${weaker} would even the game`);
  }
});

test("warbands of different versions cannot be evened", async () => {
  const [a, b] = ["v1", "v2"].map((formula) => ({ formula, cards: card("Guard") }));
  await expect(ask({ kind: "handicap", a, b })).rejects.toThrow(/must use the same version/);
  await expect(ask({ kind: "handicap", a, b: a, formula: "v2" })).rejects.toThrow(/versions do not mix/);
});

test("the command takes two warbands or none", () => {
  expectRefusal(oddsmith(["audit", "one.yaml"]), /two warband files/);
  expectRefusal(oddsmith(["audit", "a.yaml", "b.yaml", "--against", "v1"]), /--against: is for the audit of a formula/);
  expectRefusal(oddsmith(["audit", "--retest", "objective"]), /--retest: .*Did you mean "objectives"/);
});

test("designs: 1 keeps the min-maxer to copies of one card, and the report says so", async () => {
  const { details } = await run({ kind: "audit", formula: "v3", designs: 1, search: 1000, trials: 5, quick: true });
  expect(details.versions[0].exploits.found[0].cards).toHaveLength(1);
  expect(details.searched).toMatch(/copies of one card/);
});
