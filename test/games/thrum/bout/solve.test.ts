import { expect, test } from "vitest";
import { Rng } from "../../../../src/dice/rng.ts";
import { solvePlainBout } from "../../../../src/games/thrum/bout/plain.ts";
import { fighterOf, planBout } from "../../../../src/games/thrum/bout/plan.ts";
import { follow } from "../../../../src/games/thrum/bout/solve.ts";
import { thrumBout } from "../../../../src/games/thrum/bout.ts";
import { expectNear, rowOf } from "../../../support/models.ts";
import { adept, SID } from "../builds.ts";
import { basicAttack, bruteForce, grades, guard, plus, strike } from "./brute-force.ts";

const kind = "thrum-bout";
const parsed = (bout) => thrumBout.schema.parse(bout);
const oddsOf = (bout) => thrumBout.exact(parsed(bout));
const BIFFER = { type: "Biffer", tier: 4 };
const PLINKER = { type: "Plinker", tier: 5 };

test("the brute force's dice give the reference table", () => {
  const ways = (all, ...roll) =>
    grades(...roll)
      .slice(2)
      .map(([chance]) => Math.round(chance * all));
  expect([ways(1296, 0), ways(7776, 0, 1), ways(7776, 0, -1)]).toEqual([
    [575 - 126, 126],
    [4812 - 1426, 1426],
    [2145 - 292, 292],
  ]);
});

const hit =
  (plain, critical = 0) =>
  (grade) =>
    grade > 0 ? plain + (grade === 2 ? critical : 0) : 0;
const pressing = { boons: ({ hamstrung }) => (hamstrung ? 1 : 0) };
const addle = (more) => strike(5, (grade) => (grade > 0 ? { slowed: 1, ...more } : {}), { isMental: true });

// Each row: the Art, the build's picks, the enemy, and what those picks add for the brute force.
test.each([
  ["Dueling", [], BIFFER, {}],
  ["Dueling", [], PLINKER, {}],
  ["Brawling", ["Indefatigable"], BIFFER, { tolerance: 5 }],
  ["Brawling", ["Bull Rush a"], BIFFER, { actions: [strike(5, (g) => ({ hurt: hit(2, 2)(g) }))] }],
  ["Brawling", ["Sockem c"], PLINKER, { actions: [strike(5, (g) => ({ hurt: hit(2, 1)(g), slowed: 2 }))] }],
  ["Archery", ["Flaming Arrow a"], BIFFER, { actions: [strike(5, (g) => ({ hurt: hit(2)(g), burning: hit(2)(g) }))] }],
  ["Archery", ["Sniper a b"], BIFFER, { actions: [basicAttack(5, { boons: () => 1 })] }],
  [
    "Kineticism",
    ["Two Body Problem b"],
    BIFFER,
    { actions: [strike(5, (g) => ({ hurt: hit(2)(g), dazed: hit(1)(g) }))] },
  ],
  [
    "Dueling",
    ["Pressure Points b", "Press Advantage"],
    BIFFER,
    { actions: [basicAttack(5, pressing), strike(5, (g) => ({ hurt: hit(2, 1)(g), hamstrung: 2 }), pressing)] },
  ],
  [
    "Dueling",
    ["Parry and Riposte a"],
    { type: "Biffer", tier: 5 },
    { stances: [guard(1 + 4, 0, { riposte: strike(5, (g) => ({ hurt: hit(2)(g) })) })] },
  ],
  ["Dueling", ["Pivot b"], BIFFER, { stances: [guard(1, 2)] }],
  ["Elementalism", ["Earthen Hide a"], { type: "Biffer", tier: 7 }, { stances: [guard(1 + 4 + 1)] }],
  ["Ninjutsu", ["Quiet Mind"], { type: "Plinker", tier: 6 }, { stances: [guard(1, 0, { lifts: true })] }],
  [
    "Ninjutsu",
    ["Study", "Assassinate"],
    BIFFER,
    {
      actions: [
        strike(5, (g, { mark }) => ({ hurt: hit(2 + mark)(g), mark: g === 1 ? -1 : 0 }), {
          boons: ({ mark }) => Math.min(1, mark),
        }),
      ],
      stances: [guard(1, 0, { taken: { mark: 1 } })],
    },
  ],
  [
    "Mesmerism",
    ["Compulsion"],
    PLINKER,
    { actions: [strike(5, (g) => ({ shaken: hit(0, 2)(g) }), { isMental: true })] },
  ],
  [
    "Mesmerism",
    ["Addle"],
    { type: "Biffer", tier: 9 },
    { actions: [addle({}), (state, foe) => state.stress < 2 && addle({ shaken: 2 })(plus(state, { stress: 1 }), foe)] },
  ],
])(
  "%s with %j against %j is solved as the brute force solves it",
  (art, abilities, enemy, { actions = [], stances = [], tolerance = 4 }) => {
    const byHand = {
      tolerance,
      initiative: 1,
      actions: [basicAttack(5), ...actions],
      stances: [guard(1, 1), ...stances],
    };
    // The brute force has no limit on rounds, so what ours leaves as a draw could go either way.
    // It also applies all of an attack's effects after the roll.
    const { win, draw } = oddsOf({ build: adept(art, abilities), enemy, rulings: { effects: "after" } });
    expect(Math.abs(win - bruteForce(byHand, enemy))).toBeLessThan(draw + 1e-7);
    expect(draw).toBeLessThan(1e-4);
  },
);

test("Dazed sets off Press Advantage only by a ruling, as in the brute force", () => {
  const build = adept("Dueling", ["Pressure Points", "Press Advantage"]);
  const [ruled, other] = ["statuses", "dazed"].map((pressed) => {
    const boons = { boons: ({ hamstrung, dazed }) => +(hamstrung > 0 || (pressed === "dazed" && dazed > 0)) };
    const actions = [basicAttack(5, boons), strike(5, (g) => ({ hurt: hit(2, 1)(g), hamstrung: 1 }), boons)];
    const { win } = oddsOf({ build, enemy: BIFFER, rulings: { effects: "after", pressed } });
    expect(win).toBeCloseTo(bruteForce({ tolerance: 4, initiative: 1, actions, stances: [guard(1, 1)] }, BIFFER), 4);
    return win;
  });
  expect(other).toBeGreaterThan(ruled + 0.01);
});

test("a Nova with full Potential is used once, as the brute force uses it", () => {
  const volley = strike(5, (g) => ({ hurt: 1 + hit(2)(g), slowed: hit(1)(g), spent: 1 }));
  const byHand = {
    tolerance: 4,
    initiative: 1,
    actions: [basicAttack(5), (state, foe) => !state.spent && volley(state, foe)],
    stances: [guard(1, 1)],
  };
  const build = adept("Archery", [], { novas: "Blot Out the Sun" });
  expect(oddsOf({ build, enemy: BIFFER, rulings: { potential: "full", effects: "after" } }).win).toBeCloseTo(
    bruteForce(byHand, BIFFER),
    7,
  );
  // With none to start with, and no way to earn any, it adds nothing.
  expect(oddsOf({ build, enemy: BIFFER }).win).toBeCloseTo(oddsOf({ build: adept("Archery"), enemy: BIFFER }).win, 9);
});

test("a build with more REF than END dodges, as the brute force does", () => {
  const build = { ...SID, attributes: { REF: 1, FIN: 1 }, play: "best" };
  const byHand = { tolerance: 3, initiative: 2, actions: [basicAttack(3)], stances: [guard(0, 1), guard(2, 1)] };
  const enemy = { type: "Biffer", tier: 3 };
  expect(oddsOf({ build, enemy }).win).toBeCloseTo(bruteForce(byHand, enemy), 7);
});

test.each([
  { build: SID, enemy: BIFFER },
  { build: SID, enemy: PLINKER, rulings: { defense: "weakest", ties: "attacker", initiative: "build" } },
  { build: SID, rival: { ...SID, abilities: { art: "Dueling", effect: { boons: 1, damage: 1, defense: 1 } } } },
])("the closed form for basic attacks gives the odds that the rules do: %#", (given) => {
  const { build, enemy, rival, rulings } = parsed(given);
  const entrants = [build, enemy ?? rival];
  const closed = solvePlainBout(...entrants.map((each) => fighterOf(each, "")), rulings);
  for (const [name, value] of Object.entries(follow(planBout(entrants, rulings).strategy).odds))
    expect(value, name).toBeCloseTo(closed[name], 10);
});

const RIVALS = {
  build: adept("Elementalism", ["Unlimited Power"]),
  rival: adept("Brawling", ["Chokehold"], { name: "Bo" }),
};

test("swapping two who play their best swaps their chances", () => {
  const [one, other] = [oddsOf(RIVALS), oddsOf({ build: RIVALS.rival, rival: RIVALS.build })];
  expect(one.win + one.draw / 2).toBeCloseTo(other.loss + other.draw / 2, 6);
});

test.each([
  { build: adept("Animism", ["Spirit Armor", "Bolster", "Soul Bond b"]), enemy: PLINKER },
  { build: adept("Archery", ["Piercing Shot b"]), enemy: BIFFER },
  RIVALS,
])("the simulation and the replay agree with the exact odds: %#", async (given) => {
  const bout = parsed(given);
  const { metrics } = await rowOf({ kind, ...given, method: "simulate", trials: 5000 });
  for (const [name, value] of Object.entries(thrumBout.exact(bout))) expectNear(metrics[name], value, name);
  const player = thrumBout.prepare(bout);
  for (let trial = 0; trial < 5; trial++) {
    const out = {};
    player.trial(new Rng(1, trial), out);
    const lines = thrumBout.narrate(bout, new Rng(1, trial));
    expect(lines.at(-1)).toMatch(
      new RegExp(`goes to ${out.win ? "Ada" : "(Bo|the tier.*)"} in round ${out.rounds}\\.$`),
    );
    expect(lines.at(-2)).toMatch(new RegExp(`^Round ${out.rounds}: .* against Tolerance`));
  }
});

test("a bout that is too large loses its deep stacks, then its weakest abilities, and says which", () => {
  const { build, enemy, rulings } = parsed({
    build: adept("Dueling", ["Pressure Points b", "Pivot", "Long Reach"]),
    enemy: BIFFER,
  });
  const within = (mostPositions) => planBout([build, enemy], rulings, { mostPositions, settled: 1e-9 });
  const sizeOf = ({ strategy }) => strategy.graph.kinds.length;
  const whole = within(Infinity);
  const shallow = within(sizeOf(whole) - 100);
  const cut = within(sizeOf(shallow) - 100);
  expect([whole, shallow, cut].map(({ simplified }) => simplified)).toEqual([
    undefined,
    { setAside: [] },
    { setAside: ["Ada's Pivot"] },
  ]);
  // Against an enemy, what is left is a way that the build could really play.
  expect(cut.strategy.values[0]).toBeLessThanOrEqual(whole.strategy.values[0] + 1e-7);
});

test("a copy of a bout, such as a worker gets with each job, is not solved again", () => {
  const bout = parsed({ build: adept("Dueling"), enemy: BIFFER });
  expect(thrumBout.prepare(structuredClone(bout))).toBe(thrumBout.prepare(bout));
});

test("where the win is sure whatever is done this turn, the advice still attacks", () => {
  // Quiet Mind leaves an enemy 1 Fatigue a round at most, which Recover undoes: stalling is safe, but never wins.
  const bout = parsed({ build: adept("Ninjutsu", ["Quiet Mind"]), enemy: BIFFER });
  const [{ advice, adviceWin }] = thrumBout.details(bout).play;
  expect(advice[0].lines.map(({ option }) => option)).toContain("Basic Attack");
  expect(adviceWin).toBeGreaterThan(0.99);
});

test("an ability that does nothing beside a better one does not crowd out one that does", () => {
  // Infuse Weapon does all that Flaming Arrow does, at the same modifier, so only Indefatigable can add to it.
  const planWith = (abilities, mostPositions) => {
    const training = { Infusion: 2, Archery: 2, Brawling: 1 };
    const { build, enemy, rulings } = parsed({ build: adept("Infusion", abilities, { training }), enemy: "Biffer 3" });
    return planBout([build, enemy], rulings, { mostPositions, settled: 1e-6 });
  };
  const room = planWith(["Infuse Weapon", "Indefatigable"]).strategy.graph.kinds.length;
  expect(planWith(["Flaming Arrow", "Infuse Weapon", "Indefatigable"], room).simplified).toEqual({
    setAside: ["Ada's Flaming Arrow"],
  });
});
