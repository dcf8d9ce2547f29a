import { expect, test } from "vitest";
import { replay, run } from "../../../src/index.ts";
import { expectNear, rowOf, vectors } from "../../support/models.ts";

const dice = (expression, more = {}) => ({ kind: "dice", expression, ...more });
const valuesOf = ({ metrics }) => Object.fromEntries(Object.entries(metrics).map(([name, { value }]) => [name, value]));

test("2d6 has its triangle of chances, a spread of √(35/6), and quartiles of 5, 7 and 9", async () => {
  const { rows, details } = await run(dice("2d6"));
  expect(rows[0].method).toBe("exact");
  expect(rows[0].distributions.total).toEqual({
    points: [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1].map((ways, i) => [i + 2, ways / 36]),
    tail: 0,
  });
  expect(details.summary).toEqual({
    spread: expect.closeTo(Math.sqrt(35 / 6), 12),
    min: 2,
    max: 12,
    percentiles: { 5: 3, 25: 5, 50: 7, 75: 9, 95: 11 },
  });
});

test("the RPG's bands give the reference chances of a check", async () => {
  const ROLLS = { normal: "2d6", advantage: "3d6kh2", disadvantage: "3d6kl2" };
  const usual = vectors("check").filter(
    ({ scenario: { modifier = 0, critical = 13 } }) => Math.abs(modifier) <= 3 && critical === 13,
  );
  expect(usual.length).toBeGreaterThan(10);
  for (const { scenario, metrics } of usual) {
    const row = await rowOf(dice(`${ROLLS[scenario.roll ?? "normal"]}+${scenario.modifier ?? 0}`, { bands: "rpg" }));
    for (const [band, chance] of Object.entries(metrics)) expectNear(row.metrics[band], chance, band);
  }
});

test.each([
  ["low: ..5, mid: 6-15, top: 16+"],
  ["low=<6; mid=6 to 15; top=>15"],
  [{ low: "5 or less", mid: "6..15", top: ">=16" }],
  [["low: 5-", { name: "mid", min: 6, max: 15 }, "top: 16 or more"]],
])("bands may be written %j", async (bands) => {
  expect(valuesOf(await rowOf(dice("1d20", { bands })))).toEqual({ mean: 10.5, low: 0.25, mid: 0.5, top: 0.25 });
});

test("plain numbers are where bands start, and a half falls in the band below", async () => {
  const values = valuesOf(await rowOf(dice("1d8/2", { bands: "2,4" })));
  expect(values).toEqual({ mean: 2.25, "1 or less": 3 / 8, "2 to 3": 4 / 8, "4 or more": 1 / 8 });
});

test.each([
  ["hit: lots", /not a band/],
  ["hit: 9-7", /starts above its end/],
  ["mean: 7+", /name cannot be/],
  ["a: 1, a: 2", /same name/],
])("the bands %s are refused", async (bands, message) => {
  await expect(run(dice("2d6", { bands }))).rejects.toThrow(message);
});

test("a sweep over a named value moves the mean, and its scenario runs again", async () => {
  const result = await run(dice("(@n)d6+1", { bands: "rpg", sweep: { "values.n": [1, 2, 3] } }));
  expect(result.rows.map(({ metrics }) => metrics.mean.value)).toEqual([4.5, 8, 11.5]);
  expect(await run(result.scenario)).toEqual(result);
});

test.each(["4d6r1!kh3-1d4", "10d10!!kh5", "{1d8,2d4}kh1/1d3", "6d10!>=9>=7f1"])(
  "simulating %s agrees with solving it",
  async (text) => {
    const scenario = dice(text, { bands: "low: ..2, high: 45+" });
    const [exact, simulated] = [await rowOf(scenario), await rowOf(scenario, { method: "simulate", trials: 40_000 })];
    expect([exact.method, simulated.method]).toEqual(["exact", "simulate"]);
    for (const [name, value] of Object.entries(valuesOf(exact))) expectNear(simulated.metrics[name], value, name);
  },
);

test("a roll too large to solve is simulated under auto, and refused at its place under exact", async () => {
  const row = await rowOf(dice("1+1d100000*1d100000", { trials: 2000 }));
  expect(row.method).toBe("simulate");
  expectNear(row.metrics.mean, 1 + 50_000.5 ** 2);
  await expect(run(dice("1+1d100000*1d100000", { method: "exact" }))).rejects.toThrow(
    /character 3 .* limits of an exact/,
  );
  await expect(run(dice("1000d100r<100", { method: "simulate" }))).rejects.toThrow(/100,000 throws .* limit/);
});

test("a replay tells the throws behind its total", async () => {
  for (let trial = 0; trial < 20; trial++) {
    const { details, rows } = await replay(dice("4d6r1!kh3+2"), trial);
    const [told, last] = details.replay.lines;
    const stood = [...told.matchAll(/ (\d)(?: \(explodes\))?,/g)].map(([, face]) => Number(face));
    expect(stood).toHaveLength(4 + stood.filter((face) => face === 6).length);
    const total = stood
      .sort()
      .slice(-3)
      .reduce((a, b) => a + b, 2);
    expect([last, rows[0].metrics.mean.value]).toEqual([`The total is ${total}.`, total]);
  }
});

test("counting successes where the total was surely meant draws a note", async () => {
  expect((await run(dice("2d6>=7"))).notes).toEqual([expect.stringContaining("(2d6)>=7")]);
  expect((await run(dice("2d6>=6"))).notes).toEqual([]);
});

test("seeded output is frozen", async () => {
  const row = await rowOf(dice("4d6r1!kh3+{1d8,1d10}kl1"), { method: "simulate", trials: 1000, seed: 7 });
  expect(row.metrics.mean.value).toMatchInlineSnapshot(`17.559`);
});

const NAMED = { values: { n: 8 } };

// By hand: a d10 shows 8 or more 3 times in 10, and 8 to 10 average 9. Of 2d10's 100 ways, 21 total under 8.
test.each([
  ["2d10cs>=@n", {}, 0.6],
  ["2d10>@{n}", { dialect: "roll20" }, 0.6],
  ["2d10>=@n", { dialect: "foundry" }, 0.6],
  ["2d10>=@n", {}, 0.79],
  ["1d10rr<@n", {}, 9],
  ["8d2kh@n", {}, 12],
])("%s takes a named number where a plain one would stand, given %j", async (expression, more, mean) => {
  expectNear((await rowOf(dice(expression, { ...NAMED, ...more }))).metrics.mean, mean);
});

test.each([
  ["the total is compared", "2d10>=@n", ["(2d10)>=@n", "2d6>=@n", "1d20>=@n", "2d20kh1>=@n", "2d10+1>=@n"]],
  ["the total is compared", "4d6>[[@n/2]]", ["{1d8,1d6}kh1>=@n"]],
  ["For a range of totals", "@n/4<=2d6<=4", ["@n/4<=(2d6<=4)", "@n/4<=8d10>=7"]],
  ["To name the face", "4dFro-1+@n", ["4dFro=-1+@n", "4d6ro-1+@n"]],
  ["this says when to explode", "1d20!=1+@n", ["1d6!=6+@n"]],
])("%s is noted for %s", async (note, doubtful, plain) => {
  const notesOf = async (expression) => (await run(dice(expression, NAMED))).notes.join();
  expect(await notesOf(doubtful)).toContain(note);
  for (const expression of plain) expect(await notesOf(expression)).not.toContain(note);
});

test.each([
  ["10<=1d20<=15", /For a range of totals, give a band/],
  ["4d6kh@n", /-1 dice cannot be kept/],
])("%s is refused", async (expression, reason) => {
  const values = expression.includes("@") ? { values: { n: -1 } } : {};
  await expect(run(dice(expression, values))).rejects.toThrow(reason);
});
