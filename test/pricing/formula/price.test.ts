import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { run } from "../../../src/index.ts";
import { planFit } from "../../../src/pricing/fitting/plan.ts";
import { slotsOf, withValues } from "../../../src/pricing/formula/ledger.ts";
import { pricerOf } from "../../../src/pricing/formula/price.ts";
import { card, formula, game, PRICED_ABILITIES, priceCard, SHIPPED_ABILITIES, shipped } from "../cards.ts";

const between = (min, max) => fc.integer({ min, max });
const weapon = fc.record({
  range: between(1, 35).map((far) => [0, far]),
  attacks: between(1, 7),
  damage: between(1, 5),
});
const anyCard = (abilities) =>
  fc
    .record({
      move: between(0, 11),
      skill: between(3, 6),
      defense: between(3, 6),
      health: between(1, 19),
      actions: between(1, 4),
      weapons: fc.array(weapon, { maxLength: 3 }),
      abilities: fc.subarray(abilities),
    })
    .map(card);
const NAMES = PRICED_ABILITIES.map(({ name }) => name);

function improvements(from) {
  const withWeapon = (i, change) => ({ weapons: from.weapons.with(i, { ...from.weapons[i], ...change }) });
  return [
    ...["move", "health", "actions"].map((stat) => ({ [stat]: from[stat] + 1 })),
    ...["skill", "defense"].map((stat) => ({ [stat]: from[stat] - 1 })),
    ...from.weapons.flatMap(({ range, attacks, damage }, i) => [
      withWeapon(i, { range: [0, range[1] + 1] }),
      withWeapon(i, { attacks: attacks + 1 }),
      withWeapon(i, { damage: damage + 1 }),
    ]),
    { weapons: [...from.weapons, ...card().weapons] },
    { abilities: NAMES },
  ].map((change) => ({ ...from, ...change }));
}

function expectOrdered(version, given) {
  const cost = priceCard(given, version);
  expect(cost).toBeGreaterThanOrEqual(1);
  for (const better of improvements(given)) expect(priceCard(better, version)).toBeGreaterThanOrEqual(cost);
}

test("v1 is the stand-in as it is written out", () => {
  const v1 = shipped("v1");
  fc.assert(
    fc.property(anyCard(["Charge"]), (each) => {
      const weapons = each.weapons.reduce((sum, w) => sum + w.range[1] / 3 + 2 * w.attacks * w.damage, 0);
      const stats = each.move + 2 * (7 - each.skill) + 2 * (7 - each.defense) + 2 * each.health + 3 * each.actions;
      expect(priceCard(each, v1)).toBe(Math.round(stats + weapons + 3 * each.abilities.length));
    }),
  );
});

describe.each(["v2", "v3"])("%s", (name) => {
  const version = shipped(name);

  test("prices every ability but the examples, never charges less for a better card, and nothing under 1", () => {
    fc.assert(fc.property(anyCard(NAMES), (each) => expectOrdered(version, each)));
  });

  test("gives bills that come to the cost", () => {
    fc.assert(
      fc.property(anyCard(NAMES), (each) => {
        const { cost, items } = pricerOf(game, version).itemise(each);
        const total = items.reduce((so, { operation, amount }) => (operation === "add" ? so + amount : so * amount), 0);
        expect(total).toBeCloseTo(cost, 5);
      }),
    );
  });
});

test.each(["sum", "product", "best"])("any %s that the schema takes keeps better cards dearer", (shape) => {
  const spec = { game, shape, version: "x", pin: [], free: [], abilities: SHIPPED_ABILITIES, points: 50, others: [] };
  const { ledger } = planFit(spec);
  const rises = fc.array(between(0, 150), { minLength: ledger.values.length, maxLength: ledger.values.length });
  fc.assert(
    fc.property(rises, anyCard(NAMES), (steps, each) => {
      const values = ledger.entries.flatMap((entry) => {
        let value = entry.group === "abilities" ? 1 : 0;
        return slotsOf(entry).map((slot) => (value += steps[slot] / 100));
      });
      expectOrdered(formula(withValues(ledger, values)), each);
    }),
  );
});

describe("worked by hand", () => {
  const tables = { move: { 4: 1, 8: 2 }, skill: { "4+": 2 }, defense: { 5: 1.5 }, health: 1, actions: { 2: 1.25 } };
  const weapons = { range: { melee: 1, '18"': 3 }, attacks: 1, damage: 2 };
  const coefficients = { ...tables, ...weapons };
  const armed = card({
    weapons: [...card().weapons, { name: "Axe", range: "melee", attacks: 3, damage: 1 }],
    abilities: ["heal"],
  });
  const price = (shape, more, heal) =>
    priceCard(
      armed,
      formula({
        version: "x",
        shape,
        coefficients: { ...coefficients, ...more },
        abilities: { Heal: heal },
        rounding: 0,
      }),
    );

  test("a sum, in which move 6 pays for the next level listed", () => {
    // −2 + 2 + 2 + 1.5 + 4 + 1.25, the bow 3 + 2 × 2 × 1.5, the axe 1 + 3 × 2 × 1, and Heal 5.
    expect(price("sum", { base: -2, reach: { 1: 1, 18: 1.5 } }, 5)).toBe(29.75);
  });

  test("a product", () => {
    // 2 × 2 × 2 × 1.5 × 4 × 1.25 = 60; weapons 1 + 12 + 0.5 × 6 = 16; Heal 1.5.
    expect(price("product", { base: 2, unarmed: 1, spare: 0.5 }, 1.5)).toBe(1440);
  });

  test("best", () => {
    // Toughness 6; blows 8 and 12, so 16; shots 24 and 12, so 30. Fighting 3 × 2 × 6 × √(9 + 16) = 180; shooting 30 × 6² = 1080.
    const more = { base: 7, melee: 3, blowPower: 0.5, toughPower: 2, unarmed: 9, spare: 0.5 };
    expect(price("best", more, { 1: 1, 2: 2, 3: 4 })).toBe((180 + 1080) * 1.25 * 2 + 7);
  });
});

test("rounding follows the formula, with halves going up", () => {
  const costs = [0, 0.5, 1, 5].map((rounding) => priceCard(card({ move: 6.5 }), { ...shipped("v1"), rounding }));
  expect(costs).toEqual([40.5, 40.5, 41, 40]);
});

test("a level or an ability that a version does not price is named", () => {
  expect(pricerOf(game, shipped("v2")).whyUnpriced(card({ health: 21 }))).toMatch(
    /v2 does not price health 21, only 1 to 20/,
  );
  expect(pricerOf(game, shipped("v3")).whyUnpriced(card({ skill: 7 }))).toMatch(/skill 7\+, only 6\+ to 2\+/);
  expect(pricerOf(game, shipped("v1")).whyUnpriced(card({ abilities: ["Heal"] }))).toMatch(
    /v1 does not price the ability "Heal"/,
  );
  expect(pricerOf(game, shipped("v1")).whyUnpriced(card({ abilities: ["Chrage"] }))).toMatch(/Did you mean "Charge"/);
});

test("a roll past the die is priced as written, with a note", async () => {
  const cards = { name: "Rabble", move: 5, skill: 4, defense: 7, health: 1, actions: 1 };
  const { notes } = await run({ kind: "cost", cards, formula: "v1" });
  expect(notes).toContain("Rabble's defense 7+ is priced as written, but played as 6+.");
});
