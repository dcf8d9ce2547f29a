import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { createSampler } from "../../../src/dice/sampler.ts";
import { render, run } from "../../../src/index.ts";
import { expectNear, rowOf } from "../../support/models.ts";
import { anyBattle, anyFantasyBattle, fighter, post, recordOf, turret } from "./cards.ts";
import { damageOf, expectSameMean } from "./die-by-die.ts";

const sample = { a: "scenarios/skirmish/town-watch.yaml", b: "scenarios/skirmish/raiders.yaml" };
const metricsOf = async (scenario) => (await rowOf({ kind: "battle", ...scenario })).metrics;

test.each(["annihilation", "objectives"])("identical warbands score half in %s", async (mission) => {
  expectNear((await metricsOf({ a: sample.a, b: sample.a, mission, terrain: "ruins", trials: 1000 })).score, 0.5);
});

test.each([
  ["plain cards", anyBattle],
  ["any abilities and table", anyFantasyBattle],
])("changing seats changes nothing: on the same dice, every battle is the mirror image (%s)", async (_, battles) => {
  await fc.assert(
    fc.asyncProperty(battles, async (scenario) => {
      const near = await metricsOf({ ...scenario, first: "a", trials: 20 });
      const far = await metricsOf({ ...scenario, a: scenario.b, b: scenario.a, first: "b", trials: 20 });
      expect([far.loss, far.win, far.turns, far.starter]).toEqual([near.win, near.loss, near.turns, near.starter]);
    }),
    { numRuns: 40 },
  );
});

test.each([
  ["plain cards", { ...sample, terrain: "ruins" }],
  ["conditions, uses and summons", parse(readFileSync("scenarios/skirmish/fantasy.yaml", "utf8"))],
])("a replay tells the trial that was played, whatever was played before it (%s)", async (_, scenario) => {
  let [wins, turns] = [0, 0];
  for (let trial = 0; trial < 20; trial++) {
    const { lines, frames } = await recordOf(scenario, trial);
    wins += Number(lines.at(-1).startsWith("Side a wins"));
    turns += frames.length - 1;
  }
  const metrics = await metricsOf({ ...scenario, trials: 20 });
  expect([metrics.win.value, metrics.turns.value]).toEqual([wins / 20, turns / 20]);
});

test("the dice that a replay shows give the damage that it tells", async () => {
  const told =
    /rolls ([\d ]+) for (\d)\+: (\d+) hits?\. \w+ rolls ([\d ]+) for (\d)\+: (\d+) blocked\.(?: (\d+) damage)?/g;
  const reaching = (faces, target) => faces.split(" ").filter((face) => face >= target).length;
  const { lines } = await recordOf({ a: fighter({ count: 4 }), b: fighter({ count: 4 }), tactics: "naive" });
  const attacks = [...lines.join("\n").matchAll(told)];
  expect(attacks.length).toBeGreaterThan(10);
  for (const [, rolled, skill, hits, blocking, defense, blocked, damage = 0] of attacks) {
    const expected = [reaching(rolled, skill), reaching(blocking, defense), 2 * (hits - blocked)];
    expect([hits, blocked, damage].map(Number)).toEqual(expected);
  }
});

/** A giant whose attack hits all against three, the most wounded of which activates first. Nobody moves. */
function playGiant(sampler) {
  const giant = { health: 12 };
  const small = [4, 4, 4].map((health) => ({ health }));
  const living = () => small.filter(({ health }) => health > 0).sort((one, other) => one.health - other.health);
  let isGiantsGo = sampler.between(0, 1) === 0;
  for (let turns = 1; turns <= 12; turns++) {
    const done = new Set();
    for (;;) {
      const next = living().find((each) => !done.has(each));
      const active = done.has(giant) ? next : isGiantsGo ? giant : (next ?? giant);
      if (!active) break;
      done.add(active);
      isGiantsGo = active !== giant;
      if (active !== giant) giant.health -= damageOf({ skill: 4, attacks: 3, damage: 1 }, 5, sampler);
      else for (const each of living()) each.health -= damageOf({ skill: 4, attacks: 2, damage: 2 }, 5, sampler);
      if (giant.health <= 0 || living().length === 0) return { score: Number(giant.health > 0), turns };
    }
  }
  const lead = giant.health - living().reduce((sum, { health }) => sum + health, 0);
  return { score: (Math.sign(lead) + 1) / 2, turns: 12 };
}

/** Two fighters with a move of 6" walk up to each other, and attack whenever they can. */
function playApproach(sampler) {
  const health = [8, 6];
  let gap = 24;
  for (let go = 0, side = sampler.between(0, 1); go < 24; go++, side = 1 - side) {
    gap = Math.max(1, gap - 6);
    if (gap <= 1) health[1 - side] -= damageOf({ skill: 4, attacks: 3, damage: 2 }, 5, sampler);
    if (health[1 - side] <= 0) return { score: 1 - side, turns: Math.floor(go / 2) + 1 };
  }
  return { score: (Math.sign(health[0] / 8 - health[1] / 6) + 1) / 2, turns: 12 };
}

test.each([
  [
    playGiant,
    {
      a: turret({ health: 12, abilities: "Quake" }, { damage: 2 }),
      b: turret({ health: 4, count: 3 }, { attacks: 3 }),
      abilities: { name: "Quake", passive: true, area: 60 },
    },
  ],
  [playApproach, { a: fighter(), b: fighter({ health: 6 }), tactics: "naive" }],
])("it agrees with a die-by-die player (%#)", async (play, scenario) => {
  const sampler = createSampler(11);
  const battles = Array.from({ length: 20_000 }, () => play(sampler));
  const metrics = await metricsOf({ ...scenario, trials: 20_000 });
  for (const name of ["score", "turns"])
    expectSameMean(
      metrics[name],
      battles.map((each) => each[name]),
    );
});

test("seeded output is frozen: a change of play needs a new revision of the tactic", async () => {
  const roster = "scenarios/skirmish/roster.yaml";
  const sweep = { mission: ["annihilation", "objectives"], terrain: ["open", "ruins"] };
  const { rows } = await run({ kind: "battle", a: roster, b: roster, sweep, trials: 60, seed: 7 }, { threads: 1 });
  expect(rows.map(({ metrics }) => `${metrics.score.value} ${metrics.turns.value}`)).toMatchInlineSnapshot(`
    [
      "0.4166666666666667 11.783333333333333",
      "0.44166666666666665 11.883333333333333",
      "0.4 5",
      "0.45 5",
    ]
  `);
});

test("a warband keeps its formula, and meets one of the same version or of none", async () => {
  const a = { formula: "v2", cards: fighter() };
  for (const b of [{ formula: "V2", cards: fighter() }, fighter()]) {
    expect((await run({ kind: "battle", a, b, trials: 1 })).scenario.a.formula).toBe("v2");
  }
});

test.each([
  [
    { a: { formula: "v2", cards: fighter() }, b: { formula: "v3", cards: fighter() } },
    /v2 and b uses v3; both players/,
  ],
  [{ a: fighter({ abilities: "Chrage" }) }, /"Chrage" is not a defined ability. Did you mean "Charge"/],
  [{ a: fighter({ abilities: "Charge, charge" }) }, /names an ability twice/],
  [{ a: fighter({ count: 0 }) }, /has no miniatures/],
  [{ a: [fighter({ count: 600 }), fighter({ count: 600 })] }, /1,200 miniatures is past the limit/],
  [{ a: fighter({ health: -1 }) }, /health: -1 is too low/],
  [{ a: fighter({ move: undefined }) }, /move: is missing/],
  [{ a: turret({}, { range: "12-1" }) }, /the minimum is above the maximum/],
  [{ a: turret({}, { range: "far" }) }, /"far" is not a range/],
  [{ b: undefined }, /b: is missing/],
  [{ terrain: "riuns" }, /Did you mean "ruins"/],
  [{ terrain: [{ x: 40, y: 1, width: 1, depth: 1 }] }, /terrain.x: 40 is too high/],
  [{ tactics: { a: "clever" } }, /tactics.a: "clever" is not a tactic/],
  [{ method: "exact" }, /no exact solver/],
])("a faulty battle is refused (%#)", async (fault, message) => {
  await expect(run({ kind: "battle", a: fighter(), b: fighter(), ...fault })).rejects.toThrow(message);
});

test("a weapon of arm's length that cannot strike up close is named", async () => {
  const notesWith = async (range) => {
    const a = fighter({ name: "Pike", weapons: { range, attacks: 1, damage: 1 } });
    return (await run({ kind: "battle", a, b: fighter(), trials: 1 }, { threads: 1 })).notes.join();
  };
  expect(await notesWith('2"')).toMatch(/Pike has a weapon of range 1–2".*write 0-2/);
  for (const range of ["0-2", '12"']) expect(await notesWith(range)).not.toMatch(/Pike/);
});

test("a battle that nobody can decide is not called even", async () => {
  const a = fighter({ move: 0 });
  const page = await render(await run({ kind: "battle", a, b: a, trials: 100 }, { threads: 1 }), "md");
  expect(page).toContain("a score of 50%, which says little");
});

test("a miniature whose weapon has no range closes in to strike, and is named", async () => {
  const a = fighter({ name: "Wrestler", weapons: { range: 0, attacks: 30, damage: 1 } });
  const { rows, notes } = await run({ kind: "battle", a, b: post({ health: 1 }), trials: 50 }, { threads: 1 });
  // By hand: 24" is four moves of 6". Each of 30 dice gets through 1 time in 3, so the post falls at once.
  expect(rows[0].metrics.win.value).toBe(1);
  expect(notes.join()).toMatch(/Wrestler has a weapon of range 0".*Write melee/);
});

test.each(["battle", "duel"])("a %s names a roll that no die has", async (kind) => {
  const notesWith = async (changes) =>
    (await run({ kind, a: fighter(changes), b: fighter(), trials: 1 }, { threads: 1 })).notes.join();
  expect(await notesWith({ defense: 0 })).toContain("Fighter's defense 0+ is played as 2+, the best there is");
  expect(await notesWith({ skill: 7 })).toContain("Fighter's skill 7+ is played as 6+");
  expect(await notesWith({ skill: 2, defense: 6 })).not.toContain("played as");
});

test("a step in the place of a profile's skill is named", async () => {
  const notesWith = async (skill) => {
    const abilities = { name: "Dart", attack: { range: 12, attacks: 1, damage: 1, skill } };
    const a = fighter({ abilities: "Dart" });
    return (await run({ kind: "battle", a, b: fighter(), abilities, trials: 1 }, { threads: 1 })).notes.join();
  };
  expect(await notesWith(+1)).toContain("Dart hits on 2+");
  expect(await notesWith("3+")).not.toContain("hits on");
});
