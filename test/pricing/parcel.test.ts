import { expect, test } from "vitest";
import { fixturesIn, parcelOf } from "../../src/pricing/parcel.ts";

const plain = { name: "Plain", count: 1, weapons: [{ range: [0, 1.5] }], flies: false, note: null };

test.each([
  ["plain data", {}],
  ["no limit", { weapons: [{ range: [0, Infinity] }] }],
  ["a set", { keywords: new Set(["Undead"]) }],
  ["a date", { added: new Date(0) }],
  ["a key with no value", { points: undefined }],
  ["a large whole number", { id: 2n ** 64n }],
])("a card with %s reaches a thread as it was", (_, fields) => {
  const odd = { ...plain, name: "Odd", ...fields };
  const pairs = [
    { a: [plain, odd, plain], b: [odd] },
    { a: [], b: [plain] },
  ];
  const fixtures = { settings: [{ mission: "raid" }], pairs, first: 7, games: 2, seed: 1 };
  const arrived = fixturesIn(structuredClone(parcelOf(fixtures)));
  expect(arrived).toStrictEqual(fixtures);
  // A game prepares a card once, by its identity.
  expect(arrived.pairs[1].b[0]).toBe(arrived.pairs[0].a[0]);
});
