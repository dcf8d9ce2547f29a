// Cells copied from a spreadsheet fill those of the card table to the right and below.

import { InputError } from "../../../engine/errors.ts";
import type { Card } from "../../../games/skirmish/card.ts";
import { counted } from "../../../report/figures.ts";
import { asStep, complain, tell } from "../../work/store.ts";
import type { Entry } from "./cards-work.ts";
import { COLUMNS, type Column, type Typed, typeInto } from "./cells.ts";
import type { Rulebook } from "./pricing.ts";
import { entryNamed } from "./table.ts";

interface Landing {
  entry: Entry;
  weapon: number;
  /** Whether the line is for a further weapon of the card above. */
  isFurther: boolean;
}

const mayBeEmpty = ({ key }: Column): boolean => key === "points" || key === "abilities";

/** As in a roster's file, a line with no cell of a card's own is for a further weapon of the card above. */
function isForWeapon(line: readonly string[], columns: readonly Column[], { name }: Card): boolean {
  const ofCard = columns.slice(0, line.length).filter((column) => !column.isOfWeapon);
  if (line.some((cell, j) => cell !== "" && !columns[j].isOfWeapon)) return false;
  if (ofCard.length === 0 || !ofCard.every(mayBeEmpty)) return true;
  throw new InputError(
    `The line after ${name}'s could be for its next weapon or for the next card. Paste the lines above and below it apart.`,
  );
}

/** Lines that all name cards go to those cards. By their places, they would swap the cards' names. */
function inOrderNamed(lines: string[][], shown: readonly Entry[], below: readonly Entry[]): readonly Entry[] {
  const names = lines.map(([name]) => name).filter(Boolean);
  const named = names.map((name) => entryNamed(shown, name));
  const astray = named.findIndex((entry, i) => entry && entry !== below[i]);
  if (astray < 0) return below;
  const found = named.filter((entry) => entry !== undefined);
  if (new Set(found).size === names.length) return found;
  throw new InputError(
    `${names[astray]} would land on another card's row. Paste the cards in the table's order, or only those that it has.`,
  );
}

/** Where each line goes. */
function landings(lines: string[][], columns: Column[], entries: readonly Entry[], firstWeapon: number): Landing[] {
  let [at, weapon] = [0, firstWeapon];
  return lines.map((line, i) => {
    const { card } = entries[at];
    const isWide = line.length > columns.length;
    const isFurther = i > 0 && !isWide && weapon + 1 < card.weapons.length && isForWeapon(line, columns, card);
    if (i > 0) [at, weapon] = isFurther ? [at, weapon + 1] : [at + 1, 0];
    if (at < entries.length && !isWide) return { entry: entries[at], weapon, isFurther };
    const room = `${counted(entries.length, "card")} and ${counted(columns.length, "column")}`;
    throw new InputError(`That does not fit: from this cell there are ${room}. To add cards, drop the file.`);
  });
}

function fill(lines: string[][], columns: Column[], places: readonly Landing[], { abilities }: Rulebook): void {
  const cells = places.flatMap(({ entry: { id }, weapon, isFurther }, i) =>
    lines[i].flatMap((cell, j): Typed | [] =>
      isFurther && !columns[j].isOfWeapon ? [] : { id, column: columns[j], weapon, text: cell },
    ),
  );
  const step = asStep("Pasted cells", () => typeInto(cells, abilities));
  const [each, last] = [places.some(({ isFurther }) => isFurther) ? "weapon" : "card", places[places.length - 1]];
  if (step && lines.length > 1) tell(`Pasted a line for each ${each}, down to ${last.entry.card.name}.`, step);
  else if (step && columns[0] === COLUMNS[0]) tell(`Pasted the line for ${last.entry.card.name}.`, step);
}

export function paste(event: ClipboardEvent, shown: readonly Entry[], rulebook: Rulebook): void {
  const text = event.clipboardData?.getData("text").replace(/\r?\n$/, "") ?? "";
  const box = event.target as HTMLInputElement;
  if (!/[\t\n]/.test(text) || !box.matches("input")) return;
  event.preventDefault();
  const below = shown.slice(shown.findIndex(({ id }) => id === box.closest("tr")?.dataset.id));
  const columns = COLUMNS.slice(Number(box.parentElement?.dataset.column));
  const lines = text.split(/\r?\n/).map((line) => line.split("\t").map((cell) => cell.trim()));
  const weapon = [...(box.parentElement?.querySelectorAll("input") ?? [])].indexOf(box);
  box.blur();
  try {
    const entries = columns[0] === COLUMNS[0] ? inOrderNamed(lines, shown, below) : below;
    fill(lines, columns, landings(lines, columns, entries, weapon), rulebook);
  } catch (error) {
    complain(error);
  }
}
