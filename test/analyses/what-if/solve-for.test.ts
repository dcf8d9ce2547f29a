import { expect, test } from "vitest";
import { builtIn } from "../../../src/games/catalogue.ts";
import { defineModel, render, run, z } from "../../../src/index.ts";
import { chartsOf } from "../../../src/report/page.ts";
import { runCoin } from "../../support/coin.ts";

const answerOf = ({ details }) => details.solve.answers[0];
const headline = async (result) => (await render(result)).split("\n\n")[1].replaceAll("\n", " ");

// 1 − (5/6)^n is 42.1% at 3 and 51.8% at 4: de Méré's wager.
test.each(["exact", "simulate"])("%s: four rolls are the fewest that favour a six", async (method) => {
  const result = await runCoin({ chance: 1 / 6, method, solve: { for: "flips", target: "50%", to: 20 } });
  expect(answerOf(result).meetings).toEqual([{ how: "between", from: 3, to: 4, nearest: 4 }]);
  expect(await headline(result)).toMatch(
    /^The nearest to the target of 50% is with 4 flips, .* 52% .*; with 3 flips, 42%/,
  );
  expect(await render(result, "svg")).toContain("stroke-dasharray");
});

test("only candidates near the target get the full precision", async () => {
  const { rows } = await runCoin({ chance: 1 / 6, method: "simulate", solve: { for: "flips", target: 0.5, to: 20 } });
  // 4 rolls, at 51.8%, are too near 50% for 2,048 trials to tell; 3 and 5 are its neighbours.
  expect(rows.filter(({ trials }) => trials > 2048).map(({ params }) => params.flips)).toEqual([3, 4, 5]);
});

test("it says when no value can", async () => {
  const result = await runCoin({ solve: { for: "flips", target: 0.1, to: 9 } });
  expect(answerOf(result)).toMatchObject({ meetings: [], nearest: 1 });
  expect(await headline(result)).toMatch(/^Even one flip is too much: .* 50% of the time, and the target is 10%/);
});

test("it says when several can", async () => {
  const model = defineModel({
    kind: "square",
    schema: z.object({ x: z.int() }),
    metrics: { y: { label: "Y", type: "value" } },
    exact: ({ x }) => ({ y: x * x }),
  });
  const result = await run({ kind: "square", solve: { for: "x", target: 9 } }, { models: [model] });
  expect(answerOf(result).meetings.map(({ nearest }) => nearest)).toEqual([-3, 3]);
  expect(await headline(result)).toMatch(/^There is more than one answer: "Y" is 9 with x at −3 or at 3/);
});

test("each point of a sweep has its own answer", async () => {
  const result = await runCoin({ sweep: { chance: [0.5, 0.25] }, solve: { for: "flips", metric: "heads", target: 2 } });
  expect(result.details.solve.answers.map(({ nearest }) => nearest)).toEqual([4, 8]);
});

test.each([
  [{ solve: { for: "flops" } }, /^solve: .*Did you mean "flips"/],
  [{ solve: { for: "flips", metric: "haeds" } }, /Did you mean "heads"/],
  [{ solve: { for: "flips", target: 10 } }, /Write 10% or 0\.1/],
  [{ solve: { for: "flips" }, eachRuling: true }, /one at a time/],
])("%j is refused", (keys, message) => expect(runCoin(keys)).rejects.toThrow(message));

// The mean is the prize over 5,000, and two rough runs in three see no win.
test("a rare event that the rough trials missed does not hide the answer", async () => {
  const lottery = defineModel({
    kind: "lottery",
    schema: z.object({ prize: z.int() }),
    metrics: { pay: { label: "Payout", type: "mean" } },
    prepare: ({ prize }) => ({
      trial(rng, out) {
        out.pay = rng.chance(1 / 5000) ? prize : 0;
      },
    }),
  });
  const solve = { for: "prize", target: 1, from: 1000, to: 9000, step: 2000 };
  for (let seed = 1; seed <= 6; seed++) {
    const { nearest } = answerOf(await run({ kind: "lottery", solve, seed, trials: 1_000_000 }, { models: [lottery] }));
    expect(nearest, `seed ${seed}`).toBe(5000);
  }
});

test("a swept value that no candidate allows is refused, and not left out", () =>
  expect(runCoin({ sweep: { chance: [0.5, 7] }, solve: { for: "flips", target: 0.9 } })).rejects.toThrow(
    /sweep.chance/,
  ));

test("it says that a sweep of the number to solve for was set aside", async () => {
  const hints = [];
  const solve = { for: "monsters.hp", target: 0.1, from: 1, to: 3 };
  const fight = { kind: "fight", monsters: { hp: 15, damage: 5 }, sweep: { "monsters.hp": [20, 30] }, solve };
  const { rows } = await run(fight, { threads: 1, onHint: (line) => hints.push(line) });
  expect(rows.map(({ params }) => params["monsters.hp"])).toEqual([1, 2, 3]);
  expect(hints).toEqual([expect.stringContaining("The sweep of monsters.hp was not used")]);
});

test("the curve shows the answer when the range is given backwards", async () => {
  const result = await runCoin({ chance: 1 / 6, solve: { for: "flips", target: "50%", from: 40, to: 1 } });
  const [{ spec }] = chartsOf((await builtIn.present(result)).blocks);
  expect(spec.layer[0].data.values.map(({ x }) => x)).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
});

test("an override of the whole solve says so if it drops a part of the file's", async () => {
  const scenario = { kind: "fight", monsters: { hp: 5 }, solve: { for: "monsters.hp", target: "60%", to: 8 } };
  const hintsOf = async (solve) => {
    const hints = [];
    await run(scenario, { threads: 1, set: { solve }, onHint: (line) => hints.push(line) });
    return hints;
  };
  expect(await hintsOf({ for: "monsters.hp", to: 9 })).toEqual([expect.stringContaining("set aside whole")]);
  expect(await hintsOf({ ...scenario.solve, to: 9 })).toEqual([]);
});
