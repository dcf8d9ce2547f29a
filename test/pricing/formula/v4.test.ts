// What v4 and its variants promise. The bounds are those that docs/methods/fitting.md sets for them.

import { createHash } from "node:crypto";
import { median, sum } from "simple-statistics";
import { describe, expect, test } from "vitest";
import { Rng } from "../../../src/dice/rng.ts";
import { createSampler } from "../../../src/dice/sampler.ts";
import { settingShape } from "../../../src/games/skirmish/setting.ts";
import { z } from "../../../src/index.ts";
import { fieldOf } from "../../../src/pricing/audit/field.ts";
import { drawCards } from "../../../src/pricing/card-space.ts";
import { pricerOf } from "../../../src/pricing/formula/price.ts";
import { card, game, SHIPPED_ABILITIES, shipped } from "../cards.ts";

const NAMES = SHIPPED_ABILITIES.map(({ name }) => name);

/** Every stat is at an end of the range that must be priced. */
function extremeCards(count) {
  const { pick } = createSampler(1);
  const weapon = () => ({ range: pick(["melee", "1-24"]), attacks: pick([1, 6]), damage: pick([1, 4]) });
  return Array.from({ length: count }, () =>
    card({
      move: pick([2, 10]),
      skill: pick([2, 6]),
      defense: pick([2, 6]),
      health: pick([1, 14]),
      actions: pick([1, 4]),
      weapons: Array.from({ length: pick([0, 1, 1, 2]) }, weapon),
      abilities: [...new Set(Array.from({ length: pick([0, 1, 2]) }, () => pick(NAMES)))],
    }),
  );
}

describe.each([
  ["v4", "936b83227ebe"],
  ["v4-strict", "8ecb271d6e59"],
  ["v4-sum", "307abc787f15"],
])("%s", (name, fingerprint) => {
  const { costOf } = pricerOf(game, shipped(name));

  test("keeps the prices that it was shipped with", () => {
    const cards = [...extremeCards(1000), ...drawCards({ game }, 1000, createSampler(1))];
    expect(createHash("sha256").update(cards.map(costOf).join()).digest("hex").slice(0, 12)).toBe(fingerprint);
  });

  test("gives no card away", () => {
    expect(Math.min(...extremeCards(2000).map(costOf))).toBeGreaterThan(1);
  });

  test("prices dice at their mean, and takes points off for a minimum range", () => {
    const armed = (weapon) => costOf(card({ weapons: { range: "0-24", attacks: 4, damage: 2, ...weapon } }));
    expect(armed({ attacks: "D3+2", damage: "D3" })).toBe(armed({}));
    expect(armed({ range: "12-24" })).toBeLessThan(armed({}));
  });
});

test("a card under v4, by hand from the file's rule and numbers", () => {
  // Move 6, skill 4+, defense 4+, health 5 and one action are all 1. Blows are 2 × 1.9 × 0.94, and shots 14.7 times that.
  const blows = 2 * 1.9 * 0.94;
  const byHand = 3.6 * 1.18 * blows ** 0.52 + (14.7 * blows) ** 0.65 + 14.9 + 2;
  const given = card({ defense: 4, health: 5, actions: 1, weapons: { range: "1-12", attacks: 2, damage: 2 } });
  expect(pricerOf(game, shipped("v4")).costOf(given)).toBe(Math.round(byHand));
});

describe("a warband of one card, against random warbands of its points in both missions", () => {
  const settings = ["annihilation", "objectives"].map((mission) =>
    z.object(settingShape).parse({ mission, abilities: SHIPPED_ABILITIES }),
  );
  const scorer = (version) => {
    const [{ costOf }, sampler, rng] = [pricerOf(game, shipped(version)), createSampler(2), new Rng(2)];
    const field = fieldOf(drawCards({ game }, 500, sampler), costOf, [3, 8], sampler);
    return (each, games) => {
      const count = Math.min(16, Math.max(1, Math.round(field.points / costOf(each))));
      const play = (_, i) => {
        const b = field.draw((count * costOf(each)) / field.points, sampler);
        return game.prepare(Array(count).fill(each), b, settings[i % 2])(rng, {});
      };
      return sum(Array.from({ length: games }, play)) / games;
    };
  };

  test.each(["v4", "v4-strict"])("scores at least 35%% at the median of extreme cards under %s", (version) => {
    const score = scorer(version);
    expect(median(extremeCards(150).map((each) => score(each, 12)))).toBeGreaterThanOrEqual(0.35);
  });

  test("scores under 80% with a frail charger that breaks v3", () => {
    const weapons = { range: "1-3", attacks: 3, damage: 3 };
    const missile = card({ move: 7, skill: 6, defense: 2, health: 1, actions: 4, weapons, abilities: "Charge" });
    expect(scorer("v3")(missile, 100)).toBeGreaterThan(0.95);
    expect(scorer("v4")(missile, 100)).toBeLessThan(0.8);
  });

  // The figures of the docs, which an audit measured on other opponents and dice. The bound is 3 standard errors.
  test.each([
    ["v4", 0.87, { move: 2, defense: 3, health: 9, actions: 4, abilities: "Heal, Sprint" }, "1-1"],
    ["v4-strict", 0.8, { move: 4, defense: 2, health: 4, actions: 1, abilities: "Heal, Poison" }, "1-3"],
  ])("scores under %s about %d with the best card that is known", (version, score, stats, range) => {
    const healer = card({ ...stats, skill: 6, weapons: { range, attacks: 1, damage: 1 } });
    expect(Math.abs(scorer(version)(healer, 1000) - score)).toBeLessThan(0.04);
  });

  test("scores under 80% in v4-strict with a shooter that passes it in v4", () => {
    const weapons = [
      { range: "3-24", attacks: 1, damage: 1 },
      { range: "3-12", attacks: 1, damage: 4 },
    ];
    const shooter = card({ move: 7, skill: 4, defense: 6, health: 9, actions: 1, weapons, abilities: "Slow" });
    expect(scorer("v4")(shooter, 1000)).toBeGreaterThan(0.8);
    expect(scorer("v4-strict")(shooter, 1000)).toBeLessThan(0.8);
  });
});
