// Games whose true prices are written into their rules.

import { mean, sum } from "simple-statistics";
import { describe, expect, test } from "vitest";
import { createSampler } from "../../src/dice/sampler.ts";
import { defineGame, render, run } from "../../src/index.ts";

const STATS = { attack: [1, 2, 3, 4], guard: [0, 2, 4, 6], cursed: [true, false] };
const worth = ({ attack, guard, cursed }) => (cursed ? -5 : 2 + 3 * attack + guard);
const total = (army) => sum(army.map(worth));
const logistic = (odds) => 1 / (1 + Math.exp(-odds));

const gameOf = (units, chanceOfA, stats = STATS) =>
  defineGame({
    name: "made",
    stats,
    army: { units },
    prepare: (a, b) => (rng) => +rng.chance(chanceOfA(a, b)),
  });
const byLead = (a, b) => logistic((total(a) - total(b)) / 15);
const byRatio = (a, b) => logistic(4 * Math.log(Math.max(1, total(a)) / Math.max(1, total(b))));

const ROSTER = Object.entries({ Rat: [1, 0], Guard: [1, 4], Hound: [2, 2], Axe: [3, 2], Knight: [3, 6], Drake: [4, 6] })
  .map(([name, [attack, guard]]) => ({ name, attack, guard, cursed: false }))
  .map((card) => ({ ...card, points: worth(card) }));
const pricedAt = (prices) => ROSTER.map((card) => ({ ...card, points: prices[card.name] ?? card.points }));

const ask = (scenario, game) => run(scenario, { models: game && [game], threads: 1 });
const headline = async (result) => (await render(result, "md")).split("\n\n")[1];

/** A table of results between armies that `draw` makes. */
function tableOf(count, seed, draw, chanceOfA) {
  const dice = createSampler(seed);
  const named = (army) =>
    Object.fromEntries(army.map(({ name }) => [name, army.filter((each) => each.name === name).length]));
  return {
    games: Array.from({ length: count }, () => {
      const [a, b] = draw((size) => Array.from({ length: size }, () => dice.pick(ROSTER)), dice);
      const wins = +(dice.fraction() < chanceOfA(a, b));
      return { a: named(a), b: named(b), wins, losses: 1 - wins };
    }),
  };
}

describe("in armies of one size", () => {
  const five = gameOf([5, 5], byLead);
  const fives = (army) => [army(5), army(5)];

  test.each([
    { kind: "audit", quick: true },
    { kind: "fit", shape: "list", quick: true },
  ])("right prices are not called wrong: %j", async (scenario) => {
    expect(await headline(await ask({ ...scenario, roster: ROSTER }, five))).toMatch(/^No card was shown/);
  });

  test("two prices that are swapped are put back, and no other is blamed", async () => {
    const result = await ask({ kind: "fit", shape: "list", roster: pricedAt({ Guard: 13, Axe: 9 }) }, five);
    for (const [i, { fair }] of result.details.cards.entries())
      expect(Math.abs(fair.value - worth(ROSTER[i]))).toBeLessThan(0.6);
    expect(await headline(result)).toMatch(
      /^Guard \(13, [^)]*\) costs too much. Axe \(9, [^)]*\) costs too little. The/,
    );
  });

  test("about 95% of the intervals from a table hold the true price", async () => {
    const held = [];
    for (let seed = 1; seed <= 40; seed++) {
      const { details, notes } = await ask({ kind: "fit", games: tableOf(800, seed, fives, byLead), roster: ROSTER });
      held.push(...details.cards.map(({ before, fair }) => +(fair.low <= before && before <= fair.high)));
      expect(notes.join(" ")).toMatch(/had as many units/);
    }
    expect(mean(held)).toBeGreaterThan(0.9);
    expect(mean(held)).toBeLessThan(0.99);
  });

  test("one price that is far off is singled out", async () => {
    const result = await ask({ kind: "fit", games: tableOf(5000, 1, fives, byLead), roster: pricedAt({ Drake: 40 }) });
    expect(await headline(result)).toMatch(/It may be enough to change Drake to (19|20|21), as/);
  });

  test.each([
    ["one game between other sizes", [{ a: { Rat: 4 }, b: { Guard: 5 }, wins: 0, losses: 1 }], {}],
    ["a new card that never won", [{ a: { Worm: 3, Drake: 2 }, b: { Guard: 5 }, wins: 0, losses: 4 }], {}],
    ["one pin", [], { pin: ["Rat=5"] }],
  ])("%s leaves the others' prices as they were", async (_, more, keys) => {
    const games = { games: [...tableOf(3000, 2, fives, byLead).games, ...more] };
    const from = { shape: "list", prices: Object.fromEntries(ROSTER.map(({ name, points }) => [name, points])) };
    const { prices } = (await ask({ kind: "fit", games, from, ...keys })).details.formula;
    for (const { name, points } of ROSTER) expect(Math.abs(prices[name] - points), name).toBeLessThan(1.5);
  });

  test("prices that are all alike do not hide the true differences", async () => {
    const flat = ROSTER.map((card) => ({ ...card, points: 10 }));
    const result = await ask({ kind: "fit", games: tableOf(3000, 1, fives, byLead), roster: flat });
    expect(await headline(result)).toMatch(/Rat \(10.* too much. Drake \(10.* too little/);
  });

  test("a sum's base does not swell until rounding loses its steps", async () => {
    const { attack, guard } = STATS;
    const duel = gameOf([1, 1], (a, b) => logistic((total(a) - total(b)) / 5), { attack, guard });
    const { rows, details } = await ask({ kind: "fit", shape: "sum" }, duel);
    // At a steepness of 10 and a mean cost of 50, a point is a fifth of a logit, as in the rules.
    const { attack: byAttack, guard: byGuard } = details.formula.coefficients;
    expect(Math.abs(byAttack[4] - 9)).toBeLessThanOrEqual(1);
    expect(Math.abs(byGuard[6] - 6)).toBeLessThanOrEqual(1);
    expect(rows[1].metrics.imbalance.value).toBeLessThan(0.05);
  });
});

test("where one price is far off, the report says that the rest may stay", async () => {
  const said = async (roster) => headline(await ask({ kind: "fit", shape: "list", roster }, gameOf([3, 8], byRatio)));
  expect(await said(pricedAt({ Drake: 40 }))).toMatch(/It may be enough to change Drake to (19|20|21), as/);
  expect(await said(pricedAt({ Guard: 13, Axe: 9 }))).not.toMatch(/may be enough/);
});

describe("from games at even points alone", () => {
  const evenUnder = (roster) => (army, dice) => {
    const cost = (cards) => sum(cards.map((card) => roster[ROSTER.indexOf(card)].points));
    for (;;) {
      const [a, b] = [army(dice.between(3, 8)), army(dice.between(3, 8))];
      if (cost(a) === cost(b)) return [a, b];
    }
  };
  const judged = async (roster, count, seed) =>
    headline(await ask({ kind: "fit", games: tableOf(count, seed, evenUnder(roster), byRatio), roster }));

  test("a bargain and a dud are named", async () => {
    expect(await judged(pricedAt({ Axe: 10, Knight: 22 }), 5000, 1)).toMatch(
      /^Knight \(22, [^)]*\) costs too much. Axe \(10, [^)]*\) costs too little/,
    );
  });

  test("right prices are seldom blamed", async () => {
    const said = [];
    for (let seed = 1; seed <= 30; seed++) said.push(await judged(ROSTER, 300, seed));
    expect(said.filter((each) => !each.startsWith("No card was shown")).length).toBeLessThanOrEqual(3);
  });
});

test.each([{ kind: "audit" }, { kind: "fit", shape: "list" }, { kind: "metagame", budget: 60 }])(
  "a seat that decides the game is warned of, and a slight edge is not: %j",
  async (scenario) => {
    const said = async (edge) => {
      const game = gameOf([3, 8], (a, b) => logistic(4 * Math.log(total(a) / total(b)) + edge), {
        attack: STATS.attack,
        guard: STATS.guard,
      });
      const roster = ROSTER.map(({ cursed: _, ...card }) => card);
      return headline(await ask({ ...scenario, roster, quick: true }, game));
    };
    // σ(3) is 95%.
    expect(await said(-3)).toMatch(/whoever sits as side b scores 9\d%/);
    expect(await said(0.5)).not.toMatch(/whoever sits/);
  },
);

test("a card that harms its army is not just given a low price", async () => {
  const curse = { name: "Curse", attack: 1, guard: 0, cursed: true, points: 3 };
  const said = async (roster) => headline(await ask({ kind: "fit", shape: "list", roster }, gameOf([3, 8], byRatio)));
  expect(await said([curse, ...ROSTER])).toMatch(/Curse may be worth nothing, or less/);
  expect(await said(ROSTER)).not.toMatch(/worth nothing/);
});

test("an audit says how many different cards its search could combine", async () => {
  const searched = async (more) =>
    (await ask({ kind: "audit", roster: ROSTER, quick: true, ...more }, gameOf([3, 8], byRatio))).details.searched;
  expect(await searched()).toMatch(/at most 3 different cards, unless --designs/);
  expect(await searched({ designs: 5 })).toMatch(/\(at most 5 different cards\)/);
  expect(await searched({ roster: ROSTER.slice(0, 3) })).toBe("the roster's cards");
});

test("a sweep of lists names each one's mispriced cards", async () => {
  const listOf = (version, changed) => ({
    version,
    shape: "list",
    prices: Object.fromEntries(pricedAt(changed).map(({ name, points }) => [name, points])),
  });
  const sweep = { formula: [listOf("one", { Axe: 8 }), listOf("two", { Knight: 26 })] };
  const result = await ask({ kind: "audit", roster: ROSTER, quick: true, sweep }, gameOf([3, 8], byRatio));
  expect(await render(result, "md")).toMatch(/Axe \(8, worth.*\n.*Knight \(26, worth/);
});

test("a new worst level that would need a price under 0 is warned of", async () => {
  const game = gameOf([3, 8], byRatio, { attack: [0, 1, 2, 3, 4], guard: STATS.guard });
  const coefficients = { base: 5, attack: { 1: 0, 2: 3, 3: 6, 4: 9 }, guard: { 0: 0, 2: 2, 4: 4, 6: 6 } };
  const from = { version: "old", game: "made", shape: "sum", coefficients };
  expect(await headline(await ask({ kind: "fit", from, pin: true }, game))).toMatch(/rate attack 0 below the least/);
});

test("a size that is fixed by a limit, or in a table with no points, is said to leave the spread open", async () => {
  const limited = await ask(
    { kind: "fit", shape: "list", roster: pricedAt({ Drake: 40 }), limits: { warband: 5 } },
    gameOf([3, 8], byLead),
  );
  expect(await render(limited, "md")).toMatch(/change Drake to (19|20|21).*Every army played has 5 units/s);
  const games = tableOf(500, 1, (army) => [army(5), army(5)], byLead);
  expect(await headline(await ask({ kind: "fit", games, pin: ["Rat=5"] }))).toMatch(/spread is our choice/);
});
