import { expect, test } from "vitest";
import { Rng } from "../../../src/dice/rng.ts";
import { wilson } from "../../../src/engine/intervals.ts";
import { thrumRoll } from "../../../src/games/thrum/roll.ts";
import { expectBlockMatchesTrial, expectNear, rowOf, vectors } from "../../support/models.ts";
import { plainDice } from "./plain-dice.ts";

const kind = "thrum-roll";

test.each(vectors(kind))("matches the reference for $scenario", async ({ scenario, metrics }) => {
  const row = await rowOf(scenario);
  for (const name of Object.keys(metrics)) expect(row.metrics[name].value).toBeCloseTo(metrics[name], 12);
});

// Counted by listing every roll, apart from oddsmith.
test.each([
  [{}, 575, 146, 126, 1296],
  [{ attack: 1 }, 721, 140, 206, 1296],
  [{ attack: 2 }, 861, 125, 310, 1296],
  [{ attack: 3 }, 986, 104, 435, 1296],
  [{ boons: 1 }, 4812, 819, 1426, 7776],
  [{ banes: 1 }, 2145, 819, 292, 7776],
  [{ boons: 2 }, 33793, 4348, 11826, 46656],
  [{ rulings: { ties: "attacker" } }, 575 + 146, 146, 126, 1296],
])("%j wins %i, ties %i and is critical in %i of %i rolls", async (roll, win, tie, critical, rolls) => {
  const { metrics } = await rowOf({ kind, ...roll });
  expect([metrics.win, metrics.tie, metrics.critical].map(({ value }) => value)).toEqual(
    [win, tie, critical].map((count) => count / rolls),
  );
});

test("the simulator agrees with dice rolled one by one", async () => {
  const scenario = { kind, attack: 2, defense: 1, boons: 1, banes: 2, method: "simulate", trials: 2_000_000 };
  const roll = plainDice(3);
  const margins = Array.from({ length: 40_000 }, () => roll(-1) + 2 - (roll() + 1));
  const share = (isCounted) => wilson(margins.filter(isCounted).length, margins.length);
  const { metrics } = await rowOf(scenario);
  expectNear(
    share((margin) => margin > 0),
    metrics.win.value,
  );
  expectNear(
    share((margin) => margin === 0),
    metrics.tie.value,
  );
  expectNear(
    share((margin) => margin >= 5),
    metrics.critical.value,
  );
  await expectBlockMatchesTrial(scenario);
});

test("seeded output is frozen", async () => {
  const { metrics } = await rowOf({ kind, boons: 1, method: "simulate", trials: 10_000, seed: 7 });
  expect([metrics.win.value, metrics.tie.value, metrics.critical.value]).toMatchInlineSnapshot(`
    [
      0.6169,
      0.1092,
      0.1831,
    ]
  `);
});

test("a narration's dice give the outcome that its trial counted", () => {
  const roll = thrumRoll.schema.parse({ attack: 1, boons: 1 });
  for (let trial = 0; trial < 100; trial++) {
    const out = {};
    thrumRoll.prepare(roll).trial(new Rng(1, trial), out);
    const [own, other] = thrumRoll.narrate(roll, new Rng(1, trial))[0].match(/(?<== )\d+/g);
    expect(out).toEqual({ win: +(own - other > 0), tie: +(own === other), critical: +(own - other >= 5) });
  }
});
