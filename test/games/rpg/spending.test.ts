// Every figure is counted by hand. Nobody can die here, and ranks cost 4, 5 and 6 XP.

import { expect, test } from "vitest";
import { replay, run } from "../../../src/index.ts";
import { expectNear, rowOf } from "../../support/models.ts";

const NOTHING = { daring: 0, discovery: 0, progress: 0, loot: 0, social: 0, quest: 0 };
const SAFE = {
  kind: "campaign",
  heroes: [
    { name: "Ash", hp: 100 },
    { name: "Guard", hp: 100, count: 2 },
  ],
  encounters: { monsters: { hp: 1 } },
  awards: NOTHING,
  sessions: 1,
  spend: "hp",
  trials: 20,
};

const storyOf = async (keys) => (await replay({ ...SAFE, ...keys }, 0, { threads: 1 })).details.replay.lines.join("\n");

/** Each hero's last line in the replay: HP, proficiency and unspent XP. */
async function sheets(keys) {
  const lines = (await storyOf(keys)).matchAll(/(\w[\w ]*): (\d+) HP, proficiency (\d+), (\d+) XP unspent/g);
  return Object.fromEntries([...lines].map(([, name, ...numbers]) => [name, numbers.map(Number)]));
}

test.each([
  ["3 hp, proficiency, hp", 6, [103, 1, 3]],
  ["3 hp, proficiency, hp", 10, [106, 2, 0]],
  ["2 proficiency, hp", 8, [100, 2, 4]],
  ["2 proficiency, hp", 11, [102, 3, 0]],
  ["Proficiency, then 2 HP, then proficiency", 19, [102, 4, 2]],
  ["none", 7, [100, 1, 7]],
])("the plan %j with %d XP leaves HP, proficiency and XP at %j", async (spend, xp, sheet) => {
  expect((await sheets({ spend, xp })).Ash).toEqual(sheet);
});

test("a hero's own name comes before their entry's, and one who is not named has no XP and buys HP", async () => {
  expect(await sheets({ xp: { guard: 4, "Guard 2": 9 }, spend: { Guard: "proficiency" } })).toEqual({
    Ash: [100, 1, 0],
    "Guard 1": [100, 2, 0],
    "Guard 2": [100, 3, 0],
  });
  expect((await sheets({ xp: 3, spend: { Guard: "none" } })).Ash).toEqual([103, 1, 0]);
});

test("only those who took part earn the XP of progress or a social scene, and the replay says who", async () => {
  const keys = { awards: { ...NOTHING, loot: 1, progress: ["Ash", "Guard 1"], social: "Ash" }, sessions: 2 };
  expect(await storyOf(keys)).toContain("The session awards 3 XP to Ash, 2 XP to Guard 1, 1 XP to Guard 2.");
  const { metrics } = await rowOf({ ...SAFE, ...keys });
  expect([metrics.xp.value, metrics.hp.value]).toEqual([(6 + 4 + 2) / 3, 104]);
});

test("a scene may have both a chance and its heroes", async () => {
  const awards = { ...NOTHING, social: { chance: "30%", heroes: ["Guard"] } };
  expectNear((await rowOf({ ...SAFE, awards, trials: 2000 })).metrics.xp, (0.3 * 2) / 3);
});

test("a list of awards gives each session its own, and starts again", async () => {
  const awards = [
    { ...NOTHING, social: ["Ash"] },
    { ...NOTHING, progress: ["Guard"], social: [] },
  ];
  expect(await sheets({ awards, sessions: 3 })).toMatchObject({ Ash: [102, 1, 0], "Guard 2": [101, 1, 0] });
});

test.each([
  [{ awards: { social: ["Ahs"] } }, /awards.social.*"Ahs" is not one of the heroes.*"Ash"/],
  [{ awards: [{}, { progress: "Ash, Bo" }] }, /progress.*Bo" is not one of the heroes/],
  [{ awards: { loot: ["Ash"] } }, /awards.loot/],
  [{ xp: { Bo: 3 } }, /xp.*"Bo" is not one of the heroes/],
  [{ spend: "4 hp, proficency" }, /"proficency" is not a way to spend XP.*"proficiency"/],
  [{ spend: "proficiency, 4 hp" }, /say what follows "4 hp"/],
  [{ spend: { Ash: "compare" } }, /spend.Ash.*"compare"/],
])("%j is refused", async (keys, message) => {
  await expect(run({ ...SAFE, ...keys })).rejects.toThrow(message);
});
