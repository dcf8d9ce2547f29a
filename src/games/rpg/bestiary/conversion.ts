// The rule that turns old-school stats into the game's three numbers.

export const CONVERSION_RULE =
  "Old-school stats were converted. HP: as stated, or 4.5 × hit dice + bonus. Damage modifier: the mean damage of a " +
  "full round of attacks (the worst of any alternatives) − 3.5, held to 0–10; effects with no number are left out. " +
  'In a list with commas, "or" is a choice between its two neighbours. ' +
  "Armor: 0 up to ascending AC 12, 1 from 13, 2 from 15, 3 from 17, 4 from 20. Halves round up.";

export const HP_PER_HIT_DIE = 4.5;

/** The lowest ascending AC for armor 1, 2, 3 and 4. */
const ARMOR_STEPS = [13, 15, 17, 20];

export function wholeHp(mean: number): number {
  return Math.max(1, Math.round(mean));
}

/** A monster's blow is a d6 plus its modifier, so the die's 3.5 comes off. */
export function damageModifier(meanOfRound: number): number {
  return Math.min(10, Math.max(0, Math.round(meanOfRound - 3.5)));
}

export function ascendingOf(descending: number): number {
  return 19 - descending;
}

export function armorOf(ascending: number): number {
  return ARMOR_STEPS.filter((step) => ascending >= step).length;
}
