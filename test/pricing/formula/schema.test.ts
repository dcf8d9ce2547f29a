import { expect, test } from "vitest";
import { parse } from "yaml";
import { formulaFile } from "../../../src/pricing/report/formula-file.ts";
import { card, formula, priceCard, shipped } from "../cards.ts";

const v1With = (coefficients, more = {}) => {
  const v1 = shipped("v1");
  return formula({ ...v1, coefficients: { ...v1.coefficients, ...coefficients }, ...more });
};
const own = (expression, coefficients = {}, abilities = {}) =>
  formula({ version: "x", shape: "expression", expression, coefficients, abilities, rounding: 0 });

test.each(["v1", "v2", "v3"])("%s is the same after it is checked again, or written and read", (name) => {
  expect(formula(shipped(name))).toEqual(shipped(name));
  expect(formula(parse(formulaFile(shipped(name), ["a rule\nversion: other"])))).toEqual(shipped(name));
});

test.each([
  [{ health: { 1: 5, 2: 4 } }, /health 2 \(4\) is cheaper than health 1 \(5\)/],
  [{ skill: { 3: 1, 4: 2 } }, /skill 3\+ \(1\) is cheaper than skill 4\+ \(2\)/],
  [{ skill: { 4: 1, "4+": 2, 3: 3 } }, /"4" and "4\+" are the same level of skill/],
  [{ move: -1 }, /coefficients.move: -1 is too low/],
  [{ helth: 1 }, /Did you mean "health"/],
  [{ health: { lots: 1 } }, /"lots" is not a level of health/],
  [{ health: {} }, /give 1 to 1,000 levels/],
  [{ health: "two" }, /give a number/],
  [{ base: { 1: 1 } }, /follows no stat/],
])("the coefficients %j are refused", (coefficients, message) => {
  expect(() => v1With(coefficients)).toThrow(message);
});

test("a missing coefficient, a rebate for an ability and an ability priced twice are refused", () => {
  expect(() => v1With({}, { coefficients: { move: 1 } })).toThrow(/has no "skill"/);
  expect(() => v1With({}, { abilities: { Heal: -1 } })).toThrow(/too low/);
  expect(() => v1With({}, { abilities: { Heal: 1, heal: 2 } })).toThrow(/priced twice/);
});

// The archer has move 6, skill 4, health 4, and a bow of range 18 with 2 attacks of damage 1.
test.each([
  ["move + health^2", 22],
  ["2^3^2", 512],
  ["30 - (skill^2) + -(2^2)", 10],
  ["k × sqrt(health) ÷ 2 + max(move, 20) + min(1, log(exp(5)))", 24],
  ["sum(range / 3 + attacks * damage)", 8],
])("%s is %d, as in arithmetic", (expression, cost) => {
  expect(priceCard(card(), own(expression, expression.includes("k ×") ? { k: 3 } : {}))).toBe(cost);
});

test("an expression adds up weapons, or takes the dearest, and adds abilities unless it places them", () => {
  const armed = card({ weapons: [...card().weapons, { range: "melee", attacks: 5, damage: 1 }], abilities: ["Heal"] });
  const costs = ["sum(attacks)", "best(attacks)", "health * attacks", "health * (1 + abilities)"].map((text) =>
    priceCard(armed, own(text, {}, { Heal: 10 })),
  );
  expect(costs).toEqual([17, 15, 30, 44]);
});

test.each([
  ["process.exit(1)", /Only a function can be called/],
  ["constructor", /cannot name a coefficient/],
  ["health.constructor", /may hold only/],
  ["eval('1')", /"eval" is not a function/],
  ["health > 2 ? 1 : 2", /may hold only/],
  ["health % 2", /has no meaning/],
  ["health move", /side by side/],
  ["(health", /cannot be read/],
  ["-2^2", /two ways/],
  ["helth", /Did you mean "health"/],
  ["sum(best(attacks))", /cannot stand inside/],
  ["a * health", /has no "a"/],
  ["10 * skill", /costs less with skill 4 than with 5/],
  ["sqrt(0 - health)", /cost of NaN/],
  ["1+".repeat(600), /at most 1,000/],
])("the expression %s is refused", (expression, message) => {
  expect(() => own(expression)).toThrow(message);
});
