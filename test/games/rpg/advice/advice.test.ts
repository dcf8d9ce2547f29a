import { expect, test } from "vitest";
import { render, run } from "../../../../src/index.ts";
import { expectNear, rowOf } from "../../../support/models.ts";

const ask = (keys, threads = 1) => run({ kind: "advice", sessions: 1, trials: 4000, ...keys }, { threads });
const planned = ({ rows }, plan) => rows.find(({ params }) => params.plan === plan).metrics;

// Ranks cost 4 and 5 XP, so 9 XP can be spent in just these ways.
const WAYS = [
  { plan: "hp", hp: 9, ranks: 0 },
  { plan: "proficiency, hp", hp: 5, ranks: 1 },
  { plan: "2 proficiency, hp", hp: 0, ranks: 2 },
];

test.each([
  [{ hp: 4 }, { hp: 6 }],
  [{ hp: 8 }, { hp: 12, damage: 5 }],
  [{ hp: 3 }, { hp: 10, damage: 1 }],
])("a lone hero %j against %j gets the purchase that the exact solver finds best", async (hero, monsters) => {
  const deaths = [];
  for (const { hp, ranks } of WAYS) {
    const heroes = { hp: hero.hp + hp, proficiency: 1 + ranks };
    deaths.push((await rowOf({ kind: "fight", heroes, monsters, method: "exact" })).metrics.death.value);
  }
  const least = Math.min(...deaths);
  const result = await ask({ heroes: hero, encounters: { monsters }, xp: 9, trials: 8000 });
  expect(result.details.spend.Hero.replace(/^proficiency$/, WAYS[2].plan)).toBe(WAYS[deaths.indexOf(least)].plan);
  expectNear(result.rows[0].metrics.death, least);
});

// More HP does nothing for one who cannot fall, and a rank nothing for the rolls of one already at +3.
const UNLIKE = {
  heroes: [
    { name: "Wall", hp: 200 },
    { name: "Ace", hp: 3, proficiency: 3 },
  ],
  encounters: { monsters: { hp: 20, damage: 2 } },
  xp: 6,
};

test("unlike heroes get unlike plans, which beat both plain ones and can be given to a campaign", async () => {
  const result = await ask(UNLIKE);
  const { best, spend } = result.details;
  expect([best, spend]).toEqual(["searched", { Wall: "proficiency, hp", Ace: "hp" }]);
  for (const plain of ["hp", "proficiency"]) expect(planned(result, plain).behind.low).toBeGreaterThan(0);
  const { metrics } = await rowOf({ ...UNLIKE, kind: "campaign", sessions: 1, trials: 4000, spend });
  expect(planned(result, "searched")).toMatchObject(metrics);
  const text = String(await render(result, "table")).replace(/\s+/g, " ");
  expect(text).toContain("Wall should buy a rank of proficiency, then HP. Ace should buy only HP.");
});

test("a scenario's own plan stands beside the others, the same on any number of threads", async () => {
  const keys = { ...UNLIKE, spend: { Ace: "none" }, trials: 500 };
  const result = await ask(keys);
  const { metrics } = await rowOf({ ...keys, kind: "campaign", sessions: 1 });
  expect(planned(result, "yours")).toMatchObject(metrics);
  expect((await ask(keys, 2)).rows).toEqual(result.rows);
});

test("with no XP to spend before the last fight, the report says so", async () => {
  const text = String(await render(await ask({ ...UNLIKE, xp: 0, trials: 200 }), "table")).replace(/\s+/g, " ");
  expect(text).toContain("No hero can expect the XP for a rank of proficiency before the last session");
});

test("a saved sweep can be drawn", async () => {
  const result = await ask({ ...UNLIKE, trials: 200, sweep: { xp: [4, 9] } });
  expect(String(await render(JSON.parse(JSON.stringify(result)), "html"))).toMatch(/xp 9.*all on proficiency/s);
});

// Nobody can expect a rank's 4 XP from one session, but about a third of sessions award it.
test("the headline names proficiency where a lucky award makes it the better", async () => {
  const encounters = { monsters: { hp: 35, damage: 5, armor: 3 } };
  const result = await ask({ heroes: { name: "Bran", hp: 40, armor: 2 }, encounters, sessions: 2 });
  expect(result.details).toMatchObject({ tried: 0, best: "proficiency" });
  expect(await render(result, "md")).toMatch(/Bran should buy only proficiency. .* mostly means buying nothing/);
});
