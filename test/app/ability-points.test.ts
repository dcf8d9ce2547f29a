import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parse } from "yaml";

import { additionsOf } from "../../src/app/tabs/balance/ability-points.ts";

const formula = parse(readFileSync("data/formulas/v1.yaml", "utf8"));
const card = { name: "Ox", count: 1, move: 5, skill: 4, defense: 5, health: 3, actions: 2, weapons: [] };

test.each([
  [400, true],
  [300, false],
  [undefined, false],
])("a rise in 400 points, where a study found %s, comes with a warning: %s", (measured, isDoubted) => {
  const entry = { id: "ox", card: { ...card, abilities: ["Charge"], points: 400 }, measured };
  const [{ text }] = additionsOf(["Charge"], formula, [entry], true);
  expect(text).toMatch(/^Ox: Charge adds/);
  expect(text.includes("they pay for it already")).toBe(isDoubted);
});
