import { expect, test } from "vitest";
import { builtIn } from "../../../../src/games/catalogue.ts";
import { run } from "../../../../src/index.ts";
import { chartsOf } from "../../../../src/report/page.ts";

const pageOf = async (scenario, options = {}) =>
  builtIn.present(JSON.parse(JSON.stringify(await run(scenario, { threads: 1, trials: 2000, ...options }))));

test("the stances against the orc are the reference values, rounded, with a chart to print", async () => {
  const { headline, blocks } = await pageOf("scenarios/rpg/stance.yaml");
  expect(headline).toBe(
    "Bran dies in 53% of fights with the Orc at normal stance (exact). The safest fixed stance is high, at 51%. Choosing the best stance each exchange brings that to 45%.",
  );
  expect(chartsOf(blocks)[1].spec.data.values).toHaveLength(10 * 15);
});

const orc = { name: "Orc", hp: 15, damage: 5, armor: 1 };
const encounters = [{ monsters: orc, count: 2 }];

test("a day names its worst fight only where luck could not", async () => {
  const headlineOf = async (...monsters) =>
    (await pageOf({ kind: "day", encounters: monsters.flatMap((each) => [{ monsters: each }, "rest"]).slice(0, -1) }))
      .headline;
  const goblin = { hp: 5, damage: 2 };
  expect(await headlineOf(goblin, goblin, goblin)).not.toContain("The first death");
  expect(await headlineOf(goblin, orc)).toContain("The first death most often comes in fight 2.");
});

test("a sweep's table gives a second verdict where an interval lies across an edge", async () => {
  // With no death in 100 trials, Wilson's interval reaches 3.7%.
  const scenario = { kind: "fight", monsters: { hp: 1, damage: 0 }, sweep: { "monsters.count": [1, 2] } };
  const { blocks } = await pageOf({ ...scenario, heroes: { hp: 100, count: 2 } }, { trials: 100, method: "simulate" });
  expect(blocks[1].rows.map((row) => row.at(-1))).toEqual(["safe (or risky)", "safe (or risky)"]);
});

test("a mix of purchases that beats both plain plans is the one named", async () => {
  const knight = { monsters: { hp: 25, damage: 2, armor: 3 } };
  // A hero of 1 HP needs more, and armor 3 stops most blows of one who has no ranks.
  const scenario = { kind: "campaign", heroes: { hp: 1 }, encounters: knight, sessions: 1, xp: 30 };
  const { headline } = await pageOf({ ...scenario, sweep: { spend: ["hp", "proficiency", "2 proficiency, hp"] } });
  expect(headline).toContain('"2 proficiency, hp"');
});

test.each([
  // 23 rolls in 216, and 15 in 36.
  [{ kind: "check", modifier: 1, roll: "advantage" }, /^A check at \+1 with advantage misses 11% /],
  // The best two of three dice are 3 or less in 4 rolls of 216; the worst two are 10 or more in 11.
  [
    { kind: "check", sweep: { modifier: [-3, 3], roll: ["disadvantage", "advantage"] } },
    /^At \+3 with advantage, a hero misses 1\.9% of the time; at −3 with disadvantage, 95% /,
  ],
  // A modifier is held to +3, where 3 rolls of 36 miss.
  [{ kind: "check", sweep: { modifier: [3, 4] } }, /^A hero misses 8\.3% of the time in every case tried/],
  [{ kind: "fight", monsters: { name: "Wolf", hp: 5, damage: 1, count: 2 } }, /of fights with 2 Wolves,/],
  [{ kind: "death-save" }, /kills 42% of heroes/],
  [{ kind: "exchange", monsters: orc }, /^The hero deals [\d.]+ damage .* with the Orc \(exact\)/],
  [
    { kind: "fight", monsters: orc },
    /^Someone in the party dies in 2\d% of fights with the Orc, .*\(simulated\).* perilous/,
  ],
  [
    { kind: "fight", monsters: orc, sweep: { "heroes.count": [1, 4], "monsters.count": [1, 2] } },
    /^With 4 heroes and one Orc, someone in the party dies in \d+% of fights; with one hero and 2 Orcs, /,
  ],
  [{ kind: "fight", sweep: { monsters: [orc, [{ hp: 3 }, { hp: 4 }]] } }, /^Against "hp 3, hp 4", .*; against "Orc", /],
  [{ kind: "day", encounters }, /of days with 2 fights.*first death most often comes in fight 2/],
  [
    { kind: "day", encounters, sweep: { "encounters.count": [1, 3] } },
    /^When the number of encounters is 1, someone in the party dies on /,
  ],
  // 26 casts for every 10 misses.
  [
    { kind: "spell", modifier: 1 },
    /by drawing attention, a caster gets off 2\.6 spells on average \(exact\)\. It would be .* 1 by losing the spell/,
  ],
  [{ kind: "spell", sweep: { modifier: [0, 1] } }, /^At \+0, a caster gets off 1\.4 spells on average; at \+1, 2\.6 /],
  [{ kind: "campaign", encounters, sessions: 2 }, /of heroes live through 2 sessions/],
  [
    { kind: "campaign", encounters, sessions: 1, xp: 4, sweep: { spend: ["hp", "proficiency"] } },
    /XP is (measurably )?better/,
  ],
])("%j opens with its answer and a chart", async (scenario, sentence) => {
  const { headline, blocks } = await pageOf(scenario);
  expect(headline).toMatch(sentence);
  expect(blocks[0].type).toBe("chart");
  expect(JSON.stringify(blocks)).not.toMatch(/undefined|NaN/);
});

test("a fight prints the verdict's rule, its house rulings, and only the rulings that bear on it", async () => {
  const text = JSON.stringify(await pageOf({ kind: "fight", heroes: {}, monsters: { ...orc, abilities: ["trip"] } }));
  expect(text).toMatch(/hopeless from 50%/);
  expect(text).toMatch(/House ruling for trip/);
  expect(text).toMatch(/abilityUse: strategic/);
  expect(text).not.toMatch(/targeting|selfHeal/);
});
