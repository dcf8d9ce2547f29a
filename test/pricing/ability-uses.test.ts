// Each expected count follows from the rules alone, whatever the tactic chooses.

import { expect, test } from "vitest";
import { Rng } from "../../src/dice/rng.ts";
import { countBothUses } from "../../src/games/skirmish/count-uses.ts";
import { run } from "../../src/index.ts";
import { battleOf } from "../../src/pricing/battle.ts";
import { presentAudit } from "../../src/pricing/report/audit/audit.ts";
import { fitPresenter } from "../../src/pricing/report/present-fit.ts";
import { card, game, SHIPPED_ABILITIES, shipped } from "./cards.ts";

const OWN = [
  { name: "Drum", when: "turn-start", whom: "self", change: { skill: 1 } },
  { name: "Flag", when: "always", whom: "friends", range: 100, change: { skill: 1 } },
  { name: "Rot", when: "deployment", whom: "enemies", range: 100, damage: 1, lasts: 2 },
  // The sides deploy 24" apart, so it never has anyone to affect.
  { name: "Whisper", when: "deployment", whom: "enemies", range: 0.01, damage: 1 },
];

/** Unarmed miniatures, so that all of them stand for all three turns. */
function usesBy(ofA, ofB = [[]], weapons = []) {
  const [a, b] = [ofA, ofB].map((side) => side.map((abilities) => card({ abilities, weapons })));
  const setting = battleOf(game).schema.parse({
    a,
    b,
    abilities: [...OWN, ...SHIPPED_ABILITIES],
    rulings: { turns: 3 },
  });
  return Object.fromEntries(countBothUses(a, b, setting, new Rng(1))[0]);
}

test("a trigger counts each time, for side a alone", () => {
  expect(usesBy([["Drum"], ["drum"], []], [["Drum"]])).toEqual({ Drum: 2 * 3 });
});

test("lasting damage counts when it is dealt, not each time that it tells", () => {
  expect(usesBy([["Rot"]])).toEqual({ Rot: 1 });
});

test("an aura counts for each friend that activates under it, and never for a lone bearer", () => {
  expect(usesBy([["Flag"], [], []])).toEqual({ Flag: 2 * 3 });
  expect(usesBy([["Flag"]])).toEqual({});
});

test("a passive change is always on, unless the card lacks its weapon", () => {
  const [bow, sword] = ["1-18", "melee"].map((range) => [{ range, attacks: 1, damage: 1 }]);
  expect(usesBy([["Bodkins", "Slow"]], [[]], bow)).toEqual({ Bodkins: "always", Slow: "always" });
  expect(usesBy([["Bodkins"]], [[]], sword)).toEqual({});
});

const roster = [
  card({ name: "Mute", abilities: ["Whisper"] }),
  card({ name: "Laggard", abilities: ["Slow"], health: 5 }),
  card({ name: "Plain", health: 6 }),
];
const SMALL = { roster, abilities: OWN, limits: { warband: "1-2" }, quick: true, trials: 10 };

test("an audit warns of an ability that was never used, and takes a drawback for no fault", async () => {
  const formula = { ...shipped("v1"), abilities: { Whisper: 2, Slow: -2 } };
  const result = await run({ kind: "audit", formula, search: 1000, ...SMALL }, { threads: 1 });
  const [whisper, slow] = result.details.abilityUses;
  // Wilson's upper end for none in n is z² / (n + z²).
  const never = { value: 0, low: 0, high: expect.closeTo(3.8415 / 203.8415, 5) };
  expect(whisper).toMatchObject({ ability: "Whisper", battles: 200, usedIn: never, uses: { value: 0 } });
  expect(slow).toEqual({ ability: "Slow", battles: 200, usedIn: expect.objectContaining({ value: 1 }) });
  expect(presentAudit(result).headline).toContain(
    "But Whisper was never used by Mute in 200 battles, so its price means little.",
  );
  expect(result.details.statSteps.find(({ step }) => step === "Slow")).toMatchObject({
    buysNothing: false,
    drawback: {},
  });
});

test("so does a fit that prices it", async () => {
  const scenario = { kind: "fit", from: "v1", pin: true, pairs: 100, ...SMALL, abilities: OWN.slice(-1) };
  const { headline, blocks } = fitPresenter(game)(await run(scenario, { threads: 1 }));
  expect(headline).toContain(
    "Whisper was never used by Mute in 200 battles, so its price comes from trying it on other",
  );
  expect(JSON.stringify(blocks)).toMatch(/\["Whisper","Mute","never".*even if its roll fails/);
});
