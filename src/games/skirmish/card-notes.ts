// Figures on a card that are legal, but are seldom what their writer meant.

import { rollNeeded } from "./attack.ts";
import type { Unit } from "./card.ts";
import { ARMS_LENGTH } from "./kit.ts";

type Cards = readonly Partial<Unit>[];

/** The first of some remarks stands for all. */
function firstOf([first, ...others]: readonly string[]): string[] {
  if (first === undefined) return [];
  return [others.length > 0 ? `${first} The same goes for ${others.length} more.` : first];
}

/** A lone 2" is read as 1–2", as 12" is, and shipped versions price it so. Its writer most often meant a spear. */
export function shortWeaponNotes(cards: Cards): string[] {
  const ranges = cards.flatMap(({ name, weapons = [] }) =>
    weapons.map(({ range: [min, max] }) => ({ name, min, max })),
  );
  const spears = ranges
    .filter(({ min, max }) => min > 0 && max <= ARMS_LENGTH)
    .map(
      ({ name, min, max }) =>
        `${name} has a weapon of range ${min}–${max}", which cannot strike an enemy that presses closer than ${min}". For a weapon with reach, write 0-${max}.`,
    );
  const points = ranges
    .filter(({ max }) => max === 0)
    .map(
      ({ name }) =>
        `${name} has a weapon of range 0", which strikes only from the enemy's own spot. Write melee for 0–1".`,
    );
  return [...firstOf(spears), ...firstOf(points)];
}

/** A defense of 0 is often meant as no armour, and is the best there is. */
export function rollNotes(cards: Cards): string[] {
  const rolls = cards.flatMap(({ name, ...card }) =>
    (["skill", "defense"] as const).flatMap((stat) => {
      const level = card[stat];
      if (level === undefined || level === rollNeeded(level)) return [];
      return { level, played: `${name}'s ${stat} ${level}+ is played as ${rollNeeded(level)}+` };
    }),
  );
  const low = rolls.filter(({ level }) => level < rollNeeded(level));
  const high = rolls.filter(({ level }) => level > rollNeeded(level));
  return [
    ...firstOf(low.map(({ played }) => `${played}, the best there is: it is the roll needed, so the worst is 6+.`)),
    ...firstOf(high.map(({ played }) => `${played}, since a 6 always succeeds.`)),
  ];
}
