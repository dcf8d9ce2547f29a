import fc from "fast-check";
import { expect, test } from "vitest";
import * as z from "zod";
import { Rng } from "../../../src/dice/rng.ts";
import { cardSchema } from "../../../src/games/skirmish/card.ts";
import { game } from "../../../src/games/skirmish/game.ts";
import { settingShape } from "../../../src/games/skirmish/setting.ts";
import { anyFantasyBattle, archer, fighter, tableOf } from "./cards.ts";

const settingOf = (keys) => z.object(settingShape).parse(keys);

function outcomesOf(cards, setting) {
  const play = game.prepare(cards, cards.toReversed().slice(1), setting);
  return Array.from({ length: 20 }, (_, trial) => {
    const [rng, out] = [new Rng(1, trial), {}];
    return [play(rng, out), out.turns, rng.next()];
  });
}

test("cards that have met other settings play as fresh copies of them do", () => {
  const cards = [fighter({ abilities: "Knack" }), fighter({ abilities: "Knack" }), archer()].map((each) =>
    cardSchema.parse(each),
  );
  const usual = settingOf({ abilities: { name: "Knack", move: "full", attack: true } });
  const changes = [
    { abilities: settingOf({ abilities: { name: "Knack", guard: 2 } }).abilities },
    { rulings: { charge: "replaces" } },
    { mission: "objectives" },
    { terrain: "village" },
    { tactics: "naive" },
  ];
  for (const change of changes) {
    const setting = { ...usual, ...change };
    const fresh = outcomesOf(structuredClone(cards), structuredClone(setting));
    expect(outcomesOf(cards, usual)).not.toEqual(fresh);
    expect(outcomesOf(cards, setting)).toEqual(fresh);
  }
});

function expectNoMemory(battle) {
  const table = tableOf(battle);
  const endOf = (play, trial) => {
    const rng = new Rng(1, trial);
    return [play(rng, {}), rng.next()];
  };
  const trials = [0, 1, 2, 3, 4, 5, 6, 7];
  const again = game.prepare(...table);
  const inTurn = trials.map((trial) => endOf(again, trial));
  expect(trials.map((trial) => endOf(game.prepare(...table), trial))).toEqual(inTurn);
}

// Otherwise the figures would turn on how the trials are dealt to threads, and a replay would tell another battle.
test("a battle leaves nothing behind for the next", () =>
  fc.assert(fc.property(anyFantasyBattle, expectNoMemory), { numRuns: 40 }));

test("nor does one in which miniatures are placed as a turn starts", () => {
  const a = [4, 6, 8].map((move) => fighter({ move, abilities: "Raise" }));
  expectNoMemory({ a, b: [fighter(), archer(), fighter()], rulings: { linesApart: 14 } });
});

test("nor does one in which a search imagines the naive side's play", () => {
  const cards = [fighter(), archer(), fighter({ move: 4 })];
  expectNoMemory({ a: cards, b: cards, tactics: { a: "lookahead", b: "naive" } });
});
