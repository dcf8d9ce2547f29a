// Expected values are worked by hand. A check at +0 misses 15 times in 36, is a partial 15 and succeeds 6.

import { describe, expect, test } from "vitest";
import { halfWidth } from "../../../../src/engine/intervals.ts";
import { builtIn } from "../../../../src/games/catalogue.ts";
import { render, replay, run } from "../../../../src/index.ts";
import { expectNear, rowOf } from "../../../support/models.ts";
import { DIES, expectByHand, RAT, TANK, TO_HIT } from "../by-hand.ts";

const FAILS = 15 / 36;
const dungeon = (heroes, rooms, rest = {}) => ({ kind: "dungeon", heroes, rooms, selfHeal: false, ...rest });
const always = (consequence, rest = {}) => ({
  check: { miss: consequence, partial: consequence, success: consequence, ...rest },
});
const pit = (rest = {}) => ({ name: "Pit", check: { miss: { damage: 99 }, ...rest } });
const play = (scenario) => run({ trials: 20_000, ...scenario }, { threads: 1 });

describe("a check", () => {
  test.each([
    [{}, {}, FAILS],
    [{ skills: ["Traps"] }, { skill: "trap" }, 10 / 36],
    [{ skills: ["stealth"], proficiency: 3, encumbered: true }, { skill: "traps" }, 21 / 36],
    [{}, { modifier: 9 }, 3 / 36],
    [{ proficiency: 0 }, { modifier: 1, roll: "advantage" }, 23 / 216],
  ])("by %j with %j drops the hero on a miss", (hero, check, misses) =>
    expectByHand(dungeon(hero, pit(check)), { death: misses * DIES }, /makes a check.*miss.\n.*down\).\n.*Death save/),
  );

  test.each([
    ["best", 0, 10 / 36],
    ["random", FAILS / 2, 10 / 36 / 2],
    ["Oaf", FAILS, 0],
    ["each", FAILS, 10 / 36],
  ])("is rolled by who: %s", (who, oaf, rogue) =>
    expectByHand(
      dungeon([{ name: "Oaf" }, { name: "Rogue", skills: "traps" }], pit({ who, skill: "traps" })),
      { "death:Oaf": oaf * DIES, "death:Rogue": rogue * DIES },
      /makes a check of traps/,
    ),
  );

  test("has a consequence for each band, and armor leaves at least 1", () => {
    const check = { miss: { damage: "2d6+3" }, partial: { damage: 1 }, success: { damage: 4, ignoresArmor: true } };
    const lost = (15 * (10 - 3) + 15 * 1 + 6 * 4) / 36;
    const hero = { hp: 50, armor: 2, shield: true };
    return expectByHand(dungeon(hero, { check }), { hpLeft: 50 - lost }, /2d6\+3 gives \d+.\n.*Hero takes/);
  });

  test("may injure everyone", () =>
    expectByHand(
      dungeon({ count: 3 }, { check: { miss: { injury: true, everyHero: true } } }),
      { injuries: 3 * FAILS, hpLeft: 24 },
      /Hero 3 is injured/,
    ));

  test("may avoid the fight or give surprise, and at advantage +1 misses 23 times in 216", () =>
    expectByHand(
      dungeon(
        TANK,
        { check: { success: { avoid: true }, partial: { surprise: "heroes" } }, monsters: RAT },
        { rulings: { partial: "heroFirst" } },
      ),
      { hpLeft: 1000 - (15 / 36) * (TO_HIT - 1) - (15 / 36) * (23 / 216) * TO_HIT },
      /The heroes have surprise/,
    ));

  test("sets off a hero's rescue", () =>
    expectByHand(dungeon({ abilities: "lucky" }, [pit(), pit()]), { deathSaves: FAILS ** 2 }, /uses lucky/));
});

describe("a room", () => {
  test.each([1 / 3, "1 in 3", "2-in-6", "1/3"])("is met with a chance of %s", (chance) =>
    expectByHand(dungeon({}, { ...pit(), chance }), { "met:1": 1 / 3, death: (FAILS * DIES) / 3 }, /Pit is not met/),
  );

  test("is skipped by a party under the given share of its HP, and not by one at it", () => {
    const first = { check: { miss: { damage: 5 }, partial: { damage: 4 } } };
    const rooms = [first, { ...pit(), skipBelow: "50%" }];
    return expectByHand(dungeon({}, rooms), { "met:2": 1 - FAILS }, /Pit is skipped, with 3 of 8 HP left/);
  });

  test("may be a rest, which restores all HP", () =>
    expectByHand(dungeon({}, [always({ damage: 7 }), "rest", always({ damage: 2 })]), { hpLeft: 6 }, /A long rest/));

  test("that hurts is followed by self-healing: the low dice of the 21 rolls of 7+ add up to 69", () =>
    expectByHand(
      dungeon({}, [always({ damage: 7 }), always({}), always({})], { selfHeal: true }),
      { hpLeft: 1 + 69 / 36 },
      /Self-healing/,
    ));

  test("is not reached by a party that has gone home", () =>
    expectByHand(
      dungeon({ hp: 4, armor: 20 }, [{ monsters: { hp: 10_000 } }, pit()], { rulings: { retreat: "half" } }),
      { "reached:2": 0, retreat: 1, through: 0 },
      /The party turns back/,
    ));

  // The monster cannot be slain. A hero withdraws and lives unless the first death save of the fight kills.
  test.each([
    ["home", 0],
    ["onward", 1 - DIES],
  ])("after a fight that only one who withdrew survives is reached as afterRetreat: %s says", (afterRetreat, reached) =>
    expectByHand(
      dungeon({ hp: 1, count: 2 }, [{ monsters: { hp: 10_000 } }, always({})], {
        rulings: { withdraw: "wounded", afterRetreat },
      }),
      { "reached:2": reached, retreat: 1 - DIES, through: reached },
      /withdraws/,
    ),
  );

  test("cannot name a value in its damage, and is not told to set one", () =>
    expect(play(dungeon({}, always({ damage: "1d6+@x" })))).rejects.toThrow(/no named values/));
});

test("each room's figures are for the parties that get there", async () => {
  // The darts kill nobody, but without them the blade could not drop the hero.
  const rooms = [pit(), always({ damage: 1 }), { check: { miss: { damage: 5 } } }];
  const heroes = { hp: 6, deathSaveModifier: -3 };
  const { details } = await play(dungeon(heroes, [{ ...rooms[0], chance: 0.5 }, ...rooms.slice(1)]));
  // At −3 a save fails on 30 rolls and leaves 1 HP on the other 6.
  const dies = 30 / 36;
  const [fresh, frail, dead] = [1 - FAILS / 2, (FAILS / 2) * (1 - dies), (FAILS / 2) * dies];
  const second = frail * dies;
  const third = (fresh + frail * (1 - dies)) * FAILS * dies;
  const death = dead + second + third;
  const [first, darts, blade] = details.rooms;
  expectNear(first.death, FAILS * dies);
  expectNear(darts.hp, (6 * fresh + frail) / (fresh + frail));
  expectNear(darts.death, second / (1 - dead));
  expectNear(first.share, dead / death);
  expectNear(blade.share, third / death);
  expectNear(first.saved, death - FAILS * dies);
  expectNear(darts.saved, death - dead - frail * FAILS * dies);
  expectNear(blade.saved, third);
  expect([darts.verdict, blade.verdict]).toEqual(["risky", "dire"]);
});

test("the room to soften may be one in which nobody dies", async () => {
  const blade = { check: { miss: { damage: 3 } } };
  const { details } = await play(dungeon({}, [always({ damage: 7 }), blade, blade]));
  expect(details.rooms[0].share.value).toBe(0);
  expect(details.soften).toBe(1);
});

test("a dungeon of fights alone is a day", async () => {
  const fights = [{ monsters: { hp: 5, damage: 2, count: 3 } }, { monsters: { hp: 15, damage: 5, abilities: "trip" } }];
  const shared = { heroes: [{ count: 2 }, { abilities: "healing touch" }], treated: 0.5, fatal: 0.2, trials: 10_000 };
  const day = await rowOf({ kind: "day", encounters: fights, ...shared });
  const { metrics } = await rowOf({ kind: "dungeon", rooms: fights, ...shared });
  for (const name of ["death", "wipe", "hpLeft", "injuries", "uses:healing touch"]) {
    const gap = Math.abs(metrics[name].value - day.metrics[name].value);
    expect(gap, name).toBeLessThan(2 * Math.hypot(halfWidth(metrics[name]), halfWidth(day.metrics[name])));
  }
});

describe("the session sheet", () => {
  const sample = () => run("scenarios/rpg/dungeon.yaml", { trials: 5000, threads: 1 });

  test("has the stat lines, the verdicts, each hero's risk and the room to soften", async () => {
    const text = await render(await sample(), "md");
    expect(text).toMatch(/Soften room 4 \(Guardroom\) first/);
    expect(text).toMatch(/Guardroom *\| risky *\| Orc \(15 HP, damage \+4, armor 1, disarm, leader\)/);
    expect(text).toMatch(/rolls traps: on 6 or less, 1d6\+1 damage to all; on 7–9, 1d6 damage/);
    expect(text).toMatch(/Protector *\| *[\d.]+% ± [\d.]+ \| 11 of 13 HP, roll \+1, armor 3/);
  });

  test("keeps a name as text, and says what a monster's numbers leave out", async () => {
    const rooms = { name: "<script>", monsters: { ...RAT, leftOut: "poison" } };
    const html = await render(await play(dungeon(TANK, rooms, { trials: 100 })), "html");
    expect(html).toMatch(/class="report sheet"[\s\S]*1\. &lt;script&gt;<\/td><td>safe or worse/);
  });

  const sheetOf = async (...given) => render(await play(dungeon(...given)), "md");

  test("says nothing of what too few trials bear on", async () => {
    const text = await sheetOf(TANK, { ...pit(), chance: 0.01 }, { trials: 200 });
    expect(text).toMatch(/Pit *\| too few to say/);
    expect(text).toMatch(/\| *– \| *– \|/);
  });

  test("gives both verdicts near an edge: no death in 100 trials allows up to 3.7%", async () =>
    expect(await sheetOf(TANK, pit(), { trials: 100 })).toMatch(/is safe \(or risky\)[\s\S]*\| safe \(or risky\)/));

  test("prints morale scores only when they are in use", async () => {
    const under = (morale) => sheetOf(TANK, { monsters: { ...RAT, morale: 9 } }, { trials: 10, rulings: { morale } });
    expect(await under("score")).toMatch(/morale 9/);
    expect(await under("check")).toMatch(/armor 0\)[\s\S]*set the ruling morale: score/);
  });

  test("keeps stray dice from burying a named danger", async () => {
    const monsters = [
      { ...RAT, leftOut: "dice in its description: 1d4+1" },
      { name: "Medusa", hp: 1, leftOut: "gaze" },
    ];
    expect(await sheetOf(TANK, { monsters }, { trials: 10 })).toMatch(/Left out: Medusa: gaze. The notes give .* Rat/);
  });

  test("gives way to a table of rows in a sweep", async () => {
    const { headline, blocks } = await builtIn.present(
      await play(dungeon({}, pit(), { sweep: { "heroes.hp": [8, 200] } })),
    );
    expect(headline).toMatch(/dies in .* of sessions/);
    expect(blocks.filter(({ text }) => text?.startsWith("Where the risk lies"))).toHaveLength(2);
  });

  test("points out a skill that nobody has", async () => {
    const { notes } = await play(dungeon({ skills: "traps" }, pit({ skill: "tarps" }), { trials: 10 }));
    expect(notes.join()).toMatch(/"tarps" is not a skill of any hero here. Did you mean "traps"/);
  });

  test("is not repeated under a replay", async () => {
    expect(await render(await replay(dungeon({}, pit()), 0, { threads: 1 }), "md")).not.toMatch(/Entered/);
  });
});

test.each([
  [["rest"], /at least one room monsters or a check/],
  [[{ name: "Hall" }], /give its monsters, a check, or rest/],
  [[{ check: { skill: "traps" } }], /say what follows/],
  [[{ check: { miss: { damage: "1d0" } } }], /"1d0"/],
  [[{ check: { miss: { damage: "lots" } } }], /"lots"/],
  [[{ check: { miss: { everyHero: true } } }], /needs damage or an injury/],
  [[{ check: { miss: { surprise: "monsters" } } }], /give the room monsters/],
  [[{ ...pit(), chance: "7 in 6" }], /must be a chance/],
  [[{ ...pit(), skipBelow: 20 }], /share of the party's full HP/],
  [[pit({ who: "eech" })], /Did you mean "each"/],
  [Array(51).fill(pit()), /50/],
])("rooms are refused for a fault (%#)", (rooms, reason) =>
  expect(run({ kind: "dungeon", rooms })).rejects.toThrow(reason),
);

test("the report says who rolls for a hero who is absent", async () => {
  const notes = async (who) =>
    (await play(dungeon([{ name: "Lia" }, { name: "Oda", absent: true }], pit({ who })))).notes;
  expect(await notes("Oda")).toContain("The best hero who is here rolls in place of Oda.");
  expect(String(await notes("Lia"))).not.toContain("in place of");
});

test("a check's surprise: none rules out an ambush, which a check with no word on surprise does not", async () => {
  const monsters = { ...RAT, traits: ["sneaky"] };
  const ambushes = async (consequence) =>
    (await play(dungeon(TANK, { ...always(consequence), monsters }))).rows[0].metrics["uses:sneaky"].value;
  expect(await ambushes({ surprise: "none" })).toBe(0);
  expect(await ambushes({ injury: true })).toBeGreaterThan(0.3);
});

test("a trap that kills all but one who escapes it overruns the party", async () => {
  const heroes = [{ name: "Aria", abilities: ["shadowstep"] }, { name: "Bob" }];
  const [{ metrics }] = (await play(dungeon(heroes, [always({ damage: 99, everyHero: true })]))).rows;
  expectNear(metrics.overrun, DIES);
});

test("a trap that is dodged leaves no injury", async () => {
  const { rows } = await play(
    dungeon({ abilities: ["lucky"] }, [always({ damage: 99, injury: true })], { trials: 50 }),
  );
  expect(rows[0].metrics.injuries.value).toBe(0);
});

test("to escape a trap after a comrade has died is no wipe", async () => {
  const heroes = [{ name: "Aria", abilities: ["shadowstep"] }, { name: "Bob" }];
  const rooms = ["Bob", "Aria"].map((who) => always({ damage: 99 }, { who }));
  const [{ metrics }] = (await play(dungeon(heroes, rooms))).rows;
  expectNear(metrics.death, DIES);
  expect(metrics.overrun.value).toBe(0);
});
