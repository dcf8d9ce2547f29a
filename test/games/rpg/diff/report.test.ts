import { join } from "node:path";
import { expect, test } from "vitest";
import { render } from "../../../../src/index.ts";
import { diff } from "../../../../src/node/diff.ts";
import { folderWith } from "../../../support/cli.ts";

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

test("a defeat from which one hero always escapes is not hidden behind a wipe of nothing", async () => {
  // No hero can get through 10,000 HP, and every blow drops a hero of 1 HP.
  const heroes = [{ hp: 1, abilities: ["shadowstep"] }, { hp: 1 }];
  const wall = (hp) => ({ kind: "lethality", heroes, monsters: { name: "Wall", hp }, trials: 256 });
  expect(await render(await diff(wall(1), wall(10_000), { threads: 1 }), "md")).toMatch(
    /Wipe but for escapes: .* → every trial/,
  );
});

test("an ability that a monster gains or loses is no edit to the scenario", async () => {
  const orc = (abilities) => ({ kind: "lethality", monsters: { name: "Orc", hp: 15, abilities }, trials: 256 });
  const markdown = await render(await diff(orc(["disarm"]), orc(["stun"]), { threads: 1 }), "md");
  expect(markdown).toContain("## What was edited\n\n- Monster Orc: abilities disarm → stun\n\n## Monster Orc");
});

test("a verdict says how many of the monster were met", async () => {
  const wolves = (hp) => ({ kind: "lethality", monsters: { name: "Wolf", hp, count: 3 }, trials: 256 });
  expect(await render(await diff(wolves(8), wolves(14), { threads: 1 }), "md")).toContain("a party of 4, 3 at once.");
});

test("the headline counts a scenario that a monster moved, and tells namesakes apart", async () => {
  const side = (change) =>
    folderWith({
      "a.yaml": `{ kind: fight, heroes: { hp: 8 }, monsters: { name: Orc, hp: ${10 + change} } }`,
      "b.yaml": `{ kind: fight, heroes: { hp: 9 }, monsters: { name: Orc, hp: ${20 - change} } }`,
      "c.yaml": `{ kind: check, modifier: ${change} }`,
    });
  expect(await render(await diff(side(0), side(3), { threads: 1 }), "md")).toMatch(
    /Orc in \w.yaml: .* Orc in \w.yaml: .* Balance moved in 3 of 3 scenarios. The largest other move: /,
  );
});

test("a monster whose row can no longer be read is told from one that was removed", async () => {
  const folder = folderWith({
    "old.csv": "name,hp\nRat,1\nBat,2\nOrc,15",
    "new.csv": "name,hp\nRat,1\nOrc,fifteen or so",
  });
  const ranking = (file) => ({ kind: "lethality", monsters: join(folder, file), trials: 256 });
  const { details } = await diff(ranking("old.csv"), ranking("new.csv"), { threads: 1 });
  expect(details.edits.map(({ name, changes }) => [name, ...changes])).toEqual([
    ["Bat", "removed"],
    ["Orc", "no longer readable, so left out"],
  ]);
});
