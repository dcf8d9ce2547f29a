import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parse } from "yaml";

import { additionsOf } from "../../src/app/tabs/balance/ability-points.ts";

const formula = parse(readFileSync("data/formulas/v1.yaml", "utf8"));
const card = { name: "Ox", count: 1, move: 5, skill: 4, defense: 5, health: 3, actions: 2, weapons: [] };

test.each([
  ["with the ability", { points: 400, abilities: ["Charge"] }, false],
  ["without it", { points: 400, abilities: [] }, true],
  ["before they were edited", { points: 300, abilities: ["Charge"] }, true],
])("points that a study set %s pay for it once", (_, measured, isRaised) => {
  const entry = { id: "ox", card: { ...card, abilities: ["Charge"], points: 400 }, measured };
  const [{ own }] = additionsOf(["Charge"], formula, [entry], true);
  expect(own?.to > 400).toBe(isRaised);
});
