// Tiny games whose equilibria are known by hand or by brute force.

import { combinationsReplacement, sum } from "simple-statistics";
import { describe, expect, test } from "vitest";
import { charts, defineGame, render, run, z } from "../../../src/index.ts";
import { regretMatching } from "../../../src/pricing/metagame/equilibrium.ts";

const ask = (game, scenario) => run({ kind: "metagame", ...scenario }, { models: [game], threads: 1 });
const byCard = ({ rows }, metric) =>
  Object.fromEntries(rows.map((row) => [row.params.card, row.metrics[metric].value]));
const namesIn = ({ cards }) => cards.flatMap(({ name, count }) => Array(count).fill(name));
const listOf = (prices, legal?) => ({ version: "mine", shape: "list", prices, legal });

// Rock beats Scissors in 60% of games, Scissors beats Paper in 80%, and Paper beats Rock in 90%. Each is played in
// proportion to the edge between the other two: Rock 3, Paper 1 and Scissors 4 times in 8. Straw wins 30% against all.
const WINS = [
  [0.5, 0.1, 0.6, 0.7],
  [0.9, 0.5, 0.2, 0.7],
  [0.4, 0.8, 0.5, 0.7],
  [0.3, 0.3, 0.3, 0.5],
];
const HANDS = ["Rock", "Paper", "Scissors", "Straw"];
const hands = defineGame({
  name: "hands",
  stats: { hand: [0, 1, 2, 3] },
  army: { units: [1, 1] },
  prepare: (a, b) => (rng) => Number(rng.chance(WINS[a[0].hand][b[0].hand])),
});

test("regret matching solves rock, paper, scissors with uneven edges", () => {
  const weights = regretMatching(
    WINS.map((row) => row.map((score) => score - 0.5)),
    2000,
  );
  for (const [i, eighths] of [3, 1, 4, 0].entries()) expect(weights[i]).toBeCloseTo(eighths / 8, 2);
});

test("a mixed equilibrium has the weights, shares, scores and counters found by hand", async () => {
  const roster = HANDS.map((name, hand) => ({ name, hand, points: [10, 10, 5, 10][hand] }));
  const result = await ask(hands, { roster, budget: 10, trials: 4000 });
  expect(result.notes.join()).toMatch(/the cards' own points/);
  const { lists, exploit } = result.details;
  expect(lists.map(namesIn)).toEqual([["Scissors"], ["Rock"], ["Paper"]]);
  expect(lists.map(({ counter }) => namesIn(counter))).toEqual([["Rock"], ["Paper"], ["Scissors"]]);
  for (const [i, eighths] of [4, 3, 1].entries())
    expect(Math.abs(lists[i].weight.value - eighths / 8)).toBeLessThan(0.05);
  for (const [i, score] of [0.6, 0.9, 0.8].entries())
    expect(Math.abs(lists[i].counter.score.value - score)).toBeLessThan(0.08);

  // Of 3 × 10 + 1 × 10 + 4 × 5 points.
  const [shares, scores] = [byCard(result, "share"), byCard(result, "score")];
  for (const [i, card] of HANDS.entries()) {
    expect(Math.abs(shares[card] - [30, 10, 20, 0][i] / 60), card).toBeLessThan(0.05);
    expect(Math.abs(scores[card] - [0.5, 0.5, 0.5, 0.3][i]), card).toBeLessThan(0.03);
  }
  expect(result.rows.map(({ labels }) => labels.verdict)).toEqual(["viable", "viable", "viable", "not viable"]);
  expect(exploit.score.value).toBeLessThan(0.53);
});

test("a counter whose lead is within luck is named with a perhaps", async () => {
  const roster = HANDS.map((name, hand) => ({ name, hand, points: 10 }));
  // A quick run gives a counter 32 games, too few to prove Rock's 60% against Scissors.
  const report = await render(await ask(hands, { roster, budget: 10, quick: true }), "md");
  expect(report).toMatch(/\| Scissors .*\| perhaps list 2/);
  expect(report).toMatch(/\| Rock .*\| list 3/);
});

const powerOf = (army) => sum(army.map(({ power }) => power));

describe("where the greater total power always wins, the strongest legal list is played", () => {
  const CARDS = { Giant: [20, 9], Knight: [9, 5], Squire: [5, 3], Page: [3, 2], Dud: [1, 4] };
  const roster = Object.entries(CARDS).map(([name, [power]]) => ({ name, power }));
  const prices = Object.fromEntries(Object.entries(CARDS).map(([name, [, price]]) => [name, price]));
  const game = defineGame({
    name: "heavier",
    stats: { power: [1, 20] },
    army: { units: [1, 6] },
    prepare: (a, b) => () => (1 + Math.sign(powerOf(a) - powerOf(b))) / 2,
  });
  const copies = (names, name) => names.filter((each) => each === name).length;
  const [strength, points] = [0, 1].map((i) => (names) => sum(names.map((name) => CARDS[name][i])));
  const everyList = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].flatMap((size) =>
    combinationsReplacement(Object.keys(CARDS), size),
  );

  test.each([
    ["no rules", {}, undefined, () => true],
    ["--miniatures", { miniatures: 2 }, undefined, (names) => names.length <= 2],
    ["a least size", {}, { miniatures: [6, 9] }, (names) => names.length >= 6 && names.length <= 9],
    ["copies", {}, { copies: 1 }, (names) => new Set(names).size === names.length],
    ["a unique card", {}, { unique: ["giant"] }, (names) => copies(names, "Giant") <= 1],
    [
      "factions",
      {},
      { factions: { Hills: ["Giant"], Court: ["Knight", "Squire", "Page"] } },
      (names) => !names.includes("Giant") || names.every((name) => name === "Giant" || name === "Dud"),
    ],
  ])("under %s, by brute force", async (_, keys, legal, keepsRules) => {
    const isLegal = (names) => points(names) <= 21 && keepsRules(names);
    const most = Math.max(...everyList.filter(isLegal).map(strength));
    const { details } = await ask(game, { roster, formula: listOf(prices, legal), budget: 21, quick: true, ...keys });
    for (const list of details.lists) expect(strength(namesIn(list))).toBe(most);

    for (const { card, best } of details.cards) {
      const enough = legal?.copies ?? (legal?.unique && card === "Giant" ? 1 : 8);
      const isRound = (names) =>
        copies(names, card) >= enough || 5 * copies(names, card) * prices[card] >= points(names);
      const niche = everyList.filter((names) => isLegal(names) && isRound(names));
      expect(niche.map(String), card).toContain(String(namesIn(best)));
      expect(best.score.value, card).toBeCloseTo(niche.some((names) => strength(names) === most) ? 0.5 : 0, 9);
    }
  });

  test("a card that no legal warband can be built round scores 0, and the headline says so", async () => {
    const result = await ask(game, { roster, formula: listOf(prices), budget: 8, quick: true });
    expect(result.rows[0]).toMatchObject({ labels: { verdict: "no warband" }, metrics: { score: { value: 0 } } });
    expect(await render(result, "md")).toMatch(/no legal warband can be built round Giant/);
  });

  test.each([
    [{ budget: 1 }, /1 buys no legal warband: under mine the cheapest costs 2/],
    [{ budget: 2 }, /buys only one legal warband/],
    [{ formula: listOf({ Giant: 9 }) }, /needs every card priced. Knight has no cost \(nor Squire, Page, Dud\)/],
    [
      { formula: listOf(prices, { miniatures: [4, 6] }), miniatures: 3 },
      /at most 3, and a legal warband has at least 4/,
    ],
    [{ formula: listOf(prices, { miniatures: [6, 8], copies: 1 }) }, /make no warband of 6 miniatures/],
    [{ roster: [...roster, { name: "giant", power: 2 }] }, /two cards are named/],
    [{ roster: Array.from({ length: 201 }, (_, i) => ({ name: `Card ${i}`, power: 1 })) }, /past the limit of 200/],
    [{ trials: 1e9 }, /past the limit of 50,000/],
    [{ roster: roster.map(({ name }) => ({ name, power: 1 })), miniatures: 1 }, /were drawn/],
  ])("bad input %#", async (keys, message) => {
    await expect(ask(game, { roster, formula: listOf(prices), budget: 21, quick: true, ...keys })).rejects.toThrow(
      message,
    );
  });
});

test("over a mix, the list that is played is the best on average, though it wins neither mission", async () => {
  // The chance to win is ½ plus a tenth of the lead in the mission's stat. All-rounder's leads are −1 and +3.
  const game = defineGame({
    name: "either",
    stats: { sword: [0, 3, 4], speed: [0, 3, 4] },
    army: { units: [1, 1] },
    setting: { mission: z.enum(["sword", "speed"]).default("sword") },
    prepare:
      (a, b, { mission }) =>
      (rng) =>
        Number(rng.chance(0.5 + (a[0][mission] - b[0][mission]) / 10)),
  });
  const roster = [
    { name: "Fighter", sword: 4, speed: 0, points: 1 },
    { name: "Runner", sword: 0, speed: 4, points: 1 },
    { name: "All-rounder", sword: 3, speed: 3, points: 1 },
  ];
  const { details } = await ask(game, { roster, budget: 1, mission: "sword,speed", trials: 4000 });
  expect(details.lists.map(namesIn)).toEqual([["All-rounder"]]);
  const { score, parts } = details.cards[0].best;
  for (const [i, expected] of [0.4, 0.6, 0.2].entries()) expect([score, ...parts][i].value).toBeCloseTo(expected, 1);
});

describe("a rebalance, where a list's odds go by its total power", () => {
  const game = defineGame({
    name: "odds",
    stats: { power: [1, 100] },
    army: { units: [2, 8] },
    prepare(a, b) {
      const chance = 1 / (1 + (powerOf(b) / powerOf(a)) ** 6);
      return (rng) => Number(rng.chance(chance));
    },
  });
  const powers = [20, 22, 25, 28, 30, 33, 36, 40, 44, 50];
  const rosterAt = (points) => powers.map((power) => ({ name: `P${power}`, power, points: points[power] ?? power }));

  test("mends the two wrong prices, and leaves the others about as they were", async () => {
    const result = await ask(game, { roster: rosterAt({ 25: 17, 40: 58 }), budget: 200, rebalance: true, quick: true });
    // The most power is 280, in ten P25 and a P30.
    expect(byCard(result, "shareBefore").P25).toBeCloseTo(170 / 200, 1);
    expect(byCard(result, "scoreBefore").P40).toBeLessThan(0.35);
    expect(result.rows.map(({ labels }) => labels.verdict)).toEqual(powers.map(() => "viable"));
    const costs = byCard(result, "cost");
    // A score of 45% needs (45/55)^(1/6) of the best list's power, so one P40 may waste 6.6 of 200 points.
    expect(costs.P40).toBeGreaterThanOrEqual(40);
    expect(costs.P40).toBeLessThan(46.6);
    for (const power of powers.filter((each) => each !== 40))
      expect(Math.abs(costs[`P${power}`] / power - 1), `P${power}`).toBeLessThan(0.12);
    expect(result.details.rebalance.formula.prices).toEqual(costs);
    expect(await render(result, "table")).toMatch(/Patch notes: dearer\n {2}- P25: 17 → 2\d points/);
    expect(JSON.stringify(await charts(result))).toMatch(/At the old prices/);

    expect(await render(result, "md")).not.toContain("no clear gain");
    result.details.rebalance.before.cards = result.details.cards;
    expect(await render(result, "md")).toContain("That is no clear gain");
  });

  test("changes nothing where all are viable and none takes over", async () => {
    const roster = HANDS.slice(0, 3).map((name, hand) => ({ name, hand, points: 1 }));
    const result = await ask(hands, { roster, budget: 1, rebalance: true });
    expect(result.details.rebalance.changes).toEqual([]);
    expect(await render(result, "md")).toMatch(/No price needs to change/);
  });
});

test.each([3, 5])(
  "a card is not called unviable while a played list that is built round it does well (seed %d)",
  async (seed) => {
    // Every game is a coin's toss, so with few games many a champion flops by luck.
    const coin = defineGame({
      name: "coin",
      stats: { size: [1, 2] },
      army: { units: [2, 2] },
      prepare: () => (rng) => rng.below(2),
    });
    const roster = [..."ABCDEF"].map((name) => ({ name, size: 1, points: 10 }));
    const { details } = await ask(coin, { roster, budget: 20, quick: true, trials: 8, seed });
    const doingWell = details.lists.filter(({ score }) => score.value >= 0.45).flatMap(namesIn);
    expect(doingWell.length).toBeGreaterThan(0);
    expect(details.cards.filter(({ card, best }) => doingWell.includes(card) && best.score.value < 0.45)).toEqual([]);
  },
);

test("in armies of four, a rebalance does not cut a cheap card that is priced at its worth", async () => {
  const strength = (army) => sum(army.map(({ worth }) => worth)) ** 4;
  const game = defineGame({
    name: "four",
    stats: { worth: [1, 2, 3, 4, 5, 6] },
    army: { units: [4, 4] },
    prepare: (a, b) => (rng) => Number(rng.chance(strength(a) / (strength(a) + strength(b)))),
  });
  const roster = [10, 20, 30, 40, 40, 80].map((points, i) => ({ name: `Worth ${i + 1}`, worth: i + 1, points }));
  const { cost } = (await ask(game, { roster, budget: 120, rebalance: true, quick: true })).details.cards[0];
  expect(cost).toBeGreaterThanOrEqual(10);
});

test("an equilibrium of more lists than the search can hold is warned of", async () => {
  // Each of 21 cards beats the 10 after it, so all are played equally. A quick search holds 11.
  const seats = Array.from({ length: 21 }, (_, i) => i);
  const game = defineGame({
    name: "circle",
    stats: { seat: seats },
    army: { units: [1, 1] },
    prepare:
      ([a], [b]) =>
      () =>
        a.seat === b.seat ? 0.5 : Number((b.seat - a.seat + 21) % 21 <= 10),
  });
  const roster = seats.map((seat) => ({ name: `Card ${seat}`, seat, points: 10 }));
  const { warnings } = (await ask(game, { roster, budget: 10, quick: true })).details;
  expect(warnings).toEqual([expect.stringContaining("can hold only 11")]);
});
