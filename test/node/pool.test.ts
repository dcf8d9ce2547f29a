import { expect, test } from "vitest";
import { answerRead } from "../../src/analyses/ask.ts";
import { builtIn } from "../../src/games/catalogue.ts";
import { render } from "../../src/index.ts";
import { diskFiles } from "../../src/node/disk.ts";
import { Pool } from "../../src/node/pool.ts";
import { readScenario } from "../../src/read/scenario.ts";
import { folderWith, oddsmith } from "../support/cli.ts";
import { coin } from "../support/coin.ts";

const card = (name, range) => ({
  name,
  count: 3,
  move: 6,
  skill: 4,
  defense: 5,
  health: 5,
  actions: 2,
  weapons: [{ name: "W", range, attacks: 2, damage: 2 }],
});
const SCENARIOS = [
  // Rows stop at different looks, and sums of halves and of squares must still be made in one order.
  { kind: "fight", monsters: { hp: 5, damage: 2 }, sweep: { "monsters.count": [1, 4, 7] }, precision: 0.004, seed: 9 },
  { kind: "battle", a: [card("Sword", [0, 1])], b: [card("Bow", [1, 12])], trials: 5001 },
  { kind: "dice", expression: "3d6/7", method: "simulate", trials: 100_003 },
];

async function jsonOn(executor, scenarios, kinds = builtIn.kinds) {
  try {
    const results = [];
    for (const given of scenarios)
      results.push(
        await answerRead(await readScenario(given, { ...builtIn, files: diskFiles, kinds }), { kinds, executor }),
      );
    return await render(results, "json");
  } finally {
    await executor.close();
  }
}

test("one seed gives the same bytes on 1, 2 and 7 threads", async () => {
  const alone = await jsonOn(new Pool(1), SCENARIOS);
  for (const threads of [2, 7]) expect(await jsonOn(new Pool(threads, true), SCENARIOS)).toBe(alone);
  expect(
    await jsonOn(
      new Pool(1),
      SCENARIOS.map((scenario) => ({ ...scenario, seed: 10 })),
    ),
  ).not.toBe(alone);
});

test("so does the built command, in a run long enough to start its pool", () => {
  const folder = folderWith({ "a.json": JSON.stringify({ ...SCENARIOS[0], trials: 1_500_000 }) });
  const [one, ...others] = ["1", "2", "7"].map(
    (threads) => oddsmith(["run", "a.json", "-f", "json", "--threads", threads], folder).stdout,
  );
  expect(JSON.parse(one).rows).toHaveLength(3);
  expect(others).toEqual([one, one]);
});

test("a model given as an object plays on the calling thread, even when there are workers", async () => {
  const [kinds, scenarios] = [{ coin: async () => coin }, [{ kind: "coin", method: "simulate", trials: 1000 }]];
  expect(await jsonOn(new Pool(2, true), scenarios, kinds)).toBe(await jsonOn(new Pool(1), scenarios, kinds));
});
