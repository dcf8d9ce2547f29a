import fc from "fast-check";
import { expect, test } from "vitest";
import { createSampler } from "../../../src/dice/sampler.ts";
import { replay, run } from "../../../src/index.ts";
import { expectBlockMatchesTrial, expectNear, rowOf, vectors } from "../../support/models.ts";
import { anyCard, fighter, sword } from "./cards.ts";
import { damageOf, expectSameMean } from "./die-by-die.ts";

const duel = (a, b, more = {}) => ({ kind: "duel", a, b, ...more });
const uneven = duel(fighter({ skill: 3, health: 5 }), fighter({ defense: 4, weapons: [{ ...sword, attacks: 2 }] }));

test("the reference duels, solved and simulated", async () => {
  for (const { scenario, metrics } of vectors("duel")) {
    const exact = await rowOf(scenario);
    const played = await rowOf({ ...scenario, method: "simulate", trials: 20_000 });
    expect(exact.method).toBe("exact");
    for (const [name, value] of Object.entries(metrics)) {
      expect(exact.metrics[name].value).toBeCloseTo(value, 9);
      expectNear(played.metrics[name], value, name);
    }
  }
});

test("with 1 health and one die that gets through 1 time in 4, the starter wins 4/7 in 4 attacks", async () => {
  const card = { skill: 4, defense: 4, health: 1, weapons: { attacks: 1, damage: 5 } };
  const { metrics, distributions } = await rowOf(duel(card, card, { first: "a" }));
  expect(metrics.win.value).toBeCloseTo(4 / 7, 12);
  expect(metrics.attacks.value).toBeCloseTo(4, 12);
  expect(distributions.attacks.points[2]).toEqual([3, expect.closeTo(0.75 * 0.75 * 0.25, 12)]);
  expect((await rowOf(duel(card, card, { first: "b" }))).metrics.win.value).toBeCloseTo(3 / 7, 12);
  expect((await rowOf(duel(card, card))).metrics.win.value).toBe(0.5);
});

test("each uses its weapon of highest attacks × damage, the first listed on a tie", async () => {
  const [weak, many, heavy] = [
    { attacks: 5, damage: 1 },
    { attacks: 6, damage: 1 },
    { attacks: 1, damage: 6 },
  ];
  const winWith = async (...weapons) => (await rowOf(duel(fighter({ weapons }), fighter()))).metrics.win.value;
  expect(await winWith(weak, many, heavy)).toBe(await winWith(many));
  expect(await winWith(weak, heavy, many)).toBe(await winWith(heavy));
  expect(await winWith(many)).not.toBe(await winWith(heavy));
});

test("simulation agrees with the solver for generated cards", async () => {
  const armed = anyCard.filter(({ weapons }) => weapons.length > 0);
  await fc.assert(
    fc.asyncProperty(armed, anyCard, fc.constantFrom("roll", "a", "b"), async (a, b, first) => {
      const exact = await rowOf(duel(a, b, { first }));
      const played = await rowOf(duel(a, b, { first, method: "simulate", trials: 4000 }));
      for (const name of ["win", "attacks"]) expectNear(played.metrics[name], exact.metrics[name].value, name);
    }),
    { numRuns: 30 },
  );
});

test("it agrees with a die-by-die player, passive abilities included", async () => {
  const sampler = createSampler(3);
  const blows = [
    [{ skill: 3, attacks: 3, damage: 2, rerolls: 1 }, 4],
    [{ skill: 4, attacks: 2, damage: 2 }, 5 + 1],
  ];
  const duels = Array.from({ length: 30_000 }, () => {
    const health = [5, 8];
    for (let attacks = 1, side = sampler.between(0, 1); ; attacks++, side = 1 - side) {
      health[1 - side] -= damageOf(...blows[side], sampler);
      if (health[1 - side] <= 0) return { win: 1 - side, attacks };
    }
  });
  const [a, b] = [
    { ...uneven.a, abilities: "Precise" },
    { ...uneven.b, abilities: "Pierce" },
  ];
  const { metrics } = await rowOf(duel(a, b, { method: "simulate", trials: 100_000 }));
  for (const name of ["win", "attacks"])
    expectSameMean(
      metrics[name],
      duels.map((each) => each[name]),
    );
});

test("the fast loop tallies what single trials do, in short duels and long", async () => {
  await expectBlockMatchesTrial(uneven);
  await expectBlockMatchesTrial(duel(fighter({ health: 125 }), fighter({ health: 125 })));
});

test("a replay tells the trial that was played", async () => {
  for (let trial = 0; trial < 20; trial++) {
    const { details, rows } = await replay(uneven, trial);
    expect(details.replay.lines).toHaveLength(rows[0].metrics.attacks.value + 2);
    expect(details.replay.lines.at(-1)).toContain(rows[0].metrics.win.value ? "(a) wins" : "(b) wins");
  }
});

test("seeded output is frozen", async () => {
  const { metrics } = await rowOf({ ...uneven, method: "simulate", trials: 10_000, seed: 7 });
  expect([metrics.win.value, metrics.attacks.value]).toMatchInlineSnapshot(`
    [
      0.5469,
      6.4828,
    ]
  `);
});

test.each([[[]], [[{ ...sword, attacks: 0 }]], [[{ ...sword, damage: 0 }]]])(
  "two cards that can do no damage are refused, and one alone always loses",
  async (weapons) => {
    const harmless = fighter({ weapons });
    await expect(run(duel(harmless, harmless))).rejects.toThrow(/neither card can do damage/);
    expect((await rowOf(duel(harmless, fighter()))).metrics.win.value).toBe(0);
  },
);

test("a duel of three is refused", async () => {
  await expect(run(duel(fighter({ count: 2 }), fighter()))).rejects.toThrow(
    /a.count: a duel is one miniature against one/,
  );
});
