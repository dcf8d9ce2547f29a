import type { Family } from "./arts.ts";

/** What a character may have spent by some level, trait bonuses not counted. */
export interface Budget {
  /** Of each family. An upgrade counts as a trait. */
  traits: number;
  attributes: number;
  training: Record<Family, number>;
  abilities: Record<Family, number>;
  masteries: number;
  novas: number;
}

// The table on the page "Character Creation and Progression", a row a level from 0: traits, attributes,
// Utility and Combat training, Utility and Combat abilities, Masteries, Novas.
const TOTALS = [
  [1, 2, 3, 3, 3, 3, 0, 0],
  [1, 2, 3, 3, 4, 4, 0, 0],
  [1, 3, 3, 4, 4, 5, 0, 0],
  [1, 4, 4, 4, 5, 5, 0, 1],
  [1, 4, 4, 5, 5, 6, 0, 1],
  [2, 4, 5, 5, 6, 6, 0, 1],
  [2, 4, 5, 6, 6, 7, 1, 1],
  [2, 5, 6, 6, 7, 7, 1, 1],
  [2, 5, 6, 7, 7, 8, 1, 1],
  [2, 7, 7, 7, 8, 8, 1, 2],
  [2, 7, 7, 8, 8, 9, 1, 2],
  [2, 8, 8, 8, 9, 9, 1, 2],
  [2, 9, 9, 9, 9, 9, 2, 3],
];

/** By level. */
export const BUDGETS: readonly Budget[] = TOTALS.map(
  ([traits, attributes, utilityTraining, combatTraining, utilityAbilities, combatAbilities, masteries, novas]) => ({
    traits,
    attributes,
    training: { Utility: utilityTraining, Combat: combatTraining },
    abilities: { Utility: utilityAbilities, Combat: combatAbilities },
    masteries,
    novas,
  }),
);

export const TOP_LEVEL = BUDGETS.length - 1;
