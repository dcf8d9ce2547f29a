import { expect, test } from "vitest";
import { inlineExecutor } from "../../../../src/engine/host.ts";
import { Arena } from "../../../../src/games/rpg/lethality/arena.ts";
import { lethalitySchema } from "../../../../src/games/rpg/lethality/params.ts";
import { abilityWorth } from "../../../../src/games/rpg/lethality/worth.ts";
import { render, run } from "../../../../src/index.ts";
import { folderWith } from "../../../support/cli.ts";
import { expectNear } from "../../../support/models.ts";
import fights from "../../../vectors/fight.json" with { type: "json" };

const ask = (keys) => run({ kind: "lethality", ...keys }, { threads: 1 });
const fought = async (keys) => (await run({ kind: "fight", ...keys }, { threads: 1 })).rows[0];
const GOBLIN = { name: "Goblin", hp: 5, damage: 2 };
const ORC = { name: "Orc", hp: 15, damage: 5, armor: 1 };
const LONE = { armor: 1 };

test("a monster's row has the reference figures of its fight", async () => {
  for (const { scenario, metrics } of fights.slice(0, 5)) {
    const { rows } = await ask({ ...scenario, kind: "lethality", trials: 64 });
    for (const [name, value] of Object.entries(metrics)) expect(rows[0].metrics[name].value).toBeCloseTo(value, 9);
  }
});

test("four goblins kill someone 29% of the time, and 5% at low stance; an orc 26%", async () => {
  const { rows } = await ask({
    monsters: [ORC, { ...GOBLIN, count: 4 }, { name: "Titan", hp: 80, damage: "deadly", armor: 4 }],
  });
  expect(rows.map(({ params }) => params.monster)).toEqual(["Titan", "Goblin", "Orc"]);
  const [titan, goblins, orc] = rows;
  expect(Math.abs(goblins.metrics.death.value - 0.29)).toBeLessThan(0.015);
  expect(Math.abs(goblins.metrics.deathLow.value - 0.05)).toBeLessThan(0.015);
  expect(Math.abs(orc.metrics.death.value - 0.26)).toBeLessThan(0.015);
  expect(orc.metrics.death.high - orc.metrics.death.low).toBeLessThanOrEqual(0.01);
  expect(orc.labels).toMatchObject({
    verdict: "perilous",
    hpTier: "Rugged",
    damageTier: "Dangerous",
    armorTier: "Light",
  });
  expect(titan.labels).toMatchObject({ verdict: "hopeless", hpTier: "beyond Epic" });
  expect([titan.metrics.damage.value, titan.metrics.canFace.value]).toEqual([10, 0]);
});

test("a ranking solves each plain monster that is alone, and says what it simulated", async () => {
  const monsters = [
    ORC,
    { ...ORC, name: "Chief", hp: 300 },
    { ...ORC, name: "Brute", hp: 30 },
    { ...GOBLIN, count: 4 },
  ];
  const result = await ask({ monsters, seed: 7 });
  const played = await ask({ monsters, trials: 8000 });
  expect(result.rows.map(({ params, method }) => `${params.monster} ${method}`)).toEqual([
    "Chief exact",
    "Brute exact",
    "Goblin simulate",
    "Orc exact",
  ]);
  expect(played.rows.map(({ trials }) => trials)).toEqual([8000, 8000, 8000, 8000]);
  for (const i of [1, 3])
    for (const name of ["death", "deathLow", "deathHigh", "wipe", "rounds"])
      expectNear(played.rows[i].metrics[name], result.rows[i].metrics[name].value, name);
  const text = await render(result, "md");
  expect(text).toContain("kills a hero in over 99.999% of fights");
  expect(text).toMatch(/How many monsters earn each verdict is simulated.*seed 7/);
});

test("method: exact solves a single fight with each hero's risk, or names the one that it cannot", async () => {
  const shared = { monsters: [ORC, { ...GOBLIN, count: 4 }], heroes: [{ name: "Tank", hp: 20 }, { name: "Sage" }] };
  const [row] = (await ask({ ...shared, encounter: "Orc", method: "exact", trials: 10 })).rows;
  const played = await fought({ ...shared, monsters: ORC, trials: 20_000 });
  expect(row.method).toBe("exact");
  for (const [name, estimate] of Object.entries(played.metrics)) expectNear(estimate, row.metrics[name].value, name);
  await expect(ask({ ...shared, method: "exact" })).rejects.toThrow("the fight with 4 × Goblin has no exact solver");
});

test("a cell of the grid is not called exact if one of its corners was simulated", async () => {
  const { rows } = await ask({ heroes: { count: 24, hp: 80 }, precision: 0.1 });
  const kinds = rows.map(
    ({ method, metrics: { rounds }, labels }) => `${labels.hpTier === "Epic"} ${method} ${rounds.low === rounds.high}`,
  );
  expect(new Set(kinds)).toEqual(new Set(["false exact true", "true simulate true"]));
});

test("the most that stay at each verdict are those of the fights, and one more is worse", async () => {
  const [{ metrics, labels }] = (await ask({ monsters: { ...GOBLIN, count: 3 } })).rows;
  const verdicts = [];
  for (let count = 1; count <= 9; count++)
    verdicts.push((await fought({ monsters: { ...GOBLIN, count }, trials: 4000, seed: 99 })).labels.verdict);
  const lastOf = (verdict) => verdicts.lastIndexOf(verdict) + 1;
  const most = ["Safe", "Risky", "Perilous", "Lethal", "Dire"].map((name) => metrics[`most${name}`].value);
  expect(most).toEqual(["safe", "risky", "perilous", "lethal", "dire"].map(lastOf));
  expect([metrics.canFace.value, labels.nextVerdict]).toEqual([lastOf("perilous"), "lethal"]);
});

test("an encounter is the fight with that group, with each hero's own risk", async () => {
  const shared = { heroes: [{ name: "Tank", hp: 20, armor: 3 }, { name: "Sage" }], trials: 4096, surprise: "monsters" };
  const [row] = (await ask({ ...shared, monsters: [GOBLIN, ORC], encounter: "Orc, 2 Goblin" })).rows;
  const { metrics } = await fought({ ...shared, monsters: [ORC, { ...GOBLIN, count: 2 }] });
  expect(row.metrics).toMatchObject(metrics);
  expect(row.metrics["death:Sage"].low).toBeGreaterThan(row.metrics["death:Tank"].high);
});

test("the grid has every mix of tiers, each at its middle and between its corners", async () => {
  const { rows, details } = await ask({ heroes: LONE });
  expect(new Set(rows.map(({ params }) => params.monster)).size).toBe(125);
  const { metrics } = rows.find(({ params }) => params.monster === "Rugged, Dangerous, Light");
  const death = async (hp, damage) =>
    (await fought({ heroes: LONE, monsters: { hp, damage, armor: 1 } })).metrics.death;
  expect([metrics.deathLeast, metrics.death, metrics.deathMost]).toEqual([
    await death(10, 4),
    await death(15, 5),
    await death(19, 6),
  ]);
  expect(details.sway.hp).toBeGreaterThan(3 * details.sway.damage);
});

test("an ability is worth the HP that makes the plain monster as deadly", async () => {
  const abilities = [{ name: "savage", trait: true, when: "always", damage: 2 }];
  const { rows } = await ask({ heroes: LONE, monsters: ORC, worth: true, abilities, trials: 2048 });
  expect(rows).toHaveLength(1 + 1 + 12 + 7);
  const { death, added, equivalentHp } = rows.find(({ params }) => params.ability === "savage").metrics;
  const plain = async (hp) => (await fought({ heroes: LONE, monsters: { ...ORC, hp } })).metrics.death.value;
  expect(added.value).toBeCloseTo(death.value - (await plain(15)), 12);
  expect(await plain(15 + Math.floor(equivalentHp.value))).toBeLessThanOrEqual(death.value);
  expect(await plain(15 + Math.ceil(equivalentHp.value))).toBeGreaterThan(death.value);
});

test("the interval of a simulated equivalent covers the exact one about 95 times in 100", async () => {
  const savage = { name: "savage", trait: true, when: "always", damage: 2 };
  const params = lethalitySchema.parse({ heroes: LONE, monsters: { ...ORC, hp: 9 }, abilities: [savage] });
  const equivalent = async (settings) => {
    const arena = new Arena(params, { precision: 0.01, ...settings }, { kinds: {}, executor: inlineExecutor });
    return (await abilityWorth(arena, params.monsters)).rows[1].metrics.equivalentHp;
  };
  const exact = (await equivalent({ method: "exact", seed: 1 })).value;
  let covered = 0;
  for (let seed = 1; seed <= 100; seed++) {
    const { low, high } = await equivalent({ method: "simulate", seed });
    covered += Number(low <= exact && exact <= high);
  }
  // A true 95% falls below 88 for fewer than 2 sets of seeds in 1,000.
  expect(covered).toBeGreaterThanOrEqual(88);
});

test("a trait that cannot matter is worth exactly nothing", async () => {
  // Hunting needs a monster left unengaged.
  const abilities = [{ name: "idle", trait: true, when: "always", hunts: true }];
  const { rows } = await ask({ worth: true, abilities, trials: 1024 });
  const { added, equivalentHp } = rows.find(({ params }) => params.ability === "idle").metrics;
  expect([added, equivalentHp]).toEqual([
    { value: 0, low: 0, high: 0 },
    { value: 0, low: 0, high: 0 },
  ]);
});

test("a Result's scenario gives the same Result again", async () => {
  const first = await ask({ monsters: "scenarios/lethality/old-school.txt", trials: 256 });
  expect((await run(first.scenario, { threads: 2 })).rows).toEqual(first.rows);
});

test("a fight that the party always flees is not just called safe", async () => {
  const keys = { heroes: { hp: 50, count: 2 }, rulings: { retreat: "half", retreatCost: "none" }, trials: 2000 };
  const wall = { name: "Wall", hp: 5000 };
  const one = await ask({ ...keys, monsters: wall });
  expect(one.rows[0]).toMatchObject({ labels: { verdict: "safe" }, metrics: { retreat: { value: 1 } } });
  expect(await render(one, "md")).toMatch(/It ends in a retreat in over 99/);
  const two = await ask({ ...keys, monsters: [wall, { name: "Fly", hp: 1 }] });
  expect(await render(two, "md")).toMatch(/1 of these 2 fights mostly ends in a retreat/);
});

test("a scenario that is given as the party says that its rulings were left behind", async () => {
  const folder = folderWith({ "s.yaml": "kind: fight\nheroes: [{ hp: 9 }]\nrulings: { monsterDamage: always }" });
  const { notes } = await ask({ heroes: `${folder}/s.yaml`, monsters: ORC, trials: 64 });
  expect(notes.join(" ")).toMatch(/Only the heroes of .*s\.yaml were taken\. Its rulings are not in use/);
});
