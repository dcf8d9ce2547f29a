// An expression's coefficients all start from 1, however far that is from the prices that decide the games here.

import { mean } from "simple-statistics";
import { expect, test } from "vitest";
import { createSampler } from "../../../src/dice/sampler.ts";
import { render, run } from "../../../src/index.ts";
import { drawCards } from "../../../src/pricing/card-space.ts";
import { solvePrices } from "../../../src/pricing/fitting/free-prices.ts";
import { solverWarnings } from "../../../src/pricing/report/fit.ts";
import { game, priceCard, refereeOf } from "../cards.ts";

const cards = drawCards({ game, limits: { charge: 0 } }, 200, createSampler(1)).map((card, i) => ({
  ...card,
  name: `Card ${i}`,
}));

/** Pairs of like worth, settled by it. */
function gamesBy(worth, steepness) {
  const dice = createSampler(2);
  const warband = () => Array.from({ length: dice.between(3, 6) }, () => dice.pick(cards));
  const total = (each) => mean(each.map(worth)) * each.length;
  const pairs = Array.from({ length: 3000 }, () => ({ a: warband(), b: warband() }));
  return refereeOf(worth, { steepness })(
    pairs.filter(({ a, b }) => Math.abs(Math.log(total(a) / total(b))) < 0.25).slice(0, 800),
    40,
    3,
  );
}

async function fitTo(worth, expression, steepness = 8) {
  const army = (each) => Object.fromEntries(each.map((card) => [card.name, each.filter((one) => one === card).length]));
  const games = (await gamesBy(worth, steepness)).map(({ a, b, score }) => ({
    a: army(a),
    b: army(b),
    wins: Math.round(40 * score),
    losses: 40 - Math.round(40 * score),
  }));
  return run({ kind: "fit", games: { cards, games }, expression, points: mean(cards.map(worth)) }, { threads: 1 });
}

const punch = ({ skill, weapons: [{ attacks, damage }] }) => (7 - skill) * attacks * damage;
const range = ({ weapons: [{ range }] }) => range[1];

test.each([
  [
    "a * (health / (defense - 1))^b * best((7 - skill) * attacks * damage * (range + c))^d",
    (card) => 3 * (card.health / (card.defense - 1)) ** 0.5 * (punch(card) * (range(card) + 8)) ** 0.4,
  ],
  [
    "a * health^b * (8 - defense)^c * sum(attacks * damage * (7 - skill))^d * actions^e",
    (card) => 2 * card.health ** 0.4 * (8 - card.defense) ** 0.5 * punch(card) ** 0.4 * card.actions ** 0.3,
  ],
  [
    "a * (health * (8 - defense) * actions * best(attacks * damage * (7 - skill) * (b + range)))^c * move^d",
    (card) =>
      (card.health * (8 - card.defense) * card.actions * punch(card) * (9 + range(card))) ** 0.4 * card.move ** 0.1,
  ],
])("%s finds the prices that made the games", async (expression, worth) => {
  const result = await fitTo(worth, expression);
  const { formula, steepness } = result.details;
  expect(mean(cards.map((card) => Math.abs(priceCard(card, formula) / worth(card) - 1)))).toBeLessThan(0.03);
  expect(Math.abs(steepness - 8)).toBeLessThan(0.6);
  expect(await render(result, "table")).not.toMatch(/hardly|settled/);
});

test("an expression that leaves out what decides the games is said to tell little", async () => {
  const result = await fitTo(({ health }) => health ** 3, "a * move + b * actions");
  expect(await render(result, "table")).toMatch(/hardly\s+tell\s+who\s+wins/);
});

test("a solver that runs out of steps says so", async () => {
  const [few, evidence] = [cards.slice(0, 2), [{ a: [cards[0]], b: [cards[1]], games: 10, score: 0.7, draws: 0 }]];
  const solvedTo = (tolerance) => solvePrices({ cards: few, start: [1, 1], spread: 1, tolerance }, evidence).isSettled;
  // No step can gain less than nothing.
  expect([solvedTo(0.01), solvedTo(-1)]).toEqual([true, false]);
  expect(solverWarnings({ isUnsettled: true, steepness: 8 })).toEqual([expect.stringContaining("not settled")]);
});
