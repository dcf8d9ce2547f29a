// A card as cells of text, which take whatever a spreadsheet's would, and are refused in the same words.

import { InputError } from "../../../engine/errors.ts";
import { unknownWord } from "../../../engine/suggest.ts";
import { validate } from "../../../engine/validate.ts";
import type { Ability } from "../../../games/skirmish/abilities/schema.ts";
import { type Card, cardSchema, type Weapon } from "../../../games/skirmish/card.ts";
import { MELEE, type Range } from "../../../games/skirmish/notation.ts";
import { findAbility } from "../../../pricing/game/abilities.ts";
import { openOf } from "../../work/documents.ts";
import { complain, current, update } from "../../work/store.ts";
import { ROSTER } from "./cards-work.ts";
import { changeCards, NEW_WEAPON } from "./table.ts";

export type Column = { label: string; sign?: string } & (
  | { key: keyof Card; isOfWeapon?: false }
  | { key: keyof Weapon; isOfWeapon: true }
);

export const POINTS: Column = { key: "points", label: "Your points" };
export const WEAPON: Column = { key: "name", label: "Weapon", isOfWeapon: true };

export const COLUMNS: readonly Column[] = [
  { key: "name", label: "Card" },
  POINTS,
  { key: "move", label: "Move", sign: '"' },
  { key: "skill", label: "Skill", sign: "+" },
  { key: "defense", label: "Defense", sign: "+" },
  { key: "health", label: "Health" },
  { key: "actions", label: "Actions" },
  WEAPON,
  { key: "range", label: "Range", isOfWeapon: true },
  { key: "attacks", label: "Attacks", isOfWeapon: true },
  { key: "damage", label: "Damage", isOfWeapon: true },
  { key: "abilities", label: "Abilities" },
];

const rangeCell = (range: Range): string => (String(range) === String(MELEE) ? "melee" : `${range.join("–")}"`);

export function cellOf(card: Card, column: Column, weapon = 0): string {
  const value = column.isOfWeapon ? card.weapons[weapon]?.[column.key] : card[column.key];
  if (!Array.isArray(value)) return value === undefined ? "" : `${value}${column.sign ?? ""}`;
  return column.key === "range" ? rangeCell(value as Range) : value.join(", ");
}

export interface Typed {
  /** The entry's. */
  id: string;
  column: Column;
  weapon?: number;
  text: string;
}

function withCell(card: Card, { column, weapon = 0, text }: Typed, defined: readonly Ability[]): Card {
  if (text === cellOf(card, column, weapon)) return card;
  const cell = { [column.key]: text || undefined };
  const weapons = card.weapons.toSpliced(weapon, 1, { ...(card.weapons[weapon] ?? NEW_WEAPON), ...cell });
  try {
    if (!text && ["name", "attacks", "damage"].includes(column.key)) throw new InputError("is empty.");
    const read = validate(cardSchema, { ...card, ...(column.isOfWeapon ? { weapons } : cell) });
    const spelt = (name: string): string => {
      const found = card.abilities.includes(name) ? name : findAbility(name, defined)?.name;
      if (found) return found;
      throw new InputError(
        unknownWord(
          name,
          "a defined ability",
          defined.map((ability) => ability.name),
        ),
      );
    };
    return { ...read, abilities: read.abilities.map(spelt) };
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${card.name}, ${column.label}: ${error.reason}`) : error;
  }
}

/** Changes cells of the open roster as one step; or if any is refused, none, and says why. */
export function typeInto(cells: readonly Typed[], defined: readonly Ability[]): void {
  const roster = openOf(ROSTER);
  try {
    changeCards(roster, (card, id) => {
      const typed = cells.filter((cell) => cell.id === id);
      return (
        typed.length > 0 && { points: undefined, ...typed.reduce((last, cell) => withCell(last, cell, defined), card) }
      );
    });
    if (current().notice?.isFault) update({ notice: undefined });
  } catch (error) {
    complain(error);
  }
}
