import { beforeAll, describe, expect, test } from "vitest";
import { underrated } from "../../../../src/games/rpg/budget/bands.ts";
import { PointFit } from "../../../../src/games/rpg/budget/fit-points.ts";
import { wholePoints } from "../../../../src/games/rpg/budget/whole-points.ts";
import { type Result, render, run } from "../../../../src/index.ts";
import { rowOf } from "../../../support/models.ts";

const VERDICTS = ["safe", "risky", "perilous", "lethal", "dire", "hopeless"];
const ask = (keys, threads = 1) => run({ kind: "budget", sample: 120, trials: 300, ...keys }, { threads });
const prose = async (result) => String(await render(result, "table")).replace(/\s+/g, " ");
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

/** Every group of 1 to `most` places from `from` up to `kinds`, in rising order. */
const allGroups = (kinds, most, from = 0) =>
  most === 0
    ? []
    : Array.from({ length: kinds - from }, (_, i) => from + i).flatMap((place) =>
        [[], ...allGroups(kinds, most - 1, place)].map((rest) => [place, ...rest]),
      );

test("where danger is a function of a sum, the fit finds that sum", () => {
  const planted = [3, 7, 12];
  const chanceAt = (total, half) => {
    const value = 1 / (1 + (half / total) ** 4);
    return { value, low: value, high: value };
  };
  const played = allGroups(3, 6).map((picks) => {
    const total = sum(picks.map((place) => planted[place]));
    return { picks, weight: 1, danger: { death: chanceAt(total, 20), wipe: chanceAt(total, 45.5), trials: 1e6 } };
  });
  // The first guesses are all alike, so they cannot be what is found.
  const fitted = new PointFit(["a", "b", "c"].map((name) => ({ name, hp: 5, damage: 0, armor: 0 }))).fit(played);
  const unit = fitted.points[2] / 12;
  // The curves reach a chance p at half × (p / (1 − p))^¼.
  const truth = [...planted, 6.34, 11.55, 16.75, 26.27, 45.5];
  for (const [i, found] of [...fitted.points, ...fitted.edges].entries())
    expect(found / unit / truth[i]).toBeCloseTo(1, 1);

  const { points, edges } = wholePoints(fitted, played, 6);
  const band = (picks, each, froms) => froms.filter((from) => sum(picks.map((place) => each[place])) >= from).length;
  expect([...points, ...edges].every(Number.isInteger)).toBe(true);
  for (const { picks } of played) expect(band(picks, points, edges)).toBe(band(picks, planted, truth.slice(3)));
});

describe("the points of a small bestiary", () => {
  const monsters = [
    { name: "Rat", hp: 2 },
    { name: "Goblin", hp: 5, damage: 2, count: 3 },
    { name: "Orc", hp: 15, damage: 5, armor: 1 },
    { name: "Ogre", hp: 30, damage: 6 },
    { name: "<Asp>", hp: 2, leftOut: "poison" },
  ];
  const keys = { monsters, most: 5, sample: 300, trials: 1000 };
  let result: Result;
  const pointsOf = (name) => result.rows.find(({ params }) => params.monster === name).metrics.points.value;
  beforeAll(async () => {
    result = await ask(keys);
  });

  test("add up to the verdict of the fight, played on another seed, for nine in ten of all groups", async () => {
    const { bands } = result.details;
    expect(bands.map(({ verdict }) => verdict)).toEqual(VERDICTS);
    const gaps = VERDICTS.map(() => []);
    for (const picks of allGroups(4, 5)) {
      const group = picks.map((place) => ({ ...monsters[place], count: 1 }));
      const { labels } = await rowOf({ kind: "fight", monsters: group, trials: 1000, seed: 99 });
      const total = sum(group.map(({ name }) => pointsOf(name)));
      const truth = VERDICTS.indexOf(labels.verdict);
      gaps[truth].push(Math.abs(bands.findLastIndex(({ from }) => total >= from) - truth));
    }
    expect(Math.max(...gaps.flat())).toBeLessThan(2);
    expect(sum(gaps.map((each) => 1 - sum(each) / each.length)) / 6).toBeGreaterThan(0.9);
  });

  test("are the same for the same numbers, and the report says what they leave out", async () => {
    expect(pointsOf("<Asp>")).toBe(pointsOf("Rat"));
    const text = await prose(result);
    expect(text).toMatch(/The sum gave the right verdict for .* The points of 1 monster leave out/);
    expect(text).toMatch(/safe or worse poison/);
    expect(String(await render(JSON.parse(JSON.stringify(result)), "svg"))).toContain("&lt;Asp&gt;");
  });

  test("are checked on as many encounters of each verdict", () => {
    const { byVerdict, right } = result.details.check;
    expect(byVerdict.map(({ sums }) => sum(sums))).toEqual([15, 15, 15, 15, 15, 15]);
    expect(right.value).toBeCloseTo(sum(byVerdict.map(({ sums }, at) => sums[at])) / 90, 12);
  });

  test("are the same on any number of threads", async () => {
    const again = await ask(keys, 2);
    expect([again.rows, again.details]).toEqual([result.rows, result.details]);
  });
});

test("a lone hero's death is a wipe, so no total is perilous or lethal", async () => {
  const result = await ask({ heroes: { hp: 16, armor: 2 }, monsters: [{ hp: 1 }, { name: "Orc", hp: 9, damage: 4 }] });
  const [, , perilous, lethal, dire] = result.details.bands.map(({ from }) => from);
  expect([perilous, lethal]).toEqual([dire, dire]);
  expect(await prose(result)).not.toMatch(/is perilous|is lethal/);
});

test.each([
  ["safe", { heroes: { hp: 500 }, monsters: { hp: 1 } }],
  ["hopeless", { monsters: { hp: 500, damage: 10 } }],
])("where every encounter is %s, so is every total", async (verdict, keys) => {
  const { rows, details } = await ask(keys);
  for (const count of [1, 8])
    expect(details.bands.findLast(({ from }) => count * rows[0].metrics.points.value >= from).verdict).toBe(verdict);
});

test("a sweep gives each case its own bands", async () => {
  const result = await ask({ monsters: { hp: 5, damage: 2 }, sweep: { "heroes.count": [3, 5] } });
  expect(await prose(result)).toMatch(/Each of the 2 cases has points and bands of its own.*heroes.count 5 \d+ \d+/);
});

test("points are never called exact, though each monster's fight alone is solved", async () => {
  const monsters = [5, 15].map((hp) => ({ name: `HP ${hp}`, hp }));
  const result = await ask({ monsters, trials: undefined, precision: 0.05 });
  expect(result.rows.map(({ metrics: { death } }) => death.high - death.low)).toEqual([0, 0]);
  // 1.96² / (4 × 0.05²) is 384.2.
  expect(await prose(result)).toContain("Simulated: 385 trials a row, seed 1. Intervals are 95%.");
});

test("a monster that is worse alone than its points say is named", () => {
  const bands = VERDICTS.map((verdict, i) => ({ verdict, from: 10 * i }));
  const row = (monster, value, verdict) => ({
    params: { monster },
    metrics: { points: { value } },
    labels: { verdict },
  });
  const rows = [row("Rat", 12, "safe"), row("Orc", 20, "perilous"), row("Giant", 29, "lethal")];
  expect(underrated({ bands }, rows)).toEqual(["Giant (lethal)"]);
});
