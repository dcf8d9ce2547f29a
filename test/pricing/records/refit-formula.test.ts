// Formulas fitted to games that were drawn from known prices: 10 + 5 × (power − 1), and 10 more for flying.

import { mean, sum } from "simple-statistics";
import { describe, expect, test } from "vitest";
import { createSampler } from "../../../src/dice/sampler.ts";
import { diff, render, run } from "../../../src/index.ts";

const stats = { power: [1, 2, 3, 4], flying: [false, true] };
const ALL = stats.power.flatMap((power) =>
  stats.flying.map((flying) => ({ name: `${power} ${flying}`, power, flying })),
);
const priceOf = ({ power, flying }, ofFlying = 10) => 10 + 5 * (power - 1) + ofFlying * flying;

function recordsOf(cards, { seed = 1, ofFlying = 10 } = {}) {
  const dice = createSampler(seed);
  const games = [];
  while (games.length < 600) {
    const armies = [0, 1].map(() => [dice.pick(cards), dice.between(2, 9)]);
    const [ofA, ofB] = armies.map(([card, count]) => count * priceOf(card, ofFlying));
    if (Math.abs(Math.log(ofA / ofB)) > 0.4) continue;
    const wins = sum(Array.from({ length: 20 }, () => Number(dice.fraction() < 1 / (1 + (ofB / ofA) ** 5))));
    const [a, b] = armies.map(([{ name }, count]) => ({ [name]: count }));
    games.push({ a, b, wins, losses: 20 - wins });
  }
  return { game: "known", stats, cards, games };
}

const fit = (games, more = {}) => run({ kind: "fit", games, ...more }, { threads: 1 });
const headline = async (result) => (await render(result, "md")).split("\n\n")[1];

describe("a number that is fixed", () => {
  // The eight cards' mean is 22.5, of which these fix a fifth.
  test.each([[{ shape: "sum", pin: "base=2" }], [{ expression: "2 + p * (power - 1) + f * flying" }]])(
    "sets the scale, to which the prices are rounded, and the report says so: %j",
    async (asked) => {
      const result = await fit(recordsOf(ALL), { ...asked, points: 500 });
      const { formula, ownScale, cards } = result.details;
      expect(formula.rounding).toBe(0.1);
      expect(ownScale.asked).toBe(500);
      expect(Math.abs(ownScale.mean - 4.5)).toBeLessThan(0.15);
      for (const { card, cost } of cards)
        expect(Math.abs((5 * cost) / priceOf(ALL.find(({ name }) => name === card)) - 1), card).toBeLessThan(0.06);
      expect(await headline(result)).toMatch(/set the scale, so a card costs 4\.\d on average, not 500/);
    },
  );

  test("draws no remark if it agrees with the scale that was asked for", async () => {
    const { details } = await fit(recordsOf(ALL), { shape: "sum", pin: "base=10", points: 22.5 });
    expect(details.ownScale).toBeUndefined();
    expect(Math.abs(mean(details.cards.map(({ cost }) => cost)) - 22.5)).toBeLessThan(1);
  });
});

describe("stats that come together", () => {
  const among = (isKept) => fit(recordsOf(ALL.filter(isKept).flatMap(withTwin)), { shape: "sum" });
  // Enough different cards for the numbers, as a table of many units would have.
  const withTwin = (card) => [card, { ...card, name: `${card.name} too` }];

  test.each([
    ["one level", ({ power, flying }) => flying === (power === 4), "power 4"],
    ["two levels", ({ power, flying }) => flying === power >= 3, "power 3, 4"],
    [
      "a level, where the worst is never played",
      ({ power, flying }) => power > 1 && flying === (power === 4),
      "power 4",
    ],
  ])("are named, for flying with %s", async (_, isKept, levels) => {
    const result = await among(isKept);
    expect(result.details.confounded).toEqual([[levels, "flying true"]]);
    expect(await headline(result)).toContain(`cannot tell apart the numbers for ${levels} and flying true`);
  });

  test("are told apart by one card that has one without the other", async () => {
    const { details } = await among(({ power, flying }) => !flying || power === 4);
    expect(details.confounded).toBeUndefined();
  });

  test("are not to blame for a worst level that no card has, whose price is a guess", async () => {
    const { details, notes } = await among(({ power }) => power > 1);
    expect(details.confounded).toBeUndefined();
    expect(notes).toContain("No card in the games has these, so their numbers are guesses: power 1.");
  });
});

test("a diff of two fits finds the coefficient that moved, and none where only the dice did", async () => {
  const fitted = (how) => fit(recordsOf(ALL, how), { shape: "sum", pin: "base=10" });
  const [before, again, after] = await Promise.all([{}, { seed: 2 }, { seed: 2, ofFlying: 15 }].map(fitted));
  const moved = async (other) =>
    (await diff(before, other)).rows.flatMap(({ params, metrics }) =>
      metrics.number?.flagged ? params.coefficient : [],
    );
  expect(await moved(again)).toEqual([]);
  expect(await moved(after)).toEqual(["flying true"]);
  expect(await moved(await fit(recordsOf(ALL), { shape: "product" }))).toEqual([]);
});

test("a diff compares the numbers of each case of a swept fit, whatever the order of its keys", async () => {
  const fitted = (how, sweep) => fit(recordsOf(ALL, how), { pin: "base=10", sweep });
  const before = await fitted({}, { shape: ["sum"], version: ["x", "y"] });
  const after = await fitted({ seed: 2, ofFlying: 15 }, { version: ["x", "y"], shape: ["sum"] });
  const moved = (await diff(before, after)).rows.filter(({ metrics }) => metrics.number?.flagged);
  expect(moved.map(({ params }) => `${params.version}: ${params.coefficient}`)).toEqual([
    "x: flying true",
    "y: flying true",
  ]);
});

test("a list is not judged against the points of one card alone", async () => {
  const roster = ALL.map(({ name }, i) => ({ name, ...(i === 0 && { points: 10 }) }));
  const { cards } = (await fit(recordsOf(ALL), { shape: "list", roster })).details;
  expect(cards.filter(({ before }) => before)).toEqual([]);
});

test("the right formula misses by less than one price for all, even on two games a matchup", async () => {
  const { games, ...rest } = recordsOf(ALL);
  const dice = createSampler(3);
  const inTwos = games.flatMap(({ a, b, wins }) =>
    Array.from({ length: 3 }, () => {
      const won = sum([0, 1].map(() => Number(dice.fraction() < 0.25 + wins / 40)));
      return { a, b, wins: won, losses: 2 - won };
    }),
  );
  const missOf = async (expression) =>
    (await fit({ ...rest, games: inTwos }, { expression })).rows[0].metrics.miss.value;
  const [right, flat] = [await missOf("10 + p * (power - 1) + f * flying"), await missOf("k")];
  expect(right).toBeLessThan(flat);
  // By hand: two games at a chance p scatter by √(p (1 − p) ÷ 2), which is 0.33 to 0.35 for the chances here.
  expect(Math.abs(right - 0.34)).toBeLessThan(0.02);
});

test("a formula that is fitted to few matchups is said to flatter itself", async () => {
  const { games, ...rest } = recordsOf(ALL);
  const withOnly = (count) =>
    fit({ ...rest, games: games.slice(0, count) }, { expression: "b + p * power + f * flying" });
  expect(await headline(await withOnly(15))).toContain("with only 15 matchups for 3 numbers");
  expect(await headline(await withOnly(30))).not.toContain("with only");
});
