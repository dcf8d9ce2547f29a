import { expect, test } from "vitest";
import { auditStages, battlesToRetest, effortOf, retestEffort } from "../../../src/pricing/audit/effort.ts";
import { mostBattlesUnder } from "../../../src/pricing/audit/retests.ts";
import { game } from "../cards.ts";

const most = mostBattlesUnder(game, { tactics: "lookahead" });
const [FULL, QUICK, OF_ROSTER] = [{}, { quick: true }, { roster: [] }].map((params) => effortOf(game, params));

test.each([
  ["a roster", OF_ROSTER, 80],
  ["the longest list", OF_ROSTER, 400],
  ["a million games a pair", effortOf(game, { roster: [] }, 1e6), 80],
])("a lookahead retest of %s takes under two minutes on two cores, at 4 ms a battle", (_, effort, cards) => {
  const battles = battlesToRetest(retestEffort(effort, cards, most));
  expect((battles * 0.004) / 2).toBeLessThan(120);
  expect(battles).toBeGreaterThan(most / 2);
});

test("its imbalance keeps its games a pair, so that it compares with the audit's own", () => {
  expect(retestEffort(OF_ROSTER, 400, most).yardstick).toEqual({ pairs: 50, games: 200 });
});

test("other retests, and those that are small anyway, are played in full", () => {
  expect(retestEffort(OF_ROSTER, 400, mostBattlesUnder(game, { tactics: "naive" }))).toEqual(
    retestEffort(OF_ROSTER, 400),
  );
  expect(retestEffort(QUICK, 30, most)).toEqual(retestEffort(QUICK, 30));
});

test("a retest that has a limit fixes its pairs beforehand, at as many as it would need without luck", () => {
  expect(retestEffort(FULL, 30).fairPrices.asTellingAs).toBe(6545);
  expect(retestEffort(FULL, 30, most).fairPrices).toEqual({ pairs: 6545, games: 2, isInTwos: true });
});

test("the stage foretells the shorter retest", () => {
  const retests = [retestEffort(OF_ROSTER, 400, most)];
  const counts = { priced: 400, versions: 1, steps: 0, matched: 0, playtests: 0, retests };
  // Five times 6,545 pairs leave room for one game each.
  const [withIt, without] = [retests, []].map((each) => auditStages(OF_ROSTER, { ...counts, retests: each }).Auditing);
  expect(withIt - without).toBe(50 * 200 + 32_725);
});
