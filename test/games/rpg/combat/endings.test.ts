// Morale, retreat and reinforcements. Expected values are worked by hand.

import { describe, expect, test } from "vitest";
import { render, run } from "../../../../src/index.ts";
import { expectBlockMatchesTrial, expectNear } from "../../../support/models.ts";
import { DIES, expectByHand, MISS, RAT, TANK, TO_HIT } from "../by-hand.ts";

const WALL = { name: "Wall", hp: 10_000 };
const fight = (heroes, monsters, rulings) => ({ kind: "fight", heroes, monsters, rulings });

describe("morale", () => {
  const against = (monsters, morale) => fight(TANK, monsters, { morale, outnumbered: "none" });

  test("half: of four, two flee once two are dead", () =>
    expectByHand(
      against({ ...RAT, count: 4 }, "half"),
      { rout: 1, win: 0, exchanges: 2 * TO_HIT },
      /half down.\n.*Rat 3 flees or yields.\n.*Rat 4 flees or yields.\nTank routs/,
    ));

  test("half: a lone monster that takes 1 from each blow flees after three of its six", () =>
    expectByHand(
      against({ hp: 6, armor: 20 }, "half"),
      { rout: 1, exchanges: 3 * TO_HIT },
      /3 HP left.*\n.*half down/,
    ));

  test("leader: the others flee when the marked one dies, or else the one with the most HP", async () => {
    const told = /their leader is gone/;
    await expectByHand(against([WALL, { ...RAT, leader: true }], "leader"), { rout: 1, exchanges: TO_HIT }, told);
    await expectByHand(against([RAT, { hp: 2, armor: 20 }], "leader"), { win: 1, exchanges: 3 * TO_HIT }, /wins/);
  });

  test("check: 15 rolls of 36 are over 7", () =>
    expectByHand(against({ ...RAT, count: 2 }, "check"), { rout: 15 / 36, win: 21 / 36 }, /the table rolls/));

  test("check: a leader's death and half down are two tests", () =>
    expectByHand(
      against(
        [
          { ...RAT, leader: true },
          { ...RAT, count: 2 },
        ],
        "check",
      ),
      { win: (21 / 36) ** 2 },
      /leader is gone[\s\S]*half down/,
    ));

  test("score: 6 rolls of 36 are over 9, and none is over 12", async () => {
    await expectByHand(against({ ...RAT, count: 2, morale: 9 }, "score"), { rout: 6 / 36 }, /flees or yields/);
    await expectByHand(against({ ...RAT, count: 2, morale: 12 }, "score"), { rout: 0 }, /stands firm/);
  });
});

describe("retreat", () => {
  test("down: a hero who lives through the first death save gets away", () =>
    expectByHand(
      fight({ hp: 1 }, WALL, { retreat: "down", retreatCost: "none" }),
      { retreat: 1 - DIES, wipe: DIES, deathSaves: 1 },
      /breaks off.\nHero gets away/,
    ));

  test("its cost is a roll to defend, which drops them again 26 times in 36", () =>
    expectByHand(
      fight({ hp: 1 }, WALL, { retreat: "down" }),
      { retreat: (1 - DIES) * (1 - (26 / 36) * DIES) },
      /breaks off.\nRound \d+\n.*defends against Wall/,
    ));

  test("half: a hero with 4 HP leaves after two blows of 1, each taken on 26 rolls of 36", () =>
    expectByHand(
      fight({ hp: 4, armor: 20 }, WALL, { retreat: "half", retreatCost: "none" }),
      { retreat: 1, rounds: 2 * (36 / 26) },
      /2 HP left\).\nThe party breaks off/,
    ));

  test("death: the party stays until a hero dies, which takes 36/15 saves", () =>
    expectByHand(
      fight([{ name: "Frail", hp: 1 }, TANK], WALL, { retreat: "death", retreatCost: "none" }),
      { retreat: 1, deaths: 1, deathSaves: 1 / DIES },
      /The heroes retreat after .*; Frail is dead/,
    ));

  test("death: a death in a trap turns the party back", () => {
    const rooms = [{ check: { who: "Frail", miss: { damage: 9 } } }, "rest"];
    const dies = (15 / 36) * DIES;
    return expectByHand(
      { kind: "dungeon", heroes: [TANK, { name: "Frail" }], rooms, rulings: { retreat: "death" } },
      { retreat: dies, "reached:2": 1 - dies },
      /goes no further/,
    );
  });

  test("death: so does one in the round that wins a fight", () =>
    expectByHand(
      {
        kind: "day",
        heroes: [{ hp: 1 }, TANK],
        encounters: { monsters: RAT, count: 2 },
        rulings: { retreat: "death", order: "listed" },
      },
      {},
      /The heroes win .* is dead.\nWith a hero dead, the party goes no further.\nFights won: 1 of 2/,
    ));

  test("ends a day, unless afterRetreat is onward", async () => {
    const day = (afterRetreat) => ({
      kind: "day",
      heroes: { hp: 1 },
      encounters: { monsters: WALL, count: 2 },
      rulings: { retreat: "down", retreatCost: "none", afterRetreat },
    });
    await expectByHand(day("home"), { death: DIES, retreat: 1 - DIES }, /gets away.*\nFights won: 0 of 2/);
    await expectByHand(day("onward"), { death: 1 - (1 - DIES) ** 2 }, /gets away[\s\S]*Encounter 2/);
  });

  // The wall cannot be slain. A hero withdraws and lives unless the first death save of the fight kills.
  test.each([
    { kind: "fight", monsters: WALL },
    { kind: "day", encounters: { monsters: WALL } },
  ])("is also a $kind that only one who withdrew survives", (scenario) =>
    expectByHand(
      { ...scenario, heroes: { hp: 1, count: 2 }, rulings: { withdraw: "wounded" } },
      { retreat: 1 - DIES, wipe: DIES, win: 0 },
      /withdraws/,
    ),
  );

  // With no XP the hero stays at 1 HP, so each session is one death save and then a retreat.
  test.each(["campaign", "advice"])("is counted by session, and told, in %s", async (kind) => {
    const scenario = {
      kind,
      heroes: { hp: 1 },
      encounters: { monsters: { ...WALL, damage: 100 } },
      awards: { daring: 0, discovery: 0, progress: 0, loot: 0, social: 0, quest: 0 },
      sessions: 2,
      spend: "none",
      rulings: { retreat: "down", retreatCost: "none" },
      trials: 20_000,
    };
    const result = await run(scenario, { threads: 1 });
    expectNear(result.rows[0].metrics.retreats, 1 - DIES + (1 - DIES) ** 2, "retreats");
    expect(await render(result, "md")).toMatch(/The party retreats in 0\.9\d* sessions on average/);
  });
});

describe("reinforcements", () => {
  const late = (arrives, reinforcements) =>
    fight(TANK, [RAT, { ...RAT, name: "Late", arrives }], { reinforcements, outnumbered: "none" });

  test("must be fought too", () =>
    expectByHand(late(3, "always"), { win: 1, exchanges: 2 * TO_HIT }, /Late \(1 HP\) arrives for round 3.\nRound 3/));

  test("are not shaken by a leader who fell before they came", () =>
    expectByHand(
      fight(
        TANK,
        [
          { ...RAT, leader: true },
          { ...RAT, count: 2, arrives: 50 },
        ],
        { morale: "leader" },
      ),
      { win: 1, rout: 0 },
      /arrives for round 50/,
    ));

  test("under inTime come only if two rounds both miss", () =>
    expectByHand(late(3, "inTime"), { win: 1, exchanges: (1 + MISS ** 2) * TO_HIT }, /stay away/));
});

test("wins, routs, retreats and wipes add up to 1, in a block as in its trials", async () => {
  const scenario = {
    kind: "fight",
    heroes: [{ abilities: ["shadowstep"] }, { abilities: ["fireball", "healing touch"] }],
    monsters: [{ hp: 8, damage: 4, abilities: ["trip"] }, RAT, { hp: 5, arrives: 2, traits: ["lurking"] }],
    rulings: { morale: "check", retreat: "death" },
  };
  await expectBlockMatchesTrial(scenario);
  const { rows } = await run({ ...scenario, heroes: { count: 2 }, trials: 2000 }, { threads: 1 });
  const chances = ["win", "rout", "retreat", "wipe"].map((name) => rows[0].metrics[name].value);
  expect(Math.min(...chances)).toBeGreaterThan(0);
  expect(chances.reduce((sum, each) => sum + each)).toBeCloseTo(1, 12);
});
