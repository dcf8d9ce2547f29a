// Whatever became of an earlier run in the same process, a later one gives what it would have given alone.

import { expect, test } from "vitest";
import { Rng } from "../../src/dice/rng.ts";
import { metricsOf } from "../../src/engine/model.ts";
import { Tally } from "../../src/engine/tally.ts";
import { builtIn } from "../../src/games/catalogue.ts";
import { replay, run } from "../../src/index.ts";
import { diskFiles } from "../../src/node/disk.ts";
import { readScenario } from "../../src/read/scenario.ts";
import { fighter } from "../games/skirmish/cards.ts";
import { rowOf } from "../support/models.ts";

/** Stops in the middle of a block, as Ctrl-C does. */
class CutShort extends Rng {
  start(trial) {
    if (trial === 500) throw new Error("Cut short");
    return super.start(trial);
  }
}

test.each([
  { kind: "fight", monsters: { hp: 15, damage: 5 } },
  { kind: "fight", heroes: {}, monsters: { hp: 15, damage: 5 } },
  { kind: "duel", a: fighter(), b: fighter() },
])("a block that was cut short adds nothing to the next (%#)", async (keys) => {
  const scenario = { ...keys, method: "simulate", trials: 1000 };
  const alone = await rowOf(scenario);
  const { kind: model, points } = await readScenario(scenario, { ...builtIn, files: diskFiles });
  const [{ params }] = points;
  const tally = new Tally(Object.keys(metricsOf(model, params)), Object.values(model.distributions));
  expect(() => model.prepare(params).block(new CutShort(1), 0, 1000, tally)).toThrow("Cut short");
  expect(await rowOf(scenario)).toEqual(alone);
});

test("a Result that a program edits changes no later one", async () => {
  // The name changes no figure, but keeps the two from sharing their plans.
  const against = (name) => ({
    kind: "fight",
    heroes: { count: 2, hp: 10 },
    monsters: { name, hp: 15, damage: 3, abilities: ["disarm"] },
    trials: 5000,
  });
  const alone = await run(against("Untouched"), { threads: 1 });
  (await replay(against("Edited"), 0)).scenario.monsters[0].damage = 10;
  alone.metrics.death.label = "Edited";
  const later = await run(against("Edited"), { threads: 1 });
  expect(later.rows).toEqual(alone.rows);
  expect(later.metrics.death.label).toBe("A hero dies");
});
