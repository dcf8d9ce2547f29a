import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { run } from "../../src/index.ts";
import { expectRefusal, folderWith, oddsmith } from "../support/cli.ts";
import { expectNear } from "../support/models.ts";

const LANES = resolve("examples/lanes.ts");

const gameFile = (stats, prepare) => `import { defineGame } from "oddsmith";

export default defineGame({
  name: "mine",
  ${stats}
  army: { units: [2, 5] },
  prepare: ${prepare},
});
`;
const STATS = "stats: { power: [1, 2, 3] },";

test.each([
  ["declares no stats", "", "() => () => 1", /^g\.ts:3:\d+ .*declares no stats/],
  ["returns no score", STATS, "() => () => {}", /^g\.ts:7 .*"mine" failed: it returned no score/],
  ["returns a margin", STATS, "() => () => 3", /^g\.ts:7 .*it returned 3\. Return 1 if a wins/],
  ["is async", STATS, "() => async () => { throw 1; }", /^g\.ts:7 .*it returned a promise/],
  ["has dice of its own", STATS, "() => () => Math.round(Math.random())", /^g\.ts:7 .*the same dice gave two results/],
  [
    "throws",
    STATS,
    '() => () => {\n throw new Error("no cards left"); }',
    /^g\.ts:8:\d+ .*failed: no cards left\. That was with \d against \d units: \[.*power/,
  ],
  [
    "throws as it sets up",
    STATS,
    "(a) => a[9].power",
    /^g\.ts:7:\d+ .*That was in prepare, with \d against \d units: \[.*power/,
  ],
  [
    "rolls an impossible die",
    STATS,
    "(a) => (rng) => rng.die(a[0].powr)",
    /^g\.ts:7:\d+ .*rng\.die was given undefined/,
  ],
])("a game that %s gets an error with its line", (_, stats, prepare, message) => {
  expectRefusal(
    oddsmith(["fit", "--quick", "--model", "g.ts"], folderWith({ "g.ts": gameFile(stats, prepare) })),
    message,
  );
});

test("the example's fitted product has at most 0.8 of the imbalance of a point a step, and the same bytes on any threads", () => {
  const folder = folderWith();
  const fit = (threads) =>
    oddsmith(
      [
        "fit",
        "--model",
        LANES,
        "--shape",
        "product",
        "--pairs",
        "3000",
        "--trials",
        "20000",
        "-f",
        "json",
        "--save",
        "p.yaml",
        "--keep",
        "k.json",
        "--force",
        "--threads",
        threads,
      ],
      folder,
    ).stdout;
  const text = fit("2");
  expect(fit("1")).toBe(text);
  const { rows, details } = JSON.parse(text);
  expect(details.isUnseen).toBe(true);
  expect(details.kept).toBeUndefined();
  expect(rows[1].metrics.imbalance.high).toBeLessThan(0.8 * rows[0].metrics.imbalance.low);
  expect(readFileSync(join(folder, "p.yaml"), "utf8")).toContain("game: lanes");
  expect(
    JSON.parse(oddsmith(["fit", "--games", "k.json", "--shape", "sum", "-f", "json"], folder).stdout).details.formula,
  ).toMatchObject({ game: "lanes", shape: "sum" });
  expectRefusal(oddsmith(["fit", "--model", LANES, "--keep", "k.json"], folder), /already exists/);
});

test("the example plays by its rules, in at most 80 lines", async () => {
  const card = (name, power, life, save, swift) => ({ name, power, life, save, swift });
  const winOf = async (a, b) =>
    (await run({ kind: "battle", a, b, trials: 4000 }, { models: [LANES], threads: 1 })).rows[0].metrics.win;
  // With no save, the first blow decides: a's, unless only b is swift.
  expect((await winOf(card("A", 1, 1, 7), card("B", 1, 1, 7))).value).toBe(1);
  expect((await winOf(card("A", 1, 1, 7), card("B", 1, 1, 7, true))).value).toBe(0);
  // Each blow lands half the time, so a wins 1/2 + 1/8 + 1/32 + … = 2/3.
  expectNear(await winOf(card("A", 1, 1, 4), card("B", 1, 1, 4)), 2 / 3);
  expect(readFileSync(LANES, "utf8").trimEnd().split("\n").length).toBeLessThanOrEqual(80);
});

test("with two games in a file, a scenario says which, or else is of the skirmish game", () => {
  const two = `${gameFile(STATS, "() => () => 1")}\nexport const other = defineGame({ name: "other", ${STATS} army: { units: [1, 2] }, prepare: () => () => 0 });`;
  const folder = folderWith({
    "g.ts": two,
    "b.yaml": "{ kind: battle, a: { power: 1 }, b: { power: 1 }, trials: 10 }",
  });
  const play = (...more) => oddsmith(["run", "b.yaml", "--model", "g.ts", "-f", "json", ...more], folder);
  expect(JSON.parse(play("--set", "game=other").stdout).rows[0].metrics.loss.value).toBe(1);
  expectRefusal(play(), /"power" is not a known key/);
});
