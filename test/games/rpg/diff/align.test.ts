import { expect, test } from "vitest";
import { run } from "../../../../src/index.ts";
import { diff } from "../../../../src/node/diff.ts";

const pit = (name, damage) => ({ name, check: { miss: { damage } } });
const dungeon = (...rooms) => ({ kind: "dungeon", heroes: { hp: 10 }, rooms, trials: 4096 });
const compare = (before, after) => diff(before, after, { threads: 1 });
const flagged = ({ rows }) =>
  rows.flatMap(({ metrics }) => Object.keys(metrics).filter((name) => metrics[name].flagged));
const [STEP, PIT] = [pit("Step", 0), pit("Pit", 99)];

// A step does no harm, so nothing about the pit can depend on where steps are.
test.each([
  ["put in", [STEP, PIT], [pit("Porch", 0), STEP, PIT]],
  ["taken out", [pit("Porch", 0), STEP, PIT], [STEP, PIT]],
  ["renamed", [STEP, PIT], [STEP, pit("Shaft", 99)]],
])("a room that is %s moves nothing, and the pit is still compared", async (_, before, after) => {
  const report = await compare(dungeon(...before), dungeon(...after));
  expect(flagged(report)).toEqual([]);
  expect(report.rows[0].metrics[`deathIn:${after.length}`].before).toBeGreaterThan(0.1);
});

test("a room that has moved and changed is flagged under its new number", async () => {
  const report = await compare(dungeon(PIT, STEP), dungeon(STEP, pit("Pit", 0)));
  expect(flagged(report).filter((name) => name.startsWith("deathIn"))).toEqual(["deathIn:2"]);
});

test("a budget on twice the scale has not moved", async () => {
  const monsters = [5, 10, 20].map((hp) => ({ name: `HP ${hp}`, hp, damage: 3 }));
  const before = await run({ kind: "budget", monsters, sample: 60, trials: 256 }, { threads: 1 });
  const after = structuredClone(before);
  after.details.scale *= 2;
  for (const { metrics } of after.rows)
    for (const part of ["value", "low", "high"]) for (const name of ["points", "fair"]) metrics[name][part] *= 2;
  expect(flagged(await compare(before, after))).toEqual([]);
  after.details.scale /= 2;
  expect(flagged(await compare(before, after))).toContain("fair");
});
