import { expect, test } from "vitest";
import { revise } from "../../src/app/tabs/cards/revise.ts";

const card = (name, health = 3, count = 1) => ({ name, count, health, weapons: [], abilities: [] });
const held = [
  { id: "ox", card: card("Ox"), from: "farm.csv", photo: "@ox" },
  { id: "hen", card: card("Hen"), from: "farm.csv" },
  { id: "fox", card: card("Fox") },
];

test("a roster dropped again updates, adds and removes its own cards, and leaves those made in the workbench", () => {
  const ox = { ...card("OX", 5), abilities: ["Charge"] };
  const { entries, changes } = revise(held, [ox, card("Pig")], "farm.csv", true);
  expect(entries).toMatchObject([{ id: "ox", photo: "@ox", card: ox }, held[2], { card: { name: "Pig" } }]);
  expect(changes).toEqual(["OX: name Ox → OX; health 3 → 5; abilities none → Charge.", "Added Pig.", "Removed Hen."]);
});

test("a warband counts the cards that it shares, and changes none of another file's", () => {
  const { entries, counts } = revise(held, [card("Hen", 3, 2), card("Ox", 9), card("Hen")], "band.yaml", false);
  expect(entries).toMatchObject([...held, { card: card("Ox", 9) }]);
  expect(counts).toEqual({ hen: 3, [entries[3].id]: 1 });
});
