import { join } from "node:path";
import { expect, test } from "vitest";
import { run } from "../../../../src/index.ts";
import { folderWith } from "../../../support/cli.ts";

const play = (text, files = {}) => {
  const folder = folderWith({ "fight.yaml": `kind: fight\ntrials: 10\n${text}\n`, ...files });
  return run(join(folder, "fight.yaml"), { threads: 1 });
};
const read = async (text, files) => (await play(text, files)).scenario;
const names = (entries) => entries.map(({ name }) => name);

test("heroes default to four new ones in light armor", async () => {
  const { heroes, abilities } = await read("monsters: { hp: 5 }");
  expect(heroes).toMatchObject([{ count: 4, hp: 8, proficiency: 1, armor: 1, stance: "normal" }]);
  expect(abilities).toEqual([]);
});

test("mid armor is medium, as the game has it, and a blank origin is none", async () => {
  const { heroes, monsters } = await read(
    "heroes:\n  - { armor: Mid, origin: '' }\n  - origin:\nmonsters: { hp: 5, armor: mid }",
  );
  expect([heroes[0].armor, monsters[0].armor, heroes[0].origin, heroes[1].origin]).toEqual([
    2,
    2,
    undefined,
    undefined,
  ]);
});

test("an empty abilities key is no abilities", async () => {
  expect((await read("monsters: { hp: 5 }\nabilities: {}")).abilities).toEqual([]);
});

test("a human has 10 HP unless it is stated", async () => {
  const { heroes } = await read("monsters: { hp: 5 }\nheroes: [{ origin: Human }, { origin: human, hp: 8 }]");
  expect(heroes.map(({ hp }) => hp)).toEqual([10, 8]);
});

test("a tier's name stands for its middle, rounded up", async () => {
  const tiers =
    "[{ hp: Normal, damage: threatening }, { hp: rugged, damage: Severe }, { hp: EPIC, armor: impenetrable }]";
  const { monsters } = await read(`monsters: ${tiers}`);
  expect(monsters.map(({ hp, damage, armor }) => [hp, damage, armor])).toEqual([
    [5, 2, 0],
    [15, 8, 0],
    [45, 0, 4],
  ]);
});

test.each(["- name: Ann\n- name: Bo", "format: 1\nheroes: [{ name: Ann }, { name: Bo }]"])(
  "a party file %j",
  async (party) => {
    const { heroes } = await read("heroes: party.yaml\nmonsters: { hp: 5 }", { "party.yaml": party });
    expect(names(heroes)).toEqual(["Ann", "Bo"]);
  },
);

test("a monster is picked from a bestiary, in a fight or a day", async () => {
  const folder = folderWith({
    "beasts.csv": "Name,HP,Damage\nOgre,35,5\nRat,2,0\n",
    "day.yaml": "kind: day\ntrials: 10\nencounters: [{ monsters: { from: beasts.csv, name: rat, count: 3 } }]",
  });
  const { scenario } = await run(join(folder, "day.yaml"), { threads: 1 });
  expect(scenario.encounters[0].monsters).toMatchObject([{ name: "Rat", hp: 2, count: 3 }]);
});

test("only the shipped definitions in use are inlined, by any name, swept ones too", async () => {
  const { abilities } = await read(
    "monsters: { hp: 5, traits: Elite-Soldier }\nsweep: { monsters.abilities: [gas, [trip], none] }",
  );
  expect(names(abilities)).toEqual(["elite soldier", "breath", "trip"]);
});

test("a GM's own definitions add to the shipped ones and replace them", async () => {
  const own =
    "abilities:\n  petrify: { loseExchange: true }\n  breath: { damage: 9 }\ntraits:\n  - { name: huge, when: always, damage: 2 }";
  const { abilities } = await read("monsters: { hp: 5, abilities: [petrify, gas, stun] }\nabilities: own.yaml", {
    "own.yaml": own,
  });
  expect(abilities).toMatchObject([
    { name: "petrify" },
    { name: "breath", damage: 9 },
    { name: "huge", trait: true },
    { name: "stun" },
  ]);
});

test("a party file may define its heroes' abilities, unless the scenario does", async () => {
  const wind = (heal) => `abilities: { wind: { when: turn, heal: ${heal}, daily: 1 } }`;
  const files = { "p.yaml": `heroes: { abilities: wind }\n${wind(2)}` };
  const fight = "heroes: p.yaml\nmonsters: { hp: 5 }\n";
  expect((await read(fight, files)).abilities).toMatchObject([{ name: "wind", heal: 2 }]);
  expect((await read(fight + wind(3), files)).abilities).toMatchObject([{ heal: 3 }]);
});

test("a pick that loses an ability says so", async () => {
  const { notes } = await play(
    'heroes: { from: "oddsmith:rpg/heroes.yaml", name: Aria, abilities: [lucky] }\nmonsters: { hp: 5 }',
  );
  expect(notes.join()).toMatch(/Aria plays without shadowstep/);
});

test("a doubtful morale score is given with its line, if it is played", async () => {
  const files = { "b.csv": "name,hp,morale\nA,5,fearless\nB,5,8-10\nC,5,14\nD,5,-\nE,5,7 (9)" };
  const doubts = async (text) => (await play(text, files)).notes.filter((note) => /b\.csv:\d/.test(note)).join("\n");
  const score = "rulings: { morale: score }\n";
  expect(await doubts(`${score}monsters: b.csv`)).toMatch(
    /^.*:2: A: .*"fearless" was read as 12.\n.*:3: B: .*as 9.\n.*:4: C: morale "14" is not a score.*$/,
  );
  expect(await doubts("monsters: b.csv")).toBe("");
  expect(await doubts(`${score}monsters: [{ from: b.csv, name: E }, { from: b.csv, name: C, morale: 9 }]`)).toBe("");
});

test("a monster whose row was skipped is refused with that row's line and reason", async () => {
  const files = { "b.csv": "name,hp,damage\nKobold,3,?\nOrc,15,5" };
  const reason = /"Kobold" was skipped at .*b\.csv:2. .*"\?" is not/;
  await expect(read("monsters: { from: b.csv, name: kobold }", files)).rejects.toThrow(reason);
  const monsters = join(folderWith(files), "b.csv");
  await expect(run({ kind: "lethality", monsters, encounter: "Orc, 3 kobolds" })).rejects.toThrow(reason);
});

test("an award for everyone takes no names", () =>
  expect(run({ kind: "campaign", encounters: { monsters: { hp: 5 } }, awards: { daring: ["Hero"] } })).rejects.toThrow(
    /awards.daring: .*Only progress and social take names/,
  ));

test.each([
  ["monsters: { hp: -3 }", {}, /fight\.yaml:3:\d+ {2}monsters\.hp: -3 is too low/],
  ["monsters: { hp: ruged }", {}, /"ruged" is not a whole number or a tier\. Did you mean "rugged"/],
  ["monsters: { damage: 3 }", {}, /monsters\.hp: is missing/],
  ["heroes: { stance: hihg }\nmonsters: { hp: 5 }", {}, /heroes\.stance: "hihg" is not a stance\. Did you mean "high"/],
  ["monsters:\n  hp: 5\n  abilities: [stunn]", {}, /fight\.yaml:5:\d+ .*Did you mean "stun"/],
  ["monsters: { hp: 5 }\nabilities: [{ name: x, when: always, drain: 1 }]", {}, /:4:\d+ .*drain: needs a moment/],
  ["monsters: { hp: 5 }\nabilities: [{ name: x }, { name: X }]", {}, /"X" is defined twice/],
  ["monsters: [{ hp: 5, count: 500 }, { hp: 5 }]", {}, /limit of 500 monsters/],
  ["heroes: { hp: 1000, count: 6 }\nmonsters: { hp: 5 }", {}, /limit of 5,000 HP/],
  [
    "heroes: p.yaml\nmonsters: { hp: 5 }",
    { "p.yaml": "- name: A\n  armour: 1" },
    /p\.yaml:2:\d+ .*Did you mean "armor"/,
  ],
  ["heroes: p.yaml\nmonsters: { hp: 5 }", { "p.yaml": "format: 2\nheroes: []" }, /newer oddsmith/],
  ["abilities: a.yaml\nmonsters: { hp: 5 }", { "a.yaml": "format: 2\nabilities: []" }, /newer oddsmith/],
])("%j is refused", async (text, files, message) => {
  await expect(read(text, files)).rejects.toThrow(message);
});
