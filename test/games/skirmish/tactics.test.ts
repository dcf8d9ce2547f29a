import { expect, test } from "vitest";
import { run } from "../../../src/index.ts";
import { rowOf } from "../../support/models.ts";
import { actionsOf, apart, archer, bow, fighter, placeOf, post, recordOf, turret } from "./cards.ts";

const metricsOf = async (scenario) => (await rowOf({ kind: "battle", trials: 1000, ...scenario })).metrics;
const gapIn = (frame) => apart(placeOf(frame, "a1"), placeOf(frame, "b1"));

test("in the tournament, standard and lookahead beat naive from either seat, and rarely draw", async () => {
  const { rows } = await run("scenarios/skirmish/tournament.yaml", { threads: 1, trials: 200 });
  expect(rows).toHaveLength(9);
  for (const { params, metrics } of rows) {
    const [a, b] = [params["tactics.a"], params["tactics.b"]];
    if (a !== "naive" && b === "naive") expect(metrics.score.low).toBeGreaterThan(0.6);
    if (a === "naive" && b !== "naive") expect(metrics.score.high).toBeLessThan(0.4);
    expect(metrics.draw.value).toBeLessThan(0.06);
  }
});

test("standard beats naive at holding markers too", async () => {
  const a = "scenarios/skirmish/raiders.yaml";
  expect((await metricsOf({ a, b: a, mission: "objectives", tactics: { b: "naive" } })).score.low).toBeGreaterThan(0.6);
});

test("lookahead sees that it can shoot and step out of an equal range, which standard does not", async () => {
  const duel = { a: archer(), b: archer({ actions: 1 }) };
  const [standard, lookahead] = [await metricsOf(duel), await metricsOf({ ...duel, tactics: { a: "lookahead" } })];
  expect(lookahead.score.low).toBeGreaterThan(standard.score.high);
});

test("a shooter keeps out of a slower fighter's reach, and shoots as it goes", async () => {
  const { frames } = await recordOf({ a: archer({ move: 8 }), b: fighter({ move: 3, health: 1000 }) });
  const attacks = frames.flatMap((frame) => frame.attacks);
  expect(attacks.filter(({ id }) => id === "a1").length).toBeGreaterThanOrEqual(11);
  expect(attacks.filter(({ id }) => id === "b1")).toEqual([]);
});

test("a fighter closes to within a shooter's minimum range, and the shooter steps out to shoot", async () => {
  const { frames } = await recordOf({
    a: archer({ health: 1000 }),
    b: fighter({ move: 40, health: 1000 }),
    first: "b",
  });
  expect(apart(frames[1].attacks[0].from, frames[1].attacks[0].to)).toBeCloseTo(0.5);
  expect(actionsOf(frames[1], "a1")).toEqual(["Move", "Attack"]);
  expect(gapIn(frames[1])).toBeCloseTo(6.5);
});

test("the wounded are finished first", async () => {
  const { frames } = await recordOf({ a: turret({}, { attacks: 3 }), b: post({ health: 5, count: 4 }) });
  let wounded = 0;
  for (const { miniatures } of frames) {
    wounded = Math.max(wounded, miniatures.filter(({ id, health }) => id[0] === "b" && health % 5 !== 0).length);
  }
  expect(wounded).toBe(1);
});

test("the more dangerous of two equal targets is attacked first", async () => {
  const b = [turret({}, { attacks: 1 }), turret({}, { attacks: 4 })];
  expect((await recordOf({ a: turret(), b, first: "a" })).frames[1].attacks[0].target).toBe("b2");
});

const KINDS = {
  fighter: fighter({ actions: 2 }),
  "slow fighter": fighter({ actions: 1 }),
  charger: fighter({ abilities: "Charge" }),
  archer: archer({ weapons: { ...bow, damage: 3 } }),
  "slow archer": archer({ actions: 1, weapons: { ...bow, range: "1-18", damage: 3 } }),
};

test.each(Object.entries(KINDS))("a better stat makes three of the %s better", async (_, card) => {
  const b = { ...card, count: 3 };
  const [weapon] = [card.weapons].flat();
  const better = [
    { move: 7 },
    { skill: 3 },
    { defense: 4 },
    { health: 10 },
    { weapons: { ...weapon, attacks: weapon.attacks + 1 } },
    ...(card.actions === 1 ? [{ actions: 2 }] : []),
  ];
  for (const change of better) {
    expect((await metricsOf({ a: { ...b, ...change }, b })).score.low, JSON.stringify(change)).toBeGreaterThan(0.5);
  }
});
