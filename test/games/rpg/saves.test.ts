// Counted by hand. At +0 the rolls of 10 or more have low dice 4, 4, 5, 5, 5 and 6. At +3 a save
// succeeds on a roll of 7 or more (21 rolls), injures on 4 to 6 (12) and kills on 2 or 3 (3).

import { expect, test } from "vitest";
import { hpAfter, injuriesIn, saveTable } from "../../../src/games/rpg/saves.ts";

const recoveries = (modifier, fullHp) =>
  [...saveTable(modifier, fullHp)].filter((save) => hpAfter(save) > 0 && !injuriesIn(save)).map(hpAfter);

test("a hero gets up with the low die + modifier, but no more than their full HP", () => {
  expect(recoveries(0, 8).sort()).toEqual([4, 4, 5, 5, 5, 6]);
  expect(recoveries(0, 5).sort()).toEqual([4, 4, 5, 5, 5, 5]);
  expect(recoveries(3, 2)).toEqual(Array(21).fill(2));
});

test("the modifier is held to +3", () => {
  expect([...saveTable(9)].filter((save) => hpAfter(save) === 0)).toHaveLength(3);
});
