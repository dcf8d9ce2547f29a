import type { Rulings } from "../../engine/rulings.ts";

/** Our choices where the game is silent. The default stands first. */
export const SKIRMISH_RULINGS = {
  charge: {
    stacks: "Charge is one action, so a miniature may also Move and Attack",
    replaces: "Charge uses up both the Move and the Attack",
  },
} as const;

export type SkirmishRulings = Rulings<typeof SKIRMISH_RULINGS>;
