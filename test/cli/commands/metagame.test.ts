import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { expectRefusal, folderWith, oddsmith } from "../../support/cli.ts";

const LANES = ["--model", resolve("examples/lanes.ts")];
const ROSTER = resolve("examples/lanes-roster.csv");
const PRICES =
  "{ Rat: 2, Militia: 4, Duelist: 7, Shieldbearer: 6, Berserker: 8, Knight: 10, Wyvern: 14, Colossus: 12 }";

test("--save writes a list that cost reads, with the list rules of the formula that it came from", () => {
  const folder = folderWith({ "old.yaml": `shape: list\nprices: ${PRICES}\nlegal: { copies: 4 }` });
  const flags = "--formula old.yaml --budget 60 --quick --rebalance --save formulas/new.yaml -f json".split(" ");
  const found = JSON.parse(oddsmith(["metagame", ...LANES, "--roster", ROSTER, ...flags], folder).stdout);
  const priced = JSON.parse(oddsmith(["cost", ROSTER, ...LANES, "--formula", "new", "-f", "json"], folder).stdout);
  const costs = ({ rows }) => rows.map(({ params, metrics }) => [params.card, metrics.cost.value]);
  expect(found.details.rebalance.changes.length).toBeGreaterThan(0);
  expect(costs(priced)).toEqual(costs(found));
  expect(readFileSync(join(folder, "formulas/new.yaml"), "utf8")).toMatch(/game: lanes\nshape: list[\s\S]*copies: 4/);
});

const CARDS = `
- { name: Lancer, points: 9, move: 6, skill: 4+, defense: 5+, health: 2, actions: 2, weapons: { range: melee, attacks: 2, damage: 1 }, abilities: Keen }
- { name: Archer, points: 10, move: 5, skill: 4+, defense: 6+, health: 2, actions: 2, weapons: { range: 1-18, attacks: 1, damage: 1 } }
- { name: Brute, points: 14, move: 5, skill: 4+, defense: 4+, health: 4, actions: 2, weapons: { range: melee, attacks: 2, damage: 2 } }
`;
const keen = (reroll) => `abilities: [{ name: Keen, attack: true, reroll: ${reroll} }]`;
const SKIRMISH = "metagame --roster roster.yaml --abilities keen.yaml --budget 40 --quick".split(" ");

test("a rebalance over a mix gives the same bytes on any number of threads, and freezes its abilities", () => {
  const folder = folderWith({ "roster.yaml": CARDS, "keen.yaml": keen(1), "keener.yaml": keen(2) });
  const flags = "--mission annihilation,objectives --terrain open,ruins --rebalance --save new.yaml --force".split(" ");
  const [one, three] = ["1", "3"].map((n) => oddsmith([...SKIRMISH, ...flags, "-f", "json", "--threads", n], folder));
  expect(JSON.parse(one.stdout).details.settings).toHaveLength(4);
  expect(three.stdout).toBe(one.stdout);
  const { stdout } = oddsmith([...SKIRMISH, "--formula", "new.yaml", "--abilities", "keener.yaml", "-f", "md"], folder);
  expect(stdout).toMatch(/Keen \(reroll was 1, and is 2\) has changed since new was fitted/);
});

test.each([
  ["--save new.yaml", /--save.*Add --rebalance/],
  ["--rebalance --save keen.yaml", /keen.yaml.*already exists/],
  ["--rebalance --save new.txt", /Name a YAML or JSON file/],
  ["--budget lots", /budget/],
  ["--miniatures 101", /miniatures.*100/],
  ["--mission annihilation,objectivs", /Did you mean "objectives"/],
])("%s is refused", (flags, message) => {
  const folder = folderWith({ "roster.yaml": CARDS, "keen.yaml": keen(1) });
  expectRefusal(oddsmith([...SKIRMISH, ...flags.split(" ")], folder), message);
});
