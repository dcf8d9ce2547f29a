import fc from "fast-check";
import { expect, test } from "vitest";
import { createSampler } from "../../../src/dice/sampler.ts";
import { run } from "../../../src/index.ts";
import { wholeWriter } from "../../../src/pricing/audit/card-writer.ts";
import { findExploits } from "../../../src/pricing/audit/exploits.ts";
import { ListBuilder } from "../../../src/pricing/audit/list-building.ts";
import { pricerOf } from "../../../src/pricing/formula/price.ts";
import { refereeBy } from "../audit/known-game.ts";
import { card, formula, game, shipped } from "../cards.ts";

const under = (legal) => formula({ ...shipped("v1"), legal });
const cost = (legal, cards) => run({ kind: "cost", formula: under(legal), cards }, { threads: 1 });
const [archer, knight, orc] = ["Archer", "Knight", "Orc"].map((name) => (count) => card({ name, count }));
const FACTIONS = { factions: { Crown: ["Archer", "Knight"], Horde: ["Orc"] } };

test.each([
  [{ cards: { move: "2-5" } }, [archer(1)], /not legal under v1, which does not allow move 6", only 2" to 5"/],
  [{ cards: { range: "1-12" } }, [archer(1)], /range 18", only 1" to 12"/],
  [{ cards: { weapons: 0 } }, [archer(1)], /1 weapons, only 0\./],
  [{ miniatures: "3-4" }, [archer(2)], /at least 3 miniatures, and has 2/],
  [{ miniatures: "3-4" }, [archer(2), knight(3)], /has 5 miniatures, and may have at most 4/],
  [{ copies: 3 }, [archer(2), knight(1), archer(2)], /has 4 of Archer, and may have at most 3/],
  [{ unique: "knight" }, [archer(3), knight(2)], /has 2 of Knight, and may have at most 1/],
  [FACTIONS, [archer(2), orc(1)], /mixes factions: Archer \(Crown\) and Orc \(Horde\)/],
])("cost refuses what breaks %j", async (legal, cards, reason) => {
  await expect(cost(legal, cards)).rejects.toThrow(reason);
});

test("a legal warband is priced, and a roster that is no legal warband gets a note", async () => {
  const legal = { ...FACTIONS, miniatures: "3-4", copies: 3, unique: ["Knight"] };
  // Under v1 each of these costs 6 + 6 + 4 + 8 + 6 + (6 + 4) = 40.
  expect((await cost(legal, [archer(3), knight(1)])).details.total).toBe(160);
  expect((await cost(legal, [archer(1), knight(1), orc(1)])).notes.join()).toMatch(
    /priced as a roster.*mixes factions/,
  );
});

test("the min-maxer keeps to the list rules", () => {
  const cards = ["Archer", "Knight", "Orc", "Goblin", "Dog"].map((name) => card({ name }));
  const legal = { copies: 2, unique: ["Dog"], factions: { Crown: ["Archer", "Knight"], Horde: ["Orc", "Goblin"] } };
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const builder = new ListBuilder(
        { cards, legal, costOf: () => 10, points: 90, size: [4, 16] },
        createSampler(seed),
      );
      for (let [step, warband] = [0, builder.fresh()]; step < 10; step++, warband = builder.vary(warband)) {
        const [a, k, o, g, d] = cards.map(({ name }) =>
          warband.filter((each) => each.name === name).reduce((sum, { count }) => sum + count, 0),
        );
        expect(Math.max(a, k, o, g)).toBeLessThanOrEqual(2);
        expect(d).toBeLessThanOrEqual(1);
        expect((a + k) * (o + g)).toBe(0);
        expect(a + k + o + g + d).toBeGreaterThanOrEqual(4);
      }
    }),
    { numRuns: 15, seed: 1 },
  );
});

const written = (version, abilities) => {
  const [writer, sampler] = [wholeWriter(game, version, abilities), createSampler(1)];
  return Array.from({ length: 500 }, () => writer.draw(sampler)).flatMap((each) => [
    each,
    writer.mutate(each, sampler),
  ]);
};
const endsOf = (levels) => [Math.min(...levels), Math.max(...levels)];

// The ends are those of the tables in data/formulas/v3.yaml; v1 has none.
test.each(["v1", "v3"])("under %s it writes all that v3 prices, and nothing else", (version) => {
  const cards = written(shipped(version), ["Charge"]);
  expect(cards.every(pricerOf(game, shipped("v3")).canPrice)).toBe(true);
  const ends = Object.values(game.stats).map((stat) => [stat.name, endsOf(cards.flatMap(stat.get))]);
  expect(Object.fromEntries(ends)).toMatchObject({
    move: [0, 12],
    skill: [2, 6],
    health: [1, 20],
    actions: [1, 5],
    range: [1, 36],
    attacks: [1, 8],
    damage: [1, 6],
  });
  expect(endsOf(cards.map(({ weapons }) => weapons.length))[0]).toBe(0);
});

test("it writes only legal cards, out to their ends", () => {
  const cards = written(under({ cards: { health: "3-25", weapons: "1-2", abilities: "0-1" } }), ["Charge", "Heal"]);
  expect(endsOf(cards.map(({ health }) => health))).toEqual([3, 25]);
  expect(endsOf(cards.map(({ weapons }) => weapons.length))).toEqual([1, 2]);
  expect(endsOf(cards.map(({ abilities }) => abilities.length))).toEqual([0, 1]);
});

test("the search finds a bargain that lies outside the standard card space", async () => {
  // Health is worth its square past 10, and is free.
  const referee = refereeBy(({ health }) => Math.max(10, health) ** 2);
  const writer = wholeWriter(game, shipped("v3"), []);
  const { found } = await findExploits(() => 10, { space: { game }, writer, battles: 6000, seed: 1 }, referee);
  expect(found[0].cards[0].health).toBe(20);
});
