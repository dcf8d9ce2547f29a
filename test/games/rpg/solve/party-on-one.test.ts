// The expected values come from the reference cases in test/vectors, and from a brute force that follows the whole
// party's HP through every order of every round. It shares only the table of an exchange with the solver.

import fc from "fast-check";
import { expect, test } from "vitest";
import { fight } from "../../../../src/games/rpg/fight.ts";
import { stanceNumber } from "../../../../src/games/rpg/hero.ts";
import { dealtIn, Matchup, takenIn } from "../../../../src/games/rpg/matchup.ts";
import { RPG_RULINGS } from "../../../../src/games/rpg/rulings.ts";
import { canSolveParty, solveParty } from "../../../../src/games/rpg/solve/party-on-one.ts";
import { expectNear, rowOf, vectors } from "../../../support/models.ts";

const solved = (scenario) => {
  const params = fight.schema.parse(scenario);
  return solveParty(params, [params.monsters[0].hp])[0];
};

function shares(items) {
  const groups = new Map();
  for (const item of items) groups.set(`${item}`, [item, (groups.get(`${item}`)?.[1] ?? 0) + 1 / items.length]);
  return [...groups.values()];
}

/** Each way out of an exchange from some HP, as [dealt, HP left, saves, injuries], with its chance. */
function exchangesOf(hero, { monsters: [monster], rulings }) {
  const table = [...new Matchup(hero, monster, [], rulings).table(stanceNumber(hero.stance), 0, 0)];
  const save = (roll) => {
    const [a, b] = [1 + (roll % 6), 1 + Math.floor(roll / 6)];
    const total = a + b + hero.deathSaveModifier;
    if (total >= 10) return [Math.min(hero.hp, Math.max(1, Math.min(a, b) + hero.deathSaveModifier)), 1, 0];
    return total >= 7 ? [1, 1, 1] : [0, 1, 0];
  };
  const from = (hp, outcome, roll) => [
    dealtIn(outcome),
    ...(takenIn(outcome) < hp ? [hp - takenIn(outcome), 0, 0] : save(roll)),
  ];
  return Array.from({ length: hero.hp + 1 }, (_, hp) =>
    shares(table.flatMap((outcome) => Array.from({ length: 36 }, (_, roll) => from(hp, outcome, roll)))),
  );
}

function bruteForce(scenario) {
  const params = fight.schema.parse(scenario);
  const heroes = params.heroes.flatMap((hero) => (hero.absent ? [] : Array(hero.count).fill(hero)));
  const exchanges = heroes.map((hero) => exchangesOf(hero, params));
  const totals = { death: 0, deaths: 0, wipe: 0, win: 0, rounds: 0, exchanges: 0, deathSaves: 0, injuries: 0 };
  const risks = Object.keys(fight.extraMetrics(params));
  let states = [{ left: params.monsters[0].hp, hps: heroes.map(({ hp, hurt = 0 }) => hp - hurt), waiting: [], p: 1 }];
  while (states.length > 0) {
    const next = new Map();
    for (const { left, hps, waiting, p } of states) {
      const living = [...hps.keys()].filter((i) => hps[i] > 0);
      if (left <= 0 || living.length === 0) {
        totals.deaths += p * (hps.length - living.length);
        totals.death += p * (living.length < hps.length);
        for (const [i, name] of risks.entries()) totals[name] = (totals[name] ?? 0) + p * (hps[i] === 0);
        totals[living.length > 0 ? "win" : "wipe"] += p;
        continue;
      }
      totals.rounds += p * (waiting.length === 0);
      totals.exchanges += p;
      const actors = waiting.length > 0 ? waiting : living;
      for (const i of actors)
        for (const [[dealt, hp, saves, injuries], chance] of exchanges[i][hps[i]]) {
          const share = (p * chance) / actors.length;
          totals.deathSaves += share * saves;
          totals.injuries += share * injuries;
          const state = {
            left: Math.max(0, left - dealt),
            hps: hps.with(i, hp),
            waiting: actors.filter((j) => j !== i),
          };
          const key = `${state.left} ${state.hps} ${state.waiting}`;
          next.set(key, { ...state, p: (next.get(key)?.p ?? 0) + share });
        }
    }
    states = [...next.values()].filter(({ p }) => p > 1e-16);
  }
  return totals;
}

function expectSame(figures, expected) {
  for (const [name, value] of Object.entries(expected))
    expect(Math.abs(figures[name] - value), name).toBeLessThan(1e-9);
}

test("it gives the reference values", () => {
  const cases = vectors("party-fight").filter(({ scenario }) => scenario.monsters.length === 1);
  expect(cases.length).toBeGreaterThan(0);
  for (const { scenario, metrics } of cases)
    expectSame(solved({ heroes: scenario.heroes, monsters: scenario.monsters }), metrics);
});

test.each([
  { heroes: { count: 4, hp: 2 }, monsters: { hp: 6, damage: 1, armor: 1 } },
  {
    heroes: [
      { count: 2, hp: 3 },
      { hp: 9, absent: true },
      { hp: 4, hurt: 2, stance: "high" },
    ],
    monsters: { hp: 8 },
  },
  { heroes: [{ hp: 6, armor: 3 }, { hp: 3 }], monsters: { hp: 45, armor: 1 } },
  { heroes: { count: 2, hp: 3 }, monsters: { hp: 1 } },
])("it agrees with brute force on %j", (scenario) => expectSame(solved(scenario), bruteForce(scenario)));

test("and on random pairs of heroes", () => {
  const hero = fc.record({
    hp: fc.integer({ min: 1, max: 6 }),
    armor: fc.integer({ min: 0, max: 3 }),
    modifier: fc.integer({ min: -4, max: 3 }),
    bonusDamage: fc.integer({ min: 0, max: 30 }),
    deathSaveModifier: fc.integer({ min: -3, max: 3 }),
    stance: fc.constantFrom("low", "normal", "high"),
  });
  const monsters = fc.record({ hp: fc.integer({ min: 1, max: 12 }), damage: fc.nat(6), armor: fc.nat(4) });
  const scenarios = fc.record({ heroes: fc.tuple(hero, hero), monsters });
  fc.assert(
    fc.property(scenarios, (scenario) => expectSame(solved(scenario), bruteForce(scenario))),
    { seed: 15, numRuns: 10 },
  );
});

test("a monster's figures do not depend on the tougher ones that are solved with it", () => {
  const scenario = { heroes: { count: 2, hp: 4 }, monsters: { hp: 7, damage: 2 } };
  const [small, large] = solveParty(fight.schema.parse(scenario), [7, 1900]);
  expectSame(small, bruteForce(scenario));
  // Past all hope: both heroes die, though the dice make that no certainty.
  expect(large).toMatchObject({ deaths: 2, wipe: 0.999999999, win: 1e-9 });
});

const everyChoice = Object.entries(RPG_RULINGS).flatMap(([name, choices]) =>
  Object.keys(choices).map((choice) => ({ rulings: { [name]: choice } })),
);

const VARIED = [
  ...everyChoice,
  { surprise: "monsters" },
  { monsters: { hp: 14, traits: ["feral"] } },
  { monsters: { hp: 14, abilities: ["stun"] } },
  { monsters: { hp: 14, arrives: 1, count: 2 } },
];

const scenarioWith = (changes) => ({
  heroes: [
    { count: 2, hp: 6 },
    { hp: 9, stance: "high", roll: "advantage" },
  ],
  monsters: { hp: 24, damage: 3, armor: 1 },
  abilities: [
    { name: "feral", when: "always", damage: 2, trait: true },
    { name: "stun", loseExchange: true },
  ],
  ...changes,
});

const isSolved = (changes) => canSolveParty(fight.schema.parse(scenarioWith(changes)));

test.each(VARIED.filter(isSolved))("under %j it agrees with the fight as it is played", async (changes) => {
  const scenario = scenarioWith(changes);
  const { metrics } = await rowOf({ kind: "fight", ...scenario, trials: 20_000 });
  for (const [name, value] of Object.entries(solved(scenario))) expectNear(metrics[name], value, name);
});

test("it takes a trait that is always on, and declines an ability or a group", () => {
  for (const changes of VARIED.filter(({ monsters }) => monsters))
    expect(isSolved(changes)).toBe("traits" in changes.monsters);
});

test("it declines a fight that is sooner played", () => {
  const can = (heroes, hp) => canSolveParty(fight.schema.parse({ heroes, monsters: { hp } }));
  expect([can({ count: 4 }, 1100), can({ count: 4 }, 1200), can({ count: 2, hp: 1000 }, 50)]).toEqual([
    true,
    false,
    false,
  ]);
});
