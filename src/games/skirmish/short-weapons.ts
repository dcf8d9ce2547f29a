// A lone 2" is read as 1–2", as 12" is, and shipped versions price it so. Its writer most often meant a spear.

import type { Unit } from "./card.ts";
import { ARMS_LENGTH } from "./kit.ts";

export function shortWeaponNotes(cards: readonly Partial<Unit>[]): string[] {
  const found = cards.flatMap(({ name, weapons = [] }) =>
    weapons.flatMap(({ range: [min, max] }) => (min > 0 && max <= ARMS_LENGTH ? { name, min, max } : [])),
  );
  if (found.length === 0) return [];
  const [{ name, min, max }] = found;
  const more = found.length > 1 ? ` The same goes for ${found.length - 1} more.` : "";
  return [
    `${name} has a weapon of range ${min}–${max}", which cannot strike an enemy that presses closer than ${min}". For a weapon with reach, write 0-${max}.${more}`,
  ];
}
