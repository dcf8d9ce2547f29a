// The analysis never lists a level's builds. These tests do, at levels where that is possible.

import { expect, test } from "vitest";
import { builtIn } from "../../../../src/games/catalogue.ts";
import { ARTS_OF, ATTRIBUTES } from "../../../../src/games/thrum/arts.ts";
import { solvePlainBout } from "../../../../src/games/thrum/bout/plain.ts";
import { basicFighter, enemyFighter } from "../../../../src/games/thrum/fighters.ts";
import { figureOf } from "../../../../src/games/thrum/sheet.ts";
import { run } from "../../../../src/index.ts";
import { chartsOf } from "../../../../src/report/page.ts";

/** Every way to hand out points one at a time, never going back to an earlier name. */
function spendings(names, points) {
  if (points === 0) return [{}];
  return names.flatMap((name, i) =>
    spendings(names.slice(i), points - 1).map((rest) => ({ ...rest, [name]: (rest[name] ?? 0) + 1 })),
  );
}

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
function plus({ level, traits, attributes, training }, key, name, points) {
  const build = { level, traits, attributes, training };
  build[key] = Object.assign({}, build[key]);
  build[key][name] = (build[key][name] ?? 0) + points;
  return build;
}

const FRAMES = ["Hero", "Rake", "Sage"].flatMap((utility) =>
  ["Loomer", "Skirmisher", "Quill"].flatMap((combat) =>
    spendings(ATTRIBUTES, 2).map((attributes) => ({ level: 1, traits: [utility, combat], attributes })),
  ),
);
const TRAININGS = { Utility: spendings(ARTS_OF.Utility, 3), Combat: spendings(ARTS_OF.Combat, 3) };
const trained = ({ level, traits, attributes }, family) =>
  TRAININGS[family].map((training) => ({ level, traits, attributes, training }));
const FIGHTING = FRAMES.flatMap((frame) => trained(frame, "Combat"));

const levelOne = (more = {}) => run({ kind: "thrum-level", level: 1, enemy: "Plinker 2", ...more }, { threads: 1 });

test("the number of builds is the product of the choices", async () => {
  expect((await levelOne()).details.builds).toBe(FRAMES.length * 165 * 165);
});

test.each([
  [["Dueling", "Evasion", "Fatigue Tolerance"]],
  [["Craft", "Athletics", "Archery", "Ninjutsu"]],
  [["Stealth", "Influence", "Stress Tolerance"]],
])("the unbeaten builds on %j are those of brute force", async (goals) => {
  const reached = new Set();
  for (const frame of FRAMES) {
    // A goal depends on one family's training at most, so its figure is the higher of the two.
    const [utility, combat] = ["Utility", "Combat"].map((family) => [
      ...new Set(trained(frame, family).map((build) => goals.map((goal) => figureOf(goal, build)).join())),
    ]);
    for (const u of utility)
      for (const c of combat)
        reached.add(
          u
            .split(",")
            .map((v, i) => Math.max(v, c.split(",")[i]))
            .join(),
        );
  }
  const all = [...reached].map((text) => text.split(",").map(Number));
  const unbeaten = all.filter((a) => !all.some((b) => b !== a && b.every((value, i) => value >= a[i])));
  const { frontier } = (await levelOne({ goals })).details;
  expect(frontier.map(({ values }) => values).sort()).toEqual(unbeaten.sort());
  for (const { values, build } of frontier) expect(goals.map((goal) => figureOf(goal, build))).toEqual(values);
});

test("wasted points are those that can be taken back with no modifier falling", async () => {
  const shares = Array(7).fill(0);
  for (const frame of FRAMES) {
    const [utility, combat] = ["Utility", "Combat"].map((family) =>
      trained(frame, family).map(
        (build) =>
          Object.keys(build.training).filter(
            (art) => figureOf(art, plus(build, "training", art, -1)) === figureOf(art, build),
          ).length,
      ),
    );
    for (const u of utility) for (const c of combat) shares[u + c] += 1 / (FRAMES.length * 165 * 165);
  }
  expect((await levelOne()).details.wasted).toEqual(shares.map((share) => expect.closeTo(share, 9)));
});

test("the worth of a point and the best build are those of brute force", async () => {
  const known = new Map();
  const win = (build) => {
    const fighter = basicFighter(build);
    const key = `${fighter.attack} ${fighter.evasion} ${fighter.resilience}`;
    const rulings = { ties: "defender", defense: "body", initiative: "reroll" };
    if (!known.has(key))
      known.set(key, solvePlainBout(fighter, enemyFighter({ type: "Plinker", tier: 2 }), rulings).win);
    return known.get(key);
  };
  const own = { traits: ["Rake"], attributes: { FIN: 1 }, training: { Dueling: 1 }, level: 1 };
  const { rows, details } = await levelOne({ build: own });
  const worth = (point) => rows.find(({ params }) => params.point === point).metrics;
  const wins = FIGHTING.map(win);
  expect(details.meanWin).toBeCloseTo(mean(wins), 10);
  expect(details.champion.win).toBeCloseTo(Math.max(...wins), 12);
  for (const [key, name] of [
    ["attributes", "REF"],
    ["attributes", "REA"],
    ["training", "Ninjutsu"],
  ]) {
    expect(worth(name).bout.value).toBeCloseTo(
      mean(FIGHTING.map((build) => win(plus(build, key, name, 1)))) - mean(wins),
      10,
    );
    expect(worth(name).own.value).toBeCloseTo(win(plus(own, key, name, 1)) - win(own), 12);
  }
  // +1 on an even roll wins 721 times in 1296 rather than 575.
  const raised = FIGHTING.map(
    (build) => figureOf("Archery", plus(build, "training", "Archery", 1)) - figureOf("Archery", build),
  );
  expect(worth("Archery").roll.value).toBeCloseTo((mean(raised) * (721 - 575)) / 1296, 10);

  const progression = await run({ kind: "thrum-progression", enemy: "Plinker", tiers: 2 });
  expect(progression.rows[1].metrics.win.value).toBeCloseTo(Math.max(...wins), 12);
  const page = await builtIn.present(progression);
  expect(page.headline).toMatch(/Plinker.* from \+3 to \+13/);
  expect(chartsOf(page.blocks).length).toBeGreaterThan(0);
  // By hand: everything in one attribute and one Art, with the traits that help it.
  expect(progression.rows.map(({ metrics }) => metrics.bestCombat.value)).toEqual([
    3, 4, 5, 5, 6, 7, 8, 8, 9, 11, 11, 12, 13,
  ]);
  expect(progression.rows.map(({ metrics }) => metrics.bestUtility.value)).toEqual([
    4, 4, 4, 5, 5, 7, 7, 8, 8, 10, 10, 11, 12,
  ]);
});

test("with no tier given, the enemy is the most even match", async () => {
  const { enemy, meanWin } = (await levelOne({ enemy: "Biffer" })).details;
  for (const tier of [enemy.tier - 1, enemy.tier + 1]) {
    const other = (await levelOne({ enemy: { type: "Biffer", tier } })).details.meanWin;
    expect(Math.abs(other - 0.5)).toBeGreaterThan(Math.abs(meanWin - 0.5));
  }
});

test("level 12 counts 6 × 6 trait choices, C(14, 5) spreads and C(17, 8) splits of each training", async () => {
  const { details } = await run({ kind: "thrum-level", level: 12, enemy: "Biffer 5" });
  expect(details.builds).toBe(36 * 2002 * 24310 ** 2);
  expect(details.wasted.reduce((sum, share) => sum + share)).toBeCloseTo(1, 9);
});

test("a build of another level is said to be valued at its own", async () => {
  const { notes } = await run(
    { kind: "thrum-level", level: 2, build: { traits: ["Hero", "Skirmisher"] } },
    { threads: 1 },
  );
  expect(notes).toContain("Your build's gains are at its own level, 1. For level 2, give it that level.");
});
