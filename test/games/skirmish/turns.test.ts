import { expect, test } from "vitest";
import { rowOf } from "../../support/models.ts";
import { post, recordOf, turret } from "./cards.ts";

/** The sides of each turn's activations, such as "abab". */
const orderOf = ({ frames }) => frames.slice(1).map(({ activations }) => activations.map(({ id }) => id[0]).join(""));
const posts = async (a, b, first) => orderOf(await recordOf({ a: post({ count: a }), b: post({ count: b }), first }));

test("the players roll for who starts", async () => {
  const starters = [];
  for (let trial = 0; trial < 100; trial++)
    starters.push(orderOf(await recordOf({ a: post(), b: post() }, trial))[0][0]);
  // A fair coin is outside 30–70 heads in 100 about 3 times in 100,000.
  expect(Math.abs(starters.filter((side) => side === "a").length - 50)).toBeLessThanOrEqual(20);
});

test("the players alternate, one miniature at a time", async () => {
  expect((await posts(3, 3, "a"))[0]).toBe("ababab");
  expect((await posts(3, 3, "b"))[0]).toBe("bababa");
});

test("when one has none left, the other activates the rest", async () => {
  expect((await posts(1, 4, "a"))[0]).toBe("abbbb");
  expect((await posts(5, 2, "b"))[0]).toBe("babaaaa");
});

test("the next turn is started by the player who did not make the last activation", async () => {
  expect((await posts(2, 2, "a")).slice(0, 3)).toEqual(["abab", "abab", "abab"]);
  expect((await posts(3, 2, "a")).slice(0, 3)).toEqual(["ababa", "babaa", "babaa"]);
  expect((await posts(1, 3, "b")).slice(0, 2)).toEqual(["babb", "abbb"]);
});

test("a miniature removed before it activates loses its activation", async () => {
  const deadly = turret({}, { attacks: 100 });
  const record = await recordOf({ a: deadly, b: post({ health: 1, count: 3 }), first: "a" });
  expect(orderOf(record)).toEqual(["abb", "ab", "a"]);
  expect(record.metrics).toMatchObject({ win: 1, turns: 3 });
});

test("`starter` is the score of whichever side starts", async () => {
  const deadly = turret({ health: 1 }, { attacks: 100 });
  const { metrics } = await rowOf({ kind: "battle", a: deadly, b: deadly, trials: 1000 });
  expect(metrics.starter.value).toBe(1);
  expect(metrics.score.value).toBeCloseTo(0.5, 1);
});

test('each side stands evenly spaced along its line, in a random order, the lines 24" apart', async () => {
  const orders = new Set();
  for (let trial = 0; trial < 40; trial++) {
    const [{ miniatures }] = (await recordOf({ a: post({ count: 3 }), b: post() }, trial)).frames;
    const line = miniatures.slice(0, 3).sort((one, other) => one.x - other.x);
    expect([...line, miniatures[3]].map(({ x, y }) => `${x},${y}`)).toEqual(["9,6", "18,6", "27,6", "18,30"]);
    orders.add(line.map(({ id }) => id).join());
  }
  expect(orders.size).toBe(6);
});
