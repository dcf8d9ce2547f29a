import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { answerRows } from "../../../src/engine/answer.ts";
import { run, z } from "../../../src/index.ts";
import { coin } from "../../support/bent-coin.ts";
import { folderWith } from "../../support/cli.ts";

const judged = async (scenario, models = [coin]) =>
  (await run({ kind: "coin", method: "simulate", ...scenario }, { models, threads: 1 })).expectations;
const statuses = (expectations) => expectations.map(({ status }) => status);

describe("an exact figure", () => {
  test("that breaks a bound says which, by how much and where", async () => {
    const [low, high] = await judged({
      method: "exact",
      sweep: { chance: [0.25, 0.625] },
      expect: { metric: "heads", min: 0.3, max: "50%" },
    });
    expect(low.message).toBe(
      "expect failed: heads is 25% (exact), below its min of 30% by 5 points, where chance is 0.25.",
    );
    expect(high).toMatchObject({ status: "failed", value: 0.625, max: 0.5, params: { chance: 0.625 } });
    expect(high.message).toContain("above its max of 50% by 12.5 points");
  });

  test("passes a bound that it equals but for rounding", async () => {
    const bound = { metric: "heads", min: 0.3, max: 0.3 };
    expect(statuses(await judged({ method: "exact", chance: 0.1 + 0.2, expect: bound }))).toEqual(["passed"]);
  });
});

describe("a simulated figure", () => {
  test("far from its bound is judged at the first look", async () => {
    const found = await judged({
      trials: 1000,
      expect: [
        { metric: "heads", max: 0.7 },
        { metric: "heads", min: 0.7 },
        { metric: "prize", max: 1 },
      ],
    });
    expect(found).toMatchObject(["passed", "failed", "failed"].map((status) => ({ status, trials: 1000 })));
  });

  test("near its bound earns more trials, while the row keeps those asked for", async () => {
    // 2 points is 1.3 standard errors at 1,000 trials and 5 at 16,000.
    const scenario = { kind: "coin", method: "simulate", trials: 1000, expect: { metric: "heads", max: 0.52 } };
    const { rows, expectations } = await run(scenario, { models: [coin], threads: 1 });
    expect(expectations[0].status).toBe("passed");
    expect([4000, 16_000]).toContain(expectations[0].trials);
    expect(rows[0].trials).toBe(1000);
  });

  test("on its bound is undecided after the last look, in all but about 1 run in 100", async () => {
    const all = [];
    for (let seed = 1; seed <= 400; seed++) {
      all.push(...(await judged({ seed, trials: 200, expect: { metric: "heads", max: 0.5 } })));
    }
    const undecided = all.filter(({ status }) => status === "undecided");
    // Three unshared looks at 95% would decide about 50 of these.
    expect(all.length - undecided.length).toBeLessThanOrEqual(8);
    expect(new Set(undecided.map(({ trials }) => trials))).toEqual(new Set([3200]));
    expect(undecided[0].message).toContain("too close to its max of 50% to tell");
  });

  test("of an analysis earns more trials too", async () => {
    const purse = {
      kind: "purse",
      schema: z.object({}),
      defaults: () => ({ precision: 0.04 }),
      async run(_, settings, host) {
        const cases = [0.1, 0.5].map((chance) => ({ params: { chance, stake: 1 } }));
        const rows = await answerRows(coin, cases, settings, host);
        return {
          metrics: coin.metrics,
          rows: rows.map((row, i) => ({ ...row, params: { coin: ["Bent", "Fair"][i] } })),
        };
      },
    };
    const [bent, fair] = await judged({ kind: "purse", expect: { metric: "heads", max: 0.53 } }, [purse]);
    expect(statuses([bent, fair])).toEqual(["passed", "passed"]);
    expect(fair.trials).toBeGreaterThan(2000);
    expect(bent.trials).toBeLessThan(800);
  });
});

describe("a bound", () => {
  const sweep = { chance: [0.2, 0.8], name: ["Penny", "Crown"] };

  test("applies to the rows that where names, in any letter case", async () => {
    const where = { chance: "0.2", name: "crown" };
    const found = await judged({ method: "exact", sweep, expect: { metric: "heads", max: 0.5, where } });
    expect(found).toMatchObject([{ status: "passed", params: { chance: 0.2, name: "Crown" } }]);
  });

  test.each([
    [{ metric: "haeds", max: 0.5 }, /expect\.metric: "haeds" is not a metric.*Did you mean "heads"/],
    [{ metric: "heads", max: 50 }, /50 is not a probability/],
    [{ metric: "heads", max: 0.5, where: { chanse: 0.2 } }, /Did you mean "chance"/],
    [{ metric: "heads", max: 0.5, where: { chance: 0.3 } }, /0.3 is not its value in any row.*\(0.2, 0.8\)/],
  ])("that could never fail is refused: %j", async (bound, message) => {
    await expect(judged({ method: "exact", sweep, expect: bound })).rejects.toThrow(message);
  });
});

test("a bound of 10 on a mean that is shown as a percentage is refused, as it could never fail", async () => {
  const campaign = { kind: "campaign", encounters: { monsters: { hp: 1 } }, sessions: 1, trials: 10 };
  await expect(run({ ...campaign, expect: { metric: "survival", max: 10 } })).rejects.toThrow(/10 is over 100%/);
});

test("a bound on a row that was skipped names that row", async () => {
  const monsters = join(folderWith({ "b.csv": "name,hp,damage\nRat,1,0\nGoblin,1O,2" }), "b.csv");
  const bound = { metric: "death", max: 0.1, where: { monster: "Goblin" } };
  await expect(run({ kind: "lethality", monsters, expect: bound }, { threads: 1 })).rejects.toThrow(
    /A row was skipped at .*b.csv:3/,
  );
});

test("a bound that is set aside for another question is not dropped in silence", async () => {
  const hints = [];
  const scenario = { kind: "fight", heroes: { hp: 10 }, monsters: { hp: 5 }, expect: { metric: "death", max: 0 } };
  await run(scenario, { threads: 1, set: { eachRuling: true }, onHint: (line) => hints.push(line) });
  expect(hints).toEqual([expect.stringContaining("expect was not checked")]);
});

// A prize of 1,000 in one trial of 1,000 averages 1. 37% of runs of 1,000 trials see none.
test("a mean whose rare event was not seen is not taken for exact", async () => {
  const lottery = {
    kind: "coin",
    schema: z.object({}),
    metrics: { pay: { label: "Payout", type: "mean" } },
    prepare: () => ({
      trial(rng, out) {
        out.pay = rng.chance(0.001) ? 1000 : 0;
      },
    }),
  };
  const verdicts = [];
  for (let seed = 1; seed <= 30; seed++)
    verdicts.push(...statuses(await judged({ seed, trials: 1000, expect: { metric: "pay", min: 0.5 } }, [lottery])));
  expect(verdicts).not.toContain("failed");
});
