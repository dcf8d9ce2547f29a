import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { expectRefusal, folderWith, oddsmith } from "../../support/cli.ts";

// Under v1, by hand: 6 + 6 + 4 + 8 + 6 + (6 + 4) = 40, and 5 + 8 + 6 + 12 + 3 + (1/3 + 12) + 3 = 49.
const CARDS = `
  - { name: Archer, count: 3, move: 6, skill: 4+, defense: 5+, health: 4, actions: 2, weapons: { name: Bow, range: 1-18, attacks: 2, damage: 1 } }
  - { name: Brute, move: 5, skill: 3+, defense: 4+, health: 6, actions: 1, weapons: { range: melee, attacks: 3, damage: 2 }, abilities: Charge }
`;
const V1 = readFileSync("data/formulas/v1.yaml", "utf8");
const warband = (version) => `formula: ${version}\ncards:${CARDS}`;
const json = (args, folder) => JSON.parse(oddsmith(["cost", ...args, "--format", "json"], folder).stdout);
const costs = ({ rows }) => rows.map(({ params, metrics }) => [params.card, metrics.cost.value]);

test("a warband is priced under its own version, item by item, with its total", () => {
  const folder = folderWith({ "band.yaml": warband("v1") });
  const result = json(["band.yaml"], folder);
  expect(costs(result)).toEqual([
    ["Archer", 40],
    ["Brute", 49],
  ]);
  expect(result.details.bills[0].items.map(({ amount }) => amount)).toEqual([6, 6, 4, 8, 6, 10]);
  expect(result.notes.join()).toMatch(/v1 is the version shipped with oddsmith. Our stand-in/);
  expect(oddsmith(["cost", "band.yaml"], folder).stdout).toMatch(/total for 4 miniatures is 169 points/);
  expect(oddsmith(["cost", "band.yaml", "--format", "svg"], folder).stdout).toMatch(/Cost \(points\)/);
});

test("the user's formulas folder comes before the shipped one, and the report says so", () => {
  const folder = folderWith({
    "game/bands/band.yaml": warband("v1"),
    "game/formulas/v1.yaml": V1.replace("Charge: 3", "Charge: 10"),
  });
  const result = json(["game/bands/band.yaml"], folder);
  expect(costs(result)[1]).toEqual(["Brute", 56]);
  expect(result.notes.join()).toMatch(/read from game\/formulas\/v1.yaml/);
});

test.each([
  [
    "mixed versions",
    { "band.yaml": warband("v1") },
    "v2",
    /band.yaml:1.*under version v1 and cannot be priced under v2/,
  ],
  ["an unknown version", {}, "v9", /"v9" is not a formula version.*v1, v2, v3/],
  ["an unpriced ability", { "band.yaml": CARDS.replace("Charge", "Heal") }, "v1", /band.yaml:3.*Brute.*"Heal"/],
  ["an unpriced level", { "band.yaml": CARDS.replace("health: 6", "health: 99") }, "v3", /band.yaml:3.*health 99/],
  ["a fault in the formula", { "f.yaml": V1.replace("health: 2", "health: -2") }, "f.yaml", /f.yaml:12.*too low/],
  ["a newer format", { "f.yaml": V1.replace("format: 1", "format: 2") }, "f.yaml", /format 2, from a newer oddsmith/],
  ["a misnamed file", { "formulas/v7.yaml": V1 }, "v7", /named for v7 but says it is v1/],
  ["cards given as the formula", {}, "band.yaml", /This is not a formula/],
])("%s is refused", (_, files, version, message) => {
  expectRefusal(
    oddsmith(["cost", "band.yaml", "--formula", version], folderWith({ "band.yaml": CARDS, ...files })),
    message,
  );
});

test("v2 by default, and only by default, points to v4 in one line", () => {
  const folder = folderWith({ "cards.yaml": CARDS, "band.yaml": warband("v2") });
  const { stderr, stdout } = oddsmith(["cost", "cards.yaml", "--format", "json"], folder);
  expect(stderr).toMatch(/^[^\n]*--formula v4[^\n]*\n$/);
  expect(JSON.parse(stdout).details.version).toBe("v2");
  expect(oddsmith(["cost", "cards.yaml", "--formula", "v2"], folder).stderr).toBe("");
  expect(oddsmith(["cost", "band.yaml"], folder).stderr).toBe("");
});

test("a designer's own v4 wins over the shipped one, with a note", () => {
  const folder = folderWith({
    "band.yaml": warband("v4"),
    "formulas/v4.yaml": V1.replace("version: v1", "version: v4"),
  });
  const result = json(["band.yaml"], folder);
  expect(result.details.total).toBe(169);
  expect(result.notes.join()).toMatch(/formulas\/v4.yaml takes the place of the v4 shipped/);
});
