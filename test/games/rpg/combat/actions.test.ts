// Heroes' abilities. Expected values are worked by hand.

import { describe, expect, test } from "vitest";
import { replay, run } from "../../../../src/index.ts";
import { rowOf } from "../../../support/models.ts";
import { DIES, expectByHand, MISS, RAT, TANK, TO_HIT } from "../by-hand.ts";

const WALL = { name: "Wall", hp: 10_000 };
const fight = (heroes, monsters, rulings = {}, rest = {}) => ({ kind: "fight", heroes, monsters, rulings, ...rest });

describe("a hero with 1 HP, whom only a miss drops,", () => {
  const rulings = { partial: "heroFirst", order: "listed" };
  // Each miss is a death save, and then the fight is as it was.
  const unaided = (MISS * DIES) / (1 - MISS * (1 - DIES));

  test("is lucky the first time", () =>
    expectByHand(
      fight({ hp: 1, abilities: ["lucky"] }, RAT, rulings),
      { death: MISS * unaided, "uses:lucky": MISS },
      /uses lucky.\n.*is spared \(1 HP\)/,
    ));

  test("is lucky once between long rests", async () => {
    const heroes = { hp: 1, deathSaveModifier: 3, abilities: ["lucky"] };
    const day = (...encounters) => ({ kind: "day", heroes, encounters, rulings });
    const rat = { monsters: RAT };
    await expectByHand(day(rat, rat), { "uses:lucky": 1 - (1 - MISS) ** 2 }, /uses lucky/);
    // At +3 a save fails 3 times in 36.
    const dies = (MISS * MISS * (3 / 36)) / (1 - MISS * (33 / 36));
    await expectByHand(day(rat, "rest", rat), { "uses:lucky": MISS * (2 - dies) }, /A long rest/);
  });

  test("escapes by Shadowstep if she is Aria, who misses at +0", () =>
    expectByHand(
      fight({ from: "oddsmith:rpg/heroes.yaml", name: "Aria", hurt: 7 }, RAT, rulings),
      { death: 0, retreat: 15 / 36, win: 21 / 36 },
      /Aria uses shadowstep.\n.*gets away/,
    ));

  test("is protected once, and is in danger again only if the protector misses too", () => {
    const afterwards = (MISS * DIES) / (1 - MISS * (1 - DIES) * MISS);
    return expectByHand(
      fight(
        [
          { name: "Ward", hp: 1 },
          { ...TANK, abilities: ["protect"] },
        ],
        RAT,
        rulings,
      ),
      { "uses:protect": MISS, "death:Ward": MISS * MISS * afterwards },
      /Tank takes \d instead/,
    );
  });
});

describe("a spell", () => {
  const caster = (spell, hero) => ({ ...hero, abilities: [spell] });
  const alone = { outnumbered: "none" };
  const lasting = { ...TANK, hp: 100 };

  test("that misses engages nobody, so the monster makes the caster defend", () =>
    expectByHand(
      fight(caster("firebolt", TANK), RAT),
      { "uses:firebolt": TO_HIT, exchanges: TO_HIT - 1 },
      /it fails.\n.*defends against Rat/,
    ));

  test("draws attention on 16 of the 26 rolls that work", () =>
    expectByHand(
      fight(caster("firebolt", TANK), { ...RAT, count: 2 }, alone),
      // A rat strikes after each of the 10/26 misses for each rat, and after the first kill, which may draw attention too.
      { exchanges: (2 * 10) / 26 + 1 + 16 / 26 },
      /at a price: a monster turns on the caster[\s\S]*Rat 2 presses Tank/,
    ));

  test("is lost at the first 7–9", () =>
    expectByHand(
      fight(caster("fireball", lasting), { ...WALL, count: 2 }, alone),
      { "uses:fireball": 36 / 16 },
      /the spell is lost.*\n.*Wall 1 takes.*\n.*Wall 2 takes/,
    ));

  test("is cast until three penalties are paid, on 16, 15 and 12 rolls of 36", () => {
    const abilities = [{ name: "dart", when: "turn", damage: 0, price: "penalty" }];
    const figures = { "uses:dart": 36 / 16 + 36 / 15 + 36 / 12 };
    return expectByHand(fight(caster("dart", lasting), WALL, alone, { abilities }), figures, /casting is at −1/);
  });
});

test("a healer restores the high die, whose mean is 161/36, to a hero at half HP or less", () => {
  const abilities = [{ name: "salve", when: "turn", heal: 2, daily: 1 }];
  const heroes = [
    { ...TANK, name: "Healer", abilities: ["salve"] },
    { ...TANK, hurt: 500 },
  ];
  const rooms = [{ check: { miss: { injury: true }, partial: { injury: true }, success: { injury: true } } }, "rest"];
  const dungeon = { kind: "dungeon", heroes, abilities, rooms, selfHeal: false };
  return expectByHand(dungeon, { "hpLost:2": 500 - 161 / 36 - 2 }, /Healer uses salve.\n.*\n.*Tank is healed/);
});

test.each([
  ["heals", 0, { hp: 13, damage: 3 }, 1],
  ["finishes off 12 HP instead", 0, { hp: 12, damage: 3 }, 0],
  ["heals even then if badly hurt", 500, { hp: 12, damage: 3 }, 1],
  ["leaves no hard hitter a free blow", 0, { hp: 13, damage: 3, count: 2 }, 0],
  ["bears one that the healing outweighs", 0, { hp: 13, damage: 2, count: 2 }, 1],
])("in a fight, a healer who acts first %s", async (_, hurt, monsters, used) => {
  const abilities = [{ name: "salve", when: "turn", heal: 2, daily: 1 }];
  const heroes = [
    { ...TANK, hurt, abilities: ["salve"] },
    { ...TANK, hurt: 600 },
  ];
  const story = await replay(fight(heroes, monsters, { order: "listed" }, { abilities }), 0, { threads: 1 });
  expect(+story.details.replay.lines[2].includes("uses salve")).toBe(used);
});

test.each([
  ["their own armor and shield", {}, 12 - 4],
  ["no armor, if it ignores armor", { ignoresArmor: true }, 12],
])("a protector takes a trap's blow on %s", (_, how, taken) => {
  const heroes = [
    { name: "Ward", hp: 1, armor: 20 },
    { hp: 50, armor: 3, shield: true, abilities: ["protect"] },
  ];
  const rooms = { check: { who: "ward", miss: { damage: 12, ...how } } };
  return expectByHand({ kind: "dungeon", heroes, rooms }, { hpLeft: 51 - (15 / 36) * taken }, /takes \d+ instead/);
});

test("a protector's armor counts against a monster too", () =>
  expectByHand(
    fight([{ hp: 1 }, { ...TANK, abilities: ["protect"] }], { hp: 30, damage: 10 }),
    {},
    /takes 1\d \(down\).\n.*\n.*Tank takes 1 instead/,
  ));

describe("a hero who always escapes", () => {
  const heroes = [{ hp: 1, abilities: ["shadowstep"] }, { hp: 1 }];

  test.each([
    { kind: "fight", monsters: WALL },
    { kind: "day", encounters: { monsters: WALL } },
    { kind: "dungeon", rooms: { monsters: WALL } },
    { kind: "lethality", monsters: WALL },
    { kind: "lethality", monsters: WALL, encounter: "2 Wall" },
  ])("does not make a certain defeat less than hopeless (%#)", async (scenario) => {
    const { rows, details } = await run({ ...scenario, heroes, trials: 100 }, { threads: 1 });
    expect(rows[0]).toMatchObject({
      metrics: { wipe: { value: 0 }, overrun: { value: 1 } },
      labels: { verdict: "hopeless" },
    });
    expect(details?.rooms?.[0].verdict ?? "hopeless").toBe("hopeless");
  });

  test.each(["campaign", "advice"])("does not hide a certain defeat in a %s", async (kind) => {
    const scenario = { kind, heroes, encounters: { monsters: WALL }, sessions: 2, trials: 100 };
    const { rows } = await run(scenario, { threads: 1 });
    expect(rows[0].metrics).toMatchObject({ survival: { value: 0.5 }, wipe: { value: 0 }, overrun: { value: 1 } });
  });

  test("is safe alone", async () =>
    expect((await rowOf(fight(heroes[0], WALL, {}, { trials: 100 }))).labels.verdict).toBe("safe"));
});

test("the report says that a blow with no price always hits", async () => {
  const abilities = { cleave: { when: "turn", damage: 3, daily: 1 } };
  const { notes } = await run(fight({ abilities: "cleave" }, RAT, {}, { abilities, trials: 10 }), { threads: 1 });
  expect(notes.join()).toMatch(/cleave.*always hits/);
});

test("a hurt hero starts low, and a death save may raise them to full HP", async () => {
  const scenario = fight({ hp: 2, hurt: 1, armor: 20 }, RAT, { partial: "heroFirst", deathSaves: "once" });
  const death = MISS * (DIES + (15 / 36) * MISS + (6 / 36) * MISS ** 2);
  expect((await rowOf(scenario)).metrics.death.value).toBeCloseTo(death, 12);
  await expectByHand(scenario, { death }, /^Hero \(1 HP\)/);
});

test("an absent hero takes no part, and the report says so", async () => {
  const played = (heroes) => run(fight(heroes, { hp: 15, damage: 5 }, {}, { trials: 500 }), { threads: 1 });
  const { rows, notes } = await played([{ name: "Away", absent: true, abilities: ["protect"] }, { count: 2 }]);
  expect(rows).toEqual((await played({ count: 2 })).rows);
  expect(notes).toContain("Away is absent.");
});

test("the lone hero of a grid of tiers is the first who is there", async () => {
  const grid = async (heroes) => (await run({ kind: "lethality", heroes, trials: 20 }, { threads: 1 })).details;
  expect(await grid([{ hp: 30, absent: true }, { count: 2 }])).toEqual(await grid({ count: 2 }));
});

test.each([
  [{ heroes: { abilities: ["stun"] } }, /"stun" is a monster's/],
  [{ monsters: { hp: 5, abilities: ["lucky"] } }, /"lucky" is a hero's/],
  [{ heroes: { abilities: ["heal"] } }, /Did you mean "healing touch"\?.*--abilities FILE/],
  [{ abilities: { hex: { when: "turn", loseExchange: true } } }, /abilities.hex.loseExchange: .*cannot hamper/],
  [{ monsters: "Ghoul" }, /{ from: bestiary.csv, name: Ghoul }/],
  [{ heroes: ["Aria"] }, /heroes.yaml", name: Aria }/],
  [{ heroes: { hurt: 8 } }, /no HP; give at most 7/],
  [{ heroes: { absent: true } }, /every hero is absent/],
  [{ abilities: [{ name: "cure", when: "turn", heal: 1 }] }, /needs a limit/],
  [{ abilities: [{ name: "duck", when: "down", rescue: "dodge" }] }, /needs a limit/],
  [{ abilities: [{ name: "duck", rescue: "dodge", uses: 1 }] }, /set when to down/],
])("%j is refused", (given, reason) => expect(run({ kind: "fight", monsters: RAT, ...given })).rejects.toThrow(reason));

test.each(["penalty", "none"])(
  "under outnumbered: %s, one monster still strikes a hero who uses an ability",
  async (outnumbered) => {
    const abilities = { zap: { when: "turn", damage: 0 } };
    const zapping = (monsters, rulings) =>
      run(fight({ abilities: ["zap"] }, monsters, rulings, { abilities, trials: 2000 }), { threads: 1 });
    // One against one, nobody is outnumbered, so the ruling cannot matter.
    const ogre = { hp: 30, damage: 5 };
    const [usual, ruled] = [await zapping(ogre, {}), await zapping(ogre, { outnumbered })];
    expect(usual.rows[0].metrics.death.value).toBeGreaterThan(0.5);
    expect(ruled.rows[0].metrics).toEqual(usual.rows[0].metrics);
    expect(ruled.notes.join()).toMatch(/lets one monster that nobody engaged strike/);
    // Of three that outlast the hero, just one strikes in each round.
    const { rounds, exchanges } = (await zapping({ ...WALL, count: 3 }, { outnumbered })).rows[0].metrics;
    expect(exchanges.value).toBe(rounds.value);
  },
);

describe("a hero's ability", () => {
  const jab = { name: "jab", when: "turn", damage: 0 };
  const bolt = { ...jab, name: "bolt", price: "lose" };

  test("sets off what answers a blow", async () => {
    // The jab always lands and never kills, and each answer is a drain of 1 that nothing resists.
    const abilities = [
      { ...jab, uses: 1 },
      { name: "thorns", when: "hit", drain: 1, uses: 1 },
    ];
    const scenario = fight({ hp: 1000, abilities: ["jab"] }, { hp: 20, abilities: ["thorns"] }, {}, { abilities });
    for (let trial = 0; trial < 5; trial++)
      expect((await replay(scenario, trial)).details.replay.lines.join("\n")).toMatch(
        /uses jab.\n.*The dice.*\n.*HP left.*\n.*uses thorns/,
      );
  });

  test("is cast at the penalty for being outnumbered", async () => {
    const rats = { ...RAT, count: 3 };
    const scenario = fight(
      { proficiency: 1, abilities: ["bolt"] },
      rats,
      { outnumbered: "penalty" },
      { abilities: [bolt] },
    );
    // +1, less 1 for each of two more monsters.
    expect((await replay(scenario, 0)).details.replay.lines.find((line) => line.includes("caster"))).toContain("−1 =");
  });
});

test("of several in ambush the best hidden counts, wherever it is listed", async () => {
  const hidden = (name, resist) => ({ name, when: "start", ambush: true, resist });
  const abilities = [hidden("clumsy", 2), hidden("unseen", 15)];
  const monsters = abilities.map(({ name }) => ({ ...RAT, name, traits: [name] }));
  // 2d6 + 1 always reaches 2, and never 15.
  const { rows } = await run(fight({ proficiency: 1 }, monsters, {}, { abilities, trials: 100 }), { threads: 1 });
  expect(rows[0].metrics["uses:unseen"].value).toBe(1);
});

test.each([
  ["heroes", [{ name: "Bran" }, { name: "Kit", roll: "advantage" }], 10 / 36],
  ["monsters", [{ traits: ["sneaky"] }, { traits: ["sneaky", "eerie"] }], 113 / 216],
])("an ambush is the same in any order of the %s", async (side, pair, unseen) => {
  // Kit's advantage cancels the disadvantage, and 2d6 + 1 misses 10 times in 36.
  // Against eerie the hero is at +1, and the lowest two of three dice are under 6 in 113 of 216.
  const abilities = [{ name: "eerie", when: "always", penalty: 2 }];
  for (const order of [pair, pair.toReversed()]) {
    const [heroes, monsters] =
      side === "heroes"
        ? [order, { ...RAT, traits: ["sneaky"] }]
        : [{ proficiency: 3 }, order.map((each, i) => ({ ...RAT, name: `Rat ${i}`, ...each }))];
    const { rows } = await run(fight(heroes, monsters, {}, { abilities, trials: 10_000 }), { threads: 1 });
    expect(Math.abs(rows[0].metrics["uses:sneaky"].value - unseen)).toBeLessThan(0.02);
  }
});

test.each(["same", "separate"])("a spell's damage follows damageRoll: %s", async (damageRoll) => {
  const spell = { name: "bolt", when: "turn", damage: 0, price: "attention" };
  const scenario = fight({ hp: 1000, proficiency: 0, abilities: ["bolt"] }, { hp: 5 }, { damageRoll });
  const rolls = Array.from({ length: 36 }, (_, n) => [1 + (n % 6), 1 + Math.floor(n / 6)]);
  const works = rolls.filter(([a, b]) => a + b >= 7);
  const highs = (damageRoll === "same" ? works : rolls).map((dice) => Math.max(...dice));
  // By recursion: 36/21 casts for each that works, which takes its high die off.
  const castsFor = (hp) =>
    hp <= 0 ? 0 : 36 / 21 + highs.reduce((sum, high) => sum + castsFor(hp - high), 0) / highs.length;
  const { rows } = await run({ ...scenario, abilities: [spell], trials: 20_000 }, { threads: 1 });
  expect(Math.abs(rows[0].metrics["uses:bolt"].value - castsFor(5))).toBeLessThan(0.05);
});

test("a blow that is dodged neither injures nor feeds", async () => {
  const abilities = [{ name: "maul", when: "start", drain: 5, injury: true }];
  const scenario = fight({ hp: 1, abilities: ["lucky"] }, { ...RAT, abilities: ["maul"] }, {}, { abilities });
  const [opening] = (await replay(scenario, 0)).details.replay.lines.join("\n").split("spared");
  expect(opening).toContain("uses lucky");
  expect(opening).not.toMatch(/feeds|injured/);
});

test("a name among a monster's traits that is not defined as one is noted", async () => {
  const notesOf = async (trait) => {
    const abilities = [{ name: "venom", damage: -2, trait }];
    return (await run(fight({}, { ...RAT, traits: ["venom"] }, {}, { abilities, trials: 10 }))).notes.join(" ");
  };
  expect(await notesOf(false)).toContain("venom is listed as a trait, but was played as an ability");
  expect(await notesOf(true)).not.toContain("listed as a trait");
});

test.each([
  [["firebolt", "fireball"], true],
  [["firebolt", "fireball", "healing touch"], true],
  [["fireball", "firebolt"], false],
])("of %s, a note says so if one is never used", async (abilities, isUnused) => {
  const { rows, notes } = await run(fight({ abilities }, { ...RAT, count: 3 }, {}, { trials: 500 }), { threads: 1 });
  expect(rows[0].metrics["uses:fireball"].value === 0).toBe(isUnused);
  expect(notes.some((note) => note.includes("never uses fireball"))).toBe(isUnused);
});
