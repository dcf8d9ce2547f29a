// Games are settled by prices that each test sets, which the fit must find again.

import { describe, expect, test } from "vitest";
import { run } from "../../../src/index.ts";
import { fitFormula } from "../../../src/pricing/fitting/fit-formula.ts";
import { planFit } from "../../../src/pricing/fitting/plan.ts";
import { keptRecords } from "../../../src/pricing/records/keep.ts";
import { card, formula, game, priceCard, refereeOf, SHIPPED_ABILITIES, shipped } from "../cards.ts";

const RELEASED = ["Charge", "Sprint", "Blast", "Heal", "Guard", "Precise", "Pierce"];
const v1 = shipped("v1");
const TRAINING = { pairs: 1200, games: 30, seed: 1 };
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
const pricedBy = (changes) => Object.keys(planFit(specWith(changes)).ledger.formula.abilities);

describe("the abilities that a fit prices", () => {
  test("are the released seven and the user's own", () => {
    expect(pricedBy({})).toEqual(RELEASED);
    expect(pricedBy({ abilities: [{ name: "Leap", source: "custom" }, ...SHIPPED_ABILITIES] })).toEqual([
      "Leap",
      ...RELEASED,
    ]);
  });

  const bearer = card({ abilities: ["banner"] });
  test.each([
    ["the roster", { roster: [bearer, card()] }],
    ["a playtest", { others: [bearer] }],
    ["the limits", { limits: { abilities: { Banner: 0.1 } } }],
    ["free", { free: ["Banners"] }],
    ["a pin", { pin: ["Banner=4"] }],
    ["a version of another shape", { shape: "product", from: { ...v1, abilities: { Banner: 4 } } }],
  ])("include an example that %s names", (_, changes) => {
    expect(pricedBy(changes)).toEqual([...RELEASED, "Banner"]);
  });
});

describe("a drawback", () => {
  const fitSlow = (from, worth) =>
    fitFormula(
      specWith({
        shape: from.shape,
        expression: from.expression,
        from,
        pin: ["all"],
        free: ["Slow"],
      }),
      TRAINING,
      refereeOf((each) =>
        worth(
          priceCard({ ...each, abilities: each.abilities.filter((name) => name !== "Slow") }, from),
          each.abilities.includes("Slow"),
        ),
      ),
    );
  const EXPRESSION = formula({
    version: "e",
    shape: "expression",
    expression: "20 + 5 * health",
    abilities: { Charge: 3 },
  });

  test.each([v1, EXPRESSION])("that is worth −7 points is found so in a $shape", async (from) => {
    const fitted = await fitSlow(from, (cost, isSlow) => (isSlow ? cost - 7 : cost));
    expect(Math.abs(fitted.formula.abilities.Slow + 7)).toBeLessThanOrEqual(1);
    expect(formula(fitted.formula).drawbacks).toEqual(["Slow"]);
  });

  test("that takes a fifth off is found as a factor of 0.8", async () => {
    // v3 adds its base of 9.2 after the factors.
    const fitted = await fitSlow(shipped("v3"), (cost, isSlow) => (isSlow ? 0.8 * (cost - 9.2) + 9.2 : cost));
    expect(Math.abs(fitted.formula.abilities.Slow - 0.8)).toBeLessThan(0.03);
  });

  test("that in fact helps gets no rebate, and no charge", async () => {
    const { formula: fitted, numbers } = await fitSlow(v1, (cost, isSlow) => (isSlow ? cost + 7 : cost));
    expect(fitted.abilities.Slow).toBe(0);
    expect(numbers[0].estimate.high).toBe(0);
  });

  test("is found again from kept battles", async () => {
    const { played } = await fitSlow(v1, (cost, isSlow) => (isSlow ? cost - 7 : cost));
    const games = keptRecords(game, played, () => 50, { points: 50 }, ["Slow"]);
    const { details } = await run({ kind: "fit", games, from: "v1", pin: true }, { threads: 1 });
    expect(Math.abs(details.formula.abilities.Slow + 7)).toBeLessThanOrEqual(1);
  });
});

test("a roster with dice is fitted at whole levels, and priced between them", async () => {
  const roster = [1, 2, "D3", "D6", "D6+1", "D12"].flatMap((damage) =>
    [2, 6].map((health) => card({ health, weapons: [{ range: "1-12", attacks: 2, damage }] })),
  );
  const spec = specWith({ roster, from: shipped("v2"), pin: ["all"] });
  const truth = {
    ...spec.from,
    coefficients: { ...spec.from.coefficients, damage: { ...spec.from.coefficients.damage, 7: 4.5 } },
  };
  const { numbers } = await fitFormula(
    spec,
    TRAINING,
    refereeOf((each) => priceCard(each, truth)),
  );
  expect(numbers.map(({ name, level }) => [name, level])).toEqual([["damage", 7]]);
  expect(Math.abs(numbers[0].rounded - 4.5)).toBeLessThan(0.2);
});

test("an ability that does nothing is not charged for what the pinned numbers get wrong", async () => {
  // v3 is made to undercharge a third action by half. Dud changes no game, so its true factor is 1.
  const from = shipped("v3");
  const worth = (each) => priceCard({ ...each, abilities: [] }, from) * (each.actions > 2 ? 2 : 1);
  const abilities = [{ name: "Dud", source: "custom" }, ...SHIPPED_ABILITIES];
  const spec = specWith({ shape: "best", from, pin: ["all"], abilities, limits: { charge: 0 } });
  const exploits = { rounds: 2, battles: 1000, finds: 4, games: 64, oddities: 20, weights: { find: 4, oddity: 0.3 } };
  const { formula } = await fitFormula(spec, { ...TRAINING, exploits }, refereeOf(worth));
  expect(Math.max(...Object.values(formula.abilities.Dud))).toBeLessThan(1.06);
});
