import { expect, test } from "vitest";
import { revise } from "../../src/app/tabs/cards/revise.ts";

const STATS = { move: 5, skill: 4, defense: 5, actions: 2 };
const card = (name, health = 3, count = 1) => ({ name, count, ...STATS, health, weapons: [], abilities: [] });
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

test("a roster's second download is the same file, and its namesake of another format is not", () => {
  expect(revise(held, [card("Ox")], "farm (1).csv", true).changes).toEqual(["Removed Hen."]);
  expect(revise(held, [card("Ox")], "farm.yaml", true).changes).toEqual([]);
});

test("a warband counts the cards that it shares, and changes none of another file's", () => {
  const { entries, counts } = revise(held, [card("Hen", 3, 2), card("Ox", 9), card("Hen")], "band.yaml", false);
  expect(entries).toMatchObject([...held, { card: card("Ox (2)", 9), filed: card("Ox", 9) }]);
  expect(counts).toEqual({ hen: 3, [entries[3].id]: 1 });
});

test("only the cells that the file changed override edits, even on a card that was renamed", () => {
  const horns = (range, damage) => [{ name: "Horns", range, attacks: 2, damage }];
  const filed = { ...card("Ox"), weapons: horns([0, 1], 1) };
  const edited = { ...filed, name: "Bull", move: 9, health: 4, points: 30, weapons: horns([0, 2], 3) };
  const given = { ...filed, health: 7, weapons: horns([1, 18], 1) };
  const { entries, changes, kept } = revise(
    [{ id: "ox", card: edited, from: "farm.csv", filed }],
    [given],
    "farm.csv",
    true,
  );
  expect(entries).toEqual([
    { id: "ox", from: "farm.csv", filed: given, card: { ...edited, health: 7, weapons: horns([1, 18], 3) } },
  ]);
  expect(changes).toEqual([expect.stringMatching(/^Ox: health 4 → 7; weapons/)]);
  expect(kept).toEqual([
    "Ox: the file's new health and range of Horns took the place of your edit.",
    expect.stringMatching(/^Ox keeps your edit: name Ox → Bull; move 5 → 9/),
  ]);
});

test("a card that the file has only renamed keeps its edits and its place in warbands", () => {
  const edited = { id: "ox", card: card("Ox", 9), from: "farm.csv", filed: card("Ox") };
  const { entries, changes } = revise([edited], [card("Bull")], "farm.csv", true);
  expect(entries).toMatchObject([{ id: "ox", card: card("Bull", 9) }]);
  expect(changes).toEqual(["Bull: name Ox → Bull."]);
  expect(revise([edited], [card("Bull"), card("Ox")], "farm.csv", true).changes).toEqual(["Added Bull."]);
});

const priced = (name, points) => ({ ...card(name), points });
const pointsAfter = (entries, ...drops) =>
  drops
    .reduce((so, cards) => revise(so, cards, "farm.csv", true).entries, entries)
    .map(({ card }) => [card.name, card.points]);

test("cards that differ only in their points stay apart, however often they are dropped", () => {
  const cards = [priced("Ox", 20), priced("Ox", 12), priced("Ox", 20)];
  const apart = [
    ["Ox", 20],
    ["Ox (2)", 12],
  ];
  expect(pointsAfter([], cards)).toEqual(apart);
  expect(pointsAfter([], cards, cards)).toEqual(apart);
});

test("edited points outlast a drop without points, until the file changes them", () => {
  const edited = [{ id: "ox", card: priced("Ox", 99), filed: priced("Ox", 70), from: "farm.csv" }];
  expect(pointsAfter(edited, [card("Ox")], [priced("Ox", 70)])).toEqual([["Ox", 99]]);
  expect(pointsAfter(edited, [card("Ox")], [priced("Ox", 80)])).toEqual([["Ox", 80]]);
});
