import { describe, expect, test } from "vitest";
import { run } from "../../../src/index.ts";
import { diff } from "../../../src/node/diff.ts";
import { coin } from "../../support/bent-coin.ts";

const options = { models: [coin], threads: 1 };
const scenario = (keys = {}) => ({ kind: "coin", method: "simulate", ...keys });
const played = (before, after) => diff(scenario(before), scenario(after), options);
const saved = async (keys, more = {}) =>
  JSON.parse(JSON.stringify({ ...(await run(scenario(keys), options)), ...more }));
const width = ({ low, high }) => high - low;
const ZERO = { value: 0, low: 0, high: 0, flagged: false };

describe("two scenarios", () => {
  test("that are exact differ by exactly the change", async () => {
    const { rows } = await played({ method: "exact", chance: 0.25 }, { method: "exact", chance: 0.75 });
    expect(rows[0].metrics.heads).toMatchObject({
      value: 0.5,
      low: 0.5,
      high: 0.5,
      before: 0.25,
      after: 0.75,
      flagged: true,
    });
  });

  test("differ by exactly 0 where the change cannot matter", async () => {
    const renamed = await played({ trials: 5000 }, { trials: 5000, name: "Penny" });
    expect(renamed.rows[0].metrics).toMatchObject({ heads: ZERO, prize: ZERO });
    const { heads, prize } = (await played({ trials: 5000 }, { trials: 5000, stake: 2 })).rows[0].metrics;
    expect(heads).toMatchObject(ZERO);
    expect(prize.flagged).toBe(true);
    const rounded = await played({ method: "exact", chance: 0.3 }, { method: "exact", chance: 0.1 + 0.2 });
    expect(rounded.rows[0].metrics.heads).toMatchObject(ZERO);
  });

  test("get the interval of the paired difference", async () => {
    const { heads } = (await played({ trials: 40_000 }, { trials: 40_000, chance: 0.51 })).rows[0].metrics;
    // On the same dice, 1 trial in 100 differs: 2 × 2.04 × √(0.01 × 0.99 / 40,000) = 0.0020. Unpaired it is 0.0139.
    expect(width(heads)).toBeGreaterThan(0.0013);
    expect(width(heads)).toBeLessThan(0.0028);
    expect(heads).toMatchObject({ basis: "paired", flagged: true });
  });

  test("are paired though precision stops them at different looks", async () => {
    const [before, after] = [0.02, 0.5].map((chance) => ({ chance, precision: 0.01 }));
    expect((await saved(before)).rows[0].trials).toBeLessThan((await saved(after)).rows[0].trials);
    expect((await played(before, after)).rows[0].metrics.heads.basis).toBe("paired");
  });

  test("that differ only in their trials are played alike", async () => {
    expect((await played({ trials: 1000 }, { trials: 3000 })).rows[0]).toMatchObject({
      trials: 3000,
      metrics: { heads: ZERO },
    });
  });

  test("with different seeds are compared unpaired", async () => {
    const { heads } = (await played({ trials: 40_000 }, { trials: 40_000, seed: 2 })).rows[0].metrics;
    expect(heads).toMatchObject({ basis: "unpaired", flagged: false });
    expect(width(heads)).toBeCloseTo(2 * 1.96 * Math.sqrt(0.5 / 40_000), 4);
  });

  test("do not differ because an event is too rare for the trials to see", async () => {
    const { rows } = await played({ method: "exact", chance: 0.00005 }, { chance: 0.00005, trials: 1000 });
    expect(rows[0].metrics).toMatchObject({ heads: { flagged: false }, prize: { after: 0, flagged: false } });
  });

  test("keep to the trials that the user chose, and say when those are too few", async () => {
    const { rows } = await played({ trials: 500 }, { trials: 500, seed: 2 });
    expect(rows[0]).toMatchObject({ trials: 500, metrics: { heads: { unsettled: true } } });
  });

  test("match rows by their params, and name the rest", async () => {
    const sweep = (...chance) => ({ method: "exact", sweep: { chance } });
    const { rows, details } = await played(sweep(0.1, 0.2, 0.3), sweep(0.4, 0.3, 0.2));
    expect(rows.map(({ params, metrics }) => [params.chance, metrics.heads.value])).toEqual([
      [0.3, 0],
      [0.2, 0],
    ]);
    expect(details.scenarios[0]).toMatchObject({ added: ["chance 0.4"], removed: ["chance 0.1"] });
  });
});

describe("two saved Results", () => {
  test("get Newcombe's interval", async () => {
    // Newcombe (1998), table II, example (a), method 10: 56/70 − 48/80 lies in 0.0524 to 0.3339.
    const base = await saved({ trials: 10 });
    const withCount = (value, low, high, trials) => ({
      ...base,
      rows: [{ ...base.rows[0], trials, metrics: { heads: { value, low, high } } }],
    });
    const { rows } = await diff(withCount(0.6, 0.4905, 0.7004, 80), withCount(0.8, 0.6918, 0.877, 70), options);
    expect(rows[0].metrics.heads.low).toBeCloseTo(0.0524, 4);
    expect(rows[0].metrics.heads.high).toBeCloseTo(0.3339, 4);
  });

  test("of the same run differ by exactly 0", async () => {
    const { rows } = await diff(await saved({ trials: 999 }), await saved({ trials: 999 }), options);
    expect(rows[0].metrics).toMatchObject({ heads: ZERO, prize: ZERO });
  });

  test("in lists are matched by their files, following renames", async () => {
    const list = (entries) =>
      Promise.all(Object.entries(entries).map(([source, chance]) => saved({ method: "exact", chance }, { source })));
    const olds = await list({ "a.yaml": 0.1, "b.yaml": 0.2, "gone.yaml": 0.3 });
    const news = await list({ "new.yaml": 0.9, "moved.yaml": 0.2, "a.yaml": 0.15 });
    const { details, rows, title } = await diff(olds, news, options);
    expect(details.scenarios).toMatchObject([
      { name: "new.yaml", status: "added" },
      { name: "moved.yaml", formerly: "b.yaml", status: "compared" },
      { name: "a.yaml", status: "compared" },
      { name: "gone.yaml", status: "removed" },
    ]);
    expect(rows.map(({ params, metrics }) => [params.scenario, metrics.heads.flagged])).toEqual([
      ["moved.yaml", false],
      ["a.yaml", true],
    ]);
    expect(title).toBe("Balance report: 2 figures moved, 1 scenario added, 1 scenario removed");
  });

  test("of different kinds are refused", async () => {
    const result = await saved({ trials: 10 });
    await expect(diff(result, { ...result, kind: "die", scenario: { kind: "die" } }, options)).rejects.toThrow(
      /kind "coin" and the new of kind "die"/,
    );
  });
});

test("dice of the same mean and another spread have moved", async () => {
  const [before, after] = ["3d6", "1d20"].map((expression) => ({ kind: "dice", expression }));
  const { mean, spread } = (await diff(before, after)).rows[0].metrics;
  expect(mean).toMatchObject({ value: 0, flagged: false });
  // A die of n sides has variance (n² − 1) / 12.
  expect(spread.value).toBeCloseTo(Math.sqrt(399 / 12) - Math.sqrt((3 * 35) / 12), 12);
  expect(spread.flagged).toBe(true);
});
