// What becomes of a scenario's bounds when it changes. A hero with 1 HP dies to an ogre far more often than to a rat.

import { expect, test } from "vitest";
import { mergeRulings } from "../../../src/engine/rulings.ts";
import { diff, render, run } from "../../../src/index.ts";
import { folderWith } from "../../support/cli.ts";

const ROOMS = {
  Hall: { name: "Hall", rest: true },
  Cellar: { name: "Cellar", monsters: { hp: 1 } },
  Den: { name: "Den", monsters: { hp: 35, damage: 5 } },
};
const dungeon = (names, metric) => ({
  kind: "dungeon",
  heroes: { hp: 1 },
  rooms: names.map((name) => ROOMS[name]),
  trials: 1000,
  expect: { metric, max: 0.3 },
});
const options = { threads: 1 };

test("a bound may name its room, and then follows it", async () => {
  for (const names of [
    ["Cellar", "Den"],
    ["Hall", "Cellar", "Den"],
  ]) {
    const [{ status, message }] = (await run(dungeon(names, "deathIn:den"), options)).expectations;
    expect(status).toBe("failed");
    expect(message).toContain(`deathIn:${names.length} (Den) is`);
  }
});

test("a name that two rooms share is refused", () =>
  expect(run(dungeon(["Den", "Den"], "deathIn:Den"), options)).rejects.toThrow(/Use a number, as in deathIn:1/));

test("a diff says when a bound's number has passed to another room, but not when its room was renamed", async () => {
  const before = dungeon(["Cellar", "Den"], "deathIn:2");
  const { notes } = await diff(before, dungeon(["Hall", "Cellar", "Den"], "deathIn:2"), options);
  expect(notes.join()).toContain("deathIn:2 was about Den, and is now about Cellar");
  const renamed = { ...before, rooms: [ROOMS.Cellar, { ...ROOMS.Den, name: "Lair" }] };
  expect((await diff(before, renamed, options)).notes).toEqual([]);
});

test("a broken scenario leads the report with its unchecked bounds, and an added one gives its answer", async () => {
  const bounded = "kind: dice\nexpression: 2d6\nexpect: { metric: mean, max: 8 }";
  const [before, after] = [
    { "a.yaml": bounded },
    { "a.yaml": bounded.replace("2d6", "2d"), "b.yaml": "kind: dice\nexpression: 3d6" },
  ].map((files) => folderWith(files));
  const report = await diff(before, after, options);
  expect(report.title).toMatch(/^Balance report: 1 scenario broken, 1 expectation not checked/);
  expect(await render(report, "md")).toMatch(
    /neither compared nor checked: a\.yaml.*Added: b\.yaml\. 3d6 averages 10\.5/s,
  );
});

test("a ruling's value is listed once, though one scenario has it alone and another in a mix", () => {
  const ruling = (value) => ({ name: "mission", value, meaning: value });
  expect(mergeRulings(["raid, siege", "raid"].map(ruling))).toEqual([ruling("raid, siege")]);
});

test("a name serves in a sweep of parties, but not where the rooms at its number differ", async () => {
  const { rooms, heroes, ...rest } = dungeon(["Cellar", "Den"], "deathIn:Den");
  const parties = await run({ ...rest, rooms, sweep: { heroes: [[heroes], [heroes, heroes]] } }, options);
  expect(parties.expectations.map(({ metric }) => metric)).toEqual(["deathIn:2", "deathIn:2"]);
  const shuffled = { ...rest, heroes, sweep: { rooms: [rooms, rooms.toReversed()] } };
  await expect(run(shuffled, options)).rejects.toThrow(/"deathIn:Den" is not a metric/);
});
