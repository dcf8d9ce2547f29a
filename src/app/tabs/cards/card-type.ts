// How large a card's type can be with nothing left off it.

import type { Ability } from "../../../games/skirmish/abilities/schema.ts";
import type { Card } from "../../../games/skirmish/card.ts";
import { findAbility } from "../../../pricing/game/abilities.ts";

/** What a card holds at the usual size: lines of text, and letters in a line. */
const ROOM = { lines: 10, letters: 34, lettersOfWeapon: 11, lettersOfFigure: 3, lettersOfName: 16 };

const POINTS = { usual: 8.5, largest: 9.8, name: 13 };
export const LEAST_LEGIBLE_POINTS = 6;

export function namePoints({ name }: Card): number {
  return Math.max(LEAST_LEGIBLE_POINTS, POINTS.name * Math.min(1, Math.sqrt(ROOM.lettersOfName / name.length)));
}

/** The largest type, in points, at which every weapon and ability fits. */
export function bodyPoints({ weapons, abilities }: Card, defined: readonly Ability[]): number {
  const wordings = abilities.map((name) => `${name}. ${findAbility(name, defined)?.text ?? ""}`);
  // Dice widen their columns at the cost of the weapons' names.
  const wider = (key: "attacks" | "damage"): number =>
    Math.max(0, ...weapons.map((weapon) => String(weapon[key]).length - ROOM.lettersOfFigure));
  const lettersOfWeapon = Math.max(3, ROOM.lettersOfWeapon - wider("attacks") - wider("damage"));
  const heightAt = (size: number): number => {
    const linesOf = (text: string, letters: number): number => 0.4 + Math.ceil((text.length * size) / letters);
    const lines = [
      ...weapons.map(({ name }) => linesOf(name, lettersOfWeapon)),
      ...wordings.map((text) => linesOf(text, ROOM.letters)),
    ];
    return size * lines.reduce((sum, each) => sum + each, 0);
  };
  let tenths = 10 * POINTS.largest;
  while (tenths > 1 && heightAt(tenths / 10 / POINTS.usual) > ROOM.lines) tenths--;
  return tenths / 10;
}
