import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { RPG_RULINGS } from "../../../src/games/rpg/rulings.ts";
import { verdictOf } from "../../../src/games/rpg/verdict.ts";
import { run } from "../../../src/index.ts";
import { expectBlockMatchesTrial, expectNear, rowOf } from "../../support/models.ts";
import { expectSameAsTable } from "./table-top.ts";

const ORC = { name: "Orc", hp: 15, damage: 5, armor: 1 };
const GOBLINS = { name: "Goblin", hp: 5, damage: 2, count: 4 };
const fight = (rest) => ({ kind: "fight", ...rest });

function playFight(table) {
  const win = +table.fight(table.scenario);
  return { ...table.toll(), win, rounds: table.rounds, exchanges: table.exchanges, deathSaves: table.saves };
}

describe("figures worked out apart from oddsmith, to the nearest point", () => {
  test.each([
    [{ monsters: ORC }, 0.26],
    [{ monsters: ORC, rulings: { monsterDamage: "always" } }, 0.67],
    [{ monsters: GOBLINS }, 0.29],
    [{ monsters: GOBLINS, sweep: { "heroes.stance": ["low"] } }, 0.05],
  ])("the default party in %j", async (scenario, death) => {
    const { metrics } = await rowOf(fight({ ...scenario, trials: 200_000 }));
    expect(Math.abs(metrics.death.value - death)).toBeLessThan(0.008);
  });
});

test("Severe and Deadly damage are the same to the default party, and the report says why", async () => {
  const sweep = { "monsters.damage": ["dangerous", "severe", "deadly"] };
  const { rows, notes } = await run(fight({ monsters: { hp: 15 }, sweep, trials: 5000 }), { threads: 1 });
  expect(rows[2].metrics).toEqual(rows[1].metrics);
  expect(rows[0].metrics).not.toEqual(rows[1].metrics);
  expect(notes.join()).toMatch(/any miss drops a hero/);
});

test.each([
  [0.0099, 0, "safe"],
  [0.01, 0, "risky"],
  [0.0999, 0.0999, "risky"],
  [0.1, 0, "perilous"],
  [0.3299, 0, "perilous"],
  [0.33, 0.0999, "lethal"],
  [0.1, 0.1, "dire"],
  [1, 0.4999, "dire"],
  [0.5, 0.5, "hopeless"],
])("a death chance of %d and a wipe chance of %d is %s", (death, wipe, verdict) => {
  expect(verdictOf(death, wipe)).toBe(verdict);
});

describe("the model agrees with a die-by-die player", () => {
  // Unlike heroes against unlike monsters, outnumbered and surprised, so that every ruling bites.
  const melee = {
    heroes: [
      { name: "A", origin: "elf", weapon: "bow", hp: 4, proficiency: 3, stance: "high", deathSaveModifier: 3 },
      { name: "B", origin: "smallfolk", brave: true, hp: 9, armor: 2, roll: "advantage", deathSaveModifier: 2 },
    ],
    monsters: [
      { hp: 8, damage: 7, morale: 9 },
      { hp: 3, count: 2, size: "small", armor: 1 },
    ],
  };
  const testedElsewhere = [
    ...["abilityUse", "followUp", "retreatCost", "afterRetreat", "reinforcements"],
    ...["selfHeal", "permanentInjury", "proficiencyPrice"],
  ];
  const alternatives = Object.entries(RPG_RULINGS)
    .filter(([name]) => !testedElsewhere.includes(name))
    .flatMap(([name, choices]) =>
      Object.keys(choices)
        .slice(1)
        .map((choice) => [name, choice]),
    );

  test("under the default rulings", () => expectSameAsTable(fight(melee), playFight));

  test.each(alternatives)("under %s: %s, which changes the figures", async (name, choice) => {
    const scenario = fight({ ...melee, surprise: "monsters" });
    await expectSameAsTable({ ...scenario, rulings: { [name]: choice } }, playFight);
    const sweep = { [`rulings.${name}`]: [Object.keys(RPG_RULINGS[name])[0], choice] };
    const { rows, rulings } = await run({ ...scenario, sweep, trials: 2000 }, { threads: 1 });
    expect(rows[1].metrics).not.toEqual(rows[0].metrics);
    expect(rulings.map((ruling) => ruling.name)).toContain(name);
  });

  const party = [
    { name: "A", armor: 3, hp: 6 },
    { name: "B", hp: 12, stance: "low" },
  ];
  test.each([
    ...["alter environment", "breath", "disarm", "dismember", "drain", "invisible", "knockback", "morph"],
    ...["reaction attack", "stun", "swarm", "trip", "calculating", "elite soldier", "feral", "grappling", "sneaky"],
    ...["lurking", "outclassing"],
  ])("against monsters with %s", (name) => {
    const monsters = { hp: 4, damage: 3, count: 3, abilities: [name] };
    return expectSameAsTable(fight({ heroes: party, monsters }), playFight, 2000);
  });

  test.each(["replaces", "adds"])("against a monster with several, under abilityUse: %s", (abilityUse) => {
    const monsters = { hp: 14, damage: 2, abilities: ["breath", "stun", "drain", "ambush"], traits: ["grappling"] };
    const abilities = [{ name: "ambush", when: "start", damage: -1, resist: 8 }];
    return expectSameAsTable(fight({ heroes: party, monsters, abilities, rulings: { abilityUse } }), playFight);
  });
});

const between = (min, max) => fc.integer({ min, max });
const heroes = fc.record({
  hp: between(1, 16),
  proficiency: between(0, 4),
  armor: between(0, 3),
  modifier: between(-3, 1),
  deathSaveModifier: between(-3, 4),
  roll: fc.constantFrom("normal", "advantage", "disadvantage"),
  stance: fc.constantFrom("low", "normal", "high"),
});
const monsters = fc.record({ hp: between(1, 30), damage: between(0, 10), armor: between(0, 4) });
// A fight that a side may flee is always simulated.
const { morale: _morale, retreat: _retreat, ...solvable } = RPG_RULINGS;
const rulings = fc.record(
  Object.fromEntries(
    Object.entries(solvable).map(([name, choices]) => [name, fc.constantFrom(...Object.keys(choices))]),
  ),
);
const surprise = fc.constantFrom("none", "heroes", "monsters");
const deathIn = async (scenario) => (await rowOf(fight(scenario))).metrics.death.value;

describe("one against one", () => {
  test("simulation agrees with the solver under any rulings, the best stance included", () =>
    fc.assert(
      fc.asyncProperty(fc.record({ heroes, monsters, rulings, surprise }), fc.boolean(), async (given, isBest) => {
        const scenario = fight({ ...given, heroes: { ...given.heroes, ...(isBest && { stance: "best" }) } });
        const [exact, played] = [await rowOf(scenario), await rowOf({ ...scenario, method: "simulate", trials: 5000 })];
        for (const [name, { value }] of Object.entries(exact.metrics)) {
          // A mean that no trial moved has no interval, and may be off by a few events.
          const { low, high } = played.metrics[name];
          expectNear({ ...played.metrics[name], low: low - 6e-4, high: high + 6e-4 }, value, name);
        }
        const { points, tail } = exact.distributions.rounds;
        expect(tail).toBeLessThan(1e-8);
        expect(points.reduce((sum, [rounds, chance]) => sum + rounds * chance, 0)).toBeCloseTo(
          exact.metrics.rounds.value,
          5,
        );
      }),
    ));

  test("more monster HP or damage never lowers the death chance, and more hero armor never raises it", () =>
    fc.assert(
      fc.asyncProperty(heroes, monsters, async (hero, monster) => {
        const death = await deathIn({ heroes: hero, monsters: monster });
        for (const key of ["hp", "damage", "armor"]) {
          const worse = await deathIn({ heroes: hero, monsters: { ...monster, [key]: monster[key] + 1 } });
          expect(worse, key).toBeGreaterThanOrEqual(death - 1e-12);
        }
        expect(await deathIn({ heroes: { ...hero, armor: hero.armor + 1 }, monsters: monster })).toBeLessThanOrEqual(
          death + 1e-12,
        );
      }),
    ));

  test("one more identical monster never lowers it", () =>
    fc.assert(
      fc.asyncProperty(heroes, monsters, async (hero, monster) => {
        const scenario = fight({
          heroes: hero,
          monsters: monster,
          trials: 3000,
          sweep: { "monsters.count": [1, 2, 3] },
        });
        const [one, two, three] = (await run(scenario, { threads: 1 })).rows.map(({ metrics }) => metrics.death);
        expect(two.high + 1e-12).toBeGreaterThanOrEqual(one.low);
        expect(three.high).toBeGreaterThanOrEqual(two.low);
      }),
    ));

  test("the best stance is no worse than any fixed one", () =>
    fc.assert(
      fc.asyncProperty(fc.record({ heroes, monsters, rulings, surprise }), async (given) => {
        const best = await deathIn({ ...given, heroes: { ...given.heroes, stance: "best" } });
        expect(best).toBeLessThanOrEqual((await deathIn(given)) + 1e-11);
      }),
    ));

  test("the chart says low where any blow kills, and high for a hero whom any blow drops", async () => {
    const { details } = await run(fight({ heroes: { hp: 10, armor: 1, stance: "best" }, monsters: ORC }));
    expect(details.bestStance.rows[9][0]).toBe("l");
    expect(details.bestStance.rows[0][14]).toBe("h");
  });

  test("95% intervals cover the exact chance about 95% of the time", async () => {
    const scenario = { heroes: { hp: 10, armor: 1 }, monsters: ORC, method: "simulate", trials: 500 };
    let covered = 0;
    for (let seed = 1; seed <= 600; seed++) {
      const { low, high } = (await rowOf(fight({ ...scenario, seed }))).metrics.death;
      // The reference value, from test/vectors/fight.json.
      if (low <= 0.5259242334743547 && 0.5259242334743547 <= high) covered++;
    }
    expect(Math.abs(covered / 600 - 0.95)).toBeLessThan(0.03);
  });
});

test.each(["goblins", "ambush", "day"])(
  "a party's best stance is no worse than any fixed one in %s.yaml",
  async (name) => {
    const set = { "sweep.heroes.stance": ["best", "low", "normal", "high"] };
    const { rows } = await run(`scenarios/rpg/${name}.yaml`, { set, trials: 8000, threads: 1 });
    for (const [i, { metrics }] of rows.entries())
      expect(rows[i - (i % 4)].metrics.death.value).toBeLessThanOrEqual(metrics.death.value);
  },
);

describe("a block gives the tally of its trials", () => {
  const everyChoice = Object.entries(RPG_RULINGS).flatMap(([name, choices]) =>
    Object.keys(choices).map((choice) => [name, choice]),
  );

  test.each(everyChoice)("for one against one under %s: %s", async (name, choice) => {
    const scenario = {
      heroes: { hp: 4, roll: "advantage", stance: "high" },
      monsters: ORC,
      rulings: { [name]: choice },
    };
    await expectBlockMatchesTrial(fight(scenario), 200);
    await expectBlockMatchesTrial(fight({ ...scenario, surprise: "monsters" }), 200);
  });

  test("for generated fights", () =>
    fc.assert(
      fc.asyncProperty(
        fc.array(heroes, { minLength: 1, maxLength: 4 }),
        fc.array(monsters, { minLength: 1, maxLength: 5 }),
        async (party, group) => {
          await expectBlockMatchesTrial(fight({ heroes: party, monsters: group }), 200);
          await expectBlockMatchesTrial(fight({ heroes: party[0], monsters: group[0] }), 200);
        },
      ),
    ));

  test.each([
    { heroes: { hp: 1000, armor: 9 }, monsters: { hp: 10_000 } },
    { heroes: { hp: 200, armor: 9, count: 2 }, monsters: { hp: 10_000, damage: 100 } },
    { heroes: { count: 50 }, monsters: { hp: 1, count: 500, traits: ["feral"] } },
    { monsters: { ...ORC, abilities: ["stun"] }, rulings: { withdraw: "wounded" } },
  ])("for %j", (scenario) => expectBlockMatchesTrial(fight(scenario), 40));
});

test("two fights that take turns on one thread give the figures that each gives alone", async () => {
  const scenarios = [
    { monsters: { ...GOBLINS, abilities: ["stun"] } },
    { heroes: { count: 2, hp: 20 }, monsters: ORC },
  ];
  const play = (scenario) => rowOf(fight({ ...scenario, trials: 20_000 }));
  const alone = [await play(scenarios[0]), await play(scenarios[1])];
  expect(await Promise.all(scenarios.map(play))).toEqual(alone);
});

test("a fight ends even if the monster always heals and the hero always loses the turn", async () => {
  const curse = { name: "curse", loseExchange: true, disadvantage: true, penalty: 6 };
  const mend = { name: "mend", when: "hit", drain: 1, loseExchange: true };
  const scenario = { heroes: { armor: 20 }, monsters: { hp: 500, armor: 20, abilities: ["curse", "mend"] } };
  const { metrics } = await rowOf(fight({ ...scenario, abilities: [curse, mend], trials: 200 }));
  expect(metrics.wipe.value).toBe(1);
});
