import { expect, test } from "vitest";
import { render, run } from "../../../../../src/index.ts";

const ask = (keys) => run({ kind: "lethality", trials: 256, ...keys }, { threads: 1 });
const prose = async (keys) => String(await render(await ask(keys), "table")).replace(/\s+/g, " ");
const BESTIARY = "scenarios/lethality/bestiary.csv";

test("the grid says what it shows, and only where it is so", async () => {
  const usual = await prose({});
  expect(usual).toMatch(/For a lone hero, HP matters far more than the damage modifier/);
  expect(usual).toMatch(/Severe and Deadly damage come out the same/);
  expect(await prose({ heroes: { hp: 30, count: 2 } })).not.toMatch(/come out the same/);
});

test("a ranking shows its conversions and the verdict's rule", async () => {
  const text = await prose({ monsters: "scenarios/lethality/old-school.txt" });
  expect(text).toMatch(/Moss Ape: HD 4\+1 \(19hp\) → 19 HP; 2 × 1d4 = 5 a round → damage \+2/);
  expect(text).toMatch(/hopeless from 50%/);
});

// Bog Hound's bite in old-school.txt carries disease, which has no number; Moss Ape has only its claws.
const OLD_SCHOOL = "scenarios/lethality/old-school.txt";

test("what was left out stands beside the verdict in every format, and in a saved Result run again", async () => {
  const result = await ask({ monsters: OLD_SCHOOL });
  const labelsOf = ({ rows }, name) => rows.find(({ params }) => params.monster === name).labels;
  expect(labelsOf(result, "Bog Hound")).toMatchObject({ verdict: "risky", leftOut: "disease" });
  expect(labelsOf(result, "Moss Ape")).not.toHaveProperty("leftOut");
  for (const format of ["table", "md", "html"])
    expect(String(await render(result, format))).toMatch(/risky or worse[^\n]{0,30}disease/);
  expect(String(await render(result, "csv"))).toMatch(/,leftOut,.*Bog Hound[^\n]*,disease,/s);
  expect(labelsOf(await ask(result.scenario), "Bog Hound").leftOut).toBe("disease");
});

test("of two monsters with the same numbers, only the one with something left out is worse", async () => {
  const { rows } = await ask({
    monsters: [
      { name: "Asp", hp: 2, leftOut: "poison" },
      { name: "Rat", hp: 2 },
    ],
  });
  expect(rows.map(({ labels }) => labels.leftOut)).toEqual(["poison", undefined]);
});

test.each([
  [{ encounter: "Moss Ape, 2 Bog Hound" }, /or worse.*Bog Hound: disease/],
  [{ monsters: { from: OLD_SCHOOL, name: "Bog Hound" } }, /risky or worse.*disease/],
  [{ sweep: { "heroes.count": [3, 4] } }, /or worse +disease/],
  [{ kind: "fight", monsters: { from: OLD_SCHOOL, name: "Bog Hound" } }, /leave out: disease/],
])("%j says what was left out", async (keys, words) => {
  expect(await prose({ monsters: OLD_SCHOOL, ...keys })).toMatch(words);
});

test.each([
  [{ monsters: BESTIARY }, "Cellar Rat"],
  [{ monsters: { name: "<Orc>", hp: 15 } }, "&lt;Orc&gt;"],
  [{ monsters: BESTIARY, encounter: "Ogre, 3 Goblin" }, "Every hero"],
  [{ worth: true }, "elite soldier"],
  [{ heroes: {} }, "Impenetrable armor"],
  [{ monsters: { hp: 15 }, sweep: { "heroes.count": [2, 3] } }, "heroes.count"],
])("a saved Result of %j can be drawn", async (keys, label) => {
  const saved = JSON.parse(JSON.stringify(await ask(keys)));
  expect(String(await render(saved, "svg"))).toContain(label);
});

test.each([
  ["a monster that is lethal alone is safe at no count", { name: "Ogre", hp: 30, damage: 6 }, {}, "Ogre – – – 1 2 3+"],
  ["the count stops at 31", { name: "Gnat", hp: 1 }, { hp: 1000 }, "Gnat 1–31 or more – – – – –"],
])("%s", async (_, monsters, heroes, line) => {
  expect(await prose({ monsters, heroes: { count: 4, armor: 1, ...heroes } })).toContain(line);
});
