import { choice, lenient } from "../../engine/fields.ts";
import { ADVANTAGE, DISADVANTAGE } from "./matchup.ts";

const SIDES = ["none", "heroes", "monsters"] as const;
export type Surprise = (typeof SIDES)[number];

const SYNONYMS = new Map<unknown, Surprise>([
  ["advantage", "heroes"],
  ["disadvantage", "monsters"],
  [false, "none"],
]);

export const surpriseField = lenient(
  (input) => SYNONYMS.get(typeof input === "string" ? input.toLowerCase() : input) ?? input,
  choice("the side that springs a surprise", SIDES),
  [{ enum: [...SYNONYMS.keys()] }],
)
  .default("none")
  .describe("Who springs it: heroes gives them advantage, monsters gives them disadvantage.");

/** The edge that heroes have while a surprise lasts. */
export const SURPRISE_EDGES: Record<Surprise, number> = { none: 0, heroes: ADVANTAGE, monsters: DISADVANTAGE };
