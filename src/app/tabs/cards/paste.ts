// Cells copied from a spreadsheet fill those of the card table to the right and below.

import { InputError } from "../../../engine/errors.ts";
import { counted } from "../../../report/figures.ts";
import { asStep, complain, tell } from "../../work/store.ts";
import type { Entry } from "./cards-work.ts";
import { COLUMNS, type Column, type Typed, typeInto } from "./cells.ts";
import type { Rulebook } from "./pricing.ts";

interface Landing {
  entry: Entry;
  weapon: number;
  /** Whether the line is for a further weapon of the card above. */
  isFurther: boolean;
}

/** Where each line goes, as far as there is room. As in a roster's file, one with no card's cell is a further weapon's. */
function landings(lines: string[][], columns: Column[], entries: readonly Entry[], firstWeapon: number): Landing[] {
  let [at, weapon] = [0, firstWeapon];
  return lines.flatMap((line, i) => {
    const hasMore = i > 0 && weapon + 1 < (entries[at]?.card.weapons.length ?? 0);
    const isFurther = hasMore && line.every((cell, j) => cell === "" || columns[j]?.isOfWeapon);
    if (i > 0) [at, weapon] = isFurther ? [at, weapon + 1] : [at + 1, 0];
    return at < entries.length ? { entry: entries[at], weapon, isFurther } : [];
  });
}

export function paste(event: ClipboardEvent, shown: readonly Entry[], { abilities }: Rulebook): void {
  const text = event.clipboardData?.getData("text").replace(/\r?\n$/, "") ?? "";
  const box = event.target as HTMLInputElement;
  if (!/[\t\n]/.test(text) || !box.matches("input")) return;
  event.preventDefault();
  const entries = shown.slice(shown.findIndex(({ id }) => id === box.closest("tr")?.dataset.id));
  const columns = COLUMNS.slice(Number(box.parentElement?.dataset.column));
  const lines = text.split(/\r?\n/).map((line) => line.split("\t").map((cell) => cell.trim()));
  const places = landings(
    lines,
    columns,
    entries,
    [...(box.parentElement?.querySelectorAll("input") ?? [])].indexOf(box),
  );
  box.blur();
  if (places.length < lines.length || lines.some(({ length }) => length > columns.length)) {
    const room = `${counted(entries.length, "card")} and ${counted(columns.length, "column")}`;
    complain(new InputError(`That does not fit: from this cell there are ${room}. To add cards, drop the file.`));
    return;
  }
  const cells = places.flatMap(({ entry: { id }, weapon, isFurther }, i) =>
    lines[i].flatMap((cell, j): Typed | [] =>
      isFurther && !columns[j].isOfWeapon ? [] : { id, column: columns[j], weapon, text: cell },
    ),
  );
  const step = asStep("Pasted cells", () => typeInto(cells, abilities));
  const [each, last] = [places.some(({ isFurther }) => isFurther) ? "weapon" : "card", places[places.length - 1]];
  if (step && lines.length > 1) tell(`Pasted a line for each ${each}, down to ${last.entry.card.name}.`, step);
}
