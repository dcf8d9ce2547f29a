import { expect, test } from "vitest";
import { render, run } from "../../../../src/index.ts";

const BESTIARY = "scenarios/lethality/bestiary.csv";
const ask = (keys, threads = 1) => run({ kind: "lethality", monsters: BESTIARY, trials: 1000, ...keys }, { threads });
const prose = async (keys) => String(await render(await ask(keys), "table")).replace(/\s+/g, " ");

// The ranges are those of the verdict's rule.
test.each([
  ["perilous", "death", 0.1, 0.33],
  ["dire", "wipe", 0.1, 0.5],
])(
  "groups suggested as %s are varied, and are so as an encounter on another seed",
  async (suggest, metric, from, to) => {
    const { rows } = await ask({ suggest });
    expect(new Set(rows.map(({ params }) => params.encounter)).size).toBe(6);
    expect(new Set(rows.map(({ labels }) => labels.shape)).size).toBeGreaterThanOrEqual(4);
    for (const { params, labels } of rows) {
      const [{ metrics }] = (await ask({ encounter: params.encounter, seed: 99 })).rows;
      expect(labels.verdict).toBe(suggest);
      expect(metrics[metric].value).toBeGreaterThan(from);
      expect(metrics[metric].value).toBeLessThan(to);
    }
  },
);

const AWKWARD = [
  { name: "Ant, Giant", hp: 6, damage: 1 },
  { name: "Ant", hp: 2 },
  { name: "Giant", hp: 9, damage: 3, leftOut: "rocks" },
  { name: "2 Heads", hp: 4, damage: 2 },
];

test("each group is worded so that an encounter reads it back, and has no more than most", async () => {
  const keys = { monsters: AWKWARD, trials: 300 };
  const { rows, details } = await ask({ ...keys, suggest: "lethal", most: 6 });
  expect(rows.length).toBeGreaterThan(3);
  for (const [i, { params }] of rows.entries()) {
    const { group } = (await ask({ ...keys, encounter: params.encounter, trials: 1 })).details;
    expect(group).toEqual(details.groups[i]);
    expect(group.reduce((sum, { count }) => sum + count, 0)).toBeLessThanOrEqual(6);
  }
});

test("the same seed gives the same groups on any number of threads, and a saved Result can be drawn", async () => {
  const keys = { monsters: AWKWARD, suggest: "perilous", trials: 300 };
  const result = await ask(keys);
  expect((await ask(keys, 2)).rows).toEqual(result.rows);
  expect(String(await render(JSON.parse(JSON.stringify(result)), "svg"))).toContain(result.rows[0].params.encounter);
});

test.each([
  [{ monsters: { hp: 200, damage: 10 }, suggest: "safe" }, "Even the mildest monster alone is hopeless."],
  [{ monsters: { hp: 1 }, suggest: "dire", most: 2 }, "The groups tried were safe. Set most above 2"],
  [{ monsters: { hp: 2 }, heroes: {}, suggest: "lethal" }, "A lone hero's death is a wipe"],
])("with %j there is no group, and the report says why", async (keys, reason) => {
  expect(await prose(keys)).toContain(reason);
});
