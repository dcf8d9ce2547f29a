// Monsters' abilities and traits. Expected values are worked by hand.

import { describe, expect, test } from "vitest";
import { difference } from "../../../../src/engine/difference.ts";
import { run } from "../../../../src/index.ts";
import { rowOf } from "../../../support/models.ts";
import { expectByHand, MISS, RAT, TANK, TO_HIT } from "../by-hand.ts";

const ORC = { name: "Orc", hp: 15, damage: 5, armor: 1 };
/** The two lowest of three dice come to 2, 3, 4 and 5 in 16, 27, 34 and 36 rolls of 216. */
const MISS_AT_DISADVANTAGE = 113 / 216;

const using = (ability, rest = {}) => ({
  kind: "fight",
  heroes: { ...TANK, armor: 0 },
  monsters: { ...RAT, damage: 5, abilities: ["trick"] },
  abilities: [{ name: "trick", ...ability }],
  ...rest,
});

describe("a strategic monster", () => {
  test("answers every miss with a harder blow", () =>
    expectByHand(using({ damage: 3 }), { "uses:trick": TO_HIT - 1 }, /Rat uses trick/));

  test("never uses a lighter one, which it must under abilityUse: replaces", async () => {
    await expectByHand(using({ damage: -3 }), { "uses:trick": 0 }, /miss\. Tank takes/);
    const rulings = { abilityUse: "replaces" };
    await expectByHand(using({ damage: -3 }, { rulings }), { "uses:trick": TO_HIT - 1 }, /Rat uses trick/);
  });

  // Against the tank's armor every blow is 1, so this costs the monster nothing.
  const trip = (followUp) => using({ damage: -1, disadvantage: true }, { heroes: TANK, rulings: { followUp } });

  test("presses a hero whom it has hampered, which adds a roll to each miss", () =>
    expectByHand(trip("presses"), { exchanges: 2 * TO_HIT - 1 }, /presses Tank at once.\n.*defends.*disadvantage/));

  test("under followUp: none leaves the disadvantage for the next attack", () =>
    expectByHand(trip("none"), { exchanges: 1 + MISS / (1 - MISS_AT_DISADVANTAGE) }, /attacks Rat \(disadvantage/));

  test.each([
    ...["alter environment", "breath", "disarm", "dismember", "drain", "invisible", "knockback", "morph"],
    ...["reaction attack", "stun", "swarm", "trip"],
  ])("is never the milder for having %s, and one is the worse", async (name) => {
    const added = [];
    for (const monster of [ORC, { hp: 8, damage: 2, armor: 1, count: 3 }, { hp: 30, damage: 6 }]) {
      const sweep = { monsters: { plain: monster, able: { ...monster, abilities: [name] } } };
      const { rows } = await run({ kind: "fight", sweep, trials: 20_000 }, { threads: 1 });
      const [plain, able] = rows.map(({ metrics, trials }) => ({ estimate: metrics.death, trials }));
      added.push(difference(plain, able, "probability", 0.001));
    }
    expect(Math.min(...added.map(({ high }) => high))).toBeGreaterThanOrEqual(0);
    expect(Math.max(...added.map(({ low }) => low))).toBeGreaterThan(0);
  });
});

describe("traits", () => {
  const against = (trait, rest = {}) => ({
    kind: "fight",
    heroes: TANK,
    monsters: { ...RAT, traits: [trait] },
    ...rest,
  });

  test("sneaky is one roll at disadvantage, and surprise on a miss", () => {
    const firstMisses = MISS_AT_DISADVANTAGE ** 2 + (1 - MISS_AT_DISADVANTAGE) * MISS;
    const figures = { "uses:sneaky": MISS_AT_DISADVANTAGE, exchanges: 1 + firstMisses * TO_HIT };
    return expectByHand(against("sneaky"), figures, /To detect Rat, Tank rolls .*keeps.*the monsters have surprise/);
  });

  test("a party makes that roll once, by its best hero: at +3 only 16 + 27 rolls of 216 miss", () =>
    expectByHand(
      against("sneaky", { heroes: [TANK, { ...TANK, name: "Scout", proficiency: 3 }] }),
      { "uses:sneaky": 43 / 216 },
      /To detect Rat, Scout .*it is spotted/,
    ));

  test("lurking needs no roll, and outclassing lasts", async () => {
    await expectByHand(against("lurking"), { exchanges: 1 + MISS_AT_DISADVANTAGE * TO_HIT }, /Rat is lurking/);
    await expectByHand(against("outclassing"), { exchanges: 1 / (1 - MISS_AT_DISADVANTAGE) }, /\(disadvantage/);
  });

  test("with morale off an elite soldier is like any other, and the report says so", async () => {
    const plain = { kind: "fight", monsters: ORC, trials: 500 };
    const { rows, notes } = await run({ ...plain, monsters: { ...ORC, traits: ["elite", "elite soldier"] } });
    expect(rows[0]).toEqual(await rowOf(plain));
    expect(notes.join()).toMatch(/use the trait outclassing.*With morale off.*elite soldier does nothing/);
  });

  test("with morale on it stays when the others run", () => {
    const monsters = [{ ...RAT, count: 2 }, { name: "Guard", hp: 2, armor: 20, traits: ["elite soldier"] }, RAT];
    const scenario = { kind: "fight", heroes: TANK, monsters, rulings: { morale: "half", outnumbered: "none" } };
    // Two rats die, the third flees, and the guard takes two blows.
    return expectByHand(scenario, { rout: 1, exchanges: 4 * TO_HIT }, /Guard stands firm.\n.*Rat 3 flees/);
  });
});
