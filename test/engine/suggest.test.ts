import { expect, test } from "vitest";
import { nearest } from "../../src/engine/suggest.ts";

test.each([
  ["Orge", "Ogre"],
  ["ocr", "Orc"],
  ["cave_bear", "Cave Bear"],
  ["Dragon", undefined],
])("%s is taken for %s", (typed, meant) => expect(nearest(typed, ["Orc", "Ogre", "Cave Bear"])).toBe(meant));
