// Slips in a user's model that give plausible figures.

import { join } from "node:path";
import { expect, test } from "vitest";
import { charts, defineModel, run, runAll, z } from "../../src/index.ts";
import { folderWith, oddsmith } from "../support/cli.ts";

function notesOfFile({ kept = "", trial = "out.x = rng.die(6);", more = "" }) {
  const folder = folderWith({
    "own.yaml": "kind: own\ntrials: 1000",
    "own.mjs": `import { defineModel, z } from "oddsmith";
      export default defineModel({ kind: "own", schema: z.object({}), metrics: { x: { label: "X", type: "mean" } }, ${more}
        prepare() { ${kept}; return { trial(rng, out) { ${trial} } }; } });`,
  });
  const args = ["run", "own.yaml", "--model", join(folder, "own.mjs"), "--format", "json"];
  const { stdout, stderr } = oddsmith(args, folder);
  return stdout ? JSON.parse(stdout).notes.join(" ") : stderr;
}

test.each([
  [{ kept: "let left = 1", trial: "out.x = left; left = 0;" }, /same dice gave two results/],
  [{ trial: "out.x = Math.random();" }, /same dice gave two results/],
  [{ kept: "const bonus = Math.random()", trial: "out.x = bonus;" }, /same dice gave two results/],
  [{ trial: "out.x = null;" }, /set "x" to null, which counts as 0/],
  [{ trial: "out.x = rng.die(2, 6);" }, /rng.die was given 2 and 6/],
  [{ more: 'distribution: { x: "x" },' }, /no key "distribution". Did you mean "distributions"/],
  [{ trial: "out.x = [6, 8].map(rng.die, rng)[1];", more: "stats: { hp: 3 }," }, /^$/],
  [{ more: 'distributions: { x: "y" },' }, /"y" is not one of the metrics/],
  [
    { kept: "let left", trial: "left = rng.die(6); out.x = left;", more: 'title: "T", notes: () => ["Mine."],' },
    /^Mine\.$/,
  ],
])("a model file with %j", (parts, notes) => {
  expect(notesOfFile(parts)).toMatch(notes);
});

const X = { x: { label: "X", type: "mean" } };
const ask = (trial, more = {}, trials = 1000) => {
  const model = defineModel({ kind: "own", schema: z.object({}), metrics: X, prepare: () => ({ trial }), ...more });
  return run({ kind: "own", trials }, { models: [model] });
};

test.each([
  [(rng) => void rng.chance(50), /rng.chance was given 50/],
  [(rng) => void rng.die(4.5), /rng.die was given 4.5/],
  [() => ({ x: 1 }), /returned "x", which would be lost/],
  [async () => {}, /must be synchronous/],
])("a model given as an object has its slip noted: %s", async (trial, note) => {
  expect((await ask(trial)).notes.join()).toMatch(note);
});

test("a model given as an object plays each trial once", async () => {
  let played = 0;
  expect((await ask(() => void played++)).notes).toEqual([]);
  expect(played).toBe(1000);
});

test("a slip is laid only to the scenario that made it, and a model's steps share one `this`", async () => {
  const model = defineModel({
    kind: "own",
    schema: z.object({ p: z.number() }),
    metrics: X,
    prepare({ p }) {
      this.last = p;
      return { trial: (rng) => void rng.chance(p) };
    },
    labels() {
      return { last: `${this.last}` };
    },
  });
  const [slipped, sound] = await runAll(
    [1.5, 0.5].map((p) => ({ kind: "own", p, trials: 10 })),
    { models: [model] },
  );
  expect([slipped.notes.length, sound.notes, sound.rows[0].labels]).toEqual([1, [], { last: "0.5" }]);
});

test("the bars of a wide, even spread each hold as many values", async () => {
  const trial = (rng, out) => {
    out.x = 2 * rng.die(110);
  };
  const [{ encoding }] = await charts(await ask(trial, { distributions: { x: "x" } }, 20_000));
  expect(encoding.x.bin.step % 2).toBe(0);
});

test("sums of fractions that are equal share a place in a distribution", async () => {
  const trial = (rng, out) => {
    for (let die = 0; die < 5; die++) out.x += rng.die(3) * 0.1;
  };
  const { rows } = await ask(trial, { distributions: { x: "x" } }, 10_000);
  expect(rows[0].distributions.x.points.map(([x]) => x)).toEqual([0.5, 0.6, 0.7, 0.8, 0.9, 1, 1.1, 1.2, 1.3, 1.4, 1.5]);
});

test("each distribution is drawn, and says what it does not show", async () => {
  const metrics = { won: { label: "Won", type: "probability" }, ...X };
  const trial = (rng, out) => {
    out.x = rng.die(20_000);
  };
  const drawn = await charts(await ask(trial, { metrics, distributions: { gold: "x" } }, 400_000));
  // The lowest 10,000 values are kept.
  expect(JSON.stringify(drawn[1])).toMatch(/The spread of gold \((49\.\d|50(\.\d)?)% are higher, and not shown\)/);
});
