import { expect, test } from "vitest";
import { render } from "../../../../src/index.ts";
import { diff } from "../../../../src/node/diff.ts";

test("a monster that gains a poison has changed, though its numbers have not", async () => {
  // Four heroes kill a monster of 1 HP before it can kill one of them.
  const asp = (more) => ({ kind: "lethality", monsters: { name: "Asp", hp: 1, ...more }, trials: 256 });
  const report = await diff(asp({}), asp({ leftOut: "poison" }), { threads: 1 });
  expect(String(await render(report, "table"))).toMatch(/Asp: safe → safe or worse \(left out: poison\)/);
});

test("the report of one edited monster names no other, and does not give its HP as a move", async () => {
  const bestiary = (hp) => ({
    kind: "lethality",
    monsters: [
      { name: "Rat", hp: 1 },
      { name: "Orc", hp, damage: 5 },
    ],
    trials: 512,
  });
  const markdown = await render(await diff(bestiary(10), bestiary(30), { threads: 1 }), "md");
  expect(markdown).toContain("## What was edited\n\n- Monster Orc: HP 10 → 30\n\n## Monster Orc\n\n- Verdict: ");
  expect(markdown).not.toMatch(/Rat|\| HP \||Knock-on/);
});
