import { describe, expect, test } from "vitest";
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

const fight = (name, hp) => ({ name, monsters: { name: "Orc", hp, damage: 3 } });
const [GATE, HALL] = [fight("Gate", 2), fight("Hall", 15)];
const editsOf = ({ details }) => details.edits.flatMap(({ changes }) => changes);

test("a rest before the first fight moves nothing and is one edit, in a day or under another question", async () => {
  const day = (...encounters) => ({ kind: "day", heroes: { hp: 10 }, encounters, trials: 2048 });
  const report = await compare(day(GATE, HALL), day({ name: "Rat", monsters: { hp: 1 } }, "rest", GATE, HALL));
  expect(flagged(report).filter((name) => /\d$/.test(name))).toEqual([]);
  const rulings = (...rooms) => ({ ...dungeon(...rooms), eachRuling: true, trials: 512 });
  const each = await compare(rulings(GATE, HALL), rulings("rest", GATE, HALL));
  expect([flagged(each), editsOf(each)]).toEqual([[], ["rooms.unnamed added"]]);
});

test("each layout of a sweep has its own rooms", async () => {
  const swept = (rooms) => ({ ...dungeon(), rooms: undefined, sweep: { rooms } });
  const [A, B] = [
    [GATE, HALL],
    [HALL, GATE],
  ];
  expect(flagged(await compare(swept({ A, B }), swept({ B, A })))).toEqual([]);
});

test("a new order is an edit, and changes no monster that shares its name", async () => {
  expect(editsOf(await compare(dungeon(GATE, HALL), dungeon(HALL, GATE)))).toEqual(["rooms reordered"]);
});

test("two edited monsters of one name are each played", async () => {
  const { details } = await compare(dungeon(GATE, HALL), dungeon(fight("Gate", 3), fight("Hall", 45)));
  expect(details.studies.map(({ edits }) => edits)).toEqual([["HP 2 → 3"], ["HP 15 → 45"]]);
});

test("the answer of a solve is compared, though no row of its candidates moved", async () => {
  const solve = (target) => ({
    kind: "fight",
    heroes: { hp: 10 },
    monsters: { hp: 5, damage: 3 },
    solve: { for: "monsters.hp", target },
  });
  expect(flagged(await compare(solve(0.1), solve(0.3)))).toEqual(["answer"]);
});

const unjudged = ({ rows }) =>
  rows.flatMap(({ metrics }) => Object.keys(metrics).filter((name) => metrics[name].unjudged));
const savedOf = async (scenario) => JSON.parse(JSON.stringify(await run(scenario, { threads: 1 })));

describe("a figure that is read off others", () => {
  const heroes = [{ name: "Ann", armor: 1 }, { name: "Bo", hp: 10 }, { name: "Cy" }];
  const solve = (keys) => ({
    kind: "fight",
    monsters: { hp: 15, damage: 2 },
    solve: { for: "monsters.hp", target: 0.2, from: 1, to: 40 },
    ...keys,
  });

  // Heroes act in a random order, so their order in the file changes the dice and nothing else.
  test.each([
    [{ kind: "lethality", monsters: [3, 5, 7, 9, 11, 13].map((hp) => ({ name: `${hp}`, hp, damage: 1 })) }],
    [solve({ method: "simulate" })],
  ])("is not flagged when only luck moved it (%#)", async (scenario) => {
    const reports = [];
    for (const seed of [1, 2, 3, 4]) {
      const [before, after] = [heroes, heroes.toReversed()].map((each) => ({ ...scenario, heroes: each }));
      reports.push(await compare({ ...before, trials: 200, seed }, { ...after, trials: 200, seed }));
    }
    expect(reports.flatMap(flagged)).toEqual([]);
    expect(reports.flatMap(unjudged)).not.toEqual([]);
  });

  test("is flagged when only a ruling on groups could have moved it", async () => {
    const ranking = { kind: "lethality", monsters: { name: "Orc", hp: 10, damage: 2 }, trials: 2000 };
    const report = await compare(ranking, { ...ranking, rulings: { outnumbered: "none" } });
    expect([flagged(report).length > 0, unjudged(report)]).toEqual([true, []]);
  });

  test("is flagged when it is exact, whatever the seeds", async () => {
    const old = await savedOf(solve({ heroes: {} }));
    const fresh = await savedOf(solve({ heroes: {}, seed: 2 }));
    // As if the model's rules had changed between the two.
    fresh.details.solve.answers[0].nearest += 1;
    expect(flagged(await compare(old, fresh))).toEqual(["answer"]);
  });
});
