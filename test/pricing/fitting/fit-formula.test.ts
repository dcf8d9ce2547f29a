import { mean } from "simple-statistics";
import { describe, expect, test } from "vitest";
import { deriveSeed } from "../../../src/dice/rng.ts";
import { createSampler } from "../../../src/dice/sampler.ts";
import { drawCards } from "../../../src/pricing/card-space.ts";
import { boundedStep } from "../../../src/pricing/fitting/bounded-step.ts";
import { fitFormula } from "../../../src/pricing/fitting/fit-formula.ts";
import { planFit } from "../../../src/pricing/fitting/plan.ts";
import { card, formula, game, priceCard, refereeOf, SHIPPED_ABILITIES, shipped } from "../cards.ts";

const LEAP = { name: "Leap", source: "custom", move: 3 };
const specWith = (changes) => ({
  game,
  shape: "sum",
  version: "x",
  pin: [],
  free: [],
  abilities: SHIPPED_ABILITIES,
  points: 50,
  others: [],
  ...changes,
});
const covers = ({ low, high }, truth) => low <= truth && truth <= high;
const v1 = shipped("v1");
const pricingLeap = specWith({ from: v1, pin: ["all"], abilities: [LEAP, ...SHIPPED_ABILITIES] });
const withLeap = (price) => {
  const truth = { ...v1, abilities: { Charge: 3, Leap: price } };
  return (each) => priceCard(each, truth);
};

describe("from outcomes that known prices made", () => {
  test("a sum is found within its intervals", async () => {
    const stats = {
      move: (inches) => 0.8 * inches,
      skill: (roll) => (6 - roll) ** 1.5,
      defense: (roll) => 2 * (6 - roll),
      health: (health) => 5 * (Math.sqrt(health) - 1),
      actions: (actions) => 6 * Math.log(actions),
    };
    const arms = {
      range: (far) => (far - 1) / 4,
      attacks: (dice) => 3 * dice,
      damage: (damage) => damage ** 0.7,
      reach: (far) => (far + 6) / 18,
      minRange: () => 1,
    };
    const abilities = { Charge: 7, Sprint: 2, Blast: 9, Heal: 4, Guard: 5, Precise: 3, Pierce: 6 };
    const worth = (each) =>
      4 +
      Object.entries(stats).reduce((sum, [stat, cost]) => sum + cost(each[stat]), 0) +
      each.weapons.reduce(
        (sum, { range: [, far], attacks, damage }) =>
          sum + arms.range(far) + arms.attacks(attacks) * arms.damage(damage) * arms.reach(far),
        0,
      ) +
      each.abilities.reduce((sum, name) => sum + abilities[name], 0);
    const points = mean(drawCards({ game }, 5000, createSampler(1), "fitting").map(worth));
    const fitted = await fitFormula(
      specWith({ points }),
      { pairs: 4000, games: 30, isInTwos: true, seed: 1 },
      refereeOf(worth, { upset: 0.3 }),
    );

    const truthOf = ({ name, level }) =>
      name === "base" ? 4 : (abilities[name] ?? { ...stats, ...arms }[name](level));
    expect(fitted.numbers.length).toBeGreaterThan(70);
    expect(mean(fitted.numbers.map((number) => Number(covers(number.estimate, truthOf(number)))))).toBeGreaterThan(
      0.88,
    );
    const unseen = drawCards({ game }, 500, createSampler(2));
    expect(mean(unseen.map((each) => Math.abs(priceCard(each, fitted.formula) / worth(each) - 1)))).toBeLessThan(0.04);
    expect(formula(fitted.formula)).toEqual(fitted.formula);
    expect(Object.values(fitted.formula.coefficients.health).every(Number.isInteger)).toBe(true);
    expect(fitted.rounding.moved).toBeGreaterThan(0);
  });

  test("an expression's coefficients are found, a rightly negative one among them", async () => {
    const worth = ({ health, skill, move }) => 30 * health ** 0.6 * skill ** -0.8 + move;
    const spec = specWith({
      shape: "expression",
      expression: "a * health^b * skill^c + move",
      abilities: [],
      limits: { charge: 0 },
    });
    const fits = [];
    for (let seed = 1; seed <= 40; seed++)
      fits.push((await fitFormula(spec, { pairs: 600, games: 40, isInTwos: true, seed }, refereeOf(worth))).numbers);
    const covered = fits.flatMap((numbers) =>
      numbers.filter(({ estimate }, i) => covers(estimate, [30, 0.6, -0.8][i])),
    );
    expect(covered.length).toBeGreaterThanOrEqual(106);
    expect(fits[0][1].estimate.high - fits[0][1].estimate.low).toBeLessThan(0.1);
  });

  test.each([300, 3000])("a sum of stats that multiply has the mean cost asked for, from %d pairs", async (pairs) => {
    const worth = ({ health, skill, weapons }) => health * (7 - skill) * (weapons[0]?.attacks ?? 0.5);
    const fitted = await fitFormula(specWith({ points: 80 }), { pairs, games: 20, seed: 1 }, refereeOf(worth));
    const costs = drawCards({ game }, 2000, createSampler(2)).map((each) => priceCard(each, fitted.formula));
    expect(Math.abs(mean(costs) - 80)).toBeLessThan(5);
    expect(fitted.formula.coefficients.base).toBe(-40);
  });

  test("a stat that does harm is priced at 0, never below", async () => {
    const spec = specWith({
      shape: "expression",
      expression: "health + k * move",
      abilities: [],
      limits: { charge: 0 },
    });
    const referee = refereeOf(({ health, move }) => health + 2 - move / 3);
    expect((await fitFormula(spec, { pairs: 600, games: 20, seed: 1 }, referee)).formula.coefficients.k).toBe(0);
  });

  test("intervals cover about 95% of the time, although cards and pairs stray from any formula", async () => {
    const fits = [];
    for (let seed = 1; seed <= 40; seed++) {
      const stray = (each) => 16 * ((deriveSeed(seed, game.statLine(each)) % 1000) / 999 - 0.5);
      const priceOf = withLeap(6);
      const known = new WeakMap();
      const worth = (each) => known.get(each) ?? known.set(each, priceOf(each) + stray(each)).get(each);
      fits.push(await fitFormula(pricingLeap, { pairs: 600, games: 30, seed }, refereeOf(worth, { upset: 0.6 })));
    }
    // Intervals that trusted the dice alone would be about half as wide, and cover some 26.
    expect(fits.filter(({ numbers }) => covers(numbers[0].estimate, 6)).length).toBeGreaterThanOrEqual(35);
    expect(mean(fits.map(({ numbers: [{ estimate }] }) => estimate.high - estimate.low))).toBeLessThan(5);
  });
});

test("with all pinned, only the new ability and a new level are added", async () => {
  const v2 = shipped("v2");
  const roster = [...drawCards({ game }, 20, createSampler(1)), card({ health: 25, abilities: ["Leap"] })];
  const spec = { ...pricingLeap, from: v2, roster };
  const fitted = await fitFormula(
    spec,
    { pairs: 200, games: 10, seed: 1 },
    refereeOf(({ health }) => health),
  );
  expect(fitted.numbers.map(({ name, level }) => [name, level])).toEqual([
    ["health", 25],
    ["Leap", undefined],
  ]);
  expect(fitted.formula).toMatchObject({ coefficients: v2.coefficients, abilities: v2.abilities });
  expect(formula(fitted.formula).coefficients.health[25]).toBeGreaterThanOrEqual(v2.coefficients.health[20]);
});

test("playtests pull a price by their weight", async () => {
  const [plain, leaper] = [card(), card({ abilities: ["Leap"] })];
  // Four leapers hold five plain cards of 40 points to an even game, which makes Leap worth 10.
  const reports = { a: Array(4).fill(leaper), b: Array(5).fill(plain), games: 20, score: 0.5, draws: 0 };
  const priceAt = async (weight) => {
    const training = { pairs: 600, games: 20, seed: 1, playtests: [{ ...reports, weight }] };
    return (await fitFormula(pricingLeap, training, refereeOf(withLeap(3)))).formula.abilities.Leap;
  };
  expect([await priceAt(0), await priceAt(10_000)]).toEqual([3, 10]);
});

test("no card that a formula is measured on is played in its fit", async () => {
  const seen = new Set();
  const referee = refereeOf(({ health }) => health);
  const spy = (pairs, games, seed) => {
    for (const { a, b } of pairs) for (const each of [...a, ...b]) seen.add(game.statLine(each));
    return referee(pairs, games, seed);
  };
  await fitFormula(specWith({ shape: "product" }), { pairs: 1000, games: 4, seed: 1 }, spy);
  expect(seen.size).toBeGreaterThan(1000);
  expect(drawCards({ game }, 5000, createSampler(1)).filter((each) => seen.has(game.statLine(each)))).toEqual([]);
});

test("pins hold what they name, and refuse what they cannot hold", () => {
  const freeOf = (changes) => {
    const { ledger, free } = planFit(specWith({ from: v1, ...changes }));
    return ledger.entries
      .filter(({ first, levels = [0] }) => levels.some((_, i) => free.includes(first + i)))
      .map(({ name }) => name);
  };
  expect(freeOf({ pin: ["all"], free: ["health", "guard"] })).toEqual(["health", "Guard"]);
  expect(freeOf({ pin: ["Health", "Heal=4"] }).filter((name) => /^heal|move/i.test(name))).toEqual(["move"]);
  expect(planFit(specWith({ pin: ["Heal=4"] })).ledger.formula.abilities.Heal).toBe(4);
  expect(() => freeOf({ pin: ["all"] })).toThrow(/Everything is pinned/);
  expect(() => freeOf({ pin: ["helth"] })).toThrow(/Did you mean "health"/);
  expect(() => freeOf({ pin: ["Heal"] })).toThrow(/v1 has no number for it/);
  expect(() => freeOf({ pin: ["Heal=-4"] })).toThrow(/too low/);
  expect(() => freeOf({ pin: ["all"], shape: "best" })).toThrow(/no version of this shape/);
});

test("a bounded step is the nearest point that keeps the bounds", () => {
  // The point of x ≤ y, x ≥ 2.5 nearest to (3, 1) is their corner.
  const bounds = [
    {
      terms: [
        [0, -1],
        [1, 1],
      ],
      least: 0,
    },
    { terms: [[0, 1]], least: 2.5 },
  ];
  const [x, y] = boundedStep(
    [
      [1, 0],
      [0, 1],
    ],
    Float64Array.of(3, 1),
    bounds,
  );
  expect([x, y]).toEqual([expect.closeTo(2.5, 5), expect.closeTo(2.5, 5)]);
});
