// How large a card's type can be with nothing left off it.

import type { Ability } from "../../../games/skirmish/abilities/schema.ts";
import type { Card } from "../../../games/skirmish/card.ts";
import { wordingOf } from "./card-wording.ts";

/** What a card holds at the usual size: lines of text, and letters in a line. */
const ROOM = { lines: 10, letters: 34, boldLetters: 27, lettersOfWeapon: 11, lettersOfFigure: 3, lettersOfName: 16 };

/** Some letters are wider than most. */
const SPARE_LETTERS = 1;

const POINTS = { usual: 8.5, largest: 9.8, name: 13 };
export const LEAST_LEGIBLE_POINTS = 6;

export function namePoints({ name }: Card): number {
  return Math.max(LEAST_LEGIBLE_POINTS, POINTS.name * Math.min(1, Math.sqrt(ROOM.lettersOfName / name.length)));
}

export interface BodyType {
  points: number;
  /** Whether each weapon's name has a line of its own, over its figures. */
  isStacked: boolean;
}

function largestType({ weapons }: Card, wordings: readonly string[], isStacked: boolean): BodyType {
  // Dice widen their columns at the cost of the weapons' names.
  const wider = (key: "attacks" | "damage"): number =>
    Math.max(0, ...weapons.map((weapon) => String(weapon[key]).length - ROOM.lettersOfFigure));
  const beside = Math.max(3, ROOM.lettersOfWeapon - wider("attacks") - wider("damage"));
  const longestWord = Math.max(0, ...weapons.flatMap(({ name }) => name.split(/(?<=-)|\s/).map((word) => word.length)));
  const fitsAt = (size: number): boolean => {
    const linesOf = (text: string, letters: number): number => 0.4 + Math.ceil((text.length * size) / letters);
    // Smaller figures leave more of the line.
    const room = beside + Math.max(0, 1 - size) * (ROOM.boldLetters - beside);
    const lines = [
      ...weapons.map(({ name }) => (isStacked ? 1 + linesOf(name, ROOM.boldLetters) : linesOf(name, room))),
      ...wordings.map((text) => linesOf(text, ROOM.letters)),
    ];
    const isWhole = isStacked || (longestWord + SPARE_LETTERS) * size <= room;
    return isWhole && size * lines.reduce((sum, each) => sum + each, 0) <= ROOM.lines;
  };
  let tenths = 10 * POINTS.largest;
  while (tenths > 1 && !fitsAt(tenths / 10 / POINTS.usual)) tenths--;
  return { points: tenths / 10, isStacked };
}

/** The largest at which every weapon and ability fits. Names stay beside their figures if the usual size allows. */
export function bodyType(card: Card, defined: readonly Ability[]): BodyType {
  const wordings = card.abilities.map((name) => `${name}. ${wordingOf(name, defined)}`);
  const [beside, stacked] = [false, true].map((isStacked) => largestType(card, wordings, isStacked));
  return beside.points >= Math.min(POINTS.usual, stacked.points) ? beside : stacked;
}
