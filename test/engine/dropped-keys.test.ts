import { expect, test } from "vitest";
import { defineModel, run, z } from "../../src/index.ts";

const deck = z.object({ size: z.int().default(52) });

const ask = (schema, keys) => askWhole(z.object({ deck: schema, hand: z.int().default(1) }), keys);

async function askWhole(schema, keys) {
  const model = defineModel({
    kind: "own",
    schema,
    metrics: { one: { label: "One", type: "value" } },
    exact: ({ hand = 1 }) => ({ one: hand }),
  });
  return run({ kind: "own", ...keys }, { models: [model] });
}

test.each([
  ["an object", deck, { deck: { siez: 40 } }],
  ["a list, once", z.array(deck), { deck: [{ size: 40 }, { siez: 40 }, { siez: 32 }] }],
  ["a sweep", deck.prefault({}), { deck: { siez: 40 }, sweep: { hand: [1, 2] } }],
])("a misspelt key is named in %s", async (_, schema, keys) => {
  expect((await ask(schema, keys)).notes).toEqual([
    'Left out of deck: "siez" is not a known key. Did you mean "size"? (size)',
  ]);
});

test("so is one at the top of a schema that is wrapped", async () => {
  const wrapped = deck.transform(({ size }) => ({ size, isFull: size >= 52 }));
  expect((await askWhole(wrapped, { siez: 40 })).notes).toEqual([
    'Left out of the scenario: "siez" is not a known key. Did you mean "size"? (size)',
  ]);
  expect((await askWhole(wrapped, { size: 40, seed: 2 })).notes).toEqual([]);
});

test.each([
  ["a known key", deck, { size: 40 }],
  ["a key that is kept", deck.loose(), { cards: 40 }],
  ["a key that is renamed", z.preprocess(({ cards }) => ({ size: cards }), deck), { cards: 40 }],
  ["a key of the union's other form", z.union([z.object({ cards: z.int() }), deck]), { cards: 40 }],
])("%s gets no note", async (_, schema, given) => {
  expect((await ask(schema, { deck: given })).notes).toEqual([]);
});
