import { expect, test } from "vitest";
import { builtIn } from "../../../src/games/catalogue.ts";
import { abilitiesSchema } from "../../../src/games/skirmish/abilities/schema.ts";
import { run } from "../../../src/index.ts";
import { fitFormula } from "../../../src/pricing/fitting/fit-formula.ts";
import { changedAbilityNotes } from "../../../src/pricing/formula/definitions.ts";
import { card, formula, game, priceCard, refereeOf, SHIPPED_ABILITIES, shipped } from "../cards.ts";

const v1 = shipped("v1");
const defined = (...own) => abilitiesSchema.parse([...own, SHIPPED_ABILITIES[0]]);
/** Fits the abilities alone, to outcomes in which each adds its `worth` to a card's cost under v1. */
async function fitted(abilities, worth, more = {}) {
  const spec = {
    game,
    shape: "sum",
    version: "x",
    from: v1,
    pin: ["all"],
    free: [],
    abilities,
    points: 50,
    others: [],
  };
  const truth = (each) => priceCard(each, { ...v1, abilities: { Charge: 3, ...worth } });
  return (await fitFormula({ ...spec, ...more }, { pairs: 1200, games: 6, seed: 1 }, refereeOf(truth))).formula;
}

test.each(["v1", "v2", "v3", "v4", "v4-strict", "v4-sum"])(
  "%s records each ability that it prices, as it is shipped",
  (name) => {
    const version = shipped(name);
    expect(Object.keys(version.definitions)).toEqual(Object.keys(version.abilities));
    expect(changedAbilityNotes(game, version, SHIPPED_ABILITIES)).toEqual([]);
  },
);

test("a fit records what it priced; new wording is no change, and a new rule is one until it is fitted again", async () => {
  const first = await fitted(defined({ name: "Leap", move: 3, text: "Jump." }), { Leap: 6 });
  expect(first.definitions.Leap).toEqual({ move: 3 });
  expect(changedAbilityNotes(game, first, defined({ name: "leap", move: '3"', text: "Hop." }))).toEqual([]);

  const longer = defined({ name: "Leap", move: 9 }, { name: "Duck", guard: 1 });
  expect(changedAbilityNotes(game, first, longer)[0]).toMatch(
    /^Leap \(move was 3, and is 9\) has changed.*--free Leap,/,
  );
  const worth = { Leap: 12, Duck: 2 };
  expect((await fitted(longer, worth, { from: first })).definitions.Leap).toEqual({ move: 3 });
  expect((await fitted(longer, worth, { from: first, free: ["Leap"] })).definitions.Leap).toEqual({ move: 9 });
});

test("cost says so in its headline, and refuses a record that is no definition", async () => {
  const scenario = { kind: "cost", formula: "v3", cards: card(), abilities: { name: "Heal", heal: 2, range: 6 } };
  const { headline } = await builtIn.present(await run(scenario, { threads: 1 }));
  expect(headline).toMatch(/But Heal \(heal was 1, and is 2\) has changed since v3 was fitted/);
  expect(() => formula({ ...v1, definitions: { Charge: { mvoe: 3 } } })).toThrow(/mvoe/);
});

test("an ability is not priced below a part of it, whatever the games say", async () => {
  const abilities = defined({ name: "Hop", move: 3 }, { name: "Leap", move: 6 }, { name: "Dash", move: "half" });
  const { Hop, Leap, Dash, Charge } = (await fitted(abilities, { Hop: 14, Leap: 4, Dash: 12 })).abilities;
  // Hop and Leap meet in the middle. Dash is a part of Charge, which is pinned at 3.
  expect(Leap).toBe(Hop);
  expect(Math.abs(Leap - 9)).toBeLessThanOrEqual(3);
  expect([Dash, Charge]).toEqual([3, 3]);
});
