import { describe, expect, test } from "vitest";
import { run } from "../../../src/index.ts";
import { expectNear, rowOf } from "../../support/models.ts";
import { expectSameAsTable } from "./table-top.ts";

const heroes = [
  { name: "A", origin: "human", armor: 2, deathSaveModifier: 2, healModifier: 1 },
  { name: "B", armor: 1, deathSaveModifier: 3 },
];
const rat = { monsters: { hp: 6, damage: 3 } };
const encounters = [rat, { ...rat, surprise: "monsters" }, { monsters: { hp: 3, count: 2, abilities: ["dismember"] } }];

describe("a day", () => {
  test.each([
    {},
    { selfHeal: false },
    { rulings: { selfHeal: "highDie", deathSaves: "worsening" } },
    { encounters: [rat, { ...rat, rest: true }, rat], rulings: { deathSaves: "worsening" } },
    { treated: 0.2, fatal: 0.4 },
    { treated: 0, rulings: { permanentInjury: "rolls", deathSaves: "once" } },
  ])("agrees with a die-by-die player given %j", (rest) =>
    expectSameAsTable({ kind: "day", heroes, encounters, ...rest }, (table) => {
      const won = table.day();
      const hpLeft = table.heroes.reduce((sum, { dead, hp }) => sum + (dead ? 0 : hp), 0);
      return { ...table.toll(), won, hpLeft, deathSaves: table.saves };
    }),
  );

  test("with a rest between two fights is two fresh fights", async () => {
    // The reference chance of death in one, from test/vectors/fight.json.
    const death = 0.43566665345265637;
    const orc = { monsters: { hp: 15, damage: 2, armor: 1 } };
    const { metrics } = await rowOf({
      kind: "day",
      heroes: { hp: 10, armor: 1 },
      encounters: [orc, "rest", orc],
      trials: 40_000,
    });
    expectNear(metrics["deathBy:1"], death);
    expectNear(metrics.death, 1 - (1 - death) ** 2);
    expectNear(metrics.win, (1 - death) ** 2);
  });

  test("fights an encounter as often as its count", async () => {
    const dayOf = (list) => rowOf({ kind: "day", encounters: list, trials: 500 });
    expect(await dayOf([{ ...rat, count: 2 }])).toEqual(await dayOf([rat, rat]));
  });

  test("needs a fight", async () => {
    await expect(run({ kind: "day", encounters: ["rest"] })).rejects.toThrow(/there are 0 fights/);
  });
});

describe("a caster at +1, who misses 10 times in 36 and pays 16", () => {
  const spell = (rest) => rowOf({ kind: "spell", modifier: 1, ...rest });

  test("draws attention until the first miss", async () => {
    const { metrics, distributions } = await spell({ price: "attention" });
    expect(metrics.casts.value).toBeCloseTo(26 / 10, 12);
    expect(metrics.prices.value).toBeCloseTo(16 / 10, 12);
    expect(distributions.casts.points[1][1]).toBeCloseTo((26 / 36) * (10 / 36), 12);
  });

  test("loses one spell before a miss 16 times in 26, and two with the square of that", async () => {
    expect((await spell({ price: "lose" })).metrics.casts.value).toBeCloseTo(1, 12);
    expect((await spell({ price: "lose" })).metrics.lost.value).toBeCloseTo(16 / 26, 12);
    expect((await spell({ price: "lose", spells: 2 })).metrics.lost.value).toBeCloseTo((16 / 26) ** 2, 12);
  });

  test("slides down to −3 by penalties", async () => {
    // [partials, successes] in 36 at −2, −1, 0 and +1. At −3, 6 work for every 30 that miss.
    const casts = [
      [9, 1],
      [12, 3],
      [15, 6],
      [16, 10],
    ].reduce((later, [partials, successes]) => (partials * (1 + later) + successes) / (36 - successes), 6 / 30);
    expect((await spell({ price: "penalty" })).metrics.casts.value).toBeCloseTo(casts, 12);
  });

  test.each(["attention", "penalty", "lose"])("agrees with a die-by-die player who pays with %s", (price) =>
    expectSameAsTable({ kind: "spell", modifier: 4, spells: 3, price }, (table) => {
      let [casts, prices] = [0, 0];
      while (price !== "lose" || prices < 3) {
        const total = table.roll().sum + Math.max(-3, Math.min(3, price === "penalty" ? 4 - prices : 4));
        if (total <= 6) return { casts, prices, failed: 1, lost: 0 };
        casts++;
        if (total <= 9) prices++;
      }
      return { casts, prices, failed: 0, lost: 1 };
    }),
  );
});

describe("a campaign", () => {
  function playCampaign(table) {
    const { sessions, awards, spend, rulings } = table.scenario;
    for (let session = 0; session < sessions; session++) {
      table.day();
      table.rest();
      let xp = 0;
      for (const [name, chance] of Object.entries(awards))
        if (table.sampler.fraction() < chance) xp += name === "quest" ? table.sampler.between(1, 3) : 1;
      for (const hero of table.heroes.filter(({ dead }) => !dead)) {
        hero.xp += xp;
        const price = () => hero.proficiency + (rulings.proficiencyPrice === "next" ? 4 : 3);
        for (; spend === "hp" && hero.xp > 0; hero.xp--) hero.hp = ++hero.full;
        for (; spend === "proficiency" && hero.xp >= price(); hero.proficiency++) hero.xp -= price();
      }
    }
    const mean = (of) => (of(table.heroes[0]) + of(table.heroes[1])) / 2;
    const survival = mean(({ dead }) => +!dead);
    const growth = { hp: mean(({ full }) => full), proficiency: mean(({ proficiency }) => proficiency) };
    return {
      ...table.toll(),
      ...growth,
      survival,
      "alive:3": survival,
      permanentInjuries: 2 * mean(({ scars }) => scars),
    };
  }

  test.each([{ spend: "hp" }, { spend: "proficiency" }])("agrees with a die-by-die player given %j", (rest) =>
    expectSameAsTable({ kind: "campaign", heroes, encounters, sessions: 3, treated: 0.5, ...rest }, playCampaign, 2000),
  );

  test("unless told how to spend, it plays both ways, as two campaigns would", async () => {
    const asked = { kind: "campaign", heroes, encounters, sessions: 2, xp: 9, trials: 4000 };
    const [both, hp, proficiency] = await Promise.all(
      [{}, { spend: "hp" }, { spend: "proficiency" }].map(async (rest) => (await rowOf({ ...asked, ...rest })).metrics),
    );
    expect(both).toMatchObject(hp);
    expect(both.survivalOnProficiency.value).toBeCloseTo(proficiency.survival.value, 9);
    expect(both.hpLead.value).toBeCloseTo(hp.survival.value - both.survivalOnProficiency.value, 9);
  });

  test.each([
    ["a hero who chooses stances", { stance: "best" }, {}],
    ["a strategic monster", {}, { abilities: ["stun", "disarm"] }],
  ])("ranks that were bought are played as if stated, by %s", async (_, hero, monster) => {
    const knight = { monsters: { hp: 25, damage: 2, armor: 3, ...monster } };
    const asked = {
      kind: "campaign",
      encounters: knight,
      sessions: 1,
      rulings: { abilityUse: "strategic" },
      trials: 2000,
    };
    const deathsOf = async (proficiency, more) =>
      (await rowOf({ ...asked, heroes: { hp: 12, armor: 1, proficiency, ...hero }, ...more })).metrics.deaths;
    // Two ranks cost 4 + 5.
    expect(await deathsOf(1, { xp: 9, spend: "proficiency" })).toEqual(await deathsOf(3, { spend: "none" }));
  });

  test("the best stance is marked as revised only where ranks may be bought", async () => {
    const revisionOf = async (spend) => {
      const asked = { kind: "campaign", heroes: { stance: "best" }, encounters, sessions: 1, spend, trials: 1 };
      return (await run(asked, { threads: 1 })).rulings.find(({ name }) => name === "stance").revision;
    };
    expect([await revisionOf("proficiency"), await revisionOf("hp")]).toEqual([1, undefined]);
  });

  const awards = { daring: 1, discovery: 1, progress: 1, loot: 1, social: 1, quest: 0 };
  const safe = {
    kind: "campaign",
    heroes: { hp: 100 },
    encounters: { monsters: { hp: 1 } },
    awards,
    sessions: 3,
    trials: 50,
  };

  test.each([
    ["15 XP buy 15 HP", { spend: "hp" }, 115, 1],
    ["or ranks at 4, 5 and 6", { spend: "proficiency" }, 100, 4],
    [
      "or, at the next rank's price, at 5 and 6",
      { spend: "proficiency", rulings: { proficiencyPrice: "next" } },
      100,
      3,
    ],
    ["XP in hand is spent too", { xp: 2 }, 117, 1],
  ])("%s", async (_, rest, hp, proficiency) => {
    const { metrics } = await rowOf({ ...safe, ...rest });
    expect([metrics.xp.value, metrics.hp.value, metrics.proficiency.value]).toEqual([15, hp, proficiency]);
  });

  test.each([
    ["human", 18],
    ["elf", 15],
  ])("with an injury in each of three sessions, a %s earns %d XP", async (origin, xp) => {
    const abilities = { name: "trap", when: "start", injury: true };
    const trapped = { heroes: { origin, hp: 100 }, encounters: { monsters: { hp: 1, abilities: "trap" } }, abilities };
    const { metrics } = await rowOf({ ...safe, ...trapped, treated: 0, spend: "none" });
    expect([metrics.xp.value, metrics.permanentInjuries.value, metrics.hp.value]).toEqual([xp, 3, 97]);
  });
});

test("survival with no death seen has an interval, a later spelling of a name counts, and an idle rest is named", async () => {
  const { rows, notes } = await run({
    kind: "campaign",
    heroes: { name: "Bran", hp: 1000, hurt: 1 },
    encounters: ["rest", { monsters: { hp: 1 } }],
    sessions: 1,
    spend: "hp",
    trials: 100,
    xp: { Bran: 1 },
    sweep: { "xp.bran": [0, 50] },
  });
  // Wilson's lower end for 100 of 100 is 100 / (100 + 1.96²). An XP buys 1 HP.
  expect(rows[0].metrics.survival.low).toBeCloseTo(0.963, 3);
  expect(rows[1].metrics.hp.value - rows[0].metrics.hp.value).toBeCloseTo(50, 9);
  expect(notes.join()).toContain("A rest before the first fight is not played");
});
